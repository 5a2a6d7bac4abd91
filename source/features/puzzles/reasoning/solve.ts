import {count} from '../../../engine/notation/notation.ts';
import {type Refusal, refuse} from '../../../engine/refusal.ts';
import type {Task} from '../../../engine/task.ts';
import {finish} from '../../../engine/task.ts';
import {longestSide} from '../making/recipe.ts';
import {findMiscopy} from '../rules/miscopy.ts';
import {type Grid, type Level, type Puzzle, sizeOf} from '../rules/puzzle.ts';
import {cellName, sizeName} from '../rules/words.ts';
import {type SearchResult, searchLimit, searchTask} from '../search/search.ts';
import {reasonThrough} from './steps.ts';
import type {Step} from './technique.ts';

export type Solution = {
	readonly solutions: SearchResult['solutions'];
	/** Only where there is exactly one. */
	readonly answer: Grid | null;
	/** Only where reasoning alone finishes the puzzle. */
	readonly level: Level | null;
	readonly steps: readonly Step[];
	/** Why there is not exactly one answer, or why that is not known. */
	readonly cause?: string;
};

/** A puzzle with exactly one answer, ready to play. */
export type PlayablePuzzle = {readonly puzzle: Puzzle; readonly answer: Grid; readonly level: Level | null};

function causeOf(puzzle: Puzzle, {solutions, answers, positions}: SearchResult): string {
	const [first = '', second = ''] = answers.map((answer) => answer.join(''));
	if (solutions === 2) {
		const cell = [...first].findIndex((symbol, index) => (symbol === '~') !== (second[index] === '~'));
		return `${cellName(sizeOf(puzzle), cell)} can be ship or water, so a given cell may be missing`;
	}

	if (solutions === 0) {
		return 'the fleet cannot be placed to fit the counts and the given cells';
	}

	const found = first ? 'an answer was found, but there may be others' : 'there may still be an answer';
	return `the search stopped at its limit of ${count(positions, 'position')}; ${found}`;
}

export function solvePuzzle(puzzle: Puzzle, limit: number = searchLimit): Solution {
	return finish(solveTask(puzzle, limit));
}

/** `limit` bounds the positions that the search tries. */
export function* solveTask(puzzle: Puzzle, limit: number): Task<Solution> {
	const unsolved = {answer: null, level: null, steps: []};
	const miscopy = findMiscopy(puzzle);
	if (miscopy) {
		return {solutions: 0, ...unsolved, cause: miscopy};
	}

	const result = yield* searchTask(puzzle, limit);
	return result.solutions === 1
		? {solutions: 1, answer: result.answers[0] as Grid, ...(yield* reasonThrough(puzzle))}
		: {solutions: result.solutions, ...unsolved, cause: causeOf(puzzle, result)};
}

/** `One answer, hard`, or `No answer: the rows add up to 19, but the fleet has 20 cells` */
export function describeSolution({solutions, level, cause}: Solution): string {
	if (solutions === 1) {
		return level ? `One answer, ${level}` : 'One answer, found by search: reasoning alone does not finish it';
	}

	if (solutions === null) {
		return `Gave up: ${cause}`;
	}

	return `${solutions === 0 ? 'No answer' : 'Several answers'}: ${cause}`;
}

/** Finds the answer and level of somebody else's puzzle, or says why it cannot be played. */
export function* preparePuzzle(puzzle: Puzzle, limit: number = searchLimit): Task<PlayablePuzzle | Refusal> {
	const size = sizeOf(puzzle);
	if (Math.max(size.rows, size.columns) > longestSide) {
		return refuse(
			`A puzzle of up to ${longestSide}x${longestSide} can be played, and this one is ${sizeName(size)}; "puzzle solve" can still solve it`,
		);
	}

	const solution = yield* solveTask(puzzle, limit);
	return solution.answer
		? {puzzle, answer: solution.answer, level: solution.level}
		: refuse(`Only a puzzle with one answer can be played. ${describeSolution(solution)}`);
}
