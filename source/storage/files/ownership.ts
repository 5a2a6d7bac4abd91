import fs from 'node:fs';
import path from 'node:path';

/** Hands what root has written to a data folder's owner, who could not read it otherwise. */
export function giveToOwner(folder: string, written = folder): void {
	const {uid, gid} = fs.statSync(folder);
	function visit(file: string): void {
		const stats = fs.lstatSync(file, {throwIfNoEntry: false});
		// A second name for a file could be a link to one of root's own, elsewhere.
		if (stats?.uid === 0 && (stats.isDirectory() || stats.nlink === 1)) {
			fs.lchownSync(file, uid, gid);
		}

		for (const entry of stats?.isDirectory() ? entriesOf(file) : []) {
			visit(path.join(file, entry));
		}
	}

	if (process.geteuid?.() === 0 && uid !== 0) {
		visit(fs.realpathSync(written));
	}
}

/** Whether this user owns a folder, or is root. One that is not there yet is anybody's to make. */
export function mayManage(folder: string): boolean {
	const user = process.geteuid?.();
	try {
		return !user || [user, undefined].includes(fs.statSync(folder, {throwIfNoEntry: false})?.uid);
	} catch {
		return false;
	}
}

function entriesOf(folder: string): string[] {
	try {
		return fs.readdirSync(folder);
	} catch {
		// A running server has removed it meanwhile.
		return [];
	}
}
