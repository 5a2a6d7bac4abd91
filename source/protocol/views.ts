// What the host shows a connection. It is all plain data, and built up from what that connection may see.

import type {Fleet} from '../engine/fleet/fleet.ts';
import type {Policy} from '../engine/game/kinds.ts';
import type {Choices, KeptRules, Settings} from '../engine/accounts/profile.ts';
import type {Note} from '../engine/game/record.ts';
import type {HouseRule, Rules, Side} from '../engine/rules/rules.ts';
import type {Shot} from '../engine/game/shot.ts';
import type {View} from '../engine/game/view.ts';
import type {Career, Tally} from '../scoring/career.ts';
import type {Rung} from '../scoring/ratings.ts';
import type {Form, Standing} from '../scoring/game-index.ts';
import type {Outcome, Ranking, Score} from '../scoring/scores.ts';
import type {Adjustment} from '../solver/types.ts';
import type {ClubView} from './events/views.ts';
import type {ChatLine, CompanyView, MutesView, OfferView} from './lobby/views.ts';
import type {TimeZone} from '../common/time-zones.ts';

export type PlayerView = {
	readonly kind: 'local' | 'key' | 'guest';
	readonly name: string;
	readonly settings: Settings;
	readonly choices: Choices;
	readonly keptRules: readonly KeptRules[];
};

/** The clocks of a duel between people. Times are in milliseconds since 1970. */
export type Timing = {
	/** When the turn, or the placing, runs out; unset while that clock is stopped. */
	readonly deadline?: number;
	/** By side: until when an absent player is waited for. */
	readonly awayUntil: readonly (number | undefined)[];
	/** Why no clock is running against anybody. */
	readonly pause?: 'restart' | 'disk';
};

/** The skill and the luck of the side that sank a fleet. */
export type Appraisal = Adjustment & {
	readonly side: Side;
	readonly shots: number;
	/** Whether somebody chose the fleet, which the figures cannot allow for. */
	readonly isChosen: boolean;
	/** The mean shots of `admiral` under these rules. It may follow the rest. */
	readonly standard?: number;
};

/** By side: the ratings of two people, and the duels that each has won against the other. A guest has neither. */
export type DuelStanding = {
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
	/** The game is over, and `appraisal` or `remarks` may yet come. */
	readonly isAppraising: boolean;
	readonly appraisal?: Appraisal;
	/** What nemesis has noticed, as clauses. */
	readonly remarks?: readonly string[];
	/** The player's fewest shots under these rules, as the game was opened. */
	readonly best?: number;
	/** The viewer's own pencil marks. */
	readonly notes: readonly Note[];
	/** The legal fleet that placing starts from, and that stands if time runs out. */
	readonly draft?: Fleet;
	/** The fleet that the player last placed under these rules. */
	readonly lastFleet?: Fleet;
	/** At a shared keyboard, between turns: who must take it next. */
	readonly handover?: Side;
	readonly timing?: Timing;
	/** By side. */
	readonly wantsRematch?: readonly boolean[];
	/** By side, in a duel between people. */
	readonly isPresent?: readonly boolean[];
	readonly standing?: DuelStanding;
};

export type MatchChoices = {readonly rules: Rules; readonly house: HouseRule; readonly turnSeconds: number};

/** `isPublic`: others may watch. */
export type PrivateChoices = MatchChoices & {readonly isPublic?: boolean};

/** A place held for an opponent. In a private game, a friend joins by the code. */
export type WaitView = PrivateChoices & {
	readonly code?: string;
	/** Where the friend reaches the server, if its host has said. */
	readonly address?: {readonly host: string; readonly port: number};
};

/** As much of the lobby as every connection is sent. */
export type LobbyView = {
	/** The names in the queue for a quick match. */
	readonly waiting: readonly string[];
	readonly hasChat: boolean;
};

export type Views = {
	readonly player: PlayerView;
	readonly today: DayView;
	/** The game that the connection sits at. */
	readonly game: GameView | null;
	readonly wait: WaitView | null;
	/** Only a server has one. */
	readonly lobby: LobbyView | null;
	/** Set while the connection follows the lobby. */
	readonly company: CompanyView | null;
	readonly offer: OfferView | null;
	readonly mutes: MutesView;
	readonly club: ClubView;
};

export type HostEvent =
	/** The connection has been given a place at a game, whether or not it has just asked for one. */
	| {readonly type: 'seated'}
	| {readonly type: 'shot'; readonly side: Side; readonly shot: Shot}
	| {readonly type: 'placed' | 'timeout' | 'away' | 'back'; readonly side: Side}
	/** Another copy of the game had played on, and this one now stands where that does. */
	| {readonly type: 'caughtUp'}
	/** The disk has begun to refuse this game, or has stopped. */
	| {readonly type: 'unsaved' | 'diskBack'}
	/** One of the player's duels has ended. */
	| {readonly type: 'news'; readonly game: GameView}
	/** A wait or an offer has come to nothing. */
	| {readonly type: 'calledOff'; readonly reason: string}
	/** A line from the server's host. */
	| {readonly type: 'announcement'; readonly text: string}
	| {readonly type: 'chat'; readonly line: ChatLine}
	/** Something that storage came across, such as a damaged file. */
	| {readonly type: 'notice'; readonly text: string}
	| {readonly type: 'progress'; readonly job: number; readonly done: number}
	/** An adjusted score of the player's has been worked out, so their history and form have changed. */
	| {readonly type: 'figuresChanged'}
	| {readonly type: 'scoresChanged'};

/** The views that have changed, and what happened to change them. */
export type Update = {readonly views: Partial<Views>; readonly events: readonly HostEvent[]};

/** A game as a line in a list. */
export type GameSummary = {
	readonly id: string;
	readonly key: string;
	readonly policy: Policy;
	readonly title: string;
	readonly progress: string;
	readonly time: number;
	readonly unranked: string | undefined;
	readonly state: 'unfinished' | 'finished' | 'discarded' | 'won' | 'lost' | 'void';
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

export type Table = {readonly key: string; readonly ranking: Ranking<Score>};

/** The player's form under one set of rules. */
export type FormView = {
	readonly key: string;
	readonly form?: Form;
	/** Only a server has one. */
	readonly formTable?: Ranking<Standing & {readonly name: string}>;
};

export type Scores = {
	readonly tables: readonly (Table & FormView & {readonly own?: Tally})[];
	readonly daily: {
		readonly day: string;
		readonly ranking: Ranking<Score>;
		readonly streak: number;
		readonly bestStreak: number;
		/** The player's ranked boards by the shots that they took. */
		readonly spread: Tally['histogram'];
	};
	readonly duels: Career['duels'];
	/** Only a server has one. */
	readonly ladder: Ranking<Rung> | undefined;
};

export function isOwnTurn(view: GameView): boolean {
	return view.phase === 'battle' && view.turn === view.side;
}

export function mustPlace({phase, placed, side}: GameView): boolean {
	return phase === 'placing' && side !== undefined && !placed[side];
}
