import {type Position, positionKey} from '../position/position.ts';
import {type Counter, noSamplingCounter, oneBatchCounter} from './layout-counter.ts';
import type {LayoutCounts} from './layout-counts.ts';
import {WorkMeter} from './work-meter.ts';

/** The totals on a `WorkMeter` up to which a game gets the best odds, and then odds from one batch of samples. */
export const gameBudget = {best: 2_000_000, oneBatch: 4_000_000};

/** Counts the positions of one game, by cheaper methods as the game's budget of work runs out. */
export class BudgetedCounter implements Counter {
	readonly #best: Counter;
	readonly #meter = new WorkMeter();
	/** By position. One that is asked about again must get the same answer, and is charged only once. */
	readonly #counters = new Map<string, Counter>();
	#isRough = false;

	constructor(best: Counter) {
		this.#best = best;
	}

	/** Whether any position got worse odds than a full sample gives. */
	get isRough(): boolean {
		return this.#isRough;
	}

	layoutCounts(position: Position): LayoutCounts {
		const key = positionKey(position);
		const used = this.#counters.get(key);
		if (used) {
			return used.layoutCounts(position);
		}

		const counter = this.#affordable();
		const layoutCounts = counter.layoutCounts(position, this.#meter);
		this.#counters.set(key, counter);
		this.#isRough ||= counter !== this.#best || layoutCounts.isUnproven === true;
		return layoutCounts;
	}

	#affordable(): Counter {
		if (this.#meter.total < gameBudget.best) {
			return this.#best;
		}

		return this.#meter.total < gameBudget.oneBatch ? oneBatchCounter : noSamplingCounter;
	}
}
