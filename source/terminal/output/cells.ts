import {boundedMemo} from '../memoize.ts';
import {applySgr, changesBetween, plainStyle, type Style} from './style.ts';
import {graphemes, isNarrow, textWidth} from './text-width.ts';

/** One column of a row. The second column of a wide character has an empty glyph. */
export type Cell = {readonly glyph: string; readonly style: Style};
export type Row = readonly Cell[];

/** The lines of a screen. */
export type Frame = {
	/** By line: a number above 0, which is new whenever the line may have changed. */
	readonly stamps: readonly number[];
	/** Writes a line over the first `width` cells of a row. Past the frame's edges they are blank. */
	copyLine(y: number, row: Cell[], width: number): void;
};

/** There are only so many narrow characters, so every screen shares their cells. */
const narrowCells = new Map<Style, Map<string, Cell>>();

function addNarrow(row: Cell[], text: string, style: Style): void {
	let known = narrowCells.get(style);
	if (!known) {
		known = new Map();
		narrowCells.set(style, known);
	}

	let cell: Cell | undefined;
	for (let index = 0; index < text.length; index++) {
		const glyph = text.charAt(index);
		cell = cell?.glyph === glyph ? cell : known.get(glyph);
		if (!cell) {
			cell = {glyph, style};
			known.set(glyph, cell);
		}

		row.push(cell);
	}
}

/** Adds text to the end of a row. No control character gets through to a terminal, whatever text it came in. */
export function addText(row: Cell[], text: string, style: Style): void {
	if (isNarrow(text)) {
		addNarrow(row, text, style);
		return;
	}

	for (const glyph of graphemes(text.replace(/\p{Cc}/gu, ''))) {
		row.push({glyph, style});
		for (let column = textWidth(glyph); column > 1; column--) {
			row.push({glyph: '', style});
		}
	}
}

// biome-ignore lint/suspicious/noControlCharactersInRegex: it finds escape sequences
const sgr = /\u001B\[([\d;]*)m/;

function parse(line: string): Row {
	const row: Cell[] = [];
	let style = plainStyle;
	for (const [index, part] of line.split(sgr).entries()) {
		if (index % 2 === 1) {
			style = applySgr(style, part);
		} else {
			addText(row, part, style);
		}
	}

	return row;
}

export const blank = parse(' ')[0] as Cell;

const parsed = boundedMemo<Row>(100_000);

/** The cells of a line with colours in it. */
export function parseCells(line: string): Row {
	return parsed(line, () => parse(line));
}

/** Each change of style gets an escape sequence of its own, since the libraries that cut a line read no other form. */
function restyle(from = plainStyle, to = plainStyle): string {
	return from === to
		? ''
		: changesBetween(from, to)
				.map((change) => `\u001B[${change}m`)
				.join('');
}

export function printCells(row: Row): string {
	return (
		row.map(({glyph, style}, x) => restyle(row[x - 1]?.style, style) + glyph).join('') +
		restyle(row.at(-1)?.style)
	);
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
