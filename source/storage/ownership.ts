import fs from 'node:fs';
import path from 'node:path';

/** Hands whatever root has written in a data folder, or in a part of it, to the folder's owner, who could not read it otherwise. */
export function giveToOwner(folder: string, part = ''): void {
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
		visit(path.join(fs.realpathSync(folder), part));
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
