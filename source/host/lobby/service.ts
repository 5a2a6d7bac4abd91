import {correspondenceCommands} from '../../protocol/correspondence/commands.ts';
import {chatCommands, duelCommands} from '../../protocol/lobby/commands.ts';
import type {Overview, Rating} from '../../protocol/scores/views.ts';
import type {Ranking} from '../../scoring/scores.ts';
import type {ServerStorage} from '../../storage/storage.ts';
import type {HostParts, Service} from '../context.ts';
import {correspondenceHandlers, rematchByCorrespondence} from '../correspondence/handlers.ts';
import {chatHandlers} from './chat-handlers.ts';
import {duelHandlers, offerRematch} from './duel-handlers.ts';
import {Lobby, type LobbyOptions} from './lobby.ts';
import {loadMutes} from './mutes.ts';

declare module '../context.ts' {
	interface Offers {
		/** Only a server has one. */
		readonly lobby?: Lobby;
	}
}

export default function startDuels(host: HostParts): Service {
	const {resources, players, rooms} = host;
	const commands = {...duelCommands, ...correspondenceCommands, ...chatCommands};
	const handlers = {...duelHandlers, ...correspondenceHandlers, ...chatHandlers};
	if (!resources.isServer) {
		return {commands, handlers};
	}

	const rematches: LobbyOptions['rematches'] = {
		live: (connection, room) => offerRematch({...host, connection}, room),
		correspondence: (connection, room) => rematchByCorrespondence({...host, connection}, room),
	};
	const lobby = new Lobby(resources, {players, rooms, rematches});
	return {
		commands,
		handlers,
		offers: {lobby},
		loadPlayer: loadMutes,
		restore: (): Promise<void> => lobby.restore(),
		arrive: (connection): void => lobby.arrive(connection),
		depart: (connection): void => lobby.depart(connection),
		overview: async ({connection}): Promise<Partial<Overview>> => ({
			correspondence: await lobby.correspondence.entries(connection.player.id, false),
		}),
		async followDirectory(): Promise<void> {
			const {directory} = host.storage as ServerStorage;
			await lobby.voidDuelsOfMoved(async (accounts) =>
				(await directory.holdersOfAccounts(accounts)).map(({player}) => player),
			);
			lobby.chat.setMutedPlayers(await directory.mutedPlayers());
		},
		ratings: ({player, serverStorage}): Promise<Ranking<Rating>> | undefined =>
			serverStorage?.ratings.ladder(player.id),
		close: (): void => lobby.close(),
	};
}
