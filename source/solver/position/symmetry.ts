import {symmetryCount, turnLocation} from '../../engine/game/symmetry.ts';
import {cellIndex, locationAt} from '../../engine/location.ts';
import type {BoardSize} from '../../engine/rules/rules.ts';
import type {Position} from './position.ts';

type Symmetry = (cell: number) => number;

/** Every way to turn or flip the board onto itself, leaving it alone included. */
export function symmetriesOf(board: BoardSize): Symmetry[] {
	return Array.from(
		{length: symmetryCount(board)},
		(_, symmetry) => (cell) => cellIndex(board, turnLocation(board, locationAt(board, cell), symmetry)),
	);
}

/**
 * Adds the cells that mirror the given ones, where the position is symmetrical. The admiral's forecast
 * breaks ties in reading order, and would otherwise open every game on the same side of the board.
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
