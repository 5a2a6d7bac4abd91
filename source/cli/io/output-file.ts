// What `--output` does. A link or a pipe is written through, and never replaced.
import fs from 'node:fs';
import {buffer} from 'node:stream/consumers';
import {decodeText} from '../../common/text-files.ts';
import {type Refusal, refuse} from '../../engine/refusal.ts';
import {diskCause, StorageError} from '../../storage/files/errors.ts';
import {removeFile} from '../../storage/files/folders.ts';

/** The title of a page of passes, by which such a file is known. */
export const slipsTitle = 'Battleship passes';

/** How the files begin that cannot be made again, even once a spreadsheet or an editor has saved them. */
const irreplaceable: readonly [RegExp, string][] = [
	[/^"?name"?[,;\t]"?pass\b|^\[\s*\{[^{}]*"pass":|^Pass: /m, 'it holds passes'],
	[new RegExp(`<title>${slipsTitle}`), 'it holds passes'],
	[/^\{\s*"format":/, "it is one of the game's own files"],
	[/(ssh-(ed25519|rsa)|ecdsa-sha2-\S+) AAAA/, 'it holds keys'],
];

async function checkReplaceable(file: string): Promise<void> {
	if (!fs.statSync(file, {throwIfNoEntry: false})?.isFile()) {
		return;
	}

	const start = decodeText(await buffer(fs.createReadStream(file, {end: 4096})));
	const [, reason] = irreplaceable.find(([pattern]) => pattern.test(start)) ?? [];
	if (reason) {
		throw new StorageError(`${reason}; choose another name`);
	}
}

/** The new file is as private as the old one. */
function replaceWhole(file: string, content: string, mode: number | undefined): void {
	const part = `${file}.${process.pid}.part`;
	try {
		fs.writeFileSync(part, content, {mode, flush: true});
		fs.renameSync(part, file);
	} catch (error) {
		removeFile(part);
		throw error;
	}
}

export async function writeExport(file: string, content: string): Promise<Refusal | undefined> {
	try {
		await checkReplaceable(file);
		const old = fs.lstatSync(file, {throwIfNoEntry: false});
		if (!old || (old.isFile() && old.nlink === 1)) {
			replaceWhole(file, content, old?.mode);
		} else {
			await fs.promises.writeFile(file, content);
		}

		return undefined;
	} catch (error) {
		return refuse(`${file} cannot be written: ${diskCause(error)}`);
	}
}
