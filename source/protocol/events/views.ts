// What a server's host has set up for its players.
import {count} from '../../engine/notation/notation.ts';
import {titleOf} from '../../engine/rules/setup.ts';
import {type ClubEvent, type EventStanding, isOpen} from '../../scoring/events.ts';
import type {Ranking} from '../../scoring/scores.ts';

export type ClubView = {
	/** A line for the menu. */
	readonly motd?: string;
	/** The latest first. */
	readonly events: readonly ClubEvent[];
};

export type EventTable = ClubEvent & {
	/** How many of its games the player has used up. */
	readonly used: number;
	readonly ranking: Ranking<EventStanding & {readonly name: string}>;
};

/** The events that are open, or failing those the latest, whose result people will want to see. */
export function currentEvents({events}: ClubView, now: number): readonly ClubEvent[] {
	const open = events.filter((event) => isOpen(event, now));
	return open.length > 0 ? open : events.slice(0, 1);
}

/** `3 days left`, or `closed`. */
export function describeDeadline(event: ClubEvent, now: number): string {
	const minutes = Math.ceil((event.until - now) / 60_000);
	const [hours, days] = [Math.floor(minutes / 60), Math.floor(minutes / 60 / 24)];
	const left = days > 1 ? count(days, 'day') : hours > 1 ? count(hours, 'hour') : count(minutes, 'minute');
	return isOpen(event, now) ? `${left} left` : 'closed';
}

export function describeEvent(event: ClubEvent, now: number): string {
	return `${count(event.games, 'game')} of ${titleOf(event.rules)}, ${describeDeadline(event, now)}`;
}
