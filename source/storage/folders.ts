import fs from 'node:fs';
import path from 'node:path';
import {errorCode} from './errors.ts';

/** Makes a folder and its parents. Node's `recursive` option reports a read-only disk as a missing file. */
export function makeFolder(folder: string): void {
	const parent = path.dirname(folder);
	if (fs.existsSync(folder) || parent === folder) {
		return;
	}

	makeFolder(parent);
	try {
		fs.mkdirSync(folder, {mode: 0o700});
	} catch (error) {
		// Another copy may have made it in the meantime.
		if (errorCode(error) !== 'EEXIST') {
			throw error;
		}
	}
}
