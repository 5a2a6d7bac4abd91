import {cellsOf} from '../../engine/fleet/fleet.ts';
import {cellsFiredAt, type Evidence, isHit, missileCount, type Shot} from '../../engine/game/shot.ts';
import {wasFiredAt} from '../../engine/game/waters.ts';
import {cellIndex} from '../../engine/location.ts';
import {seededRandom} from '../../engine/random/random.ts';
import {runAsPart, type Task} from '../../engine/task.ts';
import {playOut} from '../players/self-play.ts';
import type {PositionAnalyzer} from '../position-analyzer.ts';
import type {Jobs, Judgement, Par, Review, ReviewedShot} from '../types.ts';
import {qualityOf} from './grades.ts';
import {judge} from './judge.ts';
import {judgeWeaponShot} from './judge-weapon.ts';
import {costliestHabit, costliestMoments, habitOf, totalLost} from './lessons.ts';
import {adjustmentOf, luckOfShot} from './luck.ts';
import {shotsLostBy} from './shots-lost.ts';

/** Plays the admiral on a fleet. This takes about as long as a review, which therefore does not wait for it. */
export function* findPar(shared: PositionAnalyzer, {rules, fleet}: Jobs['par']['question']): Task<Par> {
	const analyzer = shared.forOneGame(rules);
	const shots = yield* playOut(analyzer, rules, fleet, 'admiral', seededRandom('par'));
	return {shots: missileCount(shots), isRough: analyzer.isRough};
}

/** Grades each shot of a game. */
export function* reviewGame(
	shared: PositionAnalyzer,
	{rules, shots, fleet}: Jobs['review']['question'],
): Task<Review> {
	const analyzer = shared.forOneGame(rules);
	const fired = cellsFiredAt(rules, shots);
	const finished = fleet.flatMap(cellsOf).every((cell) => fired.has(cellIndex(rules, cell)));
	const reviewed: ReviewedShot[] = [];
	let known = 0;
	let hits = 0;
	let expectedHits = 0;
	let luckInShots = 0;
	for (const [index, shot] of shots.entries()) {
		known = shot.blind ? known : index;
		const before = {rules, shots: shots.slice(0, index)};
		const judgement =
			shot.use || shot.follows
				? judgeWeaponShot(analyzer, before, shot)
				: judge(analyzer, before, shot.location, known);
		hits += isHit(shot) && !wasFiredAt(before.shots, shot.location) ? 1 : 0;
		expectedHits += judgement.chance;
		const done = (index + 1) / shots.length;
		// Luck is worked out in this loop, while the position's layout counts are still cached.
		luckInShots += finished ? yield* runAsPart(luckOfShot(analyzer, before, shot), done, done) : 0;
		const lesson = lessonOf(analyzer, {rules, shots: shots.slice(0, known)}, shot, judgement);
		reviewed.push({shot, known, ...judgement, ...lesson, luck: hits - expectedHits});
		yield done;
	}

	const missiles = reviewed.filter(({shot}) => !shot.follows);
	return {
		shots: reviewed,
		accuracy: accuracyOf(missiles),
		hits,
		expectedHits,
		luck: hits - expectedHits,
		shotsLost: totalLost(reviewed),
		moments: costliestMoments(reviewed),
		habit: costliestHabit(reviewed),
		finished,
		...(finished
			? adjustmentOf({rules, shots}, luckInShots)
			: {adjustedShots: undefined, luckInShots: undefined}),
		...(analyzer.isRough && {isRough: true}),
	};
}

function accuracyOf(missiles: readonly ReviewedShot[]): number {
	const totalQuality = missiles.reduce((sum, shot) => sum + qualityOf(shot), 0);
	return missiles.length === 0 ? 0 : (100 * totalQuality) / missiles.length;
}

function lessonOf(
	analyzer: PositionAnalyzer,
	known: Evidence,
	{location}: Shot,
	judgement: Judgement,
): Pick<ReviewedShot, 'shotsLost' | 'habit'> {
	return judgement.mistake
		? {
				habit: habitOf(analyzer, known, location, judgement),
				shotsLost: shotsLostBy(analyzer, known, location, judgement),
			}
		: {shotsLost: 0};
}
