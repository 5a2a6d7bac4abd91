import {text} from '../../common/schemas.ts';
import {command} from '../command.ts';
import type {TournamentsView, TournamentView} from './views.ts';

export const tournamentCommands = {
	/** Enters the player, or brings them back, and leads them to their game if it is ready. */
	joinTournament: command(() => ({name: text()})),
	leaveTournament: command(() => ({name: text()})),
	tournament: command(() => ({name: text()})).answers<TournamentView>(),
};

declare module '../views.ts' {
	interface Views {
		readonly tournaments: TournamentsView;
	}
}

declare module '../commands.ts' {
	interface Commands extends Readonly<typeof tournamentCommands> {}
}
