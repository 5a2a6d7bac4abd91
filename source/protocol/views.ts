// What the host shows a connection. It is all plain data, and built up from what that connection may see.

import type {Shot} from '../engine/game/shot.ts';
import type {Side} from '../engine/rules/rules.ts';
import type {PlayerView} from './accounts.ts';
import type {DayView, GameView} from './games/views.ts';

/** A feature adds its own, which a client reads through `GameStore.view`. */
export interface Views {
	readonly player: PlayerView;
	readonly today: DayView;
	/** The game that the connection sits at. */
	readonly game: GameView | null;
	/** The admin's line for the menu. */
	readonly motd: string | null;
}

/** A feature adds its own notifications, each under its type. */
// biome-ignore lint/suspicious/noEmptyInterface: it is filled by those who add to it
export interface Notifications {}

export type Notification =
	| Notifications[keyof Notifications]
	/** The connection has been given a place at a game, whether or not it has just asked for one. */
	| {readonly type: 'seated'}
	| {readonly type: 'shot'; readonly side: Side; readonly shot: Shot}
	| {readonly type: 'placed' | 'timeout' | 'away' | 'back'; readonly side: Side}
	/** Another copy of the game had played on, and this one now stands where that does. */
	| {readonly type: 'caughtUp'}
	/** The disk has begun to refuse this game, or has stopped. */
	| {readonly type: 'unsaved' | 'diskBack'}
	/** The player's list of games has changed, so a menu that shows it is to be loaded again. */
	| {readonly type: 'gamesChanged'}
	/** Something that the player was waiting for, such as a rematch, has come to nothing. */
	| {
			readonly type: 'calledOff';
			readonly reason: string;
			/** Set if this side has left the game, which its view shows too. */
			readonly side?: Side;
	  }
	/** A line from the admin. */
	| {readonly type: 'announcement'; readonly text: string}
	/** One sentence about something that the player takes part in. */
	| {readonly type: 'news'; readonly text: string; readonly subject?: string}
	/** Something that storage came across, such as a damaged file. */
	| {readonly type: 'notice'; readonly text: string}
	| {readonly type: 'progress'; readonly job: number; readonly done: number}
	/** An adjusted score of the player's has been worked out, so their history and form have changed. */
	| {readonly type: 'adjustedScoresChanged'}
	| {readonly type: 'scoresChanged'};

/** The views that have changed, and what happened to change them. */
export type Update = {readonly views: Partial<Views>; readonly notifications: readonly Notification[]};
