import {ranksOf} from '../../../../scoring/scores.ts';
import type {PairedGame, Tournament, TournamentFormat} from './tournament.ts';
import {isGame, winnerOf} from './tournament.ts';

type Standing = {
	readonly entrant: number;
	readonly rank: number;
	readonly points: number;
	/** Breaks a tie on points; more is better. */
	readonly tieBreak: number;
};

/** By entrant. A win is a point, and so is a bye outside a round robin's own rest. */
export function pointsOf({entrants, rounds}: Tournament): number[] {
	const points = entrants.map(() => 0);
	for (const winner of rounds.flat().flatMap((pairing) => winnerOf(pairing) ?? [])) {
		points[winner] = (points[winner] ?? 0) + 1;
	}

	return points;
}

/** Whether the points of an entrant's opponent in this game go into their tie-break. */
const countsOpponent: Readonly<Record<TournamentFormat, (game: PairedGame, entrant: number) => boolean>> = {
	swiss: (game) => game.result !== undefined,
	// Everybody has the same opponents, so a tie is broken by the opponents that each player beat.
	'round-robin': (game, entrant) => winnerOf(game) === entrant,
	knockout: () => false,
};

/** Best first. Those who are level share a rank, and stand in the order of their seeds. */
export function tournamentStandings(tournament: Tournament): Standing[] {
	const points = pointsOf(tournament);
	const tieBreaks = points.map(() => 0);
	for (const game of tournament.rounds.flat().filter(isGame)) {
		for (const [entrant, opponent] of [
			[game.first, game.second],
			[game.second, game.first],
		] as const) {
			if (countsOpponent[tournament.format](game, entrant)) {
				tieBreaks[entrant] = (tieBreaks[entrant] ?? 0) + (points[opponent] ?? 0);
			}
		}
	}

	const rows = points
		.map((own, entrant) => ({entrant, points: own, tieBreak: tieBreaks[entrant] ?? 0}))
		.sort((a, b) => b.points - a.points || b.tieBreak - a.tieBreak);
	const ranks = ranksOf(rows, (row) => `${row.points} ${row.tieBreak}`);
	return rows.map((row, index) => ({...row, rank: ranks[index] ?? index + 1}));
}
