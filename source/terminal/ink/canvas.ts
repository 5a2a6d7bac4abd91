import {blank, type Cell, type Frame, type Row} from '../output/cells.ts';

/** The part of the canvas that may be drawn on; `right` and `bottom` lie just outside it. */
export type Clip = {
	readonly left: number;
	readonly right: number;
	readonly top: number;
	readonly bottom: number;
};

/** Past any screen. With infinity in its place, V8 would keep each edge in an object of its own. */
const faraway = 1_000_000;

export const noClip: Clip = {left: 0, right: faraway, top: 0, bottom: faraway};

/** Cells that begin at `x`, and show from `left` to just short of `right`. */
type Stroke = {x: number; cells: Row; left: number; right: number};

let lastStamp = 0;

/**
 * What is drawn on each line of a frame. It changes in place and keeps no whole rows, since whatever
 * outlives a key is what a server's collector spends its time on.
 */
export class Canvas implements Frame {
	readonly stamps: number[];
	readonly #lines: Stroke[][];
	/** By line: how many of its strokes belong to the frame that is being drawn. */
	readonly #drawn: number[];

	constructor(height: number) {
		this.#lines = Array.from({length: height}, () => []);
		this.#drawn = this.#lines.map(() => 0);
		this.stamps = this.#lines.map(() => ++lastStamp);
	}

	get height(): number {
		return this.#lines.length;
	}

	write(x: number, y: number, rows: readonly Row[], clip: Clip): void {
		const end = Math.min(y + rows.length, clip.bottom, this.#lines.length);
		for (let line = Math.max(y, clip.top); line < end; line++) {
			const cells = rows[line - y] as Row;
			this.#addStroke(line, x, cells, Math.max(x, clip.left), clip.right);
		}
	}

	/** Ends the frame. The next write begins another. */
	finish(): void {
		this.#lines.forEach((strokes, line) => {
			const drawn = this.#drawn[line] as number;
			if (drawn < strokes.length) {
				strokes.length = drawn;
				this.stamps[line] = ++lastStamp;
			}

			this.#drawn[line] = 0;
		});
	}

	/** In a finished frame, replaces the rows `before`, which were written at this point, with `after`. */
	replace(x: number, y: number, before: readonly Row[], after: readonly Row[]): void {
		for (let index = 0; index < after.length; index++) {
			if (after[index] !== before[index]) {
				this.#replaceRow(x, y + index, before[index], after[index] as Row);
			}
		}
	}

	copyLine(line: number, row: Cell[], width: number): void {
		for (let column = 0; column < width; column++) {
			row[column] = blank;
		}

		for (const {x, cells, left, right} of this.#lines[line] ?? []) {
			const end = Math.min(x + cells.length, right, width);
			for (let column = left; column < end; column++) {
				row[column] = cells[column - x] as Cell;
			}
		}
	}

	rows(): Row[] {
		return this.#lines.map((strokes, line) => {
			const row: Cell[] = [];
			const ends = strokes.map(({x, cells, right}) => Math.min(x + cells.length, right));
			this.copyLine(line, row, Math.max(0, ...ends));
			return row;
		});
	}

	#addStroke(line: number, x: number, cells: Row, left: number, right: number): void {
		const strokes = this.#lines[line] as Stroke[];
		const drawn = this.#drawn[line] as number;
		const old = strokes[drawn];
		this.#drawn[line] = drawn + 1;
		if (!old) {
			// A push would leave room for sixteen more.
			this.#lines[line] = strokes.concat({x, cells, left, right});
			this.stamps[line] = ++lastStamp;
		} else if (old.cells !== cells || old.x !== x || old.left !== left || old.right !== right) {
			old.x = x;
			old.cells = cells;
			old.left = left;
			old.right = right;
			this.stamps[line] = ++lastStamp;
		}
	}

	#replaceRow(x: number, line: number, before: Row | undefined, after: Row): void {
		for (const stroke of this.#lines[line] ?? []) {
			if (stroke.cells === before && stroke.x === x) {
				stroke.cells = after;
				this.stamps[line] = ++lastStamp;
				return;
			}
		}
	}
}
