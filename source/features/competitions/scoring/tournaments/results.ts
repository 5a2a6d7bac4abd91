import type {Random} from '../../../../engine/random/random.ts';
import type {Refusal} from '../../../../engine/refusal.ts';
import {isRefusal, refuse} from '../../../../engine/refusal.ts';
import {drawGameId} from './first-shots.ts';
import {pairKnockout} from './knockout.ts';
import type {Entrant, PairedGame, Pairing, Result, Tournament} from './tournament.ts';
import {isGame, pairedEntrants, winnerOf} from './tournament.ts';

export function withPairing(tournament: Tournament, old: Pairing, pairing: Pairing): Tournament {
	const rounds = tournament.rounds.map((round) =>
		round.includes(old) ? round.with(round.indexOf(old), pairing) : round,
	);
	return {...tournament, rounds};
}

/** Records how a game ended. Whoever did not come to it is left out of later rounds. */
export function withResult(tournament: Tournament, game: PairedGame, result: Result): Tournament {
	const absent =
		result.reason === 'no-show' ? pairedEntrants(game).filter((_, side) => side !== result.winner) : [];
	const entrants = tournament.entrants.map(
		(entrant, index): Entrant =>
			absent.includes(index) && entrant.state === 'playing' ? {...entrant, state: 'absent'} : entrant,
	);
	return {...withPairing(tournament, game, {...game, result}), entrants};
}

/** In a knock-out, the new winner of the game at this place takes the old one's place in the next round. */
function withBracketCorrected(
	tournament: Tournament,
	round: number,
	place: number,
	random: Random,
): Tournament | Refusal {
	const {rounds} = tournament;
	const next = rounds[round]?.[Math.floor(place / 2)];
	if (!next) {
		return tournament;
	}

	if (tournament.ending || round + 1 < rounds.length || (isGame(next) && next.result)) {
		return refuse(
			`The game that followed in round ${round + 1} has been decided, so round ${round} must stand`,
		);
	}

	const repaired = pairKnockout({...tournament, rounds: rounds.slice(0, round)}, random);
	return withPairing(tournament, next, repaired[Math.floor(place / 2)] ?? {});
}

type Ruling = {readonly tournament: Tournament; readonly round: number; readonly game: PairedGame};

/**
 * The admin's word that an entrant won their game in a round, counted from 1, or else in the latest. Rounds
 * that were paired since then stand, except in a knock-out. `game` is as it was before.
 */
export function withRuling(
	tournament: Tournament,
	winner: number,
	inRound: number | undefined,
	random: Random,
): Ruling | Refusal {
	const isTheirs = (pairing: Pairing): pairing is PairedGame =>
		isGame(pairing) && pairedEntrants(pairing).includes(winner);
	const round = inRound ?? tournament.rounds.length;
	const pairings = tournament.rounds[round - 1] ?? [];
	const game = pairings.find(isTheirs);
	if (!game) {
		const latest = tournament.rounds.findLastIndex((others) => others.some(isTheirs)) + 1;
		return refuse(
			latest === 0
				? 'That player has had no game yet'
				: `That player has no game in round ${round}; to correct their latest, add --round ${latest}`,
		);
	}

	if (winnerOf(game) === winner) {
		return {tournament, round, game};
	}

	const ruled = withPairing(tournament, game, {
		...game,
		result: {winner: game.first === winner ? 0 : 1, reason: 'admin'},
	});
	const corrected =
		tournament.format === 'knockout'
			? withBracketCorrected(ruled, round, pairings.indexOf(game), random)
			: ruled;
	return isRefusal(corrected) ? corrected : {tournament: corrected, round, game};
}

/** The same game under a new id, to be played from its start. */
export function withReplay(tournament: Tournament, game: PairedGame, random: Random): Tournament {
	return withPairing(tournament, game, {...game, game: drawGameId(random), hasBegun: undefined});
}
