import type {PlacementId} from '../../engine/fleet/placement.ts';
import type {BoardSize} from '../../engine/rules/rules.ts';

/** The placements on the board that cover a cell, in the reading order of their sterns. */
export function placementsThrough({rows, columns}: BoardSize, cell: number, length: number): PlacementId[] {
	const row = Math.floor(cell / columns);
	const column = cell % columns;
	const across: PlacementId[] = [];
	for (let left = Math.max(0, column - length + 1); left <= Math.min(column, columns - length); left++) {
		across.push(2 * (row * columns + left));
	}

	// A ship of one cell has no direction, and must not be counted twice.
	if (length === 1) {
		return across;
	}

	const down: PlacementId[] = [];
	for (let top = Math.max(0, row - length + 1); top <= Math.min(row, rows - length); top++) {
		down.push(2 * (top * columns + column) + 1);
	}

	// Only the first of each direction can end on the cell itself.
	const endingAcross = across.splice(0, column >= length - 1 ? 1 : 0);
	const endingDown = down.splice(0, row >= length - 1 ? 1 : 0);
	return endingAcross.concat(endingDown, across, down);
}
