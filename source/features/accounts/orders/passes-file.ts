import fs from 'node:fs';
import path from 'node:path';
import {type Refusal, refuse} from '../../../engine/refusal.ts';
import {diskCause, StorageError} from '../../../storage/files/errors.ts';
import {removeFile, syncFolder} from '../../../storage/files/folders.ts';

/** Takes back what was written, and leaves the path as it was found. */
type Undo = () => void;

/** Writes passes where nothing is yet, for the file's owner alone. */
export async function writePasses(file: string, content: string): Promise<Undo | Refusal> {
	let handle: fs.promises.FileHandle | undefined;
	let undo: Undo | undefined;
	try {
		const isNew = !fs.existsSync(file);
		const isLink = fs.lstatSync(file, {throwIfNoEntry: false})?.isSymbolicLink();
		// With `x`, only one of two commands at once gets the file. It would refuse a link.
		handle = await fs.promises.open(file, isNew && !isLink ? 'ax' : 'a', 0o600);
		const stats = await handle.stat();
		if (!stats.isFile()) {
			await handle.writeFile(content);
			return (): void => {};
		}

		if (stats.size > 0) {
			throw new StorageError('it is there already, and passes replace nothing; choose another name');
		}

		const target = fs.realpathSync(file);
		undo = (): void => (isNew ? removeFile(target) : fs.truncateSync(target));
		if (!isNew) {
			await handle.chmod(0o600);
		}

		await handle.writeFile(content);
		await handle.sync();
		syncFolder(path.dirname(target));
		return undo;
	} catch (error) {
		undo?.();
		return refuse(`Nothing was changed, since ${file} cannot be written: ${diskCause(error)}`);
	} finally {
		await handle?.close();
	}
}
