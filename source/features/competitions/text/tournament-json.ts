// The fields that exports and `--json` give of a tournament, to the admin and to players. Scripts rely on them.

import type {TournamentFacts, TournamentView} from '../protocol/tournaments.ts';

type Fields = Record<string, string | number | null>;

export function tournamentJson(facts: TournamentFacts): Fields {
	const {name, format, rules, pace, stage, round, plannedRounds, players} = facts;
	return {
		name,
		format,
		mode: rules.key,
		clock: pace.type === 'live' ? pace.turnSeconds : null,
		days: pace.type === 'days' ? pace.days : null,
		state: stage,
		round,
		rounds: plannedRounds ?? null,
		players,
	};
}

export function pairingsJson({rounds}: TournamentView): Fields[] {
	return rounds.flatMap((pairings, index) =>
		pairings
			.filter(({players}) => players.length > 0)
			.map(({players, winner, game, state}) => ({
				round: index + 1,
				first: players[0]?.name ?? null,
				second: players[1]?.name ?? null,
				winner: players[winner ?? -1]?.name ?? null,
				game: game ?? null,
				result: state === 'waiting' || state === 'playing' ? null : state,
			})),
	);
}
