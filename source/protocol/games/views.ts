import type {TimeZone} from '../../common/time-zones.ts';
import type {Fleet} from '../../engine/fleet/fleet.ts';
import type {Policy} from '../../engine/game/kinds.ts';
import type {Note} from '../../engine/game/record.ts';
import type {GameState} from '../../engine/game/state.ts';
import type {View} from '../../engine/game/view.ts';
import type {Side} from '../../engine/rules/rules.ts';
import type {Outcome} from '../../scoring/scores.ts';
import type {Adjustment} from '../../solver/types.ts';

export {timeoutsToForfeit} from '../../engine/game/game.ts';

/** How long a live duel waits for a player who is away. */
export const comeBackMinutes = 2;
/** After a restart, how long a duel waits for both of its players before it is void. */
export const restartMinutes = 15;

/** The clocks of a live duel. Times are readings of `Clock.elapsed`. */
export type Timing = {
	/** When the turn, or the placing, runs out; unset while that clock is stopped. */
	readonly deadline?: number;
	/** By side: until when an absent player is waited for. */
	readonly awayUntil: readonly (number | undefined)[];
	/** Why no clock is running against anybody. */
	readonly pause?: 'stopping' | 'restart' | 'disk';
};

/** The skill and the luck of the side that sank a fleet. */
type AdjustedScore = Adjustment & {
	readonly side: Side;
	readonly shots: number;
	/** Whether somebody chose the fleet, which the figures cannot allow for. */
	readonly isChosen: boolean;
};

/** By side: the ratings of two people, and the duels that each has won against the other. A guest has neither. */
export type HeadToHead = {
	readonly ratings: readonly (number | undefined)[];
	readonly wins?: readonly number[];
};

/** The daily board of the moment. */
export type DayView = {
	readonly day: string;
	readonly endsAt: number;
	readonly timeZone: TimeZone;
	readonly serverName?: string;
};

export type GameView = View & {
	readonly id: string;
	/** By side. */
	readonly names: readonly string[];
	/** Why the game counts toward no table. */
	readonly unranked: string | undefined;
	readonly hasBegun: boolean;
	readonly isSaved: boolean;
	/** Why the latest moves are not on disk. */
	readonly saveProblem?: string;
	/** The game is over and saved, and its `outcome` is on its way. */
	readonly isScoring: boolean;
	readonly outcome?: Outcome;
	/** The game is over, and `adjustedScore` or `remarks` may yet come. */
	readonly isAdjusting: boolean;
	readonly adjustedScore?: AdjustedScore;
	/** What nemesis has noticed, as clauses. */
	readonly remarks?: readonly string[];
	/** In a solo game: the number of shots to get under, which follows from the player's earlier games. */
	readonly toBeat?: number;
	/** The viewer's own pencil marks. */
	readonly notes: readonly Note[];
	/** The legal fleet that placing starts from, and that stands if time runs out. */
	readonly draft?: Fleet;
	/** The fleet that the player last placed under these rules. */
	readonly lastFleet?: Fleet;
	/** At a shared keyboard, before a fleet is placed: who must take it. */
	readonly handover?: Side;
	readonly timing?: Timing;
	/** Of a correspondence duel: its deadline as it stands, and its code while that can be used. */
	readonly dueBy?: number;
	readonly code?: string;
	/** By side. */
	readonly wantsRematch?: readonly boolean[];
	/** By side, in a live duel. */
	readonly isPresent?: readonly boolean[];
	readonly headToHead?: HeadToHead;
};

/** A view without the parts that an ordinary shot changes. */
export type SteadyView = Omit<GameView, 'waters' | 'shooters' | 'hasBegun' | 'isSaved'>;

/** A game as a line in a list. */
export type GameSummary = {
	readonly id: string;
	readonly key: string;
	readonly policy: Policy;
	readonly title: string;
	readonly opponent?: string;
	/** Whether an unfinished duel is waiting for the player. */
	readonly isOwnTurn: boolean;
	readonly progress: string;
	readonly time: number;
	readonly unranked: string | undefined;
	readonly state: GameState;
	/** The player's own. */
	readonly shots: number;
	/** Whether those sank the fleet. Only then is there an adjusted score, once it has been worked out. */
	readonly hasSunk: boolean;
	readonly adjustedShots?: number;
	readonly isChosen: boolean;
	/** The sides that a review can be of, the player's own first; none until the game is over. */
	readonly shooters: readonly {readonly side: Side; readonly name: string}[];
};

export type GamePage = {readonly games: readonly GameSummary[]; readonly total: number};

export function isOwnTurn(view: GameView): boolean {
	return view.phase === 'battle' && view.turn === view.side;
}

export function mustPlace({phase, placed, side}: GameView): boolean {
	return phase === 'placing' && side !== undefined && !placed[side];
}
