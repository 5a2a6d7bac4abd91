import {fleetCells, type Rules} from '../../engine/rules/rules.ts';
import {balanceHulls} from '../estimating/balance.ts';
import {estimate} from '../estimating/estimate.ts';
import type {Position} from '../position/position.ts';
import {constraintsOf, countsOf} from './constraints.ts';
import type {LayoutCounts} from './layout-counts.ts';
import {Packer} from './packer.ts';
import {countBySharing} from './sharing.ts';
import {Skyline} from './skyline.ts';
import {WorkMeter} from './work-meter.ts';

// Each method has a budget in units of its own work, so the clock never decides which one answers.
const sharingEffort = 30_000;
const smallFleetSharingEffort = 120_000;
const skylineSteps = 800_000;
const batches = 48;

/** Up to the size of the classic game, sharing is quick whatever the shots. */
export function isQuickToCount(rules: Rules): boolean {
	const {rows, columns, fleet, sinking, apart} = rules;
	const isClassicSize = fleet.length <= 5 && rows * columns <= 100 && fleetCells(rules) <= 17;
	return isClassicSize && sinking !== 'silent' && !apart;
}

function sharingBudget(rules: Rules): number {
	if (isQuickToCount(rules)) {
		return Infinity;
	}

	return rules.fleet.length > 5 ? sharingEffort : smallFleetSharingEffort;
}

export function emptyCounts({marks}: Position): LayoutCounts {
	return {exact: true, layouts: 0, orders: 1, counts: marks.map(() => 0), ships: []};
}

/** A balance of the placements that takes the ships as independent: quick by any rules, with no bound on its error. */
export function roughCounts(position: Position): LayoutCounts {
	const constraints = constraintsOf(position);
	return constraints
		? countsOf(constraints, {layouts: 1, tallies: balanceHulls(constraints)}, false)
		: emptyCounts(position);
}

/** A way to count or estimate the layouts that fit a position. It adds its work to the meter. */
export type Counter = {layoutCounts(position: Position, meter?: WorkMeter): LayoutCounts};

function samplingCounter(mostBatches: number): Counter {
	return {
		layoutCounts(position: Position, meter: WorkMeter = new WorkMeter()): LayoutCounts {
			const constraints = constraintsOf(position);
			meter.add('placement', constraints?.hulls.length ?? 0);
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
	#packer: Packer | undefined;
	#skyline: Skyline | undefined;

	layoutCounts(position: Position, meter: WorkMeter = new WorkMeter()): LayoutCounts {
		const {rules} = position;
		const counted = rules.apart
			? undefined
			: countBySharing(position, this.#packerFor(rules), sharingBudget(rules), meter);
		if (counted) {
			return counted;
		}

		const constraints = constraintsOf(position);
		if (!constraints) {
			return emptyCounts(position);
		}

		this.#skyline ??= new Skyline(skylineSteps);
		const solutions = this.#skyline.count(constraints);
		meter.add('placement', 2 * constraints.hulls.length);
		meter.add('skylineStep', this.#skyline.stepsTaken);
		return solutions
			? countsOf(constraints, solutions, true)
			: estimate(position, constraints, batches, meter);
	}

	#packerFor(rules: Rules): Packer {
		if (this.#packer?.board.rows !== rules.rows || this.#packer.board.columns !== rules.columns) {
			this.#packer = new Packer(rules);
		}

		return this.#packer;
	}
}
