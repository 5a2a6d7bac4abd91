import type {HostParts, Service} from '../../../host/context.ts';
import type {Overview, Rating} from '../../../protocol/overview.ts';
import {localPlayer, type Ranking} from '../../../scoring/scores.ts';
import type {ServerStorage} from '../../../storage/storage.ts';
import {chatCommands, correspondenceCommands, duelCommands} from '../protocol.ts';
import {chatHandlers} from './chat-handlers.ts';
import {correspondenceHandlers, rematchByCorrespondence} from './correspondence/handlers.ts';
import {duelHandlers, offerRematch} from './duel-handlers.ts';
import {Lobby, type LobbyOptions} from './lobby.ts';
import {loadMutes} from './mutes.ts';

declare module '../../../host/context.ts' {
	interface Offers {
		readonly lobby: Lobby;
	}
}

export default function startDuels(host: HostParts<ServerStorage>): Service<ServerStorage> {
	const {resources, players, rooms, storage} = host;
	const rematches: LobbyOptions['rematches'] = {
		live: (connection, room) => offerRematch({...host, connection}, room),
		correspondence: (connection, room) => rematchByCorrespondence({...host, connection}, room),
	};
	const lobby = new Lobby(resources, {players, rooms, rematches});
	return {
		commands: {...duelCommands, ...correspondenceCommands, ...chatCommands},
		handlers: {...duelHandlers, ...correspondenceHandlers, ...chatHandlers},
		offers: {lobby},
		loadPlayer: loadMutes,
		restore: (): Promise<void> => lobby.restore(),
		async warmUp(): Promise<void> {
			await storage.ratings.ladder(localPlayer);
		},
		arrive: (connection): void => lobby.arrive(connection),
		depart: (connection): void => lobby.depart(connection),
		overview: async ({connection}): Promise<Partial<Overview>> => ({
			correspondence: await lobby.correspondence.entries(connection.player.id, false),
		}),
		async followDirectory(): Promise<void> {
			await lobby.voidDuelsOfMoved();
			lobby.chat.setMutedPlayers(await storage.directory.mutedPlayers());
		},
		followNames: async (): Promise<void> => lobby.publish(),
		ratings: ({player, serverStorage}): Promise<Ranking<Rating>> | undefined =>
			serverStorage?.ratings.ladder(player.id),
		allRatings: (): Promise<readonly Rating[]> => storage.ratings.ratedPlayers(),
		activityOf: (player): string | undefined =>
			lobby.matchmaker.waits.has(player) ? 'waiting for an opponent' : undefined,
		silence: (person): void =>
			players.broadcast({}, [{type: 'chatTakenBack', names: lobby.chat.namesOf(person)}]),
		prepareToStop: (): void => lobby.stopNewDuels(),
		close: (): void => lobby.close(),
	};
}
