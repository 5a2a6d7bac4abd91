import type {Evidence} from '../engine/game/shot.ts';
import {seededRandom} from '../engine/random/random.ts';
import {makeDrill} from './coach/drill.ts';
import {judge} from './coach/judge.ts';
import {adjust} from './coach/luck.ts';
import {reviewGame} from './coach/review.ts';
import {deal} from './dealing/deal.ts';
import {aimAsNemesis} from './nemesis/aim.ts';
import {findHabits} from './nemesis/habits.ts';
import {hide} from './nemesis/hide.ts';
import {findStandard, survive} from './players/admiral-averages.ts';
import {aim} from './players/aim.ts';
import {playSeries} from './players/self-play.ts';
import {readPosition} from './position/position.ts';
import type {PositionAnalyzer} from './position-analyzer.ts';
import type {Task} from './threads/task.ts';
import type {Jobs} from './types.ts';

type Starters = {
	[Kind in keyof Jobs]: (
		analyzer: PositionAnalyzer,
		question: Jobs[Kind]['question'],
	) => Task<Jobs[Kind]['answer']>;
};

const starters: Starters = {
	deal: (_, {rules, seed}) => deal(rules, seed),
	odds: (analyzer, evidence) => inOneStep(() => analyzer.odds(readPosition(evidence))),
	contradiction: findContradiction,
	aim: (analyzer, {level, count, seed, fleets = [], ...evidence}) =>
		inOneStep(() =>
			level === 'admiral' && fleets.length > 0
				? aimAsNemesis(analyzer, evidence, fleets, count, seededRandom(seed))
				: aim(analyzer, evidence, level, count, seededRandom(seed)),
		),
	review: reviewGame,
	adjust,
	standard: (analyzer, {rules}) => findStandard(analyzer, rules),
	judge: (analyzer, {cell, ...evidence}) => inOneStep(() => judge(analyzer, evidence, cell)),
	drill: makeDrill,
	survival: survive,
	hide: (_, question) => hide(question),
	habits: (_, question) => inOneStep(() => findHabits(question)),
	simulate: playSeries,
};

export function startJob<Kind extends keyof Jobs>(
	analyzer: PositionAnalyzer,
	kind: Kind,
	question: Jobs[Kind]['question'],
): Task<Jobs[Kind]['answer']> {
	return starters[kind](analyzer, question);
}

function* inOneStep<Answer>(work: () => Answer): Task<Answer> {
	yield 0;
	return work();
}

/** A shot only ever rules layouts out, so the first that leaves none can be found by halving. */
function* findContradiction(analyzer: PositionAnalyzer, evidence: Evidence): Task<number | undefined> {
	const {shots} = evidence;
	// A grid can be judged only as a whole.
	const charted = shots.filter((shot) => shot.charted).length;
	const fitsUpTo = (index: number): boolean =>
		analyzer.odds(readPosition({...evidence, shots: shots.slice(0, Math.max(charted, index + 1))})).possible;

	let low = 0;
	let high = shots.length - 1;
	if (high < 0 || fitsUpTo(high)) {
		return undefined;
	}

	while (low < high) {
		yield 1 - (high - low) / shots.length;
		const middle = (low + high) >> 1;
		if (fitsUpTo(middle)) {
			low = middle + 1;
		} else {
			high = middle;
		}
	}

	return high;
}
