import fs from 'node:fs';
import {onTestFinished, vi} from 'vitest';

/** Makes the real disk fill up: after `room` more files have been put in place, no other can be. */
export function shrinkableDisk() {
	const rename = fs.renameSync;
	const disk = {
		room: Number.POSITIVE_INFINITY,
		free() {
			disk.room = Number.POSITIVE_INFINITY;
		},
	};
	const spy = vi.spyOn(fs, 'renameSync').mockImplementation((from, to) => {
		if (to.endsWith('.json') && disk.room-- <= 0) {
			throw Object.assign(new Error('full'), {code: 'ENOSPC', syscall: 'rename'});
		}

		rename(from, to);
	});
	onTestFinished(() => spy.mockRestore());
	return disk;
}
