import type {Task} from '../../../engine/task.ts';
import {type Level, levels, type Puzzle} from '../rules/puzzle.ts';
import {givenMarks} from '../rules/record.ts';
import {findElimination} from './elimination.ts';
import {Knowledge, type Work} from './knowledge.ts';
import {explainSupposition, findLongSupposition, findShortSupposition} from './supposition.ts';
import type {Step} from './technique.ts';
import {explainUse, findUse} from './techniques.ts';

/** The work after which reasoning stops: some seconds' worth. */
const reasoningLimit = 200_000_000;

export type Reasoning = {
	readonly steps: readonly Step[];
	/** The level of the hardest step, or `null` if the steps do not finish the puzzle. */
	readonly level: Level | null;
};

/** The simplest step of the kinds that a made puzzle may ask for. */
function nextShortStep(known: Knowledge): Step | undefined {
	const use = findUse(known);
	if (use) {
		return explainUse(known, use);
	}

	const supposition = findShortSupposition(known);
	return supposition && explainSupposition(known, supposition);
}

function* nextLongStep(known: Knowledge): Task<Step | undefined> {
	const supposition = yield* findLongSupposition(known);
	return supposition ? explainSupposition(known, supposition) : yield* findElimination(known);
}

/** The simplest step that follows from what is known, which must all be right. */
export function* nextStep(known: Knowledge, isShortOnly = false): Task<Step | undefined> {
	return nextShortStep(known) ?? (isShortOnly ? undefined : yield* nextLongStep(known));
}

/** Takes the simplest step, again and again, in a puzzle that has an answer. */
export function* reasonThrough(
	puzzle: Puzzle,
	work: Work = {spent: 0},
	{isShortOnly = false} = {},
): Task<Reasoning> {
	const known = Knowledge.from(puzzle, givenMarks(puzzle), work);
	const steps: Step[] = [];
	while (!known.isFilled()) {
		yield 0;
		const step = work.spent < reasoningLimit ? yield* nextStep(known, isShortOnly) : undefined;
		if (!step) {
			return {steps, level: null};
		}

		steps.push(step);
		for (const cell of [...step.ship, ...step.water]) {
			known.setCell(cell, step.ship.includes(cell));
		}
	}

	return {steps, level: levels.findLast((level) => steps.some((step) => step.level === level)) ?? 'easy'};
}
