import {seededRandom} from '../engine/random/random.ts';
import type {Task} from '../engine/task.ts';
import {checkedOdds, findContradiction} from './checked-odds.ts';
import {judge} from './coach/judge.ts';
import {judgeWeaponAt} from './coach/judge-weapon.ts';
import {adjust} from './coach/luck.ts';
import {findPar, reviewGame} from './coach/review.ts';
import {deal} from './dealing/deal.ts';
import {attackAsNemesis} from './nemesis/aim.ts';
import {findHabits} from './nemesis/habits.ts';
import {hide} from './nemesis/hide.ts';
import {findStandard, survive} from './players/admiral-averages.ts';
import {attack} from './players/attack.ts';
import {playSeries} from './players/self-play.ts';
import {readPosition} from './position/position.ts';
import type {PositionAnalyzer} from './position-analyzer.ts';
import type {CoreJobs, Jobs} from './types.ts';

type Starters = {
	[Kind in keyof Jobs]: (
		analyzer: PositionAnalyzer,
		question: Jobs[Kind]['question'],
	) => Task<Jobs[Kind]['answer']>;
};

/** How a feature starts the jobs that it has added to `Jobs`. */
export type JobsPart = Partial<Starters>;

const coreJobs: Pick<Starters, keyof CoreJobs> = {
	deal: (_, {rules, seed}) => deal(rules, seed),
	odds: (analyzer, {isPlayed, ...evidence}) =>
		isPlayed ? inOneStep(() => analyzer.odds(readPosition(evidence))) : checkedOdds(analyzer, evidence),
	contradiction: findContradiction,
	attack: (analyzer, {level, count, weapons, seed, fleets = [], ...evidence}) =>
		inOneStep(() =>
			level === 'admiral' && fleets.length > 0
				? attackAsNemesis(analyzer, evidence, fleets, {count, weapons}, seededRandom(seed))
				: attack(analyzer, evidence, level, {count, weapons}, seededRandom(seed)),
		),
	review: reviewGame,
	par: findPar,
	adjust,
	standard: (analyzer, {rules}) => findStandard(analyzer, rules),
	judge: (analyzer, {cell, weapon, known, ...evidence}) =>
		inOneStep(() =>
			weapon ? judgeWeaponAt(analyzer, evidence, weapon, cell) : judge(analyzer, evidence, cell, known),
		),
	survival: survive,
	hide: (_, question) => hide(question),
	habits: (_, question) => inOneStep(() => findHabits(question)),
	simulate: playSeries,
};

/** Prepares any job as a task. No work is done until the task is stepped. */
export function startJob<Kind extends keyof Jobs>(
	analyzer: PositionAnalyzer,
	kind: Kind,
	question: Jobs[Kind]['question'],
	featureJobs: readonly JobsPart[] = [],
): Task<Jobs[Kind]['answer']> {
	const starters: JobsPart = featureJobs.find((part) => kind in part) ?? coreJobs;
	const start = starters[kind];
	if (!start) {
		throw new Error(`No feature has a job called ${kind}`);
	}

	return start(analyzer, question);
}

export function* inOneStep<Answer>(work: () => Answer): Task<Answer> {
	yield 0;
	return work();
}
