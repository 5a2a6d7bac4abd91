import {beside, countBits, widen} from '../rules/bits.ts';
import type {Cell} from '../rules/puzzle.ts';
import {capitalize, cellName, list} from '../rules/words.ts';
import {hiddenCounts} from './hidden-counts.ts';
import type {Knowledge} from './knowledge.ts';
import {
	cellsIn,
	type Explanation,
	nameCells,
	nameShipsLeft,
	nameStretch,
	type Technique,
} from './technique.ts';

/** Whether a ship could pass right through a cell along a line. */
function canPass(known: Knowledge, line: number, cell: Cell): boolean {
	const bit = 1 << known.board.placeIn(line, cell);
	const across = (known.ship[line - 1] as number) | (known.ship[line + 1] as number);
	const open = (known.ship[line] as number) | known.free(line);
	return countBits(beside(bit) & open) === 2 && (across & bit) === 0;
}

const middle: Technique = {
	name: 'middle',
	level: 'medium',
	subjects: (known) => known.cellsWhere((row) => known.board.middles[row] as number),
	apply(known, cell): void {
		const {board} = known;
		const [line, other] = [board.rowOf(cell), board.columnOf(cell)].filter((way) =>
			canPass(known, way, cell),
		);
		if (line !== undefined && other === undefined) {
			known.setShip(line, beside(1 << board.placeIn(line, cell)));
		}
	},
	explain(before, cell): Explanation {
		const name = cellName(before.board.size, cell);
		const way = canPass(before, before.board.rowOf(cell), cell) ? 'across' : 'up and down';
		return {
			region: [cell],
			reason: `${name} is the middle of a ship that can only lie ${way}`,
			supposed: `the ship at ${name} would lie ${way}`,
		};
	},
};

function unfinishedCells(known: Knowledge): Cell[] {
	return known.cellsWhere((row) => (known.ship[row] as number) & ~(known.fleet.found[row] as number));
}

/** `no ship of 2 is left to find`, or `the fleet has no ship of 2` if it never had one. */
function sayNoShip(kind: string, hadAny: boolean): string {
	return hadAny ? `no ship ${kind} is left to find` : `the fleet has no ship ${kind}`;
}

const cannotGrow: Technique = {
	name: 'cannot-grow',
	level: 'medium',
	subjects: unfinishedCells,
	apply(known, cell): void {
		const places = known.isUnfinished(cell) ? known.placesOver(cell) : [];
		const run = known.runAt(cell);
		for (const line of places.length > 0 ? [known.board.rowOf(cell), known.board.columnOf(cell)] : []) {
			const own = line === run.line ? run.bits : 1 << known.board.placeIn(line, cell);
			const reach = places.reduce((bits, place) => bits | (place.line === line ? place.bits : 0), 0);
			known.setWater(line, widen(own) & ~reach);
		}
	},
	explain(before, cell, {water}): Explanation {
		const run = before.runAt(cell);
		const name = nameStretch(before, run);
		const length = countBits(run.bits);
		const isLongest = before.fleet.lengths[0] === length;
		const noneLonger = sayNoShip(`longer than ${length}`, before.board.lengths[0] !== length);
		return {
			region: cellsIn(before, [run]),
			reason: isLongest
				? `${capitalize(noneLonger)}, which makes ${name} whole`
				: `No ship left to find fits from ${name} on to ${nameCells(before, water, 'or')}`,
			supposed: isLongest
				? `${name} would be a whole ship`
				: `the ship at ${name} could not reach ${nameCells(before, water, 'or')}`,
		};
	},
};

const mustGrow: Technique = {
	name: 'must-grow',
	level: 'medium',
	subjects: unfinishedCells,
	apply(known, cell): void {
		const places = known.isUnfinished(cell) ? known.placesOver(cell) : [];
		const [first] = places;
		if (first && places.every(({line}) => line === first.line)) {
			known.setShip(
				first.line,
				places.reduce((shared, {bits}) => shared & bits, first.bits),
			);
		}
	},
	explain(before, cell, {ship}): Explanation {
		const run = before.runAt(cell);
		const name = nameStretch(before, run);
		const length = countBits(run.bits);
		const places = before.placesOver(cell);
		const ways =
			places.length > 3
				? `every way that it can lie covers ${nameCells(before, ship)}`
				: `it can only be ${list(
						places.map((place) => nameStretch(before, place)),
						'or',
					)}`;
		const none = sayNoShip(`of ${length}`, before.board.ships[length] !== 0);
		const why = before.fleet.left[length] === 0 ? `, as ${none}` : '';
		return {
			region: cellsIn(before, places),
			reason: `The ship at ${name} must be longer${why}, and ${ways}`,
			supposed: `the ship at ${name} would have to take ${nameCells(before, ship)}`,
		};
	},
};

const onlyPlace: Technique = {
	name: 'only-place',
	level: 'medium',
	subjects: ({fleet}) => fleet.lengths,
	apply(known, length): void {
		const {starts, left} = known.fleet;
		if (starts[length]?.reduce((places, bits) => places + countBits(bits), 0) === left[length]) {
			for (const {line, bits} of known.placesOf(length)) {
				known.setShip(line, bits);
			}

			// The ends come second, so that places which overlap show as a ship that is too long.
			for (const [line, bits] of (starts[length] ?? []).entries()) {
				known.setWater(line, (bits >> 1) | (bits << length));
			}
		}
	},
	explain(before, length): Explanation {
		const places = before.placesOf(length);
		const ships = nameShipsLeft(before, length);
		const names = list(places.map((place) => nameStretch(before, place)));
		return {
			region: cellsIn(before, places),
			reason: `${capitalize(ships)} ${places.length === 1 ? 'fits' : 'fit'} only at ${names}`,
			supposed: `${ships} would have to be at ${names}`,
		};
	},
};

const nothingFits: Technique = {
	name: 'nothing-fits',
	level: 'medium',
	subjects: ({board}) => board.rows,
	apply(known, row): void {
		if (known.free(row) !== 0) {
			known.setWater(row, known.unreached(row, known.free(row)));
		}
	},
	explain(before, _, {water}): Explanation {
		const {lengths} = before.fleet;
		const cells = nameCells(before, water, 'or');
		return {
			region: water,
			reason:
				lengths.length === 0
					? 'The whole fleet is found'
					: `Only ships of ${list(lengths)} are left to find, and none fits over ${cells}`,
			supposed: `no ship would fit over ${cells}`,
		};
	},
};

/** Each also looks at which ships are left to find. */
export const mediumTechniques: readonly Technique[] = [
	middle,
	cannotGrow,
	mustGrow,
	hiddenCounts,
	onlyPlace,
	nothingFits,
];
