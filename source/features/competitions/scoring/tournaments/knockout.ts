// A knock-out's round has a pairing for every place in the bracket, from top to bottom, even an empty one.

import type {Random} from '../../../../engine/random/random.ts';
import {fairGame, firstShotLeads} from './first-shots.ts';
import type {Pairing, Round, Tournament} from './tournament.ts';
import {byeFor, hasLeft, pairedEntrants, winnerOf} from './tournament.ts';

/** The seeds from top to bottom, such that the best meet as late as they can: 0 3 1 2 for four places. */
export function bracketOrder(rounds: number): number[] {
	return rounds === 0 ? [0] : bracketOrder(rounds - 1).flatMap((seed) => [seed, 2 ** rounds - 1 - seed]);
}

/** Those who have come through to the next round, by place. A place that nobody has won is unset. */
function contenders({entrants, rounds, plannedRounds = 0}: Tournament): (number | undefined)[] {
	const places = rounds.at(-1)?.map(winnerOf) ?? bracketOrder(plannedRounds);
	return places.map((place) => {
		const entrant = entrants[place ?? -1];
		return entrant && !hasLeft(entrant) ? place : undefined;
	});
}

export function pairKnockout(tournament: Tournament, random: Random): Round {
	const places = contenders(tournament);
	const leads = firstShotLeads(tournament);
	return Array.from({length: places.length / 2}, (_, index): Pairing => {
		const [one, other] = places.slice(index * 2, index * 2 + 2).filter((place) => place !== undefined);
		if (one === undefined) {
			return {};
		}

		return other === undefined ? byeFor(one) : fairGame(one, other, leads, random);
	});
}

/** Whether an entrant has been put out of a knock-out. */
export function isKnockedOut({format, rounds}: Tournament, entrant: number): boolean {
	const latest = format === 'knockout' ? rounds.at(-1) : undefined;
	const own = latest?.find((pairing) => pairedEntrants(pairing).includes(entrant));
	return latest !== undefined && !(own && (own.result === undefined || winnerOf(own) === entrant));
}
