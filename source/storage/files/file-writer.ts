import './home.ts';
import fs from 'node:fs';
import path from 'node:path';
import Conf from 'conf';
import {StorageError} from './errors.ts';
import {makeFolder, moveFile, removeFile, syncFile} from './folders.ts';
import type {Format} from './format.ts';
import {layOut, openToOverwrite, overwrite} from './sectors.ts';
import {TableText} from './table-text.ts';
import type {WriteBatch} from './write-batch.ts';

const stagingName = 'battleship-next';

/** Changes a file whole, or leaves it as it was and throws. Its caller holds the lock. */
export class FileWriter {
	readonly #batch: WriteBatch;
	readonly #conf: Conf<{text: string}>;
	readonly #tableText = new TableText();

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
			serialize: ({text}): string => text,
		});
	}

	/** With `isLast`, no later change depends on this one, so a server goes on while the disk takes it. */
	write<Value>(file: string, format: Format<Value>, value: Value, isLast: boolean): void {
		const content = format.encode(value);
		// Windows cannot move or replace a file that is open.
		if (!this.#batch.isRunning || format.isLarge || process.platform === 'win32') {
			this.#replace(file, this.#tableText.of(file, content), isLast);
			return;
		}

		const text = layOut(content, format.growingList);
		if (!isLast) {
			this.#replace(file, text, isLast);
		} else if (fs.lstatSync(file, {throwIfNoEntry: false})) {
			this.#update(file, text);
		} else {
			this.#create(file, text);
		}
	}

	/** Has conf write a staging file, and moves that into place once it is known to be whole. */
	#replace(file: string, text: string, isLast: boolean): void {
		const staged = this.#conf.path;
		try {
			this.#conf.store = {text};
			// On a nearly full disk conf takes a short write for a whole one, so check before replacing.
			if (fs.statSync(staged).size !== Buffer.byteLength(text)) {
				throw new StorageError('the disk is full');
			}

			if (process.env.SNAP) {
				// Inside a snap, conf neither syncs nor renames: https://github.com/sindresorhus/conf/pull/82
				syncFile(staged);
			}

			moveFile(staged, file, isLast ? {sync: this.#batch.syncLast} : {});
		} catch (error) {
			removeFile(staged);
			throw error;
		}
	}

	#update(file: string, text: string): void {
		const old = openToOverwrite(file);
		if (old === undefined) {
			this.#replace(file, text, true);
			return;
		}

		try {
			if (overwrite(old, text)) {
				this.#batch.syncOpenFile(old);
			} else {
				// The old file stays open meanwhile, so that its blocks are freed by the close and not by the rename.
				this.#replace(file, text, true);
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
