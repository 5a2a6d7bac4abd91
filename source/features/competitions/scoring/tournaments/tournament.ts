// A tournament as it is stored: who entered, who was paired with whom, and how each game ended.
// Everything else, such as the standings, is worked out from that.

import type {Rules, Side} from '../../../../engine/rules/rules.ts';

export const tournamentFormats = ['swiss', 'knockout', 'round-robin'] as const;
export type TournamentFormat = (typeof tournamentFormats)[number];

export const mostEntrants = 256;
/** A round robin has as many rounds as players, and half the square of that in games. */
export const mostRoundRobinEntrants = 64;
export const mostRounds = 64;
export const mostDaysARound = 14;

/** Live games on a clock, or duels that the players have some days for. */
export type Pace =
	{readonly type: 'live'; readonly turnSeconds: number} | {readonly type: 'days'; readonly days: number};

/**
 * `absent` players missed a game, and are left out until they come back. One who has `withdrawn` may join again,
 * but only the admin brings back one who was `removed`. A `merged` one's account was joined to that of another
 * entrant, who plays on.
 */
export const entrantStates = ['playing', 'absent', 'withdrawn', 'removed', 'merged'] as const;
export type EntrantState = (typeof entrantStates)[number];

export type Entrant = {readonly player: string; readonly state: EntrantState};

/** `forfeit`: the loser withdrew. `admin`: the admin decided it. */
export const resultReasons = ['played', 'bye', 'no-show', 'forfeit', 'admin'] as const;
export type ResultReason = (typeof resultReasons)[number];

/** With no winner, nobody scores. */
export type Result = {readonly winner?: Side; readonly reason: ResultReason};

/**
 * Players are indexes into the entrants. `first` fires first. One player alone has a bye, and a place in a
 * knock-out that nobody has reached has neither.
 */
export type Pairing = {
	readonly first?: number;
	readonly second?: number;
	/** The id of the duel, chosen before it begins, so that a restart cannot begin it twice. It is removed if the duel is never played. */
	readonly game?: string;
	/** Its duel has been saved, so one that cannot be found was lost. */
	readonly hasBegun?: boolean;
	readonly result?: Result;
};

export type PairedGame = Pairing & {readonly first: number; readonly second: number};

export type Round = readonly Pairing[];

export type Tournament = {
	readonly id: string;
	readonly name: string;
	/** Whom it is for, as `ForClass` has it. */
	readonly classId?: string;
	readonly format: TournamentFormat;
	readonly rules: Rules;
	readonly pace: Pace;
	readonly createdAt: number;
	/** The number of rounds. The admin may choose it, and otherwise it is set at the start. */
	readonly plannedRounds?: number;
	/** Put in order of rating at the start, and from then on known by their index. */
	readonly entrants: readonly Entrant[];
	readonly rounds: readonly Round[];
	/** Duels that are still open although their result is settled. Each must be ended: as void, if it has no winner. */
	readonly duelsToEnd?: readonly {readonly game: string; readonly winner?: Side}[];
	/** `reason` says why it ended before its last round. */
	readonly ending?: {readonly time: number; readonly reason?: string};
};

export type Stage = 'open' | 'running' | 'finished';

export function stageOf({rounds, ending}: Tournament): Stage {
	if (ending) {
		return 'finished';
	}

	return rounds.length > 0 ? 'running' : 'open';
}

export function pairedEntrants({first, second}: Pairing): number[] {
	return [first ?? [], second ?? []].flat();
}

export function isGame(pairing: Pairing): pairing is PairedGame {
	return pairing.first !== undefined && pairing.second !== undefined;
}

export function isUndecided(pairing: Pairing): pairing is PairedGame {
	return isGame(pairing) && pairing.result === undefined;
}

export function winnerOf(pairing: Pairing): number | undefined {
	const side = pairing.result?.winner;
	return side === undefined ? undefined : pairedEntrants(pairing)[side];
}

/** A round without an opponent that is worth a win. */
export function byeFor(entrant: number): Pairing {
	return {first: entrant, result: {winner: 0, reason: 'bye'}};
}

export function hasLeft({state}: Entrant): boolean {
	return state !== 'playing' && state !== 'absent';
}

/** A player's index among the entrants. */
export function entrantOf({entrants}: Tournament, player: string | undefined): number | undefined {
	const index = entrants.findIndex((entrant) => entrant.player === player && entrant.state !== 'merged');
	return index < 0 ? undefined : index;
}

/** The game that an entrant has yet to finish. */
export function currentGame({rounds}: Tournament, entrant: number): PairedGame | undefined {
	return rounds
		.at(-1)
		?.filter(isUndecided)
		.find((pairing) => pairedEntrants(pairing).includes(entrant));
}

export function isRoundOver({rounds}: Tournament): boolean {
	return !rounds.at(-1)?.some(isUndecided);
}

/** The rounds that it takes for everybody to meet everybody. An odd field needs one more, for the byes. */
export function roundsToMeetAll(players: number): number {
	return players % 2 === 0 ? players - 1 : players;
}
