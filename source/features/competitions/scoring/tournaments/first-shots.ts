import type {Random} from '../../../../engine/random/random.ts';
import {idAlphabet, randomText} from '../../../../engine/random/random.ts';
import type {PairedGame, Tournament} from './tournament.ts';
import {isGame} from './tournament.ts';

/** By entrant: in how many more games they have fired first than second. */
export function firstShotLeads({entrants, rounds}: Tournament): number[] {
	const leads = entrants.map(() => 0);
	for (const {first, second} of rounds.flat().filter(isGame)) {
		leads[first] = (leads[first] ?? 0) + 1;
		leads[second] = (leads[second] ?? 0) - 1;
	}

	return leads;
}

export function drawGameId(random: Random): string {
	return randomText(random, idAlphabet, 8);
}

/** A game in which whoever has had fewer first shots fires first. Between equals it is drawn. */
export function fairGame(one: number, other: number, leads: readonly number[], random: Random): PairedGame {
	const lead = (leads[one] ?? 0) - (leads[other] ?? 0);
	const [first, second] = (lead === 0 ? random(2) === 0 : lead < 0) ? [one, other] : [other, one];
	return {first, second, game: drawGameId(random)};
}
