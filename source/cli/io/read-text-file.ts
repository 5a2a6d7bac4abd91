import fs from 'node:fs';
import {buffer} from 'node:stream/consumers';
import {decodeText} from '../../common/text-files.ts';
import {type Refusal, refuse} from '../../engine/refusal.ts';
import {diskCause} from '../../storage/files/errors.ts';

/** The file may be a pipe, which is read to its end. */
export async function readTextFile(
	file: string,
	mostBytes: number,
	encoding?: string,
): Promise<string | Refusal> {
	try {
		const bytes = await buffer(fs.createReadStream(file, {end: mostBytes}));
		return bytes.length > mostBytes
			? refuse(`${file} is larger than ${mostBytes / 1024} KB, which is too large for that`)
			: decodeText(bytes, encoding);
	} catch (error) {
		return refuse(`${file} cannot be read: ${diskCause(error)}`);
	}
}
