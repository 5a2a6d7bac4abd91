import {fleetCells, type Rules} from '../../engine/rules/rules.ts';
import {balanceCandidates} from '../estimating/balance.ts';
import {estimate} from '../estimating/estimate.ts';
import type {Position} from '../position/position.ts';
import {constraintsOf, countsOf} from './constraints.ts';
import {countByAssigningHits} from './hit-assignment.ts';
import type {LayoutCounts} from './layout-counts.ts';
import {PackingCounter} from './packing-counter.ts';
import {SweepCounter} from './sweep-counter.ts';
import {WorkMeter} from './work-meter.ts';

// Each method has a budget in units of its own work, so the clock never decides which one answers.
const assignmentEffort = 30_000;
const smallFleetAssignmentEffort = 120_000;
const sweepTransitions = 800_000;
const batches = 48;

/**
 * Whether the rules are no larger than the classic game, so that an exact count is quick whatever the
 * shots.
 */
export function isQuickToCount(rules: Rules): boolean {
	const {rows, columns, fleet, sinking, apart} = rules;
	const isClassicSize = fleet.length <= 5 && rows * columns <= 100 && fleetCells(rules) <= 17;
	return isClassicSize && sinking !== 'silent' && !apart;
}

function assignmentBudget(rules: Rules): number {
	if (isQuickToCount(rules)) {
		return Infinity;
	}

	return rules.fleet.length > 5 ? assignmentEffort : smallFleetAssignmentEffort;
}

export function emptyCounts({marks}: Position): LayoutCounts {
	return {exact: true, layouts: 0, orderings: 1, counts: marks.map(() => 0), ships: []};
}

/** Counts from `balanceCandidates` alone. They are quick by any rules, but nothing bounds their error. */
export function roughCounts(position: Position): LayoutCounts {
	const constraints = constraintsOf(position);
	return constraints
		? countsOf(constraints, {layouts: 1, tallies: balanceCandidates(constraints)}, false)
		: emptyCounts(position);
}

/** A way to count or estimate the layouts that fit a position. It adds its work to the meter. */
export type Counter = {layoutCounts(position: Position, meter?: WorkMeter): LayoutCounts};

function samplingCounter(mostBatches: number): Counter {
	return {
		layoutCounts(position: Position, meter: WorkMeter = new WorkMeter()): LayoutCounts {
			const constraints = constraintsOf(position);
			meter.add('placement', constraints?.candidates.length ?? 0);
			return constraints ? estimate(position, constraints, mostBatches, meter) : emptyCounts(position);
		},
	};
}

/** Samples so few layouts that whole games can be played on its odds. A cell may be a few points out. */
export const oneBatchCounter: Counter = samplingCounter(1);
/** The cheapest odds: those of `roughCounts`, but 0 or 1 only where that is proved. */
export const noSamplingCounter: Counter = samplingCounter(0);

/** Gives the best odds, by the first method that is quick enough. It holds the methods' working memory. */
export class LayoutCounter implements Counter {
	#packingCounter: PackingCounter | undefined;
	#sweepCounter: SweepCounter | undefined;

	layoutCounts(position: Position, meter: WorkMeter = new WorkMeter()): LayoutCounts {
		const {rules} = position;
		const counted = rules.apart
			? undefined
			: countByAssigningHits(position, this.#packingCounterFor(rules), assignmentBudget(rules), meter);
		if (counted) {
			return counted;
		}

		const constraints = constraintsOf(position);
		if (!constraints) {
			return emptyCounts(position);
		}

		this.#sweepCounter ??= new SweepCounter(sweepTransitions);
		const solutions = this.#sweepCounter.count(constraints);
		meter.add('placement', 2 * constraints.candidates.length);
		meter.add('sweepTransition', this.#sweepCounter.transitionsMade);
		return solutions
			? countsOf(constraints, solutions, true)
			: estimate(position, constraints, batches, meter);
	}

	#packingCounterFor(rules: Rules): PackingCounter {
		if (
			this.#packingCounter?.board.rows !== rules.rows ||
			this.#packingCounter.board.columns !== rules.columns
		) {
			this.#packingCounter = new PackingCounter(rules);
		}

		return this.#packingCounter;
	}
}
