import type {CharacterSet, ColourDepth, Point, Size} from '../terminal.ts';
import {blank, type Row} from './cells.ts';
import {reduceStyle} from './colour.ts';
import {CursorWriter, type Run} from './cursor-writer.ts';
import {lookalike} from './lookalikes.ts';
import {isNarrow} from './text-width.ts';

/** A change of at most this many runs is drawn in the order that takes the fewest bytes, and a larger one from the top. */
const smallChange = 12;
/** Drawing this many unchanged cells again takes no more bytes than moving past them. */
const bridgedGap = 3;

const hideCursor = '\u001B[?25l';
const showCursor = '\u001B[?25h';
// Terminals that know these show the whole update at once; the rest ignore them.
const beginUpdate = '\u001B[?2026h';
const endUpdate = '\u001B[?2026l';

function differs(before: Row, after: Row, x: number): boolean {
	const old = before[x] ?? blank;
	const cell = after[x] ?? blank;
	return old !== cell && (old.glyph !== cell.glyph || old.style !== cell.style);
}

const emptyRow: Row = [];

type Palette = {readonly colours: ColourDepth; readonly characters: CharacterSet};

/** Turns whole frames into the bytes that change only what differs from the frame before. */
export class Painter {
	readonly #size: Size;
	readonly #palette: Palette;
	readonly #writer = new CursorWriter();
	/** Unset until the screen has been cleared. */
	#shown: readonly Row[] | undefined;
	#isCursorShown = false;

	constructor(size: Size, palette: Palette) {
		this.#size = size;
		this.#palette = palette;
	}

	paint(frame: readonly Row[], cursor: Point | undefined): string {
		const runs: Run[] = [];
		for (let y = 0; y < this.#size.rows; y++) {
			const before = this.#shown?.[y] ?? emptyRow;
			const after = frame[y] ?? emptyRow;
			if (before !== after) {
				this.#addChanges(runs, before, after, y);
			}
		}

		const clear = this.#shown ? '' : `${hideCursor}\u001B[m\u001B[2J`;
		this.#shown = frame;
		if (!clear && runs.length <= smallChange) {
			return this.#drawCheapestFirst(runs) + this.#placeCursor(cursor);
		}

		const start = beginUpdate + clear + this.#placeCursor(undefined);
		return start + runs.map((run) => this.#writer.draw(run)).join('') + this.#placeCursor(cursor) + endUpdate;
	}

	#addChanges(runs: Run[], before: Row, after: Row, y: number): void {
		const width = Math.min(this.#size.columns, Math.max(before.length, after.length));
		for (let x = 0; x < width; x++) {
			if (differs(before, after, x)) {
				const last = this.#endOfRun(before, after, x, width);
				runs.push(this.#run(after, x, y, last + 1));
				x = last;
			}
		}
	}

	/** The last column of the run that starts at `x`. A run has one style, bridges short gaps, and splits no wide character. */
	#endOfRun(before: Row, after: Row, x: number, width: number): number {
		const {style} = after[x] ?? blank;
		let last = x;
		for (let next = x + 1; next < width && next - last <= bridgedGap + 1; next++) {
			if ((after[next] ?? blank).style !== style || !this.#isSafe(after[next - 1]?.glyph)) {
				break;
			}

			last = differs(before, after, next) ? next : last;
		}

		while (after[last + 1]?.glyph === '') {
			last++;
		}

		return last;
	}

	/** Terminals disagree on the width of some characters, so a run ends at each such one. */
	#isSafe(glyph = ' '): boolean {
		return glyph <= '~' ? glyph.length === 1 : isNarrow(glyph);
	}

	#run(row: Row, x: number, y: number, end: number): Run {
		const {colours, characters} = this.#palette;
		const {columns} = this.#size;
		let text = '';
		let hasCluster = false;
		let isBlank = true;
		const stop = Math.min(end, columns);
		for (let column = x; column < stop; column++) {
			const {glyph: wanted} = row[column] ?? blank;
			// Half of a wide character cannot be drawn in the last column.
			const glyph = end > columns && !this.#isSafe(wanted) ? ' ' : wanted;
			text += characters === 'unicode' ? glyph : lookalike(glyph, characters);
			hasCluster ||= characters === 'unicode' && glyph.length > 1 && row[column + 1]?.glyph === '';
			isBlank &&= glyph === ' ';
		}

		return {
			x,
			y,
			// A cluster may be drawn narrower than the room that it has, so what stood there is wiped first.
			text: hasCluster ? `${' '.repeat(stop - x)}\u001B[${y + 1};${x + 1}H${text}` : text,
			isBlank,
			style: reduceStyle((row[x] ?? blank).style, colours),
			end: end < columns && isNarrow(text) ? {x: end, y} : undefined,
		};
	}

	#drawCheapestFirst(runs: Run[]): string {
		let bytes = '';
		while (runs.length > 0) {
			let [cheapest, least] = [0, Number.POSITIVE_INFINITY];
			for (let index = 0; index < runs.length; index++) {
				const cost = this.#writer.costOf(runs[index] as Run);
				cheapest = cost < least ? index : cheapest;
				least = Math.min(cost, least);
			}

			bytes += this.#writer.draw(runs.splice(cheapest, 1)[0] as Run);
		}

		return bytes;
	}

	#placeCursor(cursor: Point | undefined): string {
		const {columns, rows} = this.#size;
		const isVisible =
			cursor !== undefined && cursor.x >= 0 && cursor.x < columns && cursor.y >= 0 && cursor.y < rows;
		const sequence = isVisible ? showCursor : hideCursor;
		const toggle = isVisible === this.#isCursorShown ? '' : sequence;
		this.#isCursorShown = isVisible;
		return (isVisible ? this.#writer.moveTo(cursor) : '') + toggle;
	}
}
