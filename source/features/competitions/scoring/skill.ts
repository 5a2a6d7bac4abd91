import {sameLocation} from '../../../engine/location.ts';
import type {Review} from '../../../solver/types.ts';

/** How one game was played. */
export type GameSkill = {
	/** As in its review, from 0 to 100. */
	readonly skill: number;
	/** The shots that were not certain to hit. */
	readonly choices: number;
	/** Those of them that went to the likeliest cell, or to one that the admiral would take. */
	readonly matches: number;
};

/** More than any person manages: they would have to count layouts in their head. */
const plausibleShare = 0.8;
const falseAlarms = 1 / 1000;
/** Over many games, being only a little above the plausible share would be beyond chance too. */
const suspectShare = 0.95;

export function skillIn({accuracy, shots}: Review): GameSkill {
	const choices = shots.filter(({chance}) => chance < 1);
	const matches = choices.filter(
		({shot, grade, advised}) => grade === 'best' || sameLocation(shot.location, advised),
	);
	return {skill: accuracy, choices: choices.length, matches: matches.length};
}

/** The chance that somebody who matches the plausible share of their choices would miss no more than so many. */
function chanceOfSoFewMisses(choices: number, misses: number): number {
	// In logarithms, since a hundred games have thousands of choices.
	let term = choices * Math.log(plausibleShare);
	let chance = Math.exp(term);
	for (let missed = 1; missed <= misses; missed++) {
		term += Math.log(((choices - missed + 1) / missed) * ((1 - plausibleShare) / plausibleShare));
		chance += Math.exp(term);
	}

	return chance;
}

/** Whether these games match the solver's choices more closely than a person plausibly does. */
export function isSuspect(games: readonly GameSkill[]): boolean {
	const choices = games.reduce((sum, game) => sum + game.choices, 0);
	const matches = games.reduce((sum, game) => sum + game.matches, 0);
	return matches >= suspectShare * choices && chanceOfSoFewMisses(choices, choices - matches) < falseAlarms;
}

/** To one decimal; null for no games. */
export function meanSkill(games: readonly GameSkill[]): number | null {
	const total = games.reduce((sum, {skill}) => sum + skill, 0);
	return games.length === 0 ? null : Math.round((10 * total) / games.length) / 10;
}
