import fs from 'node:fs';
import path from 'node:path';
import {LRUCache} from 'lru-cache';
import {diskCause, errorCode, StorageError} from './errors.ts';
import {FileWriter} from './file-writer.ts';
import {moveFile, removeFile} from './folders.ts';
import type {Format, Reading} from './format.ts';
import {WriteBatch} from './write-batch.ts';

const rememberedFiles = 32;
/** In bytes. Files above this are kept apart, so that many players' small ones do not push out a large table. */
const smallFile = 256 * 1024;
const rememberedBytes = 40 * 1024 * 1024;
const rememberedListings = 4;
/** The coarsest clock of any file system, in milliseconds. */
const folderClockStep = 2000;

type Remembered = {readonly stamp: string; readonly value: unknown};

function asideName(name: string, copy: number, why: string): string {
	return `${name}.${why}-${copy}`;
}

function stampOf(stats: fs.Stats): string {
	return `${stats.ino} ${stats.mtimeMs} ${stats.size}`;
}

/** Nothing for a folder that is missing or out of reach. */
function folderStats(folder: string): fs.Stats | undefined {
	try {
		return fs.statSync(folder, {throwIfNoEntry: false});
	} catch {
		return undefined;
	}
}

function documentsAmong(files: readonly string[]): string[] {
	return files.filter((file) => file.endsWith('.json')).map((file) => file.slice(0, -'.json'.length));
}

