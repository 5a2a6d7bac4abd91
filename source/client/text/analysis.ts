import {missileCount} from '../../engine/game/shot.ts';
import {cellIndex, type Location, sameLocation} from '../../engine/location.ts';
import {count, printLocation, printPercent, printSigned} from '../../engine/notation/notation.ts';
import type {BoardSize} from '../../engine/rules/rules.ts';
import type {Survival} from '../../protocol/analysis.ts';
import type {Form} from '../../scoring/game-index.ts';
import type {Judgement, Odds, Par, Review} from '../../solver/types.ts';

export type {Grade, Judgement, Odds, Par, Review, ReviewedShot} from '../../solver/types.ts';

export {isMistake} from '../../solver/types.ts';

/** The chance, from 0 to 1, that a cell holds a ship. */
export function chanceAt(board: BoardSize, odds: Odds, location: Location): number {
	return odds.chances[cellIndex(board, location)] ?? 0;
}

/** An estimate is marked, and never rounded to a certainty. */
export function printChance(chance: number, isExact = true): string {
	const isDoubtful = !isExact && chance > 0 && chance < 1;
	return isDoubtful
		? `~${printPercent(Math.min(99.9, Math.max(0.1, chance * 100)))}`
		: printPercent(chance * 100);
}

export const roughReview = 'The figures are rough: this game is too large to work out exactly.';

/** A game that did not sink the fleet has no adjusted score, and is not held to par. */
export function reviewFigures(review: Review, par: Par, isChosen = false): [label: string, value: string][] {
	const {accuracy, luck, hits, expectedHits, shots, adjustedShots, luckInShots} = review;
	const hitLuck = `${hits} hits, ${expectedHits.toFixed(1)} expected`;
	if (adjustedShots === undefined || luckInShots === undefined) {
		return [
			['Accuracy', printPercent(accuracy)],
			['Luck', `${printSigned(luck, 1)} (${hitLuck})`],
		];
	}

	return [
		['Accuracy', printPercent(accuracy)],
		['Adjusted', `${adjustedShots.toFixed(1)} shots${isChosen ? ', roughly: the fleet was chosen' : ''}`],
		['Luck', `${printSigned(luckInShots, 1)} shots (${hitLuck})`],
		['Par', `${par.shots} shots, against ${missileCount(shots.map(({shot}) => shot))}`],
	];
}

/** The verdict on a shot that has just been tried, in training or in a retry. */
export function describeJudgement(cell: Location, {mistake, advised, chance, odds}: Judgement): string {
	const shot = `${printLocation(cell)} (${printChance(chance, odds.exact)})`;
	const better = sameLocation(cell, advised) ? '' : ` The admiral would fire at ${printLocation(advised)}.`;
	return mistake ? `Wrong: ${shot}. ${mistake.reason}${better}` : `Right: ${shot}.${better}`;
}

/** Survival is measured by play, so a smaller gap than this says nothing. */
const tellingGap = 2;

export function describeSurvival({shots, usual}: Survival, attacker = 'the admiral'): string {
	const gap = shots - usual;
	const difference = gap > 0 ? 'well hidden' : 'easy to find';
	const verdict = Math.abs(gap) < tellingGap ? 'as good as random' : difference;
	return `Your fleet was ${verdict}: ${attacker} needs about ${Math.round(shots)} shots for such a fleet, and ${Math.round(usual)} for a random one.`;
}

/** Counted from 1: the missile that gave one of a review's shots. */
export function missileNumber({shots}: Review, index: number): number {
	return missileCount(shots.slice(0, index + 1).map(({shot}) => shot));
}

/** `Form 45.2 over 10 games, 2 discarded` */
export function describeForm({mean, games, dailies, pending, discarded, hinted}: Form): string {
	return [
		mean === undefined
			? 'No form yet'
			: `Form ${mean.toFixed(1)} over ${count(games, 'game')}${dailies > 0 ? ` (${dailies} daily)` : ''}`,
		...(pending > 0 ? [`${pending} being worked out`] : []),
		`${discarded} discarded`,
		...(hinted > 0 ? [`${hinted} with hints`] : []),
	].join(', ');
}
