import fs from 'node:fs';
import {buffer} from 'node:stream/consumers';
import {decodeText} from '../../common/text-files.ts';
import {isRefusal, type Refusal, refuse} from '../../engine/refusal.ts';
import {diskCause} from '../../storage/files/errors.ts';

/** The file may be a pipe, which is read to its end. */
export async function readFileBytes(file: string, mostBytes: number): Promise<Buffer | Refusal> {
	try {
		const bytes = await buffer(fs.createReadStream(file, {end: mostBytes}));
		return bytes.length > mostBytes
			? refuse(`${file} is larger than ${mostBytes / 1024} KB, which is too large for that`)
			: bytes;
	} catch (error) {
		return refuse(`${file} cannot be read: ${diskCause(error)}`);
	}
}

export async function readTextFile(
	file: string,
	mostBytes: number,
	encoding?: string,
): Promise<string | Refusal> {
	const bytes = await readFileBytes(file, mostBytes);
	return isRefusal(bytes) ? bytes : decodeText(bytes, encoding);
}
