import {seededRandom} from '../../../engine/random/random.ts';
import {isRefusal, type Refusal, refuse} from '../../../engine/refusal.ts';
import type {Task} from '../../../engine/task.ts';
import {finish, runAsPart} from '../../../engine/task.ts';
import type {Work} from '../reasoning/knowledge.ts';
import {reasonThrough} from '../reasoning/steps.ts';
import {type Grid, type Level, type Puzzle, usualFleet} from '../rules/puzzle.ts';
import {sizeName} from '../rules/words.ts';
import {Draft} from './givens.ts';
import {layOut} from './layout.ts';
import type {Recipe} from './recipe.ts';
import {checkCount, checkRecipe, mostMadeAtOnce} from './recipe.ts';

/** About two seconds' worth. */
const workLimit = 40_000_000;
/** What a layout costs, however small it is. */
const layoutWork = 2000;
const mostChoices = 40;

export type MadePuzzle = {readonly puzzle: Puzzle; readonly answer: Grid; readonly level: Level};

/**
 * A puzzle with one answer, which the hints alone solve, with a technique of its level and none above.
 * Every step is sound, so reaching the end proves that there is no other answer.
 */
export function* makeTask(recipe: Recipe): Task<MadePuzzle | Refusal> {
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
		yield 0;
		const choices = Math.min(mostChoices, 1 + (misfits >> 2));
		const answer = layOut(size, fleet, random, choices);
		work.spent += layoutWork + fleet.length * (size.rows * size.columns + 4 * choices);
		misfits += answer ? 0 : 1;
		hasFitted ||= answer !== undefined;
		const puzzle = answer && new Draft(answer, fleet, random, work).finish(level);
		if (puzzle && (yield* isSolvedByHints(puzzle, level, work))) {
			return {puzzle, answer, level};
		}
	}

	return refuse(
		hasFitted
			? `No ${level} puzzle was found for that fleet on ${sizeName(size)}; try another level, board or fleet`
			: `No way was found to fit that fleet on ${sizeName(size)}; try a larger board or fewer ships`,
	);
}

export function makePuzzle(recipe: Recipe): MadePuzzle | Refusal {
	return finish(makeTask(recipe));
}

/** A draft takes many steps at once, so this confirms its level one hint at a time. */
function* isSolvedByHints(puzzle: Puzzle, wanted: Level, work: Work): Task<boolean> {
	return (yield* reasonThrough(puzzle, work, {isShortOnly: true})).level === wanted;
}

/** The first is the one that `makePuzzle` makes, and asking for more never changes the earlier ones. */
export function* makePuzzles(recipe: Recipe, count: number): Task<MadePuzzle[] | Refusal> {
	const refusal = checkCount(count, mostMadeAtOnce);
	if (refusal) {
		return refusal;
	}

	const made: MadePuzzle[] = [];
	while (made.length < count) {
		const seed = made.length === 0 ? recipe.seed : `${recipe.seed}\n${made.length + 1}`;
		const next = yield* runAsPart(
			makeTask({...recipe, seed}),
			made.length / count,
			(made.length + 1) / count,
		);
		if (isRefusal(next)) {
			return next;
		}

		made.push(next);
	}

	return made;
}
