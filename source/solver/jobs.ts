import {seededRandom} from '../engine/random/random.ts';
import type {Evidence} from '../engine/game/shot.ts';
import type {Analyst} from './position-analyzer.ts';
import {makeDrill} from './coach/drill.ts';
import {judge} from './coach/judge.ts';
import {deal} from './dealing/deal.ts';
import {adjust} from './coach/luck.ts';
import {aimAsNemesis} from './nemesis/aim.ts';
import {findHabits} from './nemesis/habits.ts';
import {hide} from './nemesis/hide.ts';
import {aim} from './players/aim.ts';
import {readPosition} from './position/position.ts';
import {reviewGame} from './coach/review.ts';
import {playSeries} from './players/self-play.ts';
import {findStandard, survive} from './players/admiral-averages.ts';
import type {Task} from './threads/task.ts';
import type {Jobs} from './types.ts';

type Starters = {
	[Kind in keyof Jobs]: (analyst: Analyst, question: Jobs[Kind]['question']) => Task<Jobs[Kind]['answer']>;
};

const starters: Starters = {
	deal: (_, {rules, seed}) => deal(rules, seed),
	odds: (analyst, evidence) => inOneStep(() => analyst.odds(readPosition(evidence))),
	contradiction: findContradiction,
	aim: (analyst, {level, count, seed, fleets = [], ...evidence}) =>
		inOneStep(() =>
			level === 'admiral' && fleets.length > 0
				? aimAsNemesis(analyst, evidence, fleets, count, seededRandom(seed))
				: aim(analyst, evidence, level, count, seededRandom(seed)),
		),
	review: reviewGame,
	adjust,
	standard: (analyst, {rules}) => findStandard(analyst, rules),
	judge: (analyst, {cell, ...evidence}) => inOneStep(() => judge(analyst, evidence, cell)),
	drill: makeDrill,
	survival: survive,
	hide: (_, question) => hide(question),
	habits: (_, question) => inOneStep(() => findHabits(question)),
	simulate: playSeries,
};

export function startJob<Kind extends keyof Jobs>(
	analyst: Analyst,
	kind: Kind,
	question: Jobs[Kind]['question'],
): Task<Jobs[Kind]['answer']> {
	return starters[kind](analyst, question);
}

function* inOneStep<Answer>(work: () => Answer): Task<Answer> {
	yield 0;
	return work();
}

/** A shot only ever rules layouts out, so the first that leaves none can be found by halving. */
function* findContradiction(analyst: Analyst, evidence: Evidence): Task<number | undefined> {
	const {shots} = evidence;
	// A grid can be judged only as a whole.
	const charted = shots.filter((shot) => shot.charted).length;
	const fitsUpTo = (index: number): boolean =>
		analyst.odds(readPosition({...evidence, shots: shots.slice(0, Math.max(charted, index + 1))})).possible;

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
