export const longestLine = 1000;
/** Stands for a line past the limit. It is given as soon as that is known; the rest is thrown away. */
export const overlongLine: unique symbol = Symbol('overlong line');

/** Splits bytes into lines ended by LF, CRLF or CR, in bounded memory. A byte-order mark is obeyed. */
export async function* readLines(
	chunks: AsyncIterable<Uint8Array>,
): AsyncGenerator<string | typeof overlongLine, void> {
	let decoder: InstanceType<typeof TextDecoder> | undefined;
	let line: string | undefined = '';
	let followsReturn = false;
	for await (const chunk of chunks) {
		// Imported here, since the main menu has no use for it.
		decoder ??= new TextDecoder(
			(await import('@exodus/bytes/encoding-lite.js')).getBOMEncoding(chunk) ?? 'utf-8',
		);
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
