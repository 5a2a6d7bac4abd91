// Replacing a file costs the disk many times what writing one sector does, and a disk writes a sector whole or
// not at all. So a server fills a file's last sector with spaces, and makes a change in place if it fits in one.

import fs from 'node:fs';

const sectorBytes = 512;

export function padToSectors(text: string): string {
	const spare = (sectorBytes - (Buffer.byteLength(text) % sectorBytes)) % sectorBytes;
	return text + ' '.repeat(spare);
}

/** Where the two differ, if that is in one sector at most. */
function changedSector(before: Buffer, after: Buffer): number | undefined {
	const changed: number[] = [];
	for (let start = 0; start < after.length; start += sectorBytes) {
		const end = start + sectorBytes;
		if (after.compare(before, start, end, start, end) !== 0) {
			changed.push(start);
		}
	}

	return changed.length > 1 ? undefined : (changed[0] ?? 0);
}

/** Gives an open file this padded text, if that changes only one of its sectors, and tells whether it did. */
export function overwriteSector(descriptor: number, text: string): boolean {
	const after = Buffer.from(text);
	const {size, nlink, atime, mtimeMs} = fs.fstatSync(descriptor);
	// A second name for the file may be somebody's backup.
	if (size !== after.length || nlink !== 1) {
		return false;
	}

	const before = Buffer.allocUnsafe(size);
	const start = fs.readSync(descriptor, before) === size ? changedSector(before, after) : undefined;
	if (start === undefined) {
		return false;
	}

	fs.writeSync(descriptor, after, start, sectorBytes, start);
	// Readers know a change by the file's time, and the kernel's clock may not have moved since the last.
	fs.futimesSync(descriptor, atime, new Date(Math.max(Date.now(), mtimeMs + 2)));
	return true;
}

/** Opens a file that may be changed in place. */
export function openToOverwrite(file: string): number | undefined {
	// Windows cannot replace a file that is open.
	if (process.platform === 'win32') {
		return undefined;
	}

	try {
		return fs.openSync(file, fs.constants.O_RDWR | fs.constants.O_NOFOLLOW);
	} catch {
		// It is new or a link, or replacing it will name the fault.
		return undefined;
	}
}
