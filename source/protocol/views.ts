// What the host shows a connection. It is all plain data, and built up from what that connection may see.

import type {Shot} from '../engine/game/shot.ts';
import type {Side} from '../engine/rules/rules.ts';
import type {PlayerView} from './accounts/views.ts';
import type {CorrespondenceEntry} from './correspondence/views.ts';
import type {DayView, GameView} from './games/views.ts';
import type {ChatLine, LobbyView, MutesView, OfferView, PresenceView, WaitView} from './lobby/views.ts';

/** A feature adds its own, which a client reads through `GameStore.view`. */
export interface Views {
	readonly player: PlayerView;
	readonly today: DayView;
	/** The game that the connection sits at. */
	readonly game: GameView | null;
	readonly wait: WaitView | null;
	/** Only a server has one. */
	readonly lobby: LobbyView | null;
	/** Set while the connection follows the lobby. */
	readonly presence: PresenceView | null;
	readonly offer: OfferView | null;
	readonly mutes: MutesView;
	/** The admin's line for the menu. */
	readonly motd: string | null;
}

export type Notification =
	/** The connection has been given a place at a game, whether or not it has just asked for one. */
	| {readonly type: 'seated'}
	| {readonly type: 'shot'; readonly side: Side; readonly shot: Shot}
	| {readonly type: 'placed' | 'timeout' | 'away' | 'back'; readonly side: Side}
	/** Another copy of the game had played on, and this one now stands where that does. */
	| {readonly type: 'caughtUp'}
	/** The disk has begun to refuse this game, or has stopped. */
	| {readonly type: 'unsaved' | 'diskBack'}
	/** One of the player's duels has ended. */
	| {readonly type: 'duelEnded'; readonly game: GameView}
	/** One of the player's correspondence duels has begun to wait for them. */
	| {readonly type: 'duelWaits'; readonly entry: CorrespondenceEntry}
	/** The player's list of games has changed, so a menu that shows it is to be loaded again. */
	| {readonly type: 'gamesChanged'}
	/** A wait or an offer has come to nothing. */
	| {readonly type: 'calledOff'; readonly reason: string}
	/** A line from the admin. */
	| {readonly type: 'announcement'; readonly text: string}
	/** One sentence about something that the player takes part in. */
	| {readonly type: 'news'; readonly text: string}
	| {readonly type: 'chat'; readonly line: ChatLine}
	/** The admin has kicked or muted whoever has these names, so their lines are to be shown no more. */
	| {readonly type: 'chatTakenBack'; readonly names: readonly string[]}
	/** Something that storage came across, such as a damaged file. */
	| {readonly type: 'notice'; readonly text: string}
	| {readonly type: 'progress'; readonly job: number; readonly done: number}
	/** An adjusted score of the player's has been worked out, so their history and form have changed. */
	| {readonly type: 'adjustedScoresChanged'}
	| {readonly type: 'scoresChanged'};

/** The views that have changed, and what happened to change them. */
export type Update = {readonly views: Partial<Views>; readonly notifications: readonly Notification[]};
