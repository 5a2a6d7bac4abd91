import {type Level, levels, type Puzzle} from '../rules/puzzle.ts';
import {type Marks, marksOf} from '../rules/record.ts';
import {findElimination} from './elimination.ts';
import {Knowledge} from './knowledge.ts';
import {explainSupposition, findLongSupposition, findShortSupposition} from './supposition.ts';
import type {Step} from './technique.ts';
import {explainUse, findUse} from './techniques.ts';

/** The work after which reasoning stops: some seconds' worth. No published puzzle that we know comes near it. */
const reasoningLimit = 300_000_000;

export type Reasoning = {
	readonly steps: readonly Step[];
	/** The level of the hardest step, or `null` if the steps do not finish the puzzle. */
	readonly level: Level | null;
};

/** The simplest step that follows from what is known, which must all be right. */
export function nextStep(known: Knowledge): Step | undefined {
	const use = findUse(known);
	if (use) {
		return explainUse(known, use);
	}

	const supposition = findShortSupposition(known) ?? findLongSupposition(known);
	return supposition ? explainSupposition(known, supposition) : findElimination(known);
}

/** Takes the simplest step, again and again, in a puzzle that has an answer. */
export function reasonThrough(puzzle: Puzzle, marks: Marks = marksOf(puzzle)): Reasoning {
	const known = Knowledge.from(puzzle, marks);
	const steps: Step[] = [];
	while (!known.isFilled()) {
		const step = known.work.spent < reasoningLimit ? nextStep(known) : undefined;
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
