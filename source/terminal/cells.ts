import {boundedMemo} from './memoize.ts';
import {applySgr, plainStyle, type Style, transition} from './style.ts';
import {graphemes, isNarrow, textWidth} from './text-width.ts';

/** One row of the screen, by column. The second column of a wide character has an empty glyph. */
export type Cells = {readonly glyphs: readonly string[]; readonly styles: readonly Style[]};

// biome-ignore lint/suspicious/noControlCharactersInRegex: it finds escape sequences
const sgr = /\u001B\[([\d;]*)m/;

function parse(line: string): Cells {
	const glyphs: string[] = [];
	const styles: Style[] = [];
	let style = plainStyle;
	for (const [index, part] of line.split(sgr).entries()) {
		if (index % 2 === 1) {
			style = applySgr(style, part);
			continue;
		}

		const isSimple = isNarrow(part);
		// No control character gets through to a terminal, whatever text it came in.
		for (const glyph of graphemes(isSimple ? part : part.replace(/\p{Cc}/gu, ''))) {
			const width = isSimple ? 1 : Math.max(1, textWidth(glyph));
			for (let column = 0; column < width; column++) {
				glyphs.push(column === 0 ? glyph : '');
				styles.push(style);
			}
		}
	}

	return {glyphs, styles};
}

const parsed = boundedMemo<Cells>(300_000);

export function parseCells(line: string): Cells {
	return parsed(line, () => parse(line));
}

/** The line for some cells, which need not be parsed back: the painter is about to ask for them. */
export function printCells(cells: Cells): string {
	const {glyphs, styles} = cells;
	const parts: string[] = [];
	let start = 0;
	for (let column = 1; column <= glyphs.length; column++) {
		const style = styles[start] ?? plainStyle;
		if (styles[column] !== style) {
			parts.push(transition(styles[start - 1] ?? plainStyle, style), glyphs.slice(start, column).join(''));
			start = column;
		}
	}

	parts.push(transition(styles.at(-1) ?? plainStyle, plainStyle));
	const line = parts.join('').trimEnd();
	parsed(line, () => cells);
	return line;
}

const everySgr = new RegExp(sgr, 'g');

/** The columns that a line with colours in it takes. */
export function styledWidth(line: string): number {
	return textWidth(line.replace(everySgr, ''));
}

/** Whether the only control sequences in a text are colours. */
export function hasOnlyColours(text: string): boolean {
	return !/(?!\n)\p{Cc}/u.test(text.replace(everySgr, ''));
}
