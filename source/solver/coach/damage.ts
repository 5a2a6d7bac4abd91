import {placementCells} from '../../engine/fleet/placement.ts';
import type {LayoutCounts} from '../counting/layout-counts.ts';
import {cellsMarked, fittingPlacements, type Position, struck, unfired} from '../position/position.ts';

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
export function damageChances({rules, marks}: Position, {layouts, ships}: LayoutCounts): number[] {
	const chances = marks.map((): number => 0);
	for (const {length, placements, tally} of ships) {
		for (const placement of placements) {
			const open = placementCells(rules, placement, length).filter((cell) => marks[cell] === unfired);
			for (const cell of open.length < length ? open : []) {
				(chances[cell] as number) += (tally[placement] as number) / layouts;
			}
		}
	}

	return chances;
}
