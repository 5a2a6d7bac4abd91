// What the coach says on the full screen. It names one cell, the likeliest, and gives the reason for that cell.

import type {Location} from '../../engine/location.ts';
import {printAim, printLocation, printUse} from '../../engine/notation/notation.ts';
import type {BoardSize} from '../../engine/rules/rules.ts';
import {goodQuality, printRatio} from '../../solver/coach/grades.ts';
import type {Judgement, MistakeKind, Odds, Review} from '../../solver/types.ts';
import {isMistake} from '../../solver/types.ts';
import {chanceAt} from './analysis.ts';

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

/** The least skill, from 0 to 100, that earns each verdict. */
const verdicts: readonly (readonly [least: number, verdict: string])[] = [
	[90, 'Sharp play'],
	[75, 'Good play'],
	[55, 'Uneven play'],
	[0, 'Loose play'],
];

/** Every mistake, by its index among the shots, the costliest first. */
export function mistakesByCost({shots}: Review): number[] {
	return [...shots.entries()]
		.filter(([, shot]) => isMistake(shot))
		.sort(([, a], [, b]) => b.cost - a.cost)
		.map(([index]) => index);
}

/** A whole game in one sentence: how well it was played, and its costliest mistake. */
export function describeVerdict(review: Review): string {
	const costliest = review.shots[mistakesByCost(review)[0] ?? -1];
	if (!costliest?.mistake) {
		return 'Flawless play: not one shot was a mistake.';
	}

	const [, verdict] = verdicts.find(([least]) => review.accuracy >= least) ?? [];
	const cell = printAim(costliest.shot);
	return `${verdict}; the costliest mistake was ${cell}: ${adviceFor(costliest, costliest.mistake.kind)}.`;
}

/** Said when a hint is not at the cell that the odds put first. */
export function explainHint(board: BoardSize, odds: Odds, cell: Location): string | undefined {
	return odds.best && chanceAt(board, odds, cell) < chanceAt(board, odds, odds.best) - 0.005
		? `${printLocation(cell)} is not the likeliest cell, but it leaves less to search.`
		: undefined;
}
