import {placementCells} from '../../engine/fleet/placement.ts';
import type {LayoutCounts} from '../counting/layout-counts.ts';
import {fittingPlacements} from '../position/fitting.ts';
import {cellsMarked, type Position, struck, unfired} from '../position/position.ts';

/** The hits that are proved to be on a ship still afloat. */
export function hitsAfloat(position: Position, {exact, ships}: LayoutCounts): number[] {
	const {rules, marks} = position;
	const wrecked = ships.flatMap(({length, placements}, ship) =>
		// An estimate may have passed over a placement that fits.
		(exact ? placements : fittingPlacements(position, ship))
			.map((placement) => placementCells(rules, placement, length))
			.filter((cells) => cells.every((cell) => marks[cell] === struck))
			.flat(),
	);
	return cellsMarked(position, struck).filter((hit) => !wrecked.includes(hit));
}

/** By unfired cell: the chance that it holds a ship that has been hit. */
export function damageChances({rules, marks}: Position, {layouts, ships}: LayoutCounts): Float64Array {
	const chances = new Float64Array(marks.length);
	ships.forEach(({length, placements, tally}) => {
		placements.forEach((placement) => {
			const cells = placementCells(rules, placement, length);
			if (cells.some((cell) => marks[cell] !== unfired)) {
				addToUnfired(chances, marks, cells, (tally[placement] as number) / layouts);
			}
		});
	});
	return chances;
}

function addToUnfired(
	chances: Float64Array,
	marks: Position['marks'],
	cells: readonly number[],
	chance: number,
): void {
	for (let index = 0; index < cells.length; index++) {
		const cell = cells[index] as number;
		(chances[cell] as number) += marks[cell] === unfired ? chance : 0;
	}
}
