import {countBits, firstBit, span, widen} from './bits.ts';
import {type Cell, type Line, type Puzzle, range, type Size, sizeOf, sum} from './puzzle.ts';
import type {Marks} from './record.ts';

/** The rows, or the columns, whose counts are hidden. Together they hold what the other counts leave of the fleet. */
export type HiddenLines = {readonly lines: readonly number[]; readonly total: number};

/**
 * What stays the same while a puzzle is solved. Rows and columns are numbered in one series, so that
 * one piece of code serves both. A line with no cells stands before, between and after them, so that
 * every real line has two neighbours.
 */
class Board {
	readonly size: Size;
	readonly givens: string;
	readonly rows: readonly number[];
	readonly columns: readonly number[];
	readonly lines: readonly number[];
	/** By line, a bit for each of its cells. */
	readonly full: readonly number[];
	/** By line, or -1 where hidden. */
	readonly counts: readonly number[];
	/** The rows and then the columns, where any of them is hidden. */
	readonly hidden: readonly HiddenLines[];
	/** By line, the cells that are given as the middle of a ship. */
	readonly middles: number[];
	/** The cells that are given as an end of a ship, or as a whole one. */
	readonly givenEnds: readonly Cell[];
	/** The lengths in the fleet, longest first. */
	readonly lengths: readonly number[];
	/** By length, how many ships have it. */
	readonly ships: readonly number[];
	readonly firstColumn: number;

	constructor(readonly puzzle: Puzzle) {
		const size = sizeOf(puzzle);
		this.size = size;
		this.givens = puzzle.grid.join('');
		this.firstColumn = size.rows + 2;
		this.rows = range(size.rows).map((row) => row + 1);
		this.columns = range(size.columns).map((column) => column + this.firstColumn);
		this.lines = [...this.rows, ...this.columns];
		this.full = [
			0,
			...this.rows.map(() => span(0, size.columns)),
			0,
			...this.columns.map(() => span(0, size.rows)),
			0,
		];
		this.counts = [null, ...puzzle.rows, null, ...puzzle.columns, null].map((count) => count ?? -1);
		this.hidden = [
			{lines: this.rows, counts: puzzle.rows},
			{lines: this.columns, counts: puzzle.columns},
		]
			.filter(({counts}) => counts.includes(null))
			.map(({lines, counts}) => ({
				lines: lines.filter((_, index) => counts[index] === null),
				total: sum(puzzle.fleet) - sum(counts),
			}));
		this.lengths = [...new Set(puzzle.fleet)].sort((a, b) => b - a);
		this.ships = range(Math.max(size.rows, size.columns, ...puzzle.fleet) + 1).map(
			(length) => puzzle.fleet.filter((other) => other === length).length,
		);
		this.givenEnds = range(this.givens.length).filter((cell) =>
			'o<>^v'.includes(this.givens[cell] as string),
		);
		this.middles = this.full.map(() => 0);
		for (let cell = this.givens.indexOf('+'); cell >= 0; cell = this.givens.indexOf('+', cell + 1)) {
			this.add(this.middles, this.rowOf(cell), 1 << (cell % size.columns));
		}
	}

	isRow(line: number): boolean {
		return line < this.firstColumn;
	}

	rowOf(cell: Cell): number {
		return Math.floor(cell / this.size.columns) + 1;
	}

	columnOf(cell: Cell): number {
		return (cell % this.size.columns) + this.firstColumn;
	}

	/** A line's place along the lines that cross it. */
	indexOf(line: number): number {
		return line - (this.isRow(line) ? 1 : this.firstColumn);
	}

	/** The line that crosses this one at a place. */
	crossing(line: number, place: number): number {
		return place + (this.isRow(line) ? this.firstColumn : 1);
	}

	/** A cell's place along its row or its column. */
	placeIn(line: number, cell: Cell): number {
		return this.isRow(line) ? cell % this.size.columns : Math.floor(cell / this.size.columns);
	}

	cellAt(line: number, place: number): Cell {
		const {columns} = this.size;
		return this.isRow(line) ? (line - 1) * columns + place : place * columns + line - this.firstColumn;
	}

	cellsAt(line: number, bits: number = this.full[line] as number): Cell[] {
		const cells: Cell[] = [];
		for (let rest = bits; rest !== 0; rest &= rest - 1) {
			cells.push(this.cellAt(line, firstBit(rest)));
		}

		return cells;
	}

	/** By line, the starts to consider for a ship of a length. A ship of one cell counts in its row. */
	everyStart(length: number): number[] {
		return this.full.map((full, line) => (length > 1 || this.isRow(line) ? full : 0));
	}

	toLine(line: number): Line {
		return {kind: this.isRow(line) ? 'row' : 'column', index: this.indexOf(line)};
	}

	/** Adds cells to a set that is kept by line: in their own line, and in each that crosses it. */
	add(set: number[], line: number, bits: number): void {
		const bit = 1 << this.indexOf(line);
		const first = this.crossing(line, 0);
		(set[line] as number) |= bits;
		for (let rest = bits; rest !== 0; rest &= rest - 1) {
			(set[first + firstBit(rest)] as number) |= bit;
		}
	}
}

/** A partly solved puzzle, as bits by line. The search and the reasoning both work on it. */
export class PartialSolution {
	/** Grows whenever a cell is set. */
	changes = 0;

