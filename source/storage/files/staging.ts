import './home.ts';
import fs from 'node:fs';
import path from 'node:path';
import Conf from 'conf';
import {StorageError} from './errors.ts';
import {makeFolder, moveFile, removeFile, syncFile} from './folders.ts';

const stagingName = 'battleship-next';

/** Has conf write each file in a folder of its own, and moves it into place once it is known to be whole. */
export class Staging {
	readonly #conf: Conf;
	readonly #serialize: (content: object) => string;

	constructor(folder: string, serialize: (content: object) => string) {
		makeFolder(folder);
		// A process killed in mid-write leaves the file, or conf's temporary copy of it.
		for (const left of fs.readdirSync(folder).filter((file) => file.startsWith(`${stagingName}.json`))) {
			removeFile(path.join(folder, left));
		}

		this.#serialize = serialize;
		this.#conf = new Conf({cwd: folder, configName: stagingName, configFileMode: 0o600, serialize});
	}

	/** Replaces a file, or leaves it as it was and throws. */
	replace(file: string, content: Record<string, unknown>, sync?: (folder: string) => void): fs.Stats {
		const staged = this.#conf.path;
		try {
			this.#conf.store = content;
			// On a nearly full disk conf takes a short write for a whole one, so check before replacing.
			const stats = fs.statSync(staged);
			if (stats.size !== Buffer.byteLength(this.#serialize(content))) {
				throw new StorageError('the disk is full');
			}

			if (process.env.SNAP) {
				// Inside a snap, conf neither syncs nor renames: https://github.com/sindresorhus/conf/pull/82
				syncFile(staged);
			}

			moveFile(staged, file, {sync});
			return stats;
		} catch (error) {
			removeFile(staged);
			throw error;
		}
	}
}
