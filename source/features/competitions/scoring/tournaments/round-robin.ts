import type {Random} from '../../../../engine/random/random.ts';
import {drawGameId} from './first-shots.ts';
import type {Pairing, Round, Tournament} from './tournament.ts';
import {byeFor, isGame, roundsToMeetAll} from './tournament.ts';

/**
 * The next round by the circle method: one seat stays put, and the others move on by one each round. In an odd
 * field the fixed seat is empty, and whoever faces it rests, for no point. Whoever faces a player who is away has
 * a bye.
 */
export function pairRoundRobin({entrants, rounds}: Tournament, random: Random): Round {
	const circle = roundsToMeetAll(entrants.length);
	const turn = rounds.length;
	// With the first shots alternating like this, nobody has two more of them than of second shots.
	const seats = Array.from({length: (circle + 1) / 2}, (_, step): [number, number] => {
		const [one, other] = [(turn + step) % circle, step === 0 ? circle : (turn - step + circle) % circle];
		return (step === 0 ? turn : step) % 2 === 0 ? [one, other] : [other, one];
	});
	const pairings = seats.flatMap((pair): Pairing[] => {
		const [first, second] = pair.filter((entrant) => entrants[entrant]?.state === 'playing');
		if (first === undefined) {
			return [];
		}

		if (second !== undefined) {
			return [{first, second, game: drawGameId(random)}];
		}

		return [pair.includes(entrants.length) ? {first, result: {reason: 'bye'}} : byeFor(first)];
	});
	return [...pairings.filter(isGame), ...pairings.filter((pairing) => !isGame(pairing))];
}
