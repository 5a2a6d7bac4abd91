import {isRefusal, type Refusal, refuse} from '../../engine/refusal.ts';
import {runAsPart, type Task} from '../../engine/task.ts';
import type {JobsPart} from '../../solver/jobs.ts';
import type {Jobs} from '../../solver/types.ts';
import type {ReadPuzzle} from './formats/limits.ts';
import {readPuzzles} from './formats/read.ts';
import type {SolvedPuzzle} from './formats/solutions.ts';
import {describeAssumedFleet} from './formats/solutions.ts';
import {dailyPuzzle} from './making/daily.ts';
import type {MadePuzzle} from './making/make.ts';
import {makePuzzles, makeTask} from './making/make.ts';
import type {Recipe} from './making/recipe.ts';
import type {Hint} from './reasoning/hint.ts';
import {findHint} from './reasoning/hint.ts';
import type {PlayablePuzzle} from './reasoning/solve.ts';
import {preparePuzzle, solveTask} from './reasoning/solve.ts';
import type {Grid, Puzzle} from './rules/puzzle.ts';
import type {Marks} from './rules/record.ts';

export function* importPuzzle({
	text,
	limit,
}: Jobs['importPuzzle']['question']): Task<Jobs['importPuzzle']['answer']> {
	const read = readPuzzles(text);
	if (isRefusal(read)) {
		return read;
	}

	const [only] = read;
	if (!only || read.length > 1) {
		return refuse(`That holds ${read.length} puzzles, and only one can be played at a time`);
	}

	const playable = yield* preparePuzzle(only.puzzle, limit);
	if (!isRefusal(playable)) {
		return {...playable, isFleetAssumed: only.isFleetAssumed};
	}

	const cause = only.doubt ? `${playable.refused}; ${only.doubt}` : playable.refused;
	return refuse(only.isFleetAssumed ? `${cause}. ${describeAssumedFleet(only.puzzle)}` : cause);
}

export function* solvePuzzles({
	text,
	most,
	limit,
	withSteps,
}: Jobs['solvePuzzles']['question']): Task<SolvedPuzzle[] | Refusal> {
	const read = readPuzzles(text);
	if (isRefusal(read)) {
		return read;
	}

	if (read.length > most) {
		return refuse(`At most ${most} puzzles can be solved at once here, not ${read.length}`);
	}

	const solved: SolvedPuzzle[] = [];
	for (const [index, one] of read.entries()) {
		yield index / read.length;
		const solution = yield* runAsPart(
			solveTask(one.puzzle, limit),
			index / read.length,
			(index + 1) / read.length,
		);
		const cause = solution.cause && one.doubt ? `${solution.cause}; ${one.doubt}` : solution.cause;
		solved.push({...one, solution: {...solution, cause, steps: withSteps ? solution.steps : []}});
	}

	return solved;
}

declare module '../../solver/types.ts' {
	interface Jobs {
		makePuzzle: {question: Recipe; answer: MadePuzzle | Refusal};
		makePuzzles: {question: {recipe: Recipe; count: number}; answer: MadePuzzle[] | Refusal};
		dailyPuzzle: {question: {day: string; secret: string}; answer: MadePuzzle | Refusal};
		/** Reads one puzzle in any format, and finds its answer within `limit` positions of search. */
		importPuzzle: {question: {text: string; limit: number}; answer: (PlayablePuzzle & ReadPuzzle) | Refusal};
		/** Reads up to `most` puzzles, and gives each `limit` positions of search. */
		solvePuzzles: {
			question: {text: string; most: number; limit: number; withSteps: boolean};
			answer: SolvedPuzzle[] | Refusal;
		};
		puzzleHint: {
			question: {puzzle: Puzzle; answer: Grid; marks: Marks; fillsWater: boolean};
			answer: Hint | undefined;
		};
	}
}

const jobs: JobsPart = {
	makePuzzle: (_, recipe) => makeTask(recipe),
	makePuzzles: (_, {recipe, count}) => makePuzzles(recipe, count),
	dailyPuzzle: (_, {day, secret}) => dailyPuzzle(day, secret),
	importPuzzle: (_, question) => importPuzzle(question),
	solvePuzzles: (_, question) => solvePuzzles(question),
	puzzleHint: (_, {puzzle, answer, marks, fillsWater}) => findHint(puzzle, answer, marks, fillsWater),
};
export default jobs;
