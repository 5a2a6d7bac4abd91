import {LRUCache} from 'lru-cache';
import type {Fleet} from '../engine/fleet/fleet.ts';
import {isModeName} from '../engine/rules/modes.ts';
import type {Rules} from '../engine/rules/rules.ts';
import {BudgetedCounter} from './counting/budgeted-counter.ts';
import type {Counter} from './counting/layout-counter.ts';
import {isQuickToCount, LayoutCounter} from './counting/layout-counter.ts';
import type {LayoutCounts} from './counting/layout-counts.ts';
import {oddsOf} from './counting/odds.ts';
import {learnStyles, type WeightedStyle} from './nemesis/styles.ts';
import {shipPlacesOf} from './nemesis/traits.ts';
import {admiralTargets} from './players/admiral.ts';
import {type Position, positionKey} from './position/position.ts';
import type {Odds} from './types.ts';

/** A cache of so many entries. Given as `max`, all their memory would be taken at the start. */
function cacheOf<Value extends object>(entries: number): LRUCache<string, Value, () => Value> {
	return new LRUCache({
		maxSize: entries,
		sizeCalculation: (): number => 1,
		memoMethod: (_key, _stale, {context: compute}): Value => compute(),
	});
}

/**
 * Answers questions about positions, and caches the answers. Each depends only on its position, so the
 * caches never change a result. Opening positions are the slowest to count, and also the ones that recur.
 */
export class PositionAnalyzer {
	readonly #odds = cacheOf<{odds: Odds; isUnproven: boolean}>(8000);
	readonly #targets = cacheOf<readonly number[]>(100_000);
	/**
	 * Layout counts are large, so only enough are kept for one move, one salvo or one shot's possible
	 * answers.
	 */
	readonly #layoutCounts = cacheOf<LayoutCounts>(16);
	readonly #likelyStyles = cacheOf<readonly WeightedStyle[]>(16);
	readonly #counter: Counter;
	/** By the key of the rules: the admiral's mean, once a job has worked it out. */
	readonly standards = new LRUCache<string, number>({max: 200});

	constructor(counter: Counter = new LayoutCounter()) {
		this.#counter = counter;
	}

	/** Whether a budget has run out, so that some of the answers so far rest on rougher odds. */
	get isRough(): boolean {
		return this.#counter instanceof BudgetedCounter && this.#counter.isRough;
	}

	/**
	 * The analyzer with which to go through one whole game. The modes and other small rules need no budget. Any
	 * other game starts with empty caches, so that what was asked earlier cannot change where its budget ends.
	 */
	forOneGame(rules: Rules): PositionAnalyzer {
		return isModeName(rules.key) || isQuickToCount(rules)
			? this
			: new PositionAnalyzer(new BudgetedCounter(this.#counter));
	}

	layoutCounts(position: Position): LayoutCounts {
		return this.#layoutCounts.memo(positionKey(position), {
			context: () => this.#counter.layoutCounts(position),
		});
	}

	odds(position: Position): Odds {
		return this.#cachedOdds(position).odds;
	}

	/** Whether the odds only suppose that some layout fits. */
	isUnproven(position: Position): boolean {
		return this.#cachedOdds(position).isUnproven;
	}

	likelyStyles(rules: Rules, fleets: readonly Fleet[]): readonly WeightedStyle[] {
		const key = JSON.stringify([
			rules.rows,
			rules.columns,
			rules.fleet,
			fleets.map((fleet) => shipPlacesOf(rules, fleet)),
		]);
		return this.#likelyStyles.memo(key, {context: () => learnStyles(rules, fleets)});
	}

	admiralTargets(position: Position): readonly number[] {
		return this.#targets.memo(positionKey(position), {
			context: () => admiralTargets(position, this.layoutCounts(position)),
		});
	}

	#cachedOdds(position: Position): {odds: Odds; isUnproven: boolean} {
		return this.#odds.memo(positionKey(position), {
			context: () => {
				const layoutCounts = this.layoutCounts(position);
				return {odds: oddsOf(position, layoutCounts), isUnproven: layoutCounts.isUnproven === true};
			},
		});
	}
}
