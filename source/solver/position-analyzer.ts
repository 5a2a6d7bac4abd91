import type {Fleet} from '../engine/fleet/fleet.ts';
import type {Rules} from '../engine/rules/rules.ts';
import {BoundedCache} from './bounded-cache.ts';
import {LayoutCounter} from './counting/layout-counter.ts';
import type {LayoutCounts} from './counting/layout-counts.ts';
import {oddsOf} from './counting/odds.ts';
import {type Belief, learnStyles} from './nemesis/styles.ts';
import {liesOf} from './nemesis/traits.ts';
import {admiralTargets} from './players/admiral.ts';
import {type Position, positionKey} from './position/position.ts';
import type {Odds} from './types.ts';

/**
 * Owns the solver's caches. What it remembers is a pure function of the position, so a warm analyzer
 * answers as a cold one does. Openings are both the dearest positions and the ones that recur.
 */
export class PositionAnalyzer {
	readonly #odds = new BoundedCache<Odds>(8000);
	readonly #targets = new BoundedCache<readonly number[]>(100_000);
	/** Only the latest few: for a move that follows the odds, a salvo, or the answers that a shot may get. */
	readonly #countses = new BoundedCache<LayoutCounts>(16);
	readonly #beliefs = new BoundedCache<readonly Belief[]>(16);
	readonly #counter: Pick<LayoutCounter, 'layoutCounts'>;
	/** By the key of the rules: the admiral's mean, once a job has worked it out. */
	readonly standards = new BoundedCache<{shots?: number}>(200);

	constructor(counter: Pick<LayoutCounter, 'layoutCounts'> = new LayoutCounter()) {
		this.#counter = counter;
	}

	layoutCounts(position: Position): LayoutCounts {
		return this.#countses.get(positionKey(position), () => this.#counter.layoutCounts(position));
	}

	odds(position: Position): Odds {
		return this.#odds.get(positionKey(position), () => oddsOf(position, this.layoutCounts(position)));
	}

	beliefs(rules: Rules, fleets: readonly Fleet[]): readonly Belief[] {
		const key = JSON.stringify([
			rules.rows,
			rules.columns,
			rules.fleet,
			fleets.map((fleet) => liesOf(rules, fleet)),
		]);
		return this.#beliefs.get(key, () => learnStyles(rules, fleets));
	}

	admiralTargets(position: Position): readonly number[] {
		return this.#targets.get(positionKey(position), () =>
			admiralTargets(position, this.layoutCounts(position)),
		);
	}
}
