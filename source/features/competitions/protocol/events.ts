import type {Ranking} from '../../../scoring/scores.ts';
import {type EventStanding, isOpen, type TimedEvent} from '../scoring/marks.ts';

export type EventTable = TimedEvent & {
	/** How many of its games the player has used up. */
	readonly used: number;
	readonly ranking: Ranking<EventStanding & {readonly name: string}>;
};

/** The events that are open, or failing those the latest, whose result people will want to see. */
export function currentEvents(events: readonly TimedEvent[], now: number): readonly TimedEvent[] {
	const open = events.filter((event) => isOpen(event, now));
	return open.length > 0 ? open : events.slice(0, 1);
}
