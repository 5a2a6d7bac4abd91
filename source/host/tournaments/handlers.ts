import type {Refusal} from '../../engine/refusal.ts';
import {isRefusal, refuse} from '../../engine/refusal.ts';
import {refuseGuest} from '../../protocol/accounts/views.ts';
import type {tournamentCommands} from '../../protocol/tournaments/commands.ts';
import {withoutPlayer} from '../../scoring/tournaments/entries.ts';
import type {Handlers} from '../context.ts';

const onlyOnServers = refuse('Tournaments are played on a server');

export const tournamentHandlers: Handlers<typeof tournamentCommands> = {
	tournament: ({offers: {tournaments}}, {name}) => tournaments?.viewOf(name) ?? onlyOnServers,

	async joinTournament({connection, rooms, offers: {tournaments}}, {name}): Promise<Refusal | undefined> {
		const {id} = connection.player;
		if (!tournaments || id === undefined) {
			return tournaments ? refuseGuest('A tournament') : onlyOnServers;
		}

		const refusal = await tournaments.enter(name, id);
		if (!refusal) {
			// Whoever has dropped out of a game is likely to come back with the same command.
			rooms.rejoin(connection);
		}

		return refusal;
	},

	async leaveTournament({connection, offers: {tournaments}}, {name}): Promise<Refusal | undefined> {
		const runner = (await tournaments?.find(name)) ?? onlyOnServers;
		return isRefusal(runner)
			? runner
			: runner.change((tournament) => withoutPlayer(tournament, connection.player.id));
	},
};
