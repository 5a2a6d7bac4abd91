import {describeSolution, type Solution} from '../reasoning/solve.ts';
import type {Step} from '../reasoning/technique.ts';
import {type Puzzle, type Size, sizeOf} from '../rules/puzzle.ts';
import {cellName, sizeName} from '../rules/words.ts';
import {printJsonArray} from './json.ts';
import type {ReadPuzzle} from './limits.ts';
import {printGrid} from './text.ts';

export type SolvedPuzzle = ReadPuzzle & {readonly solution: Solution};

/** To be said whenever a puzzle was read with no fleet. */
export function describeAssumedFleet(puzzle: Puzzle): string {
	return `No fleet is given, so the usual one for ${sizeName(sizeOf(puzzle))} is assumed: ${puzzle.fleet.join(' ')}`;
}

function printStep(size: Size, step: Step, index: number): string[] {
	const moves = (['ship', 'water'] as const)
		.filter((mark) => step[mark].length > 0)
		.map((mark) => `${mark} ${step[mark].map((cell) => cellName(size, cell)).join(' ')}`);
	const below = [...(step.detail ?? []).map((sentence) => `${sentence}.`), moves.join(', ')];
	return [`${String(index + 1).padStart(3)}. ${step.reason}.`, ...below.map((line) => `     ${line}`)];
}

function printSolution({puzzle, isFleetAssumed, solution}: SolvedPuzzle, withSteps: boolean): string[] {
	const {answer, level, steps} = solution;
	return [
		`${describeSolution(solution)}.`,
		...(isFleetAssumed ? [`${describeAssumedFleet(puzzle)}.`] : []),
		...(withSteps ? steps.flatMap((step, index) => printStep(sizeOf(puzzle), step, index)) : []),
		...(withSteps && answer && !level ? ['Reasoning runs out here. The rest was found by search.'] : []),
		...(answer ? printGrid(puzzle, answer) : []),
	];
}

/** The output of `puzzle solve`. */
export function printSolutionsText(solved: readonly SolvedPuzzle[], withSteps: boolean): string {
	return solved
		.map(
			(one, index) =>
				`${solved.length > 1 ? `Puzzle ${index + 1}: ` : ''}${printSolution(one, withSteps).join('\n')}\n`,
		)
		.join('\n');
}

function stepObject(size: Size, {ship, water, technique, reason, detail}: Step): object {
	const cells = [...ship, ...water]
		.sort((a, b) => a - b)
		.map((cell) => [cellName(size, cell), ship.includes(cell) ? '#' : '~']);
	return {cells: Object.fromEntries(cells), technique, reason, detail};
}

/** The output of `puzzle solve --json`. */
export function printSolutionsJson(solved: readonly SolvedPuzzle[], withSteps: boolean): string {
	return printJsonArray(
		solved.map(({puzzle, isFleetAssumed, solution: {solutions, answer, level, cause, steps}}) => ({
			solutions,
			answer,
			level,
			cause,
			assumedFleet: isFleetAssumed ? puzzle.fleet : undefined,
			steps: withSteps ? steps.map((step) => stepObject(sizeOf(puzzle), step)) : undefined,
		})),
	);
}
