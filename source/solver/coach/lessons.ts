// What a game's mistakes come down to: a few moments, and one habit.

import {type Evidence, locationsFiredAt} from '../../engine/game/shot.ts';
import {type Location, locationAt} from '../../engine/location.ts';
import {readPosition} from '../position/position.ts';
import type {PositionAnalyzer} from '../position-analyzer.ts';
import type {Habit, Judgement, Moment, Review, ReviewedShot} from '../types.ts';
import {hitsAfloat} from './damage.ts';

const mostMoments = 3;
/** Mistakes this many shots apart, or fewer, can be one moment. */
const nearShots = 3;
/** A moment or a habit that cost fewer shots than this is not worth a word. */
const leastLost = {moment: 0.25, habit: 0.5};

function stepsApart(a: Location, b: Location): number {
	return Math.abs(a.row - b.row) + Math.abs(a.column - b.column);
}

/** Whether a ship is known to be damaged, and the cell is beside none of its hits. */
function leavesDamage(analyzer: PositionAnalyzer, evidence: Evidence, cell: Location): boolean {
	const position = readPosition(evidence);
	const hits = hitsAfloat(position, analyzer.layoutCounts(position));
	return hits.length > 0 && hits.every((hit) => stepsApart(locationAt(evidence.rules, hit), cell) > 1);
}

export function habitOf(
	analyzer: PositionAnalyzer,
	evidence: Evidence,
	cell: Location,
	judgement: Judgement,
): Habit | undefined {
	const {rules, shots} = evidence;
	const kind = judgement.mistake?.kind;
	if (kind && judgement.weapon) {
		return 'weapon';
	}

	if (kind === 'no-room' && leavesDamage(analyzer, evidence, cell)) {
		return 'left-damaged';
	}

	if (kind !== 'long-odds') {
		return kind;
	}

	const fired = locationsFiredAt(shots);
	const firedBeside = (at: Location): number => fired.filter((other) => stepsApart(at, other) === 1).length;
	const edgesAt = ({row, column}: Location): number =>
		Number(row === 0 || row === rules.rows - 1) + Number(column === 0 || column === rules.columns - 1);
	if (firedBeside(cell) > firedBeside(judgement.standard)) {
		return 'crowding';
	}

	return edgesAt(cell) > edgesAt(judgement.standard) ? 'rim' : 'small-gap';
}

export function totalLost(shots: readonly ReviewedShot[]): number {
	return shots.reduce((sum, {shotsLost}) => sum + shotsLost, 0);
}

/** Whether two plain shots passed over the same place. */
function isSameOversight(a: ReviewedShot, b: ReviewedShot): boolean {
	return !a.weapon && !b.weapon && stepsApart(a.standard, b.standard) <= 2;
}

/** Each mistake, from the costliest down, joins a costlier one that it nearly repeats, or else is a moment of its own. */
export function costliestMoments(shots: readonly ReviewedShot[]): Moment[] {
	const mistakes = [...shots.entries()]
		.filter(([, {mistake}]) => mistake)
		.sort(([, a], [, b]) => b.shotsLost - a.shotsLost);
	const moments: {first: ReviewedShot; shots: [number, ...number[]]; shotsLost: number}[] = [];
	for (const [index, shot] of mistakes) {
		const repeated = moments.find(
			({first, shots: [at]}) => Math.abs(at - index) <= nearShots && isSameOversight(first, shot),
		);
		if (repeated) {
			repeated.shots.push(index);
			repeated.shotsLost += shot.shotsLost;
		} else {
			moments.push({first: shot, shots: [index], shotsLost: shot.shotsLost});
		}
	}

	// A later moment that passes over the same cell again would teach nothing new.
	return moments
		.sort((a, b) => b.shotsLost - a.shotsLost)
		.filter(({first}, place) => !moments.slice(0, place).some((other) => hasSameAnswer(other.first, first)))
		.filter(({shotsLost}) => shotsLost >= leastLost.moment)
		.slice(0, mostMoments)
		.map(({first: _, ...moment}) => moment);
}

function hasSameAnswer(a: ReviewedShot, b: ReviewedShot): boolean {
	return isSameOversight(a, b) && stepsApart(a.standard, b.standard) === 0;
}

export function costliestHabit(shots: readonly ReviewedShot[]): Review['habit'] {
	const names = new Set(shots.flatMap(({habit}) => habit ?? []));
	const [costliest] = [...names]
		.map((name) => {
			const own = shots.filter(({habit}) => habit === name);
			return {name, times: own.length, shotsLost: totalLost(own)};
		})
		.sort((a, b) => b.shotsLost - a.shotsLost);
	return costliest && costliest.shotsLost >= leastLost.habit ? costliest : undefined;
}
