import {countBits, covered, firstBit, startsCovering, widen} from '../rules/bits.ts';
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

/** The starts in a line that are lost by setting the cell at a place, in that line or in one beside it. */
type Loss = (place: number, length: number, isBeside: boolean) => number;

const lostToWater: Loss = (place, length, isBeside) => (isBeside ? 0 : startsCovering(place, length));

const lostToShip: Loss = (place, length, isBeside) => {
	const covering = startsCovering(place, length);
	return isBeside ? widen(covering) : widen(covering) & ~covering;
};

/** By cell, the room for ships of a length that setting it would cost. */
function roomLost(known: Knowledge, length: number, loss: Loss): number[] {
	const {board, fleet} = known;
	const lost = new Array<number>(board.givens.length).fill(0);
	for (const line of board.lines) {
		const starts = fleet.starts[length]?.[line] as number;
		if (starts === 0) {
			continue;
		}

		const room = known.roomIn(line, length);
		const near = widen(covered(starts, length));
		for (let own = line - 1; own <= line + 1; own++) {
			for (let rest = known.free(own) & near; rest !== 0; rest &= rest - 1) {
				const place = firstBit(rest);
				const roomLeft = known.roomIn(line, length, loss(place, length, own !== line));
				(lost[board.cellAt(own, place)] as number) += room - roomLeft;
			}
		}
	}

	return lost;
}

/** The free cells that would cost the ships of a length more room than they can spare. */
function cellsCosting(known: Knowledge, length: number, loss: Loss): Cell[] {
	const left = known.fleet.left[length] as number;
	const spare = left > 0 ? known.room(length) - left : -1;
	if (spare < 0 || spare > mostSpare) {
		return [];
	}

	const cells = known.cellsWhere((row) => known.free(row));
	const lost = roomLost(known, length, loss);
	known.work.spent += cells.length * 4;
	return cells.filter((cell) => (lost[cell] as number) > spare);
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
		for (const cell of cellsCosting(known, length, lostToWater)) {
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
		for (const cell of cellsCosting(known, length, lostToShip)) {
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