	constructor(
		readonly board: Board,
		readonly ship: number[],
		readonly water: number[],
	) {}

	static of(puzzle: Puzzle, marks: Marks): PartialSolution {
		const board = new Board(puzzle);
		const position = new PartialSolution(
			board,
			board.full.map(() => 0),
			board.full.map(() => 0),
		);
		for (let cell = 0; cell < marks.length; cell++) {
			if (marks[cell] !== '.') {
				position.setCell(cell, marks[cell] === '#');
			}
		}

		return position;
	}

	copy(): PartialSolution {
		return new PartialSolution(this.board, this.ship.slice(), this.water.slice());
	}

	free(line: number): number {
		return (this.board.full[line] as number) & ~((this.ship[line] as number) | (this.water[line] as number));
	}

	isCounted(line: number): boolean {
		return (this.board.counts[line] as number) >= 0;
	}

	/** The ship cells that a line with a count still lacks. */
	need(line: number): number {
		return (this.board.counts[line] as number) - countBits(this.ship[line] as number);
	}

	/** The ship cells that some hidden lines still lack, and how many of their cells are free. */
	tally({lines, total}: HiddenLines): {readonly need: number; readonly free: number} {
		let need = total;
		let free = 0;
		for (const line of lines) {
			need -= countBits(this.ship[line] as number);
			free += countBits(this.free(line));
		}

		return {need, free};
	}

	/** Fills in some hidden lines if they need none of their free cells, or all. False if their total cannot be met. */
	followHidden(hidden: HiddenLines): boolean {
		const {need, free} = this.tally(hidden);
		if (need === 0 || need === free) {
			for (const line of hidden.lines) {
				this.#set(need === 0 ? this.water : this.ship, line, this.free(line));
			}
		}

		return need >= 0 && need <= free;
	}

	isFilled(): boolean {
		return this.board.rows.every((row) => this.free(row) === 0);
	}

	/** The unknown cells, in reading order. */
	freeCells(): Cell[] {
		return this.board.rows.flatMap((row) => this.board.cellsAt(row, this.free(row)));
	}

	holdsShip(cell: Cell): boolean {
		return (((this.ship[this.board.rowOf(cell)] as number) >> (cell % this.board.size.columns)) & 1) === 1;
	}

	holdsWater(cell: Cell): boolean {
		return (((this.water[this.board.rowOf(cell)] as number) >> (cell % this.board.size.columns)) & 1) === 1;
	}

	/** Sets those of the cells that are still unknown. */
	setShip(line: number, bits: number): void {
		this.#set(this.ship, line, bits);
	}

	/** Sets those of the cells that are still unknown. */
	setWater(line: number, bits: number): void {
		this.#set(this.water, line, bits);
	}

	setCell(cell: Cell, isShip: boolean): void {
		this.#set(isShip ? this.ship : this.water, this.board.rowOf(cell), 1 << (cell % this.board.size.columns));
	}

	/** Sets a whole ship, and the water round it. */
	placeShip(line: number, bits: number): void {
		this.setShip(line, bits);
		this.setWater(line, widen(bits));
		this.setWater(line - 1, widen(bits));
		this.setWater(line + 1, widen(bits));
	}

	/**
	 * Of some starts in a line, those from which a ship fits: on no water and none of the `taken` cells,
	 * touching no other ship cell, not ending on a given middle, and within the line's count.
	 */
	fittingStarts(line: number, length: number, among: number, taken: number): number {
		const ship = this.ship[line] as number;
		const middles = this.board.middles[line] as number;
		const touching = widen((this.ship[line - 1] as number) | (this.ship[line + 1] as number));
		const open = (this.board.full[line] as number) & ~((this.water[line] as number) | taken | touching);
		let starts = among & ~((ship << 1) | (ship >> length) | middles | (middles >> (length - 1)));
		for (let offset = 0; offset < length && starts !== 0; offset++) {
			starts &= open >> offset;
		}

		const need = starts !== 0 && this.isCounted(line) ? this.need(line) : length;
		for (let rest = need < length ? starts : 0; rest !== 0; rest &= rest - 1) {
			if (countBits(span(firstBit(rest), length) & ~ship) > need) {
				starts ^= rest & -rest;
			}
		}

		return starts;
	}

	/** The ship cells of a line that form whole ships along it. A ship of one cell counts in its row. */
	wholeShips(line: number): number {
		const ship = this.ship[line] as number;
		const free = this.free(line);
		const across =
			(this.ship[line - 1] as number) |
			(this.ship[line + 1] as number) |
			this.free(line - 1) |
			this.free(line + 1);
		let whole = 0;
		for (let rest = ship; rest !== 0; ) {
			const first = rest & -rest;
			const run = rest & ~(rest + first);
			const ends = run & ~((run << 1) & (run >> 1));
			const isClosed = (widen(run) & free) === 0 && (ends & (this.board.middles[line] as number)) === 0;
			if (isClosed && (run !== first || (this.board.isRow(line) && (run & across) === 0))) {
				whole |= run;
			}

			rest ^= run;
		}

		return whole;
	}

	#set(set: number[], line: number, bits: number): void {
		const fresh = bits & this.free(line);
		if (fresh !== 0) {
			this.board.add(set, line, fresh);
			this.changes++;
		}
	}
}
