import {cellIndex, locationAt} from '../engine/location.ts';
import type {BoardSize} from '../engine/rules.ts';
import type {Position} from './position.ts';

type Symmetry = (cell: number) => number;

/** Every way to turn or flip the board onto itself, leaving it alone included. */
export function symmetriesOf(board: BoardSize): Symmetry[] {
	const {rows, columns} = board;
	return Array.from({length: rows === columns ? 8 : 4}, (_, flips) => (cell) => {
		const from = locationAt(board, cell);
		const row = flips & 1 ? rows - 1 - from.row : from.row;
		const column = flips & 2 ? columns - 1 - from.column : from.column;
		return cellIndex(board, flips & 4 ? {row: column, column: row} : {row, column});
	});
}

/**
 * The cells, and all that are their equals by a symmetry of the position. Looking ahead settles its own
 * ties in reading order, and would otherwise open every game on the same side of the board.
 */
export function withMirrorImages(
	{rules, marks}: Position,
	counts: readonly number[],
	cells: readonly number[],
): number[] {
	const images = symmetriesOf(rules)
		.filter((image) =>
			marks.every((mark, cell) => marks[image(cell)] === mark && counts[image(cell)] === counts[cell]),
		)
		.flatMap((image) => cells.map(image));
	return [...new Set(images)];
}
