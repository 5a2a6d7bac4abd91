import {isRefusal, type Refusal, refuse} from '../../engine/refusal.ts';
import {runAsPart, type Task} from '../../engine/task.ts';
import type {Jobs} from '../../solver/types.ts';
import {readPuzzles} from './formats/read.ts';
import type {SolvedPuzzle} from './formats/solutions.ts';
import {describeAssumedFleet} from './formats/solutions.ts';
import {preparePuzzle, solveTask} from './reasoning/solve.ts';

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
	if (isRefusal(read) || read.length > most) {
		return isRefusal(read)
			? read
			: refuse(`At most ${most} puzzles can be solved at once here, not ${read.length}`);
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
