import {text} from '../../../common/schemas.ts';
import {command} from '../../../protocol/command.ts';
import type {Ranking} from '../../../scoring/scores.ts';
import {type EventStanding, isOpen, type TimedEvent} from '../scoring/marks.ts';
import type {TournamentsView, TournamentView} from './tournaments.ts';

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

export const eventCommands = {
	/** Opens the player's unfinished game in the event of this name, or else their next. It waits for a lesson to start. */
	openEvent: command(() => ({name: text()})),
	/** Enters a lesson's waiting room. */
	joinEvent: command(() => ({name: text()})),
	standings: command(() => ({name: text()})).answers<EventTable>(),
};

export const tournamentCommands = {
	/** Enters the player, or brings them back, and leads them to their game if it is ready. */
	joinTournament: command(() => ({name: text()})),
	leaveTournament: command(() => ({name: text()})),
	tournament: command(() => ({name: text()})).answers<TournamentView>(),
};

declare module '../../../protocol/commands.ts' {
	interface Commands extends Readonly<typeof eventCommands & typeof tournamentCommands> {}
}

declare module '../../../protocol/views.ts' {
	interface Views {
		/** The latest first. */
		readonly events: readonly TimedEvent[];
		readonly tournaments: TournamentsView;
	}
}

declare module '../../../client/actions.ts' {
	interface StartCommands {
		readonly openEvent: true;
		readonly joinTournament: true;
	}
}
