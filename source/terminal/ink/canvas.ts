import {blank, type Cell, type Row} from '../output/cells.ts';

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

type Stroke = {readonly x: number; cells: Row; readonly clip: Clip};

function endOf({x, cells, clip}: Stroke): number {
	return Math.min(x + cells.length, clip.right);
}

function overlay(strokes: readonly Stroke[]): Row {
	let width = 0;
	for (const stroke of strokes) {
		width = Math.max(width, endOf(stroke));
	}

	const row = new Array<Cell>(width).fill(blank);
	for (const stroke of strokes) {
		const {x, cells, clip} = stroke;
		const end = endOf(stroke);
		for (let column = Math.max(x, clip.left); column < end; column++) {
			row[column] = cells[column - x] as Cell;
		}
	}

	return row;
}

/** The cells drawn on each row of a frame. A row that is drawn just as in the frame before stays the same object. */
export class Canvas {
	readonly #lines: {strokes: Stroke[]; drawn: number}[];
	/** A row is unset from when anything written on it changes until it is next asked for. */
	readonly #rows: (Row | undefined)[];

	constructor(height: number) {
		this.#lines = Array.from({length: height}, () => ({strokes: [], drawn: 0}));
		this.#rows = this.#lines.map(() => undefined);
	}

	get height(): number {
		return this.#lines.length;
	}

	write(x: number, y: number, rows: readonly Row[], clip: Clip): void {
		const end = Math.min(y + rows.length, clip.bottom, this.#lines.length);
		for (let number = Math.max(y, clip.top); number < end; number++) {
			const line = this.#lines[number];
			const cells = rows[number - y];
			if (line && cells) {
				const old = line.strokes[line.drawn];
				if (
					old?.cells !== cells ||
					old.x !== x ||
					old.clip.left !== clip.left ||
					old.clip.right !== clip.right
				) {
					line.strokes[line.drawn] = {x, cells, clip};
					this.#rows[number] = undefined;
				}

				line.drawn++;
			}
		}
	}

	/** Ends the frame. The next write begins another. */
	finish(): void {
		for (const [number, line] of this.#lines.entries()) {
			if (line.drawn < line.strokes.length) {
				line.strokes.length = line.drawn;
				this.#rows[number] = undefined;
			}

			line.drawn = 0;
		}
	}

	/** In a finished frame, replaces the rows `before`, which were written at this point, with `after`. */
	replace(x: number, y: number, before: readonly Row[], after: readonly Row[]): void {
		for (let index = 0; index < after.length; index++) {
			const cells = after[index] as Row;
			const strokes = cells === before[index] ? undefined : this.#lines[y + index]?.strokes;
			const stroke = strokes?.find((other) => other.cells === before[index] && other.x === x);
			if (stroke) {
				stroke.cells = cells;
				this.#rows[y + index] = undefined;
			}
		}
	}

	frame(): Row[] {
		const rows = this.#rows;
		for (let number = 0; number < rows.length; number++) {
			rows[number] ??= overlay(this.#lines[number]?.strokes ?? []);
		}

		return rows.slice() as Row[];
	}
}
