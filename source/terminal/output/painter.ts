import type {CharacterSet, ColourDepth, Point, Size} from '../terminal.ts';
import {blank, type Cell, type Frame, type Row} from './cells.ts';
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

/** The line that is being painted, on whichever screen. */
const wantedRow: Cell[] = [];

type Palette = {readonly colours: ColourDepth; readonly characters: CharacterSet};

/** Turns whole frames into the bytes that change only what differs from the frame before. */
export class Painter {
	readonly #size: Size;
	readonly #palette: Palette;
	readonly #writer = new CursorWriter();
	/** What the terminal shows, which is changed in place. */
	readonly #shown: Cell[][];
	/** The frame's stamps when each line was last painted. */
	readonly #stamps: number[];
	#hasCleared = false;
	#isCursorShown = false;

	constructor(size: Size, palette: Palette) {
		this.#size = size;
		this.#palette = palette;
		this.#shown = Array.from({length: size.rows}, () => new Array<Cell>(size.columns).fill(blank));
		this.#stamps = this.#shown.map(() => 0);
	}

	paint(frame: Frame, cursor: Point | undefined): string {
		const runs: Run[] = [];
		for (let y = 0; y < this.#size.rows; y++) {
			const stamp = frame.stamps[y] ?? 0;
			if (stamp !== this.#stamps[y]) {
				this.#stamps[y] = stamp;
				// One cell more tells whether the last column holds half of a wide character.
				frame.copyLine(y, wantedRow, this.#size.columns + 1);
				this.#addChanges(runs, this.#shown[y] as Cell[], wantedRow, y);
			}
		}

		const clear = this.#hasCleared ? '' : `${hideCursor}\u001B[m\u001B[2J`;
		this.#hasCleared = true;
		if (!clear && runs.length <= smallChange) {
			return this.#drawCheapestFirst(runs) + this.#placeCursor(cursor);
		}

		const start = beginUpdate + clear + this.#placeCursor(undefined);
		return start + runs.map((run) => this.#writer.draw(run)).join('') + this.#placeCursor(cursor) + endUpdate;
	}

	/** Adds the runs that turn a shown row into the wanted one, and takes them as shown. */
	#addChanges(runs: Run[], shown: Cell[], wanted: Row, y: number): void {
		const width = this.#size.columns;
		let last = -1;
		for (let x = 0; x < width; x++) {
			if (shown[x] !== wanted[x]) {
				if (x > last && differs(shown, wanted, x)) {
					last = this.#endOfRun(shown, wanted, x, width);
					runs.push(this.#run(wanted, x, y, last + 1));
				}

				shown[x] = wanted[x] as Cell;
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
			let cheapest = 0;
			let least = this.#writer.costOf(runs[0] as Run);
			for (let index = 1; index < runs.length; index++) {
				const cost = this.#writer.costOf(runs[index] as Run);
				if (cost < least) {
					cheapest = index;
					least = cost;
				}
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
