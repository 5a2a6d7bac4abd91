import {cellIndex, locationAt} from '../engine/location.ts';
import {seededRandom} from '../engine/random.ts';
import {type Evidence, isHit, type Shot} from '../engine/shot.ts';
import type {Analyst} from './analyst.ts';
import {highest} from './odds.ts';
import {cellsMarked, readPosition, unfired} from './position.ts';
import {playOut} from './self-play.ts';
import {stretch, type Task} from './task.ts';
import {type Grade, isMistake, type Jobs, type Review, type ReviewedShot} from './types.ts';

/** The least quality that earns each grade; anything lower is a blunder. */
const gradeFloors: readonly (readonly [Grade, number])[] = [
	['best', 1],
	['good', 0.75],
	['inaccurate', 0.35],
];

/** The part of the progress shown that goes to the shots; the rest is par. */
const gradingShare = 0.6;

type Verdict = Omit<ReviewedShot, 'luck'> & {readonly quality: number; readonly newHit: boolean};

export function* reviewGame(
	analyst: Analyst,
	{rules, shots, fleet}: Jobs['review']['question'],
): Task<Review> {
	const reviewed: ReviewedShot[] = [];
	let known = 0;
	let hits = 0;
	let expectedHits = 0;
	let totalQuality = 0;
	for (const [index, shot] of shots.entries()) {
		known = shot.blind ? known : index;
		const {quality, newHit, ...verdict} = judge(analyst, {rules, shots: shots.slice(0, index)}, known, shot);
		hits += newHit ? 1 : 0;
		expectedHits += verdict.chance;
		totalQuality += quality;
		reviewed.push({...verdict, luck: hits - expectedHits});
		yield (gradingShare * (index + 1)) / shots.length;
	}

	const parGame = yield* stretch(
		playOut(analyst, rules, fleet, 'admiral', seededRandom('par')),
		gradingShare,
		1,
	);
	return {
		shots: reviewed,
		accuracy: shots.length === 0 ? 0 : (100 * totalQuality) / shots.length,
		hits,
		expectedHits,
		luck: hits - expectedHits,
		costliest: costliestMistakes(reviewed),
		par: parGame.length,
	};
}

/** Judges a shot by the answers to the first `known` of those before it. */
function judge(analyst: Analyst, before: Evidence, known: number, shot: Shot): Verdict {
	const {rules, shots} = before;
	const odds = analyst.odds(readPosition({rules, shots: shots.slice(0, known)}));
	const chanceAt = (cell: number): number => odds.chances[cell] ?? 0;

	// Earlier shots of the same salvo are unanswered, but their cells are taken.
	const open = cellsMarked(readPosition(before), unfired);
	const cell = cellIndex(rules, shot.location);
	const fresh = shot.result !== 'repeat' && open.includes(cell);
	const chance = fresh ? chanceAt(cell) : 0;
	const [best = cell] = highest(open, odds.chances);
	const bestChance = open.length === 0 ? 0 : chanceAt(best);

	// A certain hit will still be there later, so a shot that takes a risk is held to the best risk.
	const risks = open.filter((other) => chanceAt(other) > 0 && chanceAt(other) < 1);
	const [standard = best] = chance === 1 ? [cell] : highest(risks, odds.chances);
	const standardChance = open.length === 0 ? 0 : chanceAt(standard);
	const quality = chance === 0 ? 0 : chance / standardChance;

	return {
		shot,
		known,
		odds,
		chance,
		best: locationAt(rules, best),
		bestChance,
		standard: locationAt(rules, standard),
		standardChance,
		grade: gradeFloors.find(([, floor]) => quality >= floor)?.[0] ?? 'blunder',
		cost: standardChance - chance,
		quality,
		newHit: fresh && isHit(shot),
	};
}

function costliestMistakes(shots: readonly ReviewedShot[]): number[] {
	return [...shots.entries()]
		.filter(([, shot]) => isMistake(shot))
		.sort(([, a], [, b]) => b.cost - a.cost)
		.slice(0, 3)
		.map(([index]) => index);
}
