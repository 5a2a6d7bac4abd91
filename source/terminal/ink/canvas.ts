import {parseCells, printCells} from '../cells.ts';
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
	const endOf = ({x, line, clip}: Stroke): number => Math.min(x + parseCells(line).glyphs.length, clip.right);
	const width = Math.max(0, ...strokes.map(endOf));
	const glyphs = new Array<string>(width).fill(' ');
	const styles = new Array<Style>(width).fill(plainStyle);
	for (const stroke of strokes) {
		const {x, line, clip} = stroke;
		const cells = parseCells(line);
		const end = endOf(stroke);
		for (let column = Math.max(x, clip.left); column < end; column++) {
			glyphs[column] = cells.glyphs[column - x] ?? ' ';
			styles[column] = cells.styles[column - x] ?? plainStyle;
		}
	}

	return printCells({glyphs, styles});
}

function isSameStroke(a: Stroke, b: Stroke | undefined): boolean {
	return a.line === b?.line && a.x === b.x && a.clip.left === b.clip.left && a.clip.right === b.clip.right;
}

export type Row = {readonly strokes: readonly Stroke[]; readonly text: string};

/** Collects the lines drawn on each row of a frame. */
export class Canvas {
	clip = noClip;
	readonly #rows: Stroke[][];

	constructor(height: number) {
		this.#rows = Array.from({length: height}, () => []);
	}

	write(x: number, y: number, lines: readonly string[]): void {
		const {clip} = this;
		for (let row = Math.max(y, clip.top); row < Math.min(y + lines.length, clip.bottom); row++) {
			const line = lines[row - y];
			if (line) {
				this.#rows[row]?.push({x, line, clip});
			}
		}
	}

	/** The finished rows. One that was drawn just as in the frame before is taken from there. */
	compose(before: readonly Row[]): Row[] {
		return this.#rows.map((strokes, y) => {
			const old = before[y];
			const isSame =
				old?.strokes.length === strokes.length &&
				strokes.every((stroke, index) => isSameStroke(stroke, old.strokes[index]));
			return isSame ? old : {strokes, text: overlay(strokes)};
		});
	}
}
