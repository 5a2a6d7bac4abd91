export const longestLine = 1000;
/** Stands for a line past the limit. It is given as soon as that is known; the rest is thrown away. */
export const overlongLine: unique symbol = Symbol('overlong line');

/** Decodes bytes as their byte-order mark says, or else as UTF-8. CRLF and CR become LF. */
async function* decode(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<string, void> {
	let decoder: InstanceType<typeof TextDecoder> | undefined;
	let followsReturn = false;
	for await (const chunk of chunks) {
		// Imported here, since the main menu has no use for it.
		decoder ??= new TextDecoder(
			(await import('@exodus/bytes/encoding-lite.js')).getBOMEncoding(chunk) ?? 'utf-8',
		);
		const text = decoder.decode(chunk, {stream: true});
		yield (followsReturn ? text.replace(/^\n/, '') : text).replace(/\r\n?/g, '\n');
		followsReturn = text.endsWith('\r');
	}
}

/** Splits bytes into lines, in bounded memory. */
export async function* readLines(
	chunks: AsyncIterable<Uint8Array>,
): AsyncGenerator<string | typeof overlongLine, void> {
	// Unset while the rest of an overlong line is thrown away.
	let line: string | undefined = '';
	for await (const text of decode(chunks)) {
		for (const [, piece = '', lineBreak] of text.matchAll(/(.*?)(\n|$)/gs)) {
			line = line?.concat(piece);
			if (line !== undefined && line.length > longestLine) {
				line = undefined;
				yield overlongLine;
			} else if (line !== undefined && lineBreak) {
				yield line;
			}

			if (lineBreak) {
				line = '';
			}
		}
	}

	if (line) {
		yield line;
	}
}
