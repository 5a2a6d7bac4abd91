import {readFileBytes} from '../../../../cli/io/read-text-file.ts';
import {decodeText, isKnownEncoding} from '../../../../common/text-files.ts';
import {isRefusal, quote, type Refusal, refuse} from '../../../../engine/refusal.ts';
import {type ClassList, parseClassList} from './class-list.ts';

const largestFile = 2 * 1024 * 1024;
/** How an .xlsx and an .xls begin, in hex. */
const workbookStarts = ['504b0304', 'd0cf11e0'];

export async function readClassFile(
	file: string,
	columns: readonly string[],
	encoding?: string,
): Promise<ClassList | Refusal> {
	if (encoding !== undefined && !isKnownEncoding(encoding)) {
		return refuse(`${quote(encoding)} is not an encoding; choose one such as windows-1252 or windows-1251`);
	}

	const bytes = await readFileBytes(file, largestFile);
	if (isRefusal(bytes)) {
		return bytes;
	}

	const text = workbookStarts.includes(bytes.toString('hex', 0, 4))
		? await (await import('./workbook.ts')).workbookAsText(bytes)
		: decodeText(bytes, encoding);
	return isRefusal(text) ? text : parseClassList(text, columns);
}
