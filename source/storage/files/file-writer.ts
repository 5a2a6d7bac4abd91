import './home.ts';
import fs from 'node:fs';
import path from 'node:path';
import Conf from 'conf';
import {StorageError} from './errors.ts';
import {makeFolder, moveFile, removeFile, syncFile} from './folders.ts';
import type {Content} from './format.ts';
import {layOut, openToOverwrite, overwrite} from './sectors.ts';
import type {WriteBatch} from './write-batch.ts';

const stagingName = 'battleship-next';

/** Changes a file whole, or leaves it as it was and throws. Its caller holds the lock. */
export class FileWriter {
	readonly #batch: WriteBatch;
	readonly #conf: Conf;
	/** What conf is to write. */
	#text = '';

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
			serialize: (): string => this.#text,
		});
	}

	/** Has conf write a staging file, and moves that into place once it is known to be whole. */
	replace(file: string, content: Content, isLast: boolean, text = JSON.stringify(content)): fs.Stats {
		const staged = this.#conf.path;
		try {
			this.#text = text;
			this.#conf.store = content;
			// On a nearly full disk conf takes a short write for a whole one, so check before replacing.
			const stats = fs.statSync(staged);
			if (stats.size !== Buffer.byteLength(text)) {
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
		} finally {
			this.#text = '';
		}
	}

	/** For a small file that no later change depends on. A server goes on to its next call while the disk takes it. */
	update(file: string, content: Content, growingList?: string): void {
		// Windows cannot move or replace a file that is open.
		if (!this.#batch.isRunning || process.platform === 'win32') {
			this.replace(file, content, true);
			return;
		}

		const text = layOut(content, growingList);
		if (!fs.lstatSync(file, {throwIfNoEntry: false})) {
			this.#create(file, text);
			return;
		}

		const old = openToOverwrite(file);
		if (old === undefined) {
			this.replace(file, content, true, text);
			return;
		}

		try {
			if (overwrite(old, text)) {
				this.#batch.syncOpenFile(old);
			} else {
				// The old file stays open meanwhile, so that its blocks are freed by the close and not by the rename.
				this.replace(file, content, true, text);
				fs.close(old, () => {});
			}
		} catch (error) {
			fs.closeSync(old);
			throw error;
		}
	}

	/** A new file takes the place of nothing, so it can be synced after it has its name. */
	#create(file: string, text: string): void {
		const staged = this.#conf.path;
		const descriptor = fs.openSync(staged, 'w', 0o600);
		try {
			fs.writeFileSync(descriptor, text);
			moveFile(staged, file, {sync: this.#batch.syncLast});
		} catch (error) {
			fs.closeSync(descriptor);
			removeFile(staged);
			throw error;
		}

		this.#batch.syncOpenFile(descriptor);
	}
}
