import {type EventStanding, isOpen, type TimedEvent} from '../../scoring/events.ts';
import type {Ranking} from '../../scoring/scores.ts';
import type {TournamentView} from '../tournaments/views.ts';
import type {WaysIn} from '../ways-in.ts';

export type ServerSetupView = {
	/** A line for the menu. */
	readonly motd?: string;
	/** The latest first. */
	readonly events: readonly TimedEvent[];
};

export type EventTable = TimedEvent & {
	/** How many of its games the player has used up. */
	readonly used: number;
	readonly ranking: Ranking<EventStanding & {readonly name: string}>;
};

/** The events that are open, or failing those the latest, whose result people will want to see. */
export function currentEvents({events}: ServerSetupView, now: number): readonly TimedEvent[] {
	const open = events.filter((event) => isOpen(event, now));
	return open.length > 0 ? open : events.slice(0, 1);
}

/** A pupil on the projector. */
export type ProjectorRow = {
	readonly player: string;
	readonly name: string;
	readonly isOnline: boolean;
	/** Unset until a game of theirs counts. */
	readonly rank?: number;
	readonly mark?: number;
	/** The games that have ended, with the share of the current one's ship cells that are hit. */
	readonly progress: number;
};

/** How people get in. A server that is stopped has no way in. */
export type Entrance = Partial<WaysIn> & {
	readonly pin?: {readonly digits: string; readonly isLocked: boolean};
};

/** What a class is shown of an event or a tournament. */
export type ProjectorView = Entrance & {
	readonly name: string;
	/** The rules and the length, in words. */
	readonly terms: string;
	readonly phase: 'waiting' | 'playing' | 'over';
	readonly games: number;
	readonly secondsLeft: number;

	/** Best first, or while the lesson waits in the order of arrival. */
	readonly rows: readonly ProjectorRow[];
	/** A tournament has a table or a bracket of its own, in place of marks and progress. */
	readonly tournament?: TournamentView;
};
