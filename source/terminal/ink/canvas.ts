import {parseCells, printCells} from '../cells.ts';
import {boundedMemo} from '../memoize.ts';
import {plainStyle, type Style} from '../style.ts';

/** The part of the canvas that may be drawn on; `right` and `bottom` lie just outside it. */
export type Clip = {
	readonly left: number;
	readonly right: number;
	readonly top: number;
	readonly bottom: number;
};

export const noClip: Clip = {
	left: 0,
	right: Number.POSITIVE_INFINITY,
	top: 0,
	bottom: Number.POSITIVE_INFINITY,
};

type Stroke = {readonly x: number; readonly line: string; readonly clip: Clip};

function overlay(strokes: readonly Stroke[]): string {
	const glyphs: string[] = [];
	const styles: Style[] = [];
	for (const {x, line, clip} of strokes) {
		const cells = parseCells(line);
		const end = Math.min(x + cells.glyphs.length, clip.right);
		for (let column = Math.min(Math.max(x, clip.left), glyphs.length); column < end; column++) {
			const isDrawn = column >= x && column >= clip.left;
			glyphs[column] = isDrawn ? (cells.glyphs[column - x] ?? ' ') : ' ';
			styles[column] = isDrawn ? (cells.styles[column - x] ?? plainStyle) : plainStyle;
		}
	}

	return printCells({glyphs, styles}).trimEnd();
}

const composedRows = boundedMemo<string>(400_000);

/** Collects the lines drawn on each row. A row drawn the same way before, by anyone, is reused whole. */
export class Canvas {
	clip = noClip;
	readonly #rows: Stroke[][];

	constructor(height: number) {
		this.#rows = Array.from({length: height}, () => []);
	}

	/** In the form that Ink's borders and backgrounds call. */
	write(x: number, y: number, text: string): void {
		this.writeLines(x, y, text.split('\n'));
	}

	writeLines(x: number, y: number, lines: readonly string[]): void {
		const {clip} = this;
		for (let row = Math.max(y, clip.top); row < Math.min(y + lines.length, clip.bottom); row++) {
			const line = lines[row - y];
			if (line) {
				this.#rows[row]?.push({x, line, clip});
			}
		}
	}

	toString(): string {
		const rows = this.#rows.map((strokes) => {
			const key = strokes.map(({x, line, clip}) => `${x} ${clip.left} ${clip.right} ${line}`).join('\n');
			return composedRows(key, () => overlay(strokes));
		});
		return rows.join('\n');
	}
}
