import {seededRandom} from '../../engine/random/random.ts';
import {isRefusal, type Refusal, refuse} from '../../engine/refusal.ts';
import type {Work} from '../reasoning/knowledge.ts';
import {nextShortStep, reasonThrough} from '../reasoning/steps.ts';
import {type Grid, type Level, type Puzzle, type Size, sum, usualFleet} from '../rules/puzzle.ts';
import {plural, sizeName} from '../rules/words.ts';
import {Draft} from './givens.ts';
import {layOut} from './layout.ts';

export const shortestSide = 5;
export const longestSide = 15;
export const mostShips = 28;
export const mostMadeAtOnce = 1000;

/** About two seconds' worth. */
const workLimit = 40_000_000;
/** What a layout costs, however small it is. */
const layoutWork = 2000;
const mostChoices = 40;

export type Recipe = {
	readonly seed: string;
	readonly level: Level;
	readonly size: Size;
	/** The lengths in any order. The usual fleet for the size, if left out. */
	readonly fleet?: readonly number[];
};

export type MadePuzzle = {readonly puzzle: Puzzle; readonly answer: Grid; readonly level: Level};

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

/**
 * A puzzle with one answer, which the hints alone solve, with a technique of its level and none above.
 * Every step is sound, so reaching the end proves that there is no other answer.
 */
export function makePuzzle(recipe: Recipe): MadePuzzle | Refusal {
	const refusal = checkRecipe(recipe);
	if (refusal) {
		return refusal;
	}

	const {seed, level, size} = recipe;
	const fleet = (recipe.fleet ?? usualFleet(size)).toSorted((a, b) => b - a);
	const random = seededRandom(`puzzle ${level} ${seed}`);
	const work = {spent: 0};
	let hasFitted = false;
	for (let misfits = 0; work.spent < workLimit; ) {
		const choices = Math.min(mostChoices, 1 + (misfits >> 2));
		const answer = layOut(size, fleet, random, choices);
		work.spent += layoutWork + fleet.length * (size.rows * size.columns + 4 * choices);
		misfits += answer ? 0 : 1;
		hasFitted ||= answer !== undefined;
		const puzzle = answer && new Draft(answer, fleet, random, work).finish(level);
		if (puzzle && isSolvedByHints(puzzle, level, work)) {
			return {puzzle, answer, level};
		}
	}

	return refuse(
		hasFitted
			? `No ${level} puzzle was found for that fleet on ${sizeName(size)}; try another level, board or fleet`
			: `No way was found to fit that fleet on ${sizeName(size)}; try a larger board or fewer ships`,
	);
}

/** A draft takes many steps at once, so this confirms its level one hint at a time. */
function isSolvedByHints(puzzle: Puzzle, wanted: Level, work: Work): boolean {
	return reasonThrough(puzzle, work, nextShortStep).level === wanted;
}

/** The first is the one that `makePuzzle` makes, and asking for more never changes the earlier ones. */
export function makePuzzles(recipe: Recipe, count: number): MadePuzzle[] | Refusal {
	if (!isWithin(count, 1, mostMadeAtOnce)) {
		return refuse(`From 1 to ${mostMadeAtOnce} puzzles can be made at once, not ${count}`);
	}

	const made: MadePuzzle[] = [];
	while (made.length < count) {
		const next = makePuzzle(
			made.length === 0 ? recipe : {...recipe, seed: `${recipe.seed}\n${made.length + 1}`},
		);
		if (isRefusal(next)) {
			return next;
		}

		made.push(next);
	}

	return made;
}
