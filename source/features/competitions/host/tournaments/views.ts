import type {
	PairingView,
	StandingView,
	TournamentSummary,
	TournamentView,
} from '../../protocol/tournaments.ts';
import {entryProblem} from '../../scoring/tournaments/entries.ts';
import {isKnockedOut} from '../../scoring/tournaments/knockout.ts';
import {tournamentStandings} from '../../scoring/tournaments/standings.ts';
import type {PairedGame, Pairing, Tournament} from '../../scoring/tournaments/tournament.ts';
import {isGame, isUndecided, pairedEntrants, stageOf} from '../../scoring/tournaments/tournament.ts';

/** What a view takes from the running server, since it is not stored with the tournament. */
type Circumstances = {
	readonly revision: number;
	nameOf(player: string): string;
	hasBegun(game: PairedGame): boolean;
	isDamaged?(pairing: Pairing): boolean;
};

export function viewTournament(
	tournament: Tournament,
	{revision, nameOf, hasBegun, isDamaged}: Circumstances,
): TournamentView {
	const {name, format, rules, pace, plannedRounds, entrants, rounds, ending} = tournament;
	const names = entrants.map(({player}) => nameOf(player));
	const standings = tournamentStandings(tournament).map((standing): StandingView => {
		const state = entrants[standing.entrant]?.state ?? 'playing';
		const isOut = (state === 'playing' || state === 'absent') && isKnockedOut(tournament, standing.entrant);
		return {...standing, name: names[standing.entrant] ?? '', state: isOut ? 'out' : state};
	});
	function undecidedState(pairing: Pairing): PairingView['state'] {
		if (!isGame(pairing)) {
			return 'bye';
		}

		return hasBegun(pairing) ? 'playing' : 'waiting';
	}

	const viewPairing = (pairing: Pairing): PairingView => ({
		players: pairedEntrants(pairing).map((entrant) => ({entrant, name: names[entrant] ?? ''})),
		state: pairing.result?.reason ?? undecidedState(pairing),
		winner: pairing.result?.winner,
		game: pairing.game,
		isDamaged: !pairing.result && isDamaged?.(pairing),
	});
	// A knock-out is won only by winning its final.
	const hasWon = ({rank, points}: StandingView): boolean =>
		rank === 1 && points >= (format === 'knockout' ? (plannedRounds ?? 1) : 1);
	return {
		name,
		format,
		rules,
		pace,
		plannedRounds,
		revision,
		standings,
		stage: stageOf(tournament),
		round: rounds.length,
		players: entrants.length,
		hasOpenGames: rounds.at(-1)?.some(isUndecided) ?? false,
		takesEntries: entryProblem(tournament) === undefined,
		winners: ending ? standings.filter(hasWon).map((standing) => standing.name) : [],
		rounds: rounds.map((round) => round.map(viewPairing)),
		endedBecause: ending?.reason,
	};
}

export function summarizeFor(entrant: number | undefined, view: TournamentView): TournamentSummary {
	const {standings, rounds, endedBecause: _, ...facts} = view;
	const standing = standings.find((row) => row.entrant === entrant);
	const pairing =
		standing && rounds.at(-1)?.find(({players}) => players.some((player) => player.entrant === entrant));
	return {
		...facts,
		own: standing && {
			entrant: standing.entrant,
			state: standing.state,
			rank: standing.rank,
			points: standing.points,
			pairing,
		},
	};
}
