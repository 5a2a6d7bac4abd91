// This loads the matching library, so only the storage thread imports it.

import type {Random} from '../../../../engine/random/random.ts';
import {pairKnockout} from './knockout.ts';
import {pairRoundRobin} from './round-robin.ts';
import {pairSwiss} from './swiss.ts';
import type {Round, Tournament} from './tournament.ts';

const tooFew = 'fewer than two players were left';

/** The next round, or why there can be none. */
function pair(tournament: Tournament, random: Random): Round | string {
	const isFieldLeft = tournament.entrants.filter(({state}) => state === 'playing').length >= 2;
	switch (tournament.format) {
		case 'swiss':
			return isFieldLeft
				? (pairSwiss(tournament, random) ??
						'no further round could be paired without two players meeting again, or a second bye')
				: tooFew;
		case 'round-robin':
			return isFieldLeft ? pairRoundRobin(tournament, random) : tooFew;
		case 'knockout': {
			const round = pairKnockout(tournament, random);
			return round.some(({first}) => first !== undefined) ? round : 'nobody was left in it';
		}
	}
}

/** A tournament whose latest round is over, with its next round paired or else ended. */
export function withNextRound(tournament: Tournament, random: Random, time: number): Tournament {
	const {rounds, plannedRounds = 0} = tournament;
	if (rounds.length >= plannedRounds) {
		return {...tournament, ending: {time}};
	}

	const round = pair(tournament, random);
	return typeof round === 'string'
		? {...tournament, ending: {time, reason: round}}
		: {...tournament, rounds: [...rounds, round]};
}
