import {KeyDecoder} from './keys.ts';
import {longestLine} from './lines.ts';
import {graphemes, textWidth} from './text-width.ts';

/**
 * What a kernel does for a local terminal, for one that has none behind it: echoes keys, handles
 * Backspace, and passes on whole lines. Ctrl+C, and Ctrl+D on an empty line, end the input.
 */
export async function* editLines(
	chunks: AsyncIterable<Uint8Array>,
	echo: (text: string) => void,
): AsyncGenerator<Uint8Array, void> {
	const decoder = new KeyDecoder();
	let line = '';
	for await (const chunk of chunks) {
		for (const input of decoder.push(chunk)) {
			const name = input.type === 'key' ? input.name : undefined;
			if (name === 'ctrl-c' || (name === 'ctrl-d' && line === '')) {
				return;
			}

			if (name === 'enter') {
				echo('\n');
				yield Buffer.from(`${line}\n`);
				line = '';
			} else if (name === 'backspace' || name === 'ctrl-u') {
				const kept = name === 'backspace' ? graphemes(line).slice(0, -1).join('') : '';
				echo('\b \b'.repeat(Math.max(0, textWidth(line) - textWidth(kept))));
				line = kept;
			} else if ('text' in input && line.length <= longestLine) {
				echo(input.text);
				line += input.text;
			}
		}
	}
}
