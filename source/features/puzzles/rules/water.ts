import {type Cell, isShip, neighbour, type Puzzle, sizeOf} from './puzzle.ts';
import type {Marks} from './record.ts';
import {sides, sidesOfShape} from './shapes.ts';
import {runsOf} from './view.ts';

type Offset = readonly [down: number, right: number];

const corners: readonly Offset[] = [
	[-1, -1],
	[-1, 1],
	[1, -1],
	[1, 1],
];

/** The cells of the ships that cannot grow, since every longer ship is marked. */
function wholeShipCells(puzzle: Puzzle, marks: Marks): Cell[] {
	const runs = runsOf(sizeOf(puzzle), [...marks]);
	const cells: Cell[] = [];
	for (const length of new Set(puzzle.fleet)) {
		const marked = runs.filter((run) => run.length === length);
		cells.push(...marked.flat());
		if (marked.length < puzzle.fleet.filter((other) => other === length).length) {
			break;
		}
	}

	return cells;
}

/**
 * The marks, with water at the corners of every ship cell, beside a given end, and all round a whole ship.
 * It is never stored, so it goes when its ship does.
 */
export function withWaterRoundShips(puzzle: Puzzle, marks: Marks): Marks {
	const size = sizeOf(puzzle);
	const whole = new Set(wholeShipCells(puzzle, marks));
	const filled = [...marks];
	for (const [cell, given] of [...puzzle.grid.join('')].entries()) {
		const ways = sidesOfShape[given];
		const closed = sides.filter((_, side) => whole.has(cell) || ways?.every((way) => way[side] === '~'));
		for (const [down, right] of isShip(marks[cell]) ? [...corners, ...closed] : []) {
			const next = neighbour(size, cell, down, right);
			if (next !== undefined && filled[next] === '.') {
				filled[next] = '~';
			}
		}
	}

	return filled.join('');
}