/** The data folder as versioned JSON documents, each one a conf store. Names are relative paths. */
export class Documents {
	readonly root: string;
	readonly tell: (notice: string) => void;
	readonly #smallFiles = new LRUCache<string, Remembered>({max: rememberedFiles});
	readonly #largeFiles = new LRUCache<string, Remembered>({maxSize: rememberedBytes});
	readonly #listings = new LRUCache<string, {stamp: string; names: readonly string[]}>({
		max: rememberedListings,
	});
	/** Rebuilt files that the disk would not take. Each stands in for as long as its file is missing. */
	readonly #unwritten = new Map<string, unknown>();
	readonly #writeBatch: WriteBatch;
	#writer: FileWriter | undefined;
	#isLocked = false;

	constructor(root: string, tell: (notice: string) => void, writeBatch = new WriteBatch()) {
		this.#writeBatch = writeBatch;
		this.root = root;
		this.tell = tell;
	}

	pathOf(name: string): string {
		return path.join(this.root, name);
	}

	/** Runs a read-modify-write that no other process can interleave with. Plain reads need no lock. */
	locked<Result>(work: () => Result): Result {
		if (this.#isLocked) {
			return work();
		}

		return this.#writeBatch.withLock(this.pathOf('lock'), () => {
			this.#isLocked = true;
			try {
				return work();
			} finally {
				this.#isLocked = false;
			}
		});
	}

	/** Looks at a file and changes nothing. */
	inspect<Value>(name: string, format: Format<Value>): Reading<Value> {
		const file = this.pathOf(name);
		try {
			const stats = fs.statSync(file, {throwIfNoEntry: false});
			if (!stats) {
				return {state: 'missing'};
			}

			const known = (stats.size > smallFile ? this.#largeFiles : this.#smallFiles).get(name);
			if (known?.stamp === stampOf(stats)) {
				return {state: 'sound', value: known.value as Value};
			}

			if (!stats.isFile() || stats.size > format.maxBytes) {
				return {state: 'damaged'};
			}

			// Opening a conf store for it would take twice as long, which tells over 100,000 games.
			const reading = format.decode({...JSON.parse(fs.readFileSync(file, 'utf8'))});
			if (reading.state === 'sound') {
				this.#remember(name, format, stats, reading.value);
			}

			return reading;
		} catch (error) {
			if (error instanceof SyntaxError || error instanceof RangeError) {
				return {state: 'damaged'};
			}

			return ['ENOENT', 'ENOTDIR'].includes(errorCode(error))
				? {state: 'missing'}
				: {state: 'closed', cause: diskCause(error)};
		}
	}

	/** A file's content, if it can be had. The player is told when it cannot. */
	read<Value>(name: string, format: Format<Value>): Value | undefined {
		return this.tellingWhy(name, () => this.readToChange(name, format));
	}

	/** Turns a failure to read a file into a notice. */
	tellingWhy<Value>(name: string, read: () => Value): Value | undefined {
		try {
			return read();
		} catch (error) {
			this.tell(`${this.pathOf(name)} was left alone: ${diskCause(error)}.`);
			return undefined;
		}
	}

	/** Sets a damaged file aside, and throws for one that must not be overwritten. */
	readToChange<Value>(name: string, format: Format<Value>): Value | undefined {
		const reading = this.inspect(name, format);
		switch (reading.state) {
			case 'sound':
				return reading.value;
			case 'missing':
				return this.#unwritten.get(name) as Value | undefined;
			case 'closed':
				throw new StorageError(reading.cause);
			case 'damaged':
				// Look again under the lock, in case another copy has just replaced the file.
				return this.#isLocked ? this.#setDamagedAside(name) : this.#setAsideLocked(name, format);
		}
	}

	/** Puts a rebuilt file in place, given what is there by now. Nothing is written if that is what it gives. */
	restore<Value extends object>(
		name: string,
		format: Format<Value>,
		rebuild: (there?: Value) => Value,
	): void {
		try {
			this.locked(() => {
				const there = this.readToChange(name, format);
				const rebuilt = rebuild(there);
				if (rebuilt !== there) {
					this.write(name, format, rebuilt);
				}
			});
		} catch (error) {
			diskCause(error);
			this.#unwritten.set(name, rebuild());
		}
	}

	/** Changes a file whole, or leaves it as it was and throws. With `isLast`, no later change depends on this one. */
	write<Value extends object>(
		name: string,
		format: Format<Value>,
		value: Value,
		{isLast = false} = {},
	): void {
		const file = this.pathOf(name);
		this.locked(() => {
			this.#writer ??= new FileWriter(this.pathOf('staging'), this.#writeBatch);
			this.#writer.write(file, format, value, isLast);
			this.#unwritten.delete(name);
			if (format.isLarge) {
				this.#remember(name, format, fs.statSync(file), value);
			}
		});
	}

	move(name: string, newName: string): void {
		moveFile(this.pathOf(name), this.pathOf(newName), {syncsBoth: true});
	}

	/** Renames a file to the first free name of its kind, and gives that path. */
	setAside(name: string, why: string): string {
		let copy = 1;
		while (this.exists(asideName(name, copy, why))) {
			copy++;
		}

		this.move(name, asideName(name, copy, why));
		return this.pathOf(asideName(name, copy, why));
	}

	wasSetAside(name: string): boolean {
		return this.exists(asideName(name, 1, 'damaged'));
	}

	/** One file, never a folder: the data folder may hold things that are not ours. */
	remove(name: string): void {
		removeFile(this.pathOf(name));
	}

	/** Changes whenever a file does. */
	stamp(name: string): string | undefined {
		const stats = fs.statSync(this.pathOf(name), {throwIfNoEntry: false});
		return stats && stampOf(stats);
	}

	exists(name: string): boolean {
		return fs.existsSync(this.pathOf(name));
	}

	/** The documents in a folder, as names without the folder or `.json`. */
	list(folder: string): string[] {
		return documentsAmong(this.entries(folder));
	}

	entries(folder: string): string[] {
		// A listing that fails costs several times as much as this look.
		return this.exists(folder) ? this.#tryListing(folder, (place) => fs.readdirSync(place)) : [];
	}

	/** The same for a folder that is nearly always there, with what each entry is. */
	typedEntries(folder: string): fs.Dirent[] {
		return this.#tryListing(folder, (place) => fs.readdirSync(place, {withFileTypes: true}));
	}

	/** The files of a folder that were set aside as damaged, and have not been put back. */
	listSetAside(folder: string): string[] {
		const files = this.entries(folder)
			.filter((file) => /\.json\.damaged-\d+$/.test(file))
			.map((file) => `${folder}/${file}`);
		return files.filter((file) => !this.exists(file.replace(/\.damaged-\d+$/, '')));
	}

	/** Whole names, latest first where they begin with a time. A folder that has been still for a while is listed once. */
	listBackwards(folder: string): readonly string[] {
		const stats = folderStats(this.pathOf(folder));
		if (!stats) {
			return [];
		}

		const known = this.#listings.get(folder);
		if (known?.stamp === stampOf(stats)) {
			return known.names;
		}

		const isStill = Date.now() - stats.mtimeMs > folderClockStep;
		const names = documentsAmong(this.#tryListing(folder, (place) => fs.readdirSync(place)))
			.sort()
			.reverse()
			.map((name) => `${folder}/${name}.json`);
		if (isStill && names.length > 0) {
			this.#listings.set(folder, {stamp: stampOf(stats), names});
		}

		return names;
	}

	#tryListing<Entry>(folder: string, list: (place: string) => Entry[]): Entry[] {
		try {
			return list(this.pathOf(folder));
		} catch (error) {
			if (this.exists(folder)) {
				this.tell(`${this.pathOf(folder)} could not be read: ${diskCause(error)}.`);
			}

			return [];
		}
	}

	#remember<Value>(name: string, format: Format<Value>, stats: fs.Stats, value: Value): void {
		if (format.isLarge && stats.size > smallFile) {
			this.#largeFiles.set(name, {stamp: stampOf(stats), value}, {size: stats.size});
		} else if (format.isLarge) {
			this.#smallFiles.set(name, {stamp: stampOf(stats), value});
		}
	}

	#setAsideLocked<Value>(name: string, format: Format<Value>): Value | undefined {
		try {
			return this.locked(() => this.readToChange(name, format));
		} catch (error) {
			throw new StorageError(`it is damaged, and ${diskCause(error)}`);
		}
	}

	#setDamagedAside(name: string): undefined {
		this.tell(`A damaged file was set aside, unchanged, as ${this.setAside(name, 'damaged')}`);
		return undefined;
	}
}
