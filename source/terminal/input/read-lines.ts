export const longestLine = 1000;
/** Stands for a line past the limit. It is given as soon as that is known; the rest is thrown away. */
export const overlongLine: unique symbol = Symbol('overlong line');

/** Windows tools save text as UTF-16, and say so in the first two bytes. */
function encodingOf([first, second]: Uint8Array): string {
	if (first === 0xff && second === 0xfe) {
		return 'utf-16le';
	}

	return first === 0xfe && second === 0xff ? 'utf-16be' : 'utf-8';
}

/** Splits bytes into lines ended by LF, CRLF or CR, in bounded memory. */
export async function* readLines(
	chunks: AsyncIterable<Uint8Array>,
): AsyncGenerator<string | typeof overlongLine, void> {
	let decoder: InstanceType<typeof TextDecoder> | undefined;
	let line: string | undefined = '';
	let followsReturn = false;
	for await (const chunk of chunks) {
		decoder ??= new TextDecoder(encodingOf(chunk));
		const text = decoder.decode(chunk, {stream: true});
		const pieces = (followsReturn ? text.replace(/^\n/, '') : text).split(/\r\n?|\n/);
		followsReturn = text.endsWith('\r');
		for (const [index, piece] of pieces.entries()) {
			if (index > 0) {
				if (line !== undefined) {
					yield line;
				}

				line = '';
			}

			line = line?.concat(piece);
			if (line !== undefined && line.length > longestLine) {
				line = undefined;
				yield overlongLine;
			}
		}
	}

	if (line) {
		yield line;
	}
}
