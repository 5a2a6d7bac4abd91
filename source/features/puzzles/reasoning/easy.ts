import {beside, countBits} from '../rules/bits.ts';
import {neighbour} from '../rules/puzzle.ts';
import {shapeNames, sides, sidesOfShape} from '../rules/shapes.ts';
import {capitalize, cellName, lineName, plural} from '../rules/words.ts';
import {
	cellsIn,
	type Explanation,
	nameCells,
	nameStretch,
	sayWhatFollows,
	type Technique,
} from './technique.ts';

const fullLine: Technique = {
	name: 'full-line',
	level: 'easy',
	subjects: ({board}) => board.lines,
	apply(known, line): void {
		if (known.need(line) === 0) {
			known.setWater(line, known.free(line));
		}
	},
	explain({board}, line): Explanation {
		const name = lineName(board.toLine(line));
		const count = board.counts[line] as number;
		return {
			region: board.cellsAt(line),
			reason:
				count === 0
					? `${capitalize(name)} has a count of 0`
					: `${capitalize(name)} already has its ${plural(count, 'ship cell')}`,
			supposed: `${name} would be full`,
		};
	},
};

const givenShape: Technique = {
	name: 'given-shape',
	level: 'easy',
	subjects: ({board}) => board.givenEnds,
	apply(known, cell): void {
		const {size, givens} = known.board;
		const [way = ''] = sidesOfShape[givens[cell] as string] ?? [];
		for (const [side, [down, right]] of sides.entries()) {
			const next = neighbour(size, cell, down, right);
			if (next !== undefined) {
				known.setCell(next, way[side] === '#');
			}
		}

		const row = known.board.rowOf(cell);
		known.setWater(row - 1, beside(1 << known.board.placeIn(row, cell)));
		known.setWater(row + 1, beside(1 << known.board.placeIn(row, cell)));
	},
	explain(before, cell, change): Explanation {
		const {size, givens} = before.board;
		const reason = `${cellName(size, cell)} is ${shapeNames[givens[cell] as string]}`;
		return {region: [cell], reason, supposed: `${reason}, ${sayWhatFollows(before, change)}`};
	},
};

const noTouching: Technique = {
	name: 'no-touching',
	level: 'easy',
	subjects: (known) =>
		known.cellsWhere(
			(row) => (known.ship[row] as number) & beside(known.free(row - 1) | known.free(row + 1)),
		),
	apply(known, cell): void {
		if (known.holdsShip(cell)) {
			const {line, bits} = known.runAt(cell);
			known.setWater(line - 1, beside(bits));
			known.setWater(line + 1, beside(bits));
		}
	},
	explain(before, cell): Explanation {
		const run = before.runAt(cell);
		const name = nameStretch(before, run);
		return {
			region: cellsIn(before, [run]),
			reason: `Ships are straight, and no other may touch ${name}`,
			supposed: `the cells ${countBits(run.bits) > 1 ? 'alongside' : 'at the corners of'} ${name} would be water`,
		};
	},
};

const justEnoughRoom: Technique = {
	name: 'just-enough-room',
	level: 'easy',
	subjects: ({board}) => board.lines,
	apply(known, line): void {
		if (known.need(line) === countBits(known.free(line))) {
			known.setShip(line, known.free(line));
		}
	},
	explain(before, line, {ship}): Explanation {
		const name = lineName(before.board.toLine(line));
		const needs = before.ship[line] === 0 ? plural(ship.length, 'ship cell') : `${ship.length} more`;
		return {
			region: before.board.cellsAt(line),
			reason: `${capitalize(name)} needs ${needs}, and has only ${plural(ship.length, 'cell')} free`,
			supposed: `${name} would need ${nameCells(before, ship)}`,
		};
	},
};

/** Each looks at one count or one piece of a ship. */
export const easyTechniques: readonly Technique[] = [fullLine, givenShape, noTouching, justEnoughRoom];
