import {type Refusal, refuse} from '../../../engine/refusal.ts';
import {type Count, type Grid, type Puzzle, type Size, sum, usualFleet} from '../rules/puzzle.ts';
import {plural, rowLetter, sizeName} from '../rules/words.ts';

/** Rows are named by the letters of the alphabet. */
export const longestReadSide = 26;
export const mostReadShips = 100;
export const mostPuzzles = 10_000;
/** In characters. */
export const longestInput = 2_000_000;

export type ReadPuzzle = {
	readonly puzzle: Puzzle;
	/** The input named no fleet, so the puzzle has the usual one for its size. Tell the player so. */
	readonly isFleetAssumed: boolean;
	/** How letters that have two meanings were read. Say so unless the puzzle has one answer. */
	readonly doubt?: string;
};

export function checkSize(size: Size): Refusal | undefined {
	return [size.rows, size.columns].every((side) => side >= 1 && side <= longestReadSide)
		? undefined
		: refuse(`The board is ${sizeName(size)}, but its sides must be from 1 to ${longestReadSide}`);
}

export const tooManyShips: Refusal = refuse(`A fleet can have at most ${mostReadShips} ships`);

function checkFleet(fleet: readonly number[]): Refusal | undefined {
	if (fleet.length > mostReadShips) {
		return tooManyShips;
	}

	const wrong = fleet.find((length) => length < 1 || length > longestReadSide);
	if (wrong !== undefined) {
		return refuse(`A ship can be from 1 to ${longestReadSide} cells long, not ${wrong}`);
	}

	return sum(fleet) === 0 ? refuse('The fleet has no ships') : undefined;
}

function checkGrid(size: Size, grid: Grid): Refusal | undefined {
	if (grid.length !== size.rows) {
		return refuse(
			`The grid has ${plural(grid.length, 'row')}, but there are ${plural(size.rows, 'row count')}`,
		);
	}

	const row = grid.findIndex((cells) => cells.length !== size.columns);
	const cells = plural(grid[row]?.length ?? 0, 'cell');
	return row < 0
		? undefined
		: refuse(`Row ${rowLetter(row)} has ${cells}, but there are ${plural(size.columns, 'column count')}`);
}

/** The last part of reading any format: it holds the parts to the limits, and to each other. */
export function assemble(
	rows: readonly Count[],
	columns: readonly Count[],
	fleet: readonly number[] | undefined,
	grid: Grid,
	doubt?: string,
): ReadPuzzle | Refusal {
	const size = {rows: rows.length, columns: columns.length};
	const lengths = fleet ?? usualFleet(size);
	return (
		checkSize(size) ??
		checkFleet(lengths) ??
		checkGrid(size, grid) ?? {
			puzzle: {rows, columns, fleet: lengths.toSorted((a, b) => b - a), grid},
			isFleetAssumed: !fleet,
			doubt,
		}
	);
}
