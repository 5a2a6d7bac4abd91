import type {Cell, Level} from '../rules/puzzle.ts';
import {cellName, list, spanName} from '../rules/words.ts';
import type {Knowledge, Stretch} from './knowledge.ts';

/** The cells that a step sets. */
type Change = {readonly ship: readonly Cell[]; readonly water: readonly Cell[]};

/** A guess at one cell, what would follow from it in order, and where that would break a rule. */
export type Trial = {
	readonly cell: Cell;
	readonly isShip: boolean;
	readonly steps: readonly (Change & Supposed)[];
	readonly contradiction: Supposed;
};

/** A clause such as `row C would be full`, and the cells that it is about. */
type Supposed = {readonly supposed: string; readonly region: readonly Cell[]};

/** One thing that a player can work out from the marks. */
export type Step = Change & {
	readonly technique: string;
	readonly level: Level;
	/** Where to look. */
	readonly region: readonly Cell[];
	/** One sentence that ends with what follows, with no full stop. */
	readonly reason: string;
	/** The whole argument, where one sentence cannot hold it. */
	readonly detail?: readonly string[];
	/** Set where the step rests on a supposition. */
	readonly trial?: Trial;
};

export type Explanation = {
	readonly region: readonly Cell[];
	/** Why the cells are set, without saying which. */
	readonly reason: string;
	/** The same as part of a supposition: `row C would be full`. */
	readonly supposed: string;
};

/**
 * A way of reasoning. It is applied to one subject at a time: a line, a cell or a length of ship, as
 * the technique chooses. Applying is kept apart from explaining, since making a puzzle needs no words.
 */
export type Technique = {
	readonly name: string;
	readonly level: Level;
	subjects(known: Knowledge): readonly number[];
	/** Sets what follows, if anything. It must be sound for any subject, listed or not. */
	apply(known: Knowledge, subject: number): void;
	explain(before: Knowledge, subject: number, change: Change): Explanation;
};

export function changeBetween(before: Knowledge, after: Knowledge): Change {
	return {
		ship: after.cellsWhere((row) => (after.ship[row] as number) & before.free(row)),
		water: after.cellsWhere((row) => (after.water[row] as number) & before.free(row)),
	};
}

const mostNamed = 6;

/** `B2, B3 and C5` */
export function nameCells({board}: Knowledge, cells: readonly Cell[], word = 'and'): string {
	const names = cells.map((cell) => cellName(board.size, cell));
	const rest = names.length - mostNamed + 1;
	return list(rest > 1 ? [...names.slice(0, -rest), `${rest} other cells`] : names, word);
}

/** `B2 is water`, `B2 and B3 are ship` */
function sayCells(known: Knowledge, cells: readonly Cell[], mark: 'ship' | 'water'): string {
	return `${nameCells(known, cells)} ${cells.length === 1 ? 'is' : 'are'} ${mark}`;
}

/** `so B2 is ship and B3 is water`, with which every reason ends. */
export function sayWhatFollows(known: Knowledge, change: Change): string {
	const results = (['ship', 'water'] as const).flatMap((mark) =>
		change[mark].length > 0 ? sayCells(known, change[mark], mark) : [],
	);
	return `so ${results.join(', and ')}`;
}

export function cellsIn({board}: Knowledge, stretches: readonly Stretch[]): Cell[] {
	return [...new Set(stretches.flatMap(({line, bits}) => board.cellsAt(line, bits)))].sort((a, b) => a - b);
}

/** `B2-B4` */
export function nameStretch(known: Knowledge, stretch: Stretch): string {
	return spanName(known.board.size, cellsIn(known, [stretch]));
}

/** `the ship of 4`, `the last ship of 3`, `the 2 ships of 3`, `the last 2 ships of 2` */
export function nameShipsLeft({fleet, board}: Knowledge, length: number): string {
	const left = fleet.left[length] as number;
	const last = left < (board.ships[length] as number) ? 'last ' : '';
	return `the ${last}${left === 1 ? 'ship' : `${left} ships`} of ${length}`;
}
