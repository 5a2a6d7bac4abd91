import {type Cells, parseCells} from './cells.ts';
import {reduceStyle} from './colour.ts';
import {lookalike} from './lookalikes.ts';
import {Pen, type Run} from './pen.ts';
import {plainStyle, type Style} from './style.ts';
import type {CharacterSet, ColourDepth, Point, Size} from './terminal.ts';
import {isNarrow} from './text-width.ts';

/** A change of at most this many runs is drawn in the cheapest order, and a larger one from the top. */
const smallChange = 12;
/** Drawing this many unchanged cells again is no dearer than moving past them. */
const bridgedGap = 3;

const hideCursor = '\u001B[?25l';
const showCursor = '\u001B[?25h';
// Terminals that know these show the whole update at once; the rest ignore them.
const beginUpdate = '\u001B[?2026h';
const endUpdate = '\u001B[?2026l';

function differs(before: Cells, after: Cells, x: number): boolean {
	return (
		(before.glyphs[x] ?? ' ') !== (after.glyphs[x] ?? ' ') ||
		(before.styles[x] ?? plainStyle) !== (after.styles[x] ?? plainStyle)
	);
}

export type Palette = {readonly colours: ColourDepth; readonly characters: CharacterSet};

/** Turns whole frames into the bytes that change only what differs from the frame before. */
export class Painter {
	readonly #size: Size;
	readonly #palette: Palette;
	readonly #pen = new Pen();
	/** Unset until the screen has been cleared. */
	#shown: readonly string[] | undefined;
	#isCursorShown = false;

	constructor(size: Size, palette: Palette) {
		this.#size = size;
		this.#palette = palette;
	}

	paint(frame: string, cursor: Point | undefined): string {
		const lines = frame.split('\n');
		const runs: Run[] = [];
		for (let y = 0; y < this.#size.rows; y++) {
			const before = this.#shown?.[y] ?? '';
			const after = lines[y] ?? '';
			if (before !== after) {
				runs.push(...this.#changedRuns(parseCells(before), parseCells(after), y));
			}
		}

		const clear = this.#shown ? '' : `${hideCursor}\u001B[m\u001B[2J`;
		this.#shown = lines;
		if (!clear && runs.length <= smallChange) {
			return this.#drawCheapestFirst(runs) + this.#placeCursor(cursor);
		}

		const start = beginUpdate + clear + this.#placeCursor(undefined);
		return start + runs.map((run) => this.#pen.draw(run)).join('') + this.#placeCursor(cursor) + endUpdate;
	}

	#changedRuns(before: Cells, after: Cells, y: number): Run[] {
		const width = Math.min(this.#size.columns, Math.max(before.glyphs.length, after.glyphs.length));
		const styleAt = (x: number): Style => after.styles[x] ?? plainStyle;
		const runs: Run[] = [];
		for (let x = 0; x < width; x++) {
			if (differs(before, after, x)) {
				let last = x;
				for (let next = x + 1; next < width && next - last <= bridgedGap + 1; next++) {
					if (styleAt(next) !== styleAt(x) || !this.#isSafe(after.glyphs[next - 1])) {
						break;
					}

					last = differs(before, after, next) ? next : last;
				}

				while (after.glyphs[last + 1] === '') {
					last++;
				}

				runs.push(this.#run(after, {x, y}, last + 1));
				x = last;
			}
		}

		return runs;
	}

	/** Terminals disagree on the width of some characters, so a run ends at each such one. */
	#isSafe(glyph = ' '): boolean {
		return glyph <= '~' ? glyph.length === 1 : isNarrow(glyph);
	}

	#run({glyphs, styles}: Cells, {x, y}: Point, end: number): Run {
		const {colours, characters} = this.#palette;
		const {columns} = this.#size;
		const cells = Array.from({length: Math.min(end, columns) - x}, (_, offset) => glyphs[x + offset] ?? ' ');
		// Half of a wide character cannot be drawn in the last column.
		const drawn = end > columns ? cells.map((glyph) => (this.#isSafe(glyph) ? glyph : ' ')) : cells;
		const text = (characters === 'unicode' ? drawn : drawn.map((glyph) => lookalike(glyph, characters))).join(
			'',
		);
		// A cluster may be drawn narrower than the room that it has, so what stood there is wiped first.
		const hasCluster =
			characters === 'unicode' && drawn.some((glyph, at) => glyph.length > 1 && drawn[at + 1] === '');
		return {
			x,
			y,
			text: hasCluster ? `${' '.repeat(drawn.length)}\u001B[${y + 1};${x + 1}H${text}` : text,
			style: reduceStyle(styles[x] ?? plainStyle, colours),
			end: end < columns && isNarrow(text) ? {x: end, y} : undefined,
		};
	}

	#drawCheapestFirst(runs: Run[]): string {
		let bytes = '';
		while (runs.length > 0) {
			const costs = runs.map((run) => this.#pen.costOf(run));
			for (const run of runs.splice(costs.indexOf(Math.min(...costs)), 1)) {
				bytes += this.#pen.draw(run);
			}
		}

		return bytes;
	}

	#placeCursor(cursor: Point | undefined): string {
		const {columns, rows} = this.#size;
		const isVisible =
			cursor !== undefined && cursor.x >= 0 && cursor.x < columns && cursor.y >= 0 && cursor.y < rows;
		const toggle = isVisible === this.#isCursorShown ? '' : isVisible ? showCursor : hideCursor;
		this.#isCursorShown = isVisible;
		return (isVisible ? this.#pen.moveTo(cursor) : '') + toggle;
	}
}
