// What the coach says on the full screen. It names one cell, the likeliest, and gives the reason for that cell.

import type {Location} from '../../engine/location.ts';
import {count, printAim, printLocation, printUse} from '../../engine/notation/notation.ts';
import type {BoardSize} from '../../engine/rules/rules.ts';
import {goodQuality, printRatio} from '../../solver/coach/grades.ts';
import type {Habit, Judgement, MistakeKind, Moment, Odds, Review} from '../../solver/types.ts';
import {isMistake} from '../../solver/types.ts';
import {chanceAt, missileNumber} from './analysis.ts';
import type {Unit} from './results.ts';

function compareChances(chance: number, bestChance: number): string {
	if (bestChance === 1) {
		return 'a sure hit';
	}

	return chance === 0 ? 'the likeliest' : `${printRatio(bestChance / chance)} as likely`;
}

/** Why another cell was the better shot, as a clause that ends a sentence. */
function adviceFor({best, bestChance, chance, weapon}: Judgement, kind: MistakeKind): string {
	if (weapon?.best) {
		const better = `the ${printUse(weapon.best)} was`;
		return kind === 'no-room'
			? `no ship could fit there, and ${better} best`
			: `${better} ${printRatio(1 / weapon.quality)} as promising`;
	}

	const cell = printLocation(best);
	const likelier = `${cell} was ${compareChances(chance, bestChance)}`;
	switch (kind) {
		case 'repeat':
			return `you had fired there already, and ${likelier}`;
		case 'no-room':
			return `no ship could fit there, and ${likelier}`;
		case 'left-damaged':
			return `you left a damaged ship, where ${likelier}`;
		case 'wrong-end':
		case 'long-odds':
			return likelier;
	}
}

/** Why a shot that is no mistake was not at the likeliest cell, if it was far from that. */
function excuseFor({chance, bestChance, standardChance, weapon}: Judgement): string | undefined {
	if (weapon) {
		return undefined;
	}

	if (chance < goodQuality * standardChance) {
		return 'It was not the likeliest cell, but it leaves less to search.';
	}

	return bestChance === 1 && chance < 1 ? 'The sure hit can wait.' : undefined;
}

export function describeAdvice(judgement: Judgement): string | undefined {
	return judgement.mistake
		? `${capitalize(adviceFor(judgement, judgement.mistake.kind))}.`
		: excuseFor(judgement);
}

export function capitalize(text: string): string {
	return text.charAt(0).toUpperCase() + text.slice(1);
}

/** The largest share of a game's score without luck that mistakes may cost, for each verdict. */
const verdicts: readonly (readonly [most: number, verdict: string])[] = [
	[0.04, 'Sharp play'],
	[0.11, 'Good play'],
	[0.22, 'Steady play'],
	[Infinity, 'Loose play'],
];

/** Every mistake, by its index among the shots, the costliest first. */
export function mistakesByCost({shots}: Review): number[] {
	return [...shots.entries()]
		.filter(([, shot]) => isMistake(shot))
		.sort(([, a], [, b]) => b.shotsLost - a.shotsLost)
		.map(([index]) => index);
}

/** `0.4 missiles`, `1 missile` or `7 missiles`: an estimate deserves no more digits. */
export function printShotsLost(shots: number, unit: Unit = 'missile'): string {
	return count(Number(shots.toFixed(shots < 3 ? 1 : 0)), unit);
}

/** How well a whole game was played, by the shots that its mistakes cost. */
export function describeVerdict(review: Review, unit: Unit = 'missile'): string {
	const {shots, shotsLost, adjustedShots} = review;
	if (!shots.some(isMistake)) {
		return 'Flawless play: not one shot was a mistake.';
	}

	const share = shotsLost / (adjustedShots ?? missileNumber(review, shots.length - 1));
	const [, verdict] = verdicts.find(([most]) => share <= most) ?? [];
	const saving = shotsLost < 0.5 ? 'next to nothing' : `about ${count(Math.round(shotsLost), unit)}`;
	return `${verdict}: better aim would save ${saving}.`;
}

const habits: Readonly<Record<Habit, readonly [advice: string, fault: string]>> = {
	repeat: ['Keep track of your shots.', 'Firing at a cell again'],
	'no-room': ['Check that a ship afloat fits before you fire.', 'Firing where none would fit'],
	'left-damaged': ['Finish a damaged ship before you search on.', 'Leaving one'],
	'wrong-end': ['After a hit, try the side with the most room.', 'Trying a cramped side'],
	crowding: ['Spread your search out.', 'Firing beside earlier shots'],
	rim: ['Leave the edges until late: fewer ships fit there.', 'Firing at them early'],
	'small-gap': ['Search the widest open water first.', 'Firing into smaller gaps'],
	weapon: ['Aim weapons at wide, unsearched water.', 'Aiming them elsewhere'],
};

/** The one habit to change: what to do, and what not doing it cost. */
export function describeHabit(
	{habit}: Review,
	unit: Unit = 'missile',
): {advice: string; cost: string} | undefined {
	if (!habit) {
		return undefined;
	}

	const [advice, fault] = habits[habit.name];
	return {advice, cost: `${fault} cost ${printShotsLost(habit.shotsLost, unit)}.`};
}

/** `Shot 12`, or `Around shot 12` for a mistake that was repeated. */
export function nameMoment(review: Review, {shots: [index, ...repeats]}: Moment): string {
	return `${repeats.length > 0 ? 'Around shot' : 'Shot'} ${missileNumber(review, index)}`;
}

/** What was fired at a moment, why that was a mistake, and what it cost. */
export function describeMoment(
	{shots}: Review,
	{shots: [index, ...repeats], shotsLost}: Moment,
	unit: Unit = 'missile',
): string {
	const reviewed = shots[index];
	if (!reviewed?.mistake) {
		throw new Error(`Shot ${index} is no mistake`);
	}

	const cause = repeats.length > 0 ? `That and ${repeats.length} more like it` : 'That';
	const advice = adviceFor(reviewed, reviewed.mistake.kind);
	return `${printAim(reviewed.shot)}, but ${advice}. ${cause} cost ${printShotsLost(shotsLost, unit)}.`;
}

/** Said when a hint is not at the cell that the odds put first. */
export function explainHint(board: BoardSize, odds: Odds, cell: Location): string | undefined {
	return odds.best && chanceAt(board, odds, cell) < chanceAt(board, odds, odds.best) - 0.005
		? `${printLocation(cell)} is not the likeliest cell, but it leaves less to search.`
		: undefined;
}
