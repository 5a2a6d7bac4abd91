import {cellIndex, type Location} from '../engine/location.ts';
import {printLocation, printPercent, printSigned} from '../engine/notation.ts';
import type {BoardSize} from '../engine/rules.ts';
import type {Odds, Review} from '../solver/types.ts';

export type {Grade, Odds, Review, ReviewedShot} from '../solver/types.ts';

export {isMistake} from '../solver/types.ts';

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

export function reviewFigures({
	accuracy,
	luck,
	hits,
	expectedHits,
	par,
	shots,
}: Review): [label: string, value: string][] {
	return [
		['Accuracy', printPercent(accuracy)],
		['Luck', `${printSigned(luck, 1)} (${hits} hits, ${expectedHits.toFixed(1)} expected)`],
		['Par', `${par} shots, against ${shots.length}`],
	];
}

/** `shot 12, B5: -18.0%` */
export function describeCost(review: Review, index: number): string {
	const reviewed = review.shots[index];
	return reviewed
		? `shot ${index + 1}, ${printLocation(reviewed.shot.location)}: -${printChance(reviewed.cost)}`
		: '';
}
