import type {Rules, Side} from '../../engine/rules/rules.ts';
import type {
	EntrantState,
	Pace,
	ResultReason,
	Stage,
	TournamentFormat,
} from '../../scoring/tournaments/tournament.ts';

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
	readonly takesEntries: boolean;
	/** Those who came first, once it is over. */
	readonly winners: readonly string[];
	/** Rises with every change, so that a screen knows when to ask for the whole tournament again. */
	readonly revision: number;
};

/** `out`: beaten in a knock-out. */
export type PlayerState = EntrantState | 'out';

export type TournamentSummary = TournamentFacts & {
	/** Unset for a player who has not entered. */
	readonly own?: {
		readonly entrant: number;
		readonly state: PlayerState;
		/** Whom they have yet to finish playing in this round. */
		readonly opponent?: string;
	};
};

/** What every connection to a server is sent: the tournaments that are not over, and the latest that are. */
export type TournamentsView = readonly TournamentSummary[];

export type StandingView = {
	/** Tells players apart within the tournament. Once it has started, this is their seed, counted from 0. */
	readonly entrant: number;
	readonly rank: number;
	readonly name: string;
	readonly points: number;
	/** The points of their opponents, added up. */
	readonly opponentPoints: number;
	readonly state: PlayerState;
};

export type PairingView = {
	/** Whoever fires first comes first. One player has a bye, and an empty place in a bracket has none. */
	readonly players: readonly {readonly entrant: number; readonly name: string}[];
	/** `waiting`: a player has yet to come. */
	readonly state: 'waiting' | 'playing' | 'bye' | ResultReason;
	readonly winner?: Side;
	/** The id of the duel, once it has begun. */
	readonly game?: string;
};

/** One tournament, the same for everybody. */
export type TournamentView = TournamentFacts & {
	readonly standings: readonly StandingView[];
	readonly rounds: readonly (readonly PairingView[])[];
	/** Why it ended early, or what it is waiting for. */
	readonly note: string | undefined;
};
