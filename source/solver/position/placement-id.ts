import type {BoardSize} from '../../engine/rules/rules.ts';

/**
 * A placement as one small integer, fit to index an array: twice the bow's cell, plus one if the
 * ship runs down. Cells are numbered in reading order.
 */
export type Berth = number;

/** One more than the highest berth of a board. */
export function berthLimit(board: BoardSize): number {
	return 2 * board.rows * board.columns;
}

export function bowOf(berth: Berth): number {
	return berth >> 1;
}

/** How far apart the numbers of the ship's neighbouring cells are. */
export function strideOf(board: BoardSize, berth: Berth): number {
	return berth & 1 ? board.columns : 1;
}

export function berthCells(board: BoardSize, berth: Berth, length: number): number[] {
	const stride = strideOf(board, berth);
	const cells: number[] = [];
	for (let step = 0; step < length; step++) {
		cells.push(bowOf(berth) + step * stride);
	}

	return cells;
}

/** Every berth that lies on the board and on allowed cells only. */
export function berthsWithin(board: BoardSize, length: number, allows: (cell: number) => boolean): Berth[] {
	const {rows, columns} = board;
	const berths: Berth[] = [];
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
				berths.push(2 * (stern - length + 1));
			}

			// A ship of one cell has no direction, and must not be counted twice.
			if (runDown >= length && length > 1) {
				berths.push(2 * (stern - (length - 1) * columns) + 1);
			}
		}
	}

	return berths;
}
