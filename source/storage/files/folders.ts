import fs from 'node:fs';
import path from 'node:path';
import {errorCode} from './errors.ts';

/** On Windows a virus scanner or an indexer holds a file for a moment after it is written. */
const heldByAnother = new Set(['EPERM', 'EBUSY', 'EACCES']);
const renameTries = 100;
const renamePause = 10;

/** What systems and file systems answer that cannot sync a folder. */
const cannotSync = new Set(['EISDIR', 'EPERM', 'EINVAL', 'ENOTSUP', 'EBADF']);

export function sleep(milliseconds: number): void {
	Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);
}

export function syncFile(file: string, flags = 'r+'): void {
	const descriptor = fs.openSync(file, flags);
	try {
		fs.fsyncSync(descriptor);
	} finally {
		fs.closeSync(descriptor);
	}
}

function unlessUnsupported(error: unknown): void {
	if (!cannotSync.has(errorCode(error))) {
		throw error;
	}
}

/** A new name in a folder outlasts a power cut only once the folder itself is synced. */
export function syncFolder(folder: string): void {
	try {
		syncFile(folder, 'r');
	} catch (error) {
		unlessUnsupported(error);
	}
}

function syncAndClose(
	open: () => number,
	sync: (descriptor: number, done: fs.NoParamCallback) => void,
): Promise<void> {
	return new Promise((resolve, reject) => {
		const descriptor = open();
		sync(descriptor, (error) => {
			fs.closeSync(descriptor);
			return error ? reject(error) : resolve();
		});
	});
}

/** Syncs a folder while this thread goes on. */
export function syncFolderAside(folder: string): Promise<void> {
	return syncAndClose(() => fs.openSync(folder, 'r'), fs.fsync).catch(unlessUnsupported);
}

/** Syncs an open file's content while this thread goes on, and closes it. */
export function syncDataAside(descriptor: number): Promise<void> {
	return syncAndClose(() => descriptor, fs.fdatasync);
}

/** Makes a folder and its parents. Node's `recursive` option reports a read-only disk as a missing file. */
export function makeFolder(folder: string, sync = syncFolder): void {
	const parent = path.dirname(folder);
	if (fs.existsSync(folder) || parent === folder) {
		return;
	}

	makeFolder(parent, sync);
	try {
		fs.mkdirSync(folder, {mode: 0o700});
		sync(parent);
	} catch (error) {
		// Another copy may have made it in the meantime.
		if (errorCode(error) !== 'EEXIST') {
			throw error;
		}
	}
}

/** Removes a file, if it is there. On Windows, `rmSync` of Node 23 to 24.13 does nothing under a path that is not ASCII. */
export function removeFile(file: string): void {
	try {
		fs.unlinkSync(file);
	} catch (error) {
		if (errorCode(error) !== 'ENOENT') {
			throw error;
		}
	}
}

/** Removes a folder only while it is empty, so that it never takes away what another put there. */
export function removeIfEmpty(folder: string): void {
	try {
		fs.rmdirSync(folder);
	} catch {
		// It is in use, or gone already.
	}
}

/** Renames a file for good. With `syncsBoth`, it cannot come back under its old name either. */
export function moveFile(from: string, to: string, {syncsBoth = false, sync = syncFolder} = {}): void {
	makeFolder(path.dirname(to), sync);
	for (let tries = 1; ; tries++) {
		try {
			fs.renameSync(from, to);
			break;
		} catch (error) {
			if (tries === renameTries || !heldByAnother.has(errorCode(error))) {
				throw error;
			}

			sleep(renamePause);
		}
	}

	for (const file of syncsBoth ? [to, from] : [to]) {
		sync(path.dirname(file));
	}
}
