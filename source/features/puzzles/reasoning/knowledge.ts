import {countBits, covered, firstBit, mostAtOnce, runAround, span, startsCovering} from '../rules/bits.ts';
import {PartialSolution} from '../rules/partial-solution.ts';
import type {Cell, Puzzle} from '../rules/puzzle.ts';
import type {Marks} from '../rules/record.ts';

/** Counts work in lines looked at, so that a bound on it gives the same result on every machine. */
export type Work = {spent: number};

/** Some cells of one line. */
export type Stretch = {readonly line: number; readonly bits: number};

/** By length and line, where such a ship could start. */
type Starts = readonly (readonly number[])[];

const noStarts: number[] = [];

/** What the marks say of the fleet. */
type Fleet = {
	/** By line, the cells of whole ships. */
	readonly found: readonly number[];
	/** By length, how many ships are still to find. It is negative if there are too many. */
	readonly left: readonly number[];
	/** The lengths that are still to find, longest first. */
	readonly lengths: readonly number[];
	readonly starts: Starts;
	/** By line, the cells that a ship along that line could cover. */
	readonly reached: readonly number[];
};

/** A partly solved puzzle, and what follows from it about the fleet. A step changes only the marks, since a hint starts from those alone. */
export class Knowledge extends PartialSolution {
	#fleet: Fleet | undefined;
	#fleetChanges = -1;
	/** The starts that fitted when they were last looked at. Setting cells only ever takes some away. */
	#starts: Starts;

	constructor(
		{board, ship, water}: PartialSolution,
		readonly work: Work,
		starts: Starts = board.ships.map((_, length) => board.everyStart(length)),
	) {
		super(board, ship.slice(), water.slice());
		this.#starts = starts;
	}

	static from(puzzle: Puzzle, marks: Marks, work: Work = {spent: 0}): Knowledge {
		return new Knowledge(PartialSolution.of(puzzle, marks), work);
	}

	override copy(): Knowledge {
		return new Knowledge(this, this.work, this.#starts);
	}

	/** A copy in which no whole ship may lie at these places. */
	without(places: readonly Stretch[]): Knowledge {
		const starts = this.fleet.starts.map((byLine) => byLine.slice());
		for (const {line, bits} of places) {
			((starts[countBits(bits)] as number[])[line] as number) &= ~(bits & -bits);
		}

		return new Knowledge(this, this.work, starts);
	}

	get fleet(): Fleet {
		if (!this.#fleet || this.#fleetChanges !== this.changes) {
			this.#fleet = this.#readFleet();
			this.#fleetChanges = this.changes;
			this.#starts = this.#fleet.starts;
		}

		return this.#fleet;
	}

	/** The cells that a function picks from each row. */
	cellsWhere(pick: (row: number) => number): Cell[] {
		const cells: Cell[] = [];
		for (const row of this.board.rows) {
			for (let rest = pick(row); rest !== 0; rest &= rest - 1) {
				cells.push(this.board.cellAt(row, firstBit(rest)));
			}
		}

		return cells;
	}

	/** The ship cells that are joined to this one. */
	runAt(cell: Cell): Stretch {
		const along = (line: number): Stretch => ({
			line,
			bits: runAround(this.ship[line] as number, this.board.placeIn(line, cell)),
		});
		const down = along(this.board.columnOf(cell));
		return countBits(down.bits) > 1 ? down : along(this.board.rowOf(cell));
	}

	/** Whether a cell holds a ship that is not yet whole. */
	isUnfinished(cell: Cell): boolean {
		const row = this.board.rowOf(cell);
		return (
			this.holdsShip(cell) && (((this.fleet.found[row] as number) >> this.board.placeIn(row, cell)) & 1) === 0
		);
	}

	/** Of some cells in a row, those that no ship still to find could cover. */
	unreached(row: number, bits: number): number {
		const {reached} = this.fleet;
		let cells = bits & ~(reached[row] as number);
		for (let rest = cells; rest !== 0; rest &= rest - 1) {
			if (((reached[this.board.crossing(row, firstBit(rest))] as number) >> this.board.indexOf(row)) & 1) {
				cells ^= rest & -rest;
			}
		}

		return cells;
	}

	/** Every place where a ship of this length could lie. */
	placesOf(length: number): Stretch[] {
		const places: Stretch[] = [];
		for (const line of this.board.lines) {
			for (let rest = this.fleet.starts[length]?.[line] ?? 0; rest !== 0; rest &= rest - 1) {
				places.push({line, bits: span(firstBit(rest), length)});
			}
		}

		return places;
	}

	/** Every place where a ship still to find could lie over a cell. */
	placesOver(cell: Cell): Stretch[] {
		const {lengths, starts} = this.fleet;
		const places: Stretch[] = [];
		for (const line of [this.board.rowOf(cell), this.board.columnOf(cell)]) {
			for (const length of lengths) {
				const covering = startsCovering(this.board.placeIn(line, cell), length);
				for (let rest = (starts[length]?.[line] as number) & covering; rest !== 0; rest &= rest - 1) {
					places.push({line, bits: span(firstBit(rest), length)});
				}
			}
		}

		return places;
	}

	/** The most ships of a length that a line could still take, leaving out some starts. */
	roomIn(line: number, length: number, without = 0): number {
		const {starts, found} = this.fleet;
		const room = mostAtOnce((starts[length]?.[line] as number) & ~without, length);
		if (room < 2 || !this.isCounted(line)) {
			return room;
		}

		return Math.min(
			room,
			Math.floor(((this.board.counts[line] as number) - countBits(found[line] as number)) / length),
		);
	}

	/** No more ships of a length than this could still be placed. */
	room(length: number): number {
		let room = 0;
		const starts = this.fleet.starts[length] as number[];
		for (let line = 1; line < starts.length; line++) {
			room += starts[line] === 0 ? 0 : this.roomIn(line, length);
		}

		return room;
	}

	#readFleet(): Fleet {
		const {board} = this;
		const found = board.full.map(() => 0);
		const reached = found.slice();
		const left = board.ships.slice();
		for (const line of board.lines) {
			const whole = this.ship[line] === 0 ? 0 : this.wholeShips(line);
			board.add(found, line, whole);
			for (let rest = whole; rest !== 0; ) {
				const run = runAround(rest, firstBit(rest));
				(left[countBits(run)] as number)--;
				rest ^= run;
			}
		}

		const lengths = board.lengths.filter((length) => (left[length] as number) > 0);
		const starts: number[][] = left.map(() => noStarts);
		for (const length of lengths) {
			const byLine = (this.#starts[length] as number[]).slice();
			for (let line = 1; line < byLine.length; line++) {
				if (byLine[line] !== 0) {
					byLine[line] = this.fittingStarts(line, length, byLine[line] as number, found[line] as number);
					(reached[line] as number) |= covered(byLine[line] as number, length);
				}
			}

			starts[length] = byLine;
		}

		this.work.spent += board.lines.length * (lengths.length + 1);
		return {found, left, lengths, starts, reached};
	}
}
