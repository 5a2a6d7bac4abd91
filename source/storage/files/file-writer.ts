import './home.ts';
import fs from 'node:fs';
import path from 'node:path';
import Conf from 'conf';
import {StorageError} from './errors.ts';
import {makeFolder, moveFile, removeFile, syncFile} from './folders.ts';
import {openToOverwrite, overwriteSector, padToSectors} from './sectors.ts';
import type {WriteBatch} from './write-batch.ts';

const stagingName = 'battleship-next';

type Content = Record<string, unknown>;

/** Changes a file whole, or leaves it as it was and throws. Its caller holds the lock. */
export class FileWriter {
	readonly #batch: WriteBatch;
	readonly #conf: Conf;

	constructor(stagingFolder: string, batch: WriteBatch) {
		makeFolder(stagingFolder);
		// A process killed in mid-write leaves the staging file, or conf's temporary copy of it.
		for (const left of fs.readdirSync(stagingFolder)) {
			if (left.startsWith(`${stagingName}.json`)) {
				removeFile(path.join(stagingFolder, left));
			}
		}

		this.#batch = batch;
		this.#conf = new Conf({
			cwd: stagingFolder,
			configName: stagingName,
			configFileMode: 0o600,
			serialize: (content): string => this.#serialize(content),
		});
	}

	/** Has conf write a staging file, and moves that into place once it is known to be whole. */
	replace(file: string, content: Content, isLast: boolean): fs.Stats {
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

			moveFile(staged, file, isLast ? {sync: this.#batch.syncLast} : {});
			return stats;
		} catch (error) {
			removeFile(staged);
			throw error;
		}
	}

	/** For a small file that no later change depends on. A server changes it in place if it can. */
	update(file: string, content: Content): void {
		const old = this.#batch.isRunning ? openToOverwrite(file) : undefined;
		if (old === undefined) {
			this.replace(file, content, true);
			return;
		}

		try {
			if (overwriteSector(old, this.#serialize(content))) {
				this.#batch.syncOpenFile(old);
			} else {
				// The old file stays open meanwhile, so that its blocks are freed by the close and not by the rename.
				this.replace(file, content, true);
				fs.close(old, () => {});
			}
		} catch (error) {
			fs.closeSync(old);
			throw error;
		}
	}

	#serialize(content: Content): string {
		const json = JSON.stringify(content);
		return this.#batch.isRunning ? padToSectors(json) : json;
	}
}
