import {isRefusal, type Refusal} from '../../../../engine/refusal.ts';
import type {Handlers} from '../../../../host/context.ts';
import {needsName} from '../../../../protocol/accounts.ts';
import type {tournamentCommands} from '../../protocol/commands.ts';
import type {TournamentView} from '../../protocol/tournaments.ts';
import {withoutPlayer} from '../../scoring/tournaments/entries.ts';

export const tournamentHandlers: Handlers<typeof tournamentCommands> = {
	async tournament({connection, offers}, {name}): Promise<TournamentView | Refusal> {
		const {tournaments} = offers.competitions;
		const runner = await tournaments.find(name, connection.player);
		return isRefusal(runner) ? runner : tournaments.currentView(runner);
	},

	async joinTournament({connection, rooms, offers}, {name}): Promise<Refusal | undefined> {
		const {id} = connection.player;
		const guestProblem = needsName(connection.player, 'A tournament');
		if (guestProblem) {
			return guestProblem;
		}

		const {competitions} = offers;
		const runner = await competitions.tournaments.find(name, connection.player);
		const refusal = isRefusal(runner)
			? runner
			: await competitions.pins.admit(competitions.ofTournament(runner), id);
		if (!refusal) {
			// Whoever has dropped out of a game is likely to come back with the same command.
			rooms.rejoin(connection);
		}

		return refusal;
	},

	async leaveTournament({connection, offers}, {name}): Promise<Refusal | undefined> {
		const runner = await offers.competitions.tournaments.find(name, connection.player);
		return isRefusal(runner)
			? runner
			: runner.change((tournament) => withoutPlayer(tournament, connection.player.id));
	},
};
