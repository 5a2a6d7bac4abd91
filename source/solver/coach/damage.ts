import {berthCells} from '../position/placement-id.ts';
import type {Census} from '../counting/layout-counts.ts';
import {cellsMarked, fittingBerths, type Position, struck, unfired} from '../position/position.ts';

/** The hits that are proved to be on a ship still afloat. */
export function hitsAfloat(position: Position, {exact, ships}: Census): number[] {
	const {rules, marks} = position;
	const wrecked = ships.flatMap(({length, berths}, ship) =>
		// An estimate may have passed over a berth that fits.
		(exact ? berths : fittingBerths(position, ship))
			.map((berth) => berthCells(rules, berth, length))
			.filter((cells) => cells.every((cell) => marks[cell] === struck))
			.flat(),
	);
	return cellsMarked(position, struck).filter((hit) => !wrecked.includes(hit));
}

/** By unfired cell: the chance that it holds a ship that has been hit. */
export function damageChances({rules, marks}: Position, {layouts, ships}: Census): number[] {
	const chances = marks.map((): number => 0);
	for (const {length, berths, tally} of ships) {
		for (const berth of berths) {
			const open = berthCells(rules, berth, length).filter((cell) => marks[cell] === unfired);
			for (const cell of open.length < length ? open : []) {
				(chances[cell] as number) += (tally[berth] as number) / layouts;
			}
		}
	}

	return chances;
}
