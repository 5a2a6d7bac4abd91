import {type EventStanding, isOpen, type TimedEvent} from '../../scoring/events.ts';
import type {Ranking} from '../../scoring/scores.ts';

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
