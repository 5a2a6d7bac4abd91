import type {Rules, Side} from '../../../engine/rules/rules.ts';
import {comeBackMinutes} from '../../../protocol/games/views.ts';
import type {
	EntrantState,
	Pace,
	ResultReason,
	Stage,
	TournamentFormat,
} from '../scoring/tournaments/tournament.ts';

export type TournamentFacts = {
	readonly name: string;
	readonly format: TournamentFormat;
	readonly rules: Rules;
	readonly pace: Pace;
	readonly stage: Stage;
	/** The latest round to be paired, from 1. It is 0 before the start. */
	readonly round: number;
	readonly plannedRounds: number | undefined;
	readonly players: number;
	/** Whether any game of the latest round is undecided. */
	readonly hasOpenGames: boolean;
	readonly takesEntries: boolean;
	/** Those who came first, once it is over. */
	readonly winners: readonly string[];
	/** Rises with every change, so that a screen knows when to ask for the whole tournament again. */
	readonly revision: number;
};

/** `out`: beaten in a knock-out. */
export type PlayerState = EntrantState | 'out';

export type OwnPlace = {
	readonly entrant: number;
	readonly state: PlayerState;
	readonly rank: number;
	readonly points: number;
	/** Their part in the latest round, if they have one. */
	readonly pairing: PairingView | undefined;
};

/** `own` is unset for a player who has not entered. */
export type TournamentSummary = TournamentFacts & {readonly own: OwnPlace | undefined};

/** What every connection to a server is sent: the tournaments that are not over, and the latest that are. */
export type TournamentsView = readonly TournamentSummary[];

export type StandingView = {
	/** Tells players apart within the tournament. Once it has started, this is their seed, counted from 0. */
	readonly entrant: number;
	readonly rank: number;
	readonly name: string;
	readonly points: number;
	/** The points of their opponents in a Swiss, and of those whom they beat in a round robin. */
	readonly tieBreak: number;
	readonly state: PlayerState;
};

export type PairingView = {
	/** Whoever fires first comes first. One player has a bye, and an empty place in a bracket has none. */
	readonly players: readonly {readonly entrant: number; readonly name: string}[];
	/** `waiting`: the duel has yet to begin. */
	readonly state: 'waiting' | 'playing' | ResultReason;
	readonly winner?: Side;
	/** The id of the duel. */
	readonly game?: string;
	/** The duel's file cannot be read, so it waits for the admin. */
	readonly isDamaged?: boolean;
};

/** One tournament, the same for everybody. */
export type TournamentView = TournamentFacts & {
	readonly standings: readonly StandingView[];
	readonly rounds: readonly (readonly PairingView[])[];
	/** Why it ended before its last round. */
	readonly endedBecause: string | undefined;
};

/** How long a live game waits for a player who is not connected. */
export const noShowMinutes = comeBackMinutes;

/** Between live rounds, so that the last to finish can see how their game ended. */
export const breakSeconds = 5;
