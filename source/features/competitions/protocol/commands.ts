import {text} from '../../../common/schemas.ts';
import {command} from '../../../protocol/command.ts';
import type {TimedEvent} from '../scoring/marks.ts';
import type {EventTable} from './events.ts';
import type {TournamentsView, TournamentView} from './tournaments.ts';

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
