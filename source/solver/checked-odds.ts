import type {Evidence} from '../engine/game/shot.ts';
import type {Task} from '../engine/task.ts';
import {runAsPart} from '../engine/task.ts';
import {constraintsOf} from './counting/constraints.ts';
import {emptyCounts} from './counting/layout-counter.ts';
import {searchForLayout} from './counting/layout-search.ts';
import {oddsOf} from './counting/odds.ts';
import {readPosition} from './position/position.ts';
import type {PositionAnalyzer} from './position-analyzer.ts';
import type {Odds} from './types.ts';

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
