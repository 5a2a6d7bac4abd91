import {type SearchOutcome, searchLayouts} from '../engine/fleet/layout-search.ts';
import type {Evidence} from '../engine/game/shot.ts';
import {QuickRandom} from '../engine/random/quick-random.ts';
import {seededRandom} from '../engine/random/random.ts';
import type {Task} from '../engine/task.ts';
import {runAsPart} from '../engine/task.ts';
import {type Constraints, constraintsOf} from './counting/constraints.ts';
import {emptyCounts} from './counting/layout-counter.ts';
import {oddsOf} from './counting/odds.ts';
import {balanceCandidates} from './estimating/balance.ts';
import {readPosition} from './position/position.ts';
import type {PositionAnalyzer} from './position-analyzer.ts';
import type {Odds} from './types.ts';

/** How many placements the whole search may look at, and how many one attempt may before it starts afresh. */
const mostLooks = 30_000_000;
const attemptLooks = 300_000;

/**
 * Looks for any one layout that fits, for positions in which sampling met none. A bad early choice can trap
 * a search for a long time, so it makes many short attempts, each trying the likely placements in a new order.
 */
export function* searchForLayout(constraints: Constraints): Task<SearchOutcome> {
	const chances = balanceCandidates(constraints);
	const random = new QuickRandom(seededRandom('layout search'));
	const deadEnds = new Int32Array(constraints.rules.rows * constraints.rules.columns);
	for (let looks = 0; looks < mostLooks; looks += attemptLooks) {
		yield looks / mostLooks;
		const order = constraints.candidates
			.map((candidate, index) => ({
				candidate,
				score: (chances[index] as number) * 4 ** (candidate.hits.length + 2 * random.fraction()),
			}))
			.sort((a, b) => b.score - a.score)
			.map(({candidate}) => candidate);
		const outcome = searchLayouts({...constraints, candidates: order}, attemptLooks, deadEnds);
		if (outcome !== 'gave-up') {
			return outcome;
		}
	}

	return 'gave-up';
}

/** The odds for shots that somebody typed in, which may be false. It gives no chances unless some layout fits. */
export function* checkedOdds(analyzer: PositionAnalyzer, evidence: Evidence): Task<Odds> {
	const position = readPosition(evidence);
	const odds = analyzer.odds(position);
	const constraints = analyzer.isUnproven(position) && constraintsOf(position);
	switch (constraints ? yield* searchForLayout(constraints) : 'found') {
		case 'found':
			return odds;
		case 'none':
			return oddsOf(position, emptyCounts(position));
		case 'gave-up':
			return {...oddsOf(position, {...emptyCounts(position), exact: false}), isUnproven: true};
	}
}

/** The index of the first shot after which it is proved that no layout fits. A shot never adds layouts, so halving finds it. */
export function* findContradiction(analyzer: PositionAnalyzer, evidence: Evidence): Task<number | undefined> {
	const {shots} = evidence;
	// The shots of a grid have no order, so they can be judged only all together.
	const charted = shots.filter((shot) => shot.charted).length;
	function* mayFitUpTo(index: number): Task<boolean> {
		const earlier = {...evidence, shots: shots.slice(0, Math.max(charted, index + 1))};
		const {possible, isUnproven = false} = yield* runAsPart(checkedOdds(analyzer, earlier), 0, 0);
		yield 0;
		return possible || isUnproven;
	}

	let low = 0;
	let high = shots.length - 1;
	if (high < 0 || (yield* mayFitUpTo(high))) {
		return undefined;
	}

	while (low < high) {
		const middle = (low + high) >> 1;
		if (yield* mayFitUpTo(middle)) {
			low = middle + 1;
		} else {
			high = middle;
		}
	}

	return high;
}
