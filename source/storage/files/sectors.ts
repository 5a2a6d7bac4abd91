// Replacing a file costs the disk many times what changing it in place does, and a disk writes a sector whole or not
// at all. So a server lays a file out with spaces, and changes it in place if any mix of old and new sectors is sound.

import fs from 'node:fs';
import type {Content} from './format.ts';

const sectorBytes = 512;
/** A smaller file takes as much room on the disk. */
const blockBytes = 4096;

function spareIn(unit: number, bytes: number): number {
	return (unit - (bytes % unit)) % unit;
}

/** Joins texts so that none lies across two sectors that could lie in one, and gives the ending the last sector. */
function fillBlocks(texts: readonly string[], ending = ''): string {
	let [body, bytes] = ['', 0];
	for (const text of texts) {
		const length = Buffer.byteLength(text);
		const spare = spareIn(sectorBytes, bytes);
		const gap = length > spare ? spare : 0;
		body += ' '.repeat(gap) + text;
		bytes += gap + length;
	}

	const room = ' '.repeat(spareIn(blockBytes, bytes + sectorBytes));
	return body + room + ending + ' '.repeat(sectorBytes - Buffer.byteLength(ending));
}

/** A file's JSON, with room for one of its lists to grow. */
export function layOut(content: Content, growingList?: string): string {
	const fields = Object.entries(content);
	const at = fields.findIndex(([name]) => name === growingList);
	const list = fields[at]?.[1];
	const emptied = JSON.stringify(Object.fromEntries([[growingList, []], ...fields.slice(at + 1)]));
	const ending = emptied.slice(emptied.indexOf(']'));
	if (!Array.isArray(list) || Buffer.byteLength(ending) > sectorBytes) {
		return fillBlocks([JSON.stringify(content)]);
	}

	const opening = JSON.stringify(Object.fromEntries([...fields.slice(0, at), [growingList, []]])).slice(
		0,
		-2,
	);
	const entries = list.map((entry, index) => (index > 0 ? ',' : '') + JSON.stringify(entry));
	return fillBlocks([opening, ...entries], ending);
}

function isSoundInAnyMix(before: Buffer, after: Buffer): boolean {
	const changed: number[] = [];
	for (let start = 0; start < after.length; start += sectorBytes) {
		const end = start + sectorBytes;
		if (after.compare(before, start, end, start, end) !== 0) {
			changed.push(start);
		}
	}

	const [first = 0, second] = changed;
	if (second === undefined) {
		return true;
	}

	// The list has grown within one sector, and the fields after it have changed in theirs.
	const textAt = (file: Buffer, start: number): string => file.toString('latin1', start, start + sectorBytes);
	return (
		second === after.length - sectorBytes &&
		[before, after].every((file) => textAt(file, second).startsWith(']')) &&
		textAt(after, first).startsWith(textAt(before, first).trimEnd())
	);
}

/** Gives an open file this laid out text, if a power cut meanwhile could do it no harm, and tells whether it did. */
export function overwrite(descriptor: number, text: string): boolean {
	const after = Buffer.from(text);
	const {size, nlink, atime, mtimeMs} = fs.fstatSync(descriptor);
	// A second name for the file may be somebody's backup.
	if (size !== after.length || nlink !== 1) {
		return false;
	}

	const before = Buffer.allocUnsafe(size);
	if (fs.readSync(descriptor, before) !== size || !isSoundInAnyMix(before, after)) {
		return false;
	}

	const isWhole = fs.writeSync(descriptor, after, 0, size, 0) === size;
	// Readers know a change by the file's time, and the kernel's clock may not have moved since the last.
	fs.futimesSync(descriptor, atime, new Date(Math.max(Date.now(), mtimeMs + 2)));
	return isWhole;
}

/** Opens a file that may be changed in place. */
export function openToOverwrite(file: string): number | undefined {
	try {
		return fs.openSync(file, fs.constants.O_RDWR | fs.constants.O_NOFOLLOW);
	} catch {
		// It is a link, or replacing it will name the fault.
		return undefined;
	}
}
