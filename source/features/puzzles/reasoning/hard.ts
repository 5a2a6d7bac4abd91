import {countBits, startsCovering, widen} from '../rules/bits.ts';
import type {Cell} from '../rules/puzzle.ts';
import {capitalize, lineName, list} from '../rules/words.ts';
import type {Knowledge} from './knowledge.ts';
import {
	cellsIn,
	type Explanation,
	nameCells,
	nameShipsLeft,
	nameStretch,
	type Technique,
} from './technique.ts';

const oneToSpare: Technique = {
	name: 'one-to-spare',
	level: 'hard',
	subjects: ({board}) => board.lines,
	apply(known, line): void {
		const free = known.free(line);
		if (known.isCounted(line) && countBits(free) - known.need(line) === 1) {
			known.setWater(line - 1, (free << 1) & (free >> 1));
			known.setWater(line + 1, (free << 1) & (free >> 1));
		}
	},
	explain(before, line, {water}): Explanation {
		const name = lineName(before.board.toLine(line));
		const needs = `${before.need(line)} of its ${before.need(line) + 1} free cells`;
		return {
			region: before.board.cellsAt(line),
			reason: `${capitalize(name)} needs ${needs}, and a ship at ${nameCells(before, water, 'or')} would rule out two of them`,
			supposed: `${name} would need ${needs}, making ${nameCells(before, water)} water`,
		};
	},
};

/** With more room to spare than this, a player would not count the places. */
const mostSpare = 5;

/** The room for ships of a length that is lost if a cell is water. */
function roomCovering(known: Knowledge, length: number, cell: Cell): number {
	let lost = 0;
	for (const line of [known.board.rowOf(cell), known.board.columnOf(cell)]) {
		const covering = startsCovering(known.board.placeIn(line, cell), length);
		lost += known.roomIn(line, length) - known.roomIn(line, length, covering);
	}

	return lost;
}

/** The room for ships of a length that is lost if a cell is ship. */
function roomTouching(known: Knowledge, length: number, cell: Cell): number {
	let lost = 0;
	for (const own of [known.board.rowOf(cell), known.board.columnOf(cell)]) {
		const place = known.board.placeIn(own, cell);
		const covering = startsCovering(place, length);
		for (let line = own - 1; line <= own + 1; line++) {
			const touching = widen(covering) & (line === own ? ~covering : -1);
			lost += known.roomIn(line, length) - known.roomIn(line, length, touching);
		}
	}

	return lost;
}

/** The free cells that would cost the ships of a length more room than they can spare. */
function cellsCosting(known: Knowledge, length: number, cost: typeof roomCovering): Cell[] {
	const left = known.fleet.left[length] as number;
	const spare = left > 0 ? known.room(length) - left : -1;
	const cells = spare >= 0 && spare <= mostSpare ? known.cellsWhere((row) => known.free(row)) : [];
	known.work.spent += cells.length * 4;
	return cells.filter((cell) => cost(known, length, cell) > spare);
}

/** `The ship of 4 can only be at B1-B4 or B2-B5`, or undefined if the places are too many to name. */
function namePlaces(known: Knowledge, length: number): string | undefined {
	const names = known.placesOf(length).map((place) => nameStretch(known, place));
	const ships = capitalize(nameShipsLeft(known, length));
	return names.length <= 4 ? `${ships} can only be at ${list(names, 'or')}` : undefined;
}

function everyChoice({fleet}: Knowledge, length: number): string {
	return fleet.left[length] === 1 ? 'every choice' : 'every choice that the counts allow';
}

const alwaysCovered: Technique = {
	name: 'always-covered',
	level: 'hard',
	subjects: ({fleet}) => fleet.lengths,
	apply(known, length): void {
		for (const cell of cellsCosting(known, length, roomCovering)) {
			known.setCell(cell, true);
		}
	},
	explain(before, length, {ship}): Explanation {
		const ships = nameShipsLeft(before, length);
		const places = namePlaces(before, length);
		const cells = nameCells(before, ship);
		return {
			region: cellsIn(before, before.placesOf(length)),
			reason: places
				? `${places}, and ${everyChoice(before, length)} covers ${cells}`
				: `Every way to fit in ${ships} covers ${cells}`,
			supposed: `${ships} would have to cover ${cells}`,
		};
	},
};

const alwaysTouched: Technique = {
	name: 'always-touched',
	level: 'hard',
	subjects: ({fleet}) => fleet.lengths,
	apply(known, length): void {
		for (const cell of cellsCosting(known, length, roomTouching)) {
			known.setCell(cell, false);
		}
	},
	explain(before, length, {water}): Explanation {
		const ships = nameShipsLeft(before, length);
		const places = namePlaces(before, length);
		const cells = nameCells(before, water);
		return {
			region: cellsIn(before, before.placesOf(length)),
			reason: places
				? `${places}, and ${everyChoice(before, length)} touches ${cells}`
				: `Every way to fit in ${ships} touches ${cells}`,
			supposed: `${ships} would have to touch ${cells}`,
		};
	},
};

/** Each compares all the ways that a line or a ship could still go. */
export const hardTechniques: readonly Technique[] = [alwaysCovered, alwaysTouched, oneToSpare];
