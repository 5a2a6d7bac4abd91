import type {Refusal} from '../../../engine/refusal.ts';
import {refuse} from '../../../engine/refusal.ts';
import type {Level, Size} from '../rules/puzzle.ts';
import {sum, usualFleet} from '../rules/puzzle.ts';
import {plural, sizeName} from '../rules/words.ts';

const shortestSide = 5;
/** Also the longest that can be played, since a larger board does not fit the smallest window. */
export const longestSide = 15;
const mostShips = 28;
export const mostMadeAtOnce = 1000;

/** What is made when nothing else is asked for. */
export const usualLevel: Level = 'medium';
export const usualSize: Size = {rows: 8, columns: 8};

export type Recipe = {
	readonly seed: string;
	readonly level: Level;
	readonly size: Size;
	/** The lengths in any order. The usual fleet for the size, if left out. */
	readonly fleet?: readonly number[];
};

function isWithin(value: number, least: number, most: number): boolean {
	return Number.isInteger(value) && value >= least && value <= most;
}

/** Refuses what plainly cannot be made. It does no work, so it can be asked on any thread. */
export function checkRecipe({
	size,
	fleet = usualFleet(size),
}: Pick<Recipe, 'size' | 'fleet'>): Refusal | undefined {
	if (![size.rows, size.columns].every((side) => isWithin(side, shortestSide, longestSide))) {
		return refuse(`A puzzle's sides can be from ${shortestSide} to ${longestSide}, not ${sizeName(size)}`);
	}

	if (!isWithin(fleet.length, 1, mostShips)) {
		return refuse(`A puzzle can have from 1 to ${mostShips} ships, not ${fleet.length}`);
	}

	const longest = Math.max(size.rows, size.columns);
	const wrong = fleet.find((length) => !isWithin(length, 1, longest));
	if (wrong !== undefined) {
		return refuse(`On ${sizeName(size)} a ship can be from 1 to ${longest} cells long, not ${wrong}`);
	}

	// Each ship also takes the water below it and to its right, on a board that is one larger each way.
	return 2 * (sum(fleet) + fleet.length) > (size.rows + 1) * (size.columns + 1)
		? refuse(
				`${plural(fleet.length, 'ship')} of those lengths cannot fit on ${sizeName(size)} without touching`,
			)
		: undefined;
}

export function checkCount(count: number, most: number): Refusal | undefined {
	return isWithin(count, 1, most)
		? undefined
		: refuse(`From 1 to ${most} puzzles can be made at once, not ${count}`);
}
