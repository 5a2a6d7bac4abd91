import type {BoardSize} from '../../engine/rules/rules.ts';

/**
 * A ship's placement as one small integer, so that it can index an array: twice the number of the bow's
 * cell, plus one if the ship runs down. Cells are numbered in reading order, and the bow is the top or left
 * end.
 */
export type PlacementId = number;

/** The size of an array that is indexed by placement. */
export function placementIdLimit(board: BoardSize): number {
	return 2 * board.rows * board.columns;
}

export function bowOf(placement: PlacementId): number {
	return placement >> 1;
}

/** What to add to the number of one of the ship's cells to get the next. */
export function strideOf(board: BoardSize, placement: PlacementId): number {
	return placement & 1 ? board.columns : 1;
}

export function placementCells(board: BoardSize, placement: PlacementId, length: number): number[] {
	const stride = strideOf(board, placement);
	const cells: number[] = [];
	for (let step = 0; step < length; step++) {
		cells.push(bowOf(placement) + step * stride);
	}

	return cells;
}

/** Every placement that lies on the board and on allowed cells only. */
export function placementsWithin(
	board: BoardSize,
	length: number,
	allows: (cell: number) => boolean,
): PlacementId[] {
	const {rows, columns} = board;
	const placements: PlacementId[] = [];
	const runsDown = new Array<number>(columns).fill(0);
	for (let row = 0; row < rows; row++) {
		let runAcross = 0;
		for (let column = 0; column < columns; column++) {
			const stern = row * columns + column;
			const allowed = allows(stern);
			runAcross = allowed ? runAcross + 1 : 0;
			const runDown = allowed ? (runsDown[column] as number) + 1 : 0;
			runsDown[column] = runDown;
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
