// What a server's host has set up for its players.
import type {ClubEvent, EventStanding} from '../scoring/events.ts';
import type {Ranking} from '../scoring/scores.ts';

export type ClubView = {
	/** A line for the menu. */
	readonly motd?: string;
	/** The latest first. */
	readonly events: readonly ClubEvent[];
};

export type EventTable = ClubEvent & {readonly ranking: Ranking<EventStanding & {readonly name: string}>};
