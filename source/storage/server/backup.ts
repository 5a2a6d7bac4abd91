import fs from 'node:fs';
import path from 'node:path';
import {type OnProgress, withProgress} from '../../common/progress.ts';
import {errorCode, StorageError} from '../files/errors.ts';
import {makeFolder, removeFile, removeIfEmpty, syncFile} from '../files/folders.ts';
import {withLock} from '../files/lock.ts';
import {giveToOwner} from '../files/ownership.ts';

/** Stands in a backup until it is whole, so that no server starts from part of one. */
export const unfinishedMark = 'unfinished-backup';

const workInProgress = ['lock', 'staging'];
const passesWithoutLock = 3;
/** A lock that is held much longer than this is taken for a dead process's. */
const longestHold = 8000;

/** A copy of a folder, which each pass brings closer. A file's stamp tells a change. */
class Mirror {
	readonly #from: string;
	readonly #to: string;
	readonly #onProgress: OnProgress | undefined;
	#stamps = new Map<string, string>();

	constructor(from: string, to: string, onProgress: OnProgress | undefined) {
		this.#onProgress = onProgress;
		this.#from = from;
		this.#to = to;
	}

	get files(): string[] {
		return [...this.#stamps].flatMap(([name, stamp]) =>
			stamp === 'folder' ? [] : path.join(this.#to, name),
		);
	}

	/** Tells whether anything had changed. */
	pass(): boolean {
		const before = this.#stamps;
		this.#stamps = new Map();
		this.#visit('', before);
		const gone = [...before.keys()].filter((name) => !this.#stamps.has(name));
		// Backwards, so that a folder is empty by its turn.
		for (const name of gone.toReversed()) {
			const remove = before.get(name) === 'folder' ? removeIfEmpty : removeFile;
			remove(path.join(this.#to, name));
		}

		return gone.length > 0 || [...this.#stamps].some(([name, stamp]) => before.get(name) !== stamp);
	}

	#entriesOf(name: string, isFirstPass: boolean): Iterable<string> {
		const entries = fs.readdirSync(path.join(this.#from, name));
		// Nearly all of a large folder is its players'.
		if (name === 'players') {
			return withProgress(isFirstPass ? 'Copying' : 'Checking the copy', entries, this.#onProgress);
		}

		return name === '' ? entries.filter((entry) => !workInProgress.includes(entry)) : entries;
	}

	#visit(name: string, before: ReadonlyMap<string, string>): void {
		const [from, to] = [path.join(this.#from, name), path.join(this.#to, name)];
		try {
			const stats = fs.statSync(from);
			const stamp = stats.isDirectory()
				? 'folder'
				: `${stats.ino} ${stats.mtimeMs} ${stats.ctimeMs} ${stats.size}`;
			if (before.get(name) !== stamp && stats.isDirectory()) {
				fs.mkdirSync(to, {recursive: true, mode: 0o700});
			} else if (before.get(name) !== stamp && stats.isFile()) {
				fs.copyFileSync(from, to);
			} else if (!before.has(name)) {
				return;
			}

			this.#stamps.set(name, stamp);
			for (const entry of stats.isDirectory() ? this.#entriesOf(name, before.size === 0) : []) {
				this.#visit(path.join(name, entry), before);
			}
		} catch (error) {
			// It has moved on since it was listed, which the next pass sees.
			if (errorCode(error) !== 'ENOENT') {
				throw error;
			}
		}
	}
}

function checkPlace(folder: string, copy: string): void {
	let existing = copy;
	while (!fs.existsSync(existing)) {
		existing = path.dirname(existing);
	}

	if ((fs.realpathSync(existing) + path.sep).startsWith(fs.realpathSync(folder) + path.sep)) {
		throw new StorageError('it is inside the data folder');
	}

	if (existing === copy && fs.readdirSync(copy).length > 0) {
		throw new StorageError('it is not empty');
	}
}

/**
 * Copies a data folder as it stands at one moment, and gives the number of files. A pass that finds no
 * change proves that. On a busy server the last pass holds the lock, which keeps saves waiting for that long.
 */
export function backUp(folder: string, copy: string, onProgress?: OnProgress): number {
	checkPlace(folder, copy);
	makeFolder(copy);
	fs.chmodSync(copy, 0o700);
	fs.writeFileSync(path.join(copy, unfinishedMark), '');
	const mirror = new Mirror(folder, copy, onProgress);
	let passes = 0;
	while (passes < passesWithoutLock && mirror.pass()) {
		passes++;
	}

	if (passes === passesWithoutLock) {
		withLock(path.join(folder, 'lock'), () => {
			const began = performance.now();
			giveToOwner(folder, path.join(folder, 'lock'));
			mirror.pass();
			if (performance.now() - began > longestHold) {
				throw new StorageError('the folder is too large to copy while people play; try at a quiet time');
			}
		});
	}

	for (const file of withProgress('Syncing the copy', mirror.files, onProgress)) {
		syncFile(file, process.platform === 'win32' ? 'r+' : 'r');
	}

	fs.unlinkSync(path.join(copy, unfinishedMark));
	giveToOwner(folder, copy);
	return mirror.files.length;
}
