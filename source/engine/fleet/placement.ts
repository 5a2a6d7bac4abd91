import {type BoardSize, cellIndex, cellSetOf, type Location, locationAt, type Sea} from '../location.ts';

export type Direction = 'across' | 'down';

/** Where a ship lies. The bow is its top or left end. */
export type Placement = {readonly bow: Location; readonly direction: Direction};

/**
 * A ship's placement as one small integer, so that it can index an array: twice the number of the bow's
 * cell, plus one if the ship runs down.
 */
export type PlacementId = number;

/** The size of an array that is indexed by placement. */
export function placementIdLimit(board: BoardSize): number {
	return 2 * board.rows * board.columns;
}

export function bowOf(placement: PlacementId): number {
	return placement >> 1;
}

export function runsDown(placement: PlacementId): boolean {
	return (placement & 1) === 1;
}

/** What to add to the number of one of the ship's cells to get the next. */
export function strideOf(board: BoardSize, placement: PlacementId): number {
	return placement & 1 ? board.columns : 1;
}

/** By stride, then length, then bow. The solver asks for the same few thousand over and over. */
const knownCells: (readonly number[])[][][] = [];

export function placementCells(board: BoardSize, placement: PlacementId, length: number): readonly number[] {
	const stride = strideOf(board, placement);
	const bow = bowOf(placement);
	knownCells[stride] ??= [];
	knownCells[stride][length] ??= [];
	knownCells[stride][length][bow] ??= cellsFrom(bow, stride, length);
	return knownCells[stride][length][bow];
}

function cellsFrom(bow: number, stride: number, length: number): number[] {
	const cells: number[] = [];
	for (let step = 0; step < length; step++) {
		cells.push(bow + step * stride);
	}

	return cells;
}

export function placementIdOf(board: BoardSize, {bow, direction}: Placement, length: number): PlacementId {
	return 2 * cellIndex(board, bow) + (direction === 'down' && length > 1 ? 1 : 0);
}

export function placementAt(board: BoardSize, placement: PlacementId): Placement {
	return {bow: locationAt(board, bowOf(placement)), direction: runsDown(placement) ? 'down' : 'across'};
}

/**
 * Every placement that lies on the board, off its islands and on allowed cells only, in the reading order of their sterns.
 * Dealing, counting and searching all take their placements from here.
 */
export function placementsWithin(
	sea: Sea,
	length: number,
	allows: (cell: number) => boolean = (): boolean => true,
): PlacementId[] {
	const {rows, columns} = sea;
	const islands = sea.islands && cellSetOf(sea, sea.islands);
	const placements: PlacementId[] = [];
	const runsDown = new Array<number>(columns).fill(0);
	for (let row = 0; row < rows; row++) {
		let runAcross = 0;
		for (let column = 0; column < columns; column++) {
			const stern = row * columns + column;
			if (islands?.has(stern) || !allows(stern)) {
				runAcross = 0;
				runsDown[column] = 0;
				continue;
			}

			runAcross++;
			const runDown = ++(runsDown[column] as number);
			if (runAcross >= length) {
				placements.push(2 * (stern - length + 1));
			}

			// A ship of one cell has no direction, and must not be counted twice.
			if (runDown >= length && length > 1) {
				placements.push(2 * (stern - (length - 1) * columns) + 1);
			}
		}
	}

	return placements;
}
