import {tournamentCommands} from '../../protocol/tournaments/commands.ts';
import type {HostParts, Service} from '../context.ts';
import {tournamentHandlers} from './handlers.ts';
import {Tournaments} from './tournaments.ts';

declare module '../context.ts' {
	interface Offers {
		/** Only a server has them. */
		readonly tournaments?: Tournaments;
	}
}

export default function startTournaments({resources, players, offers: {lobby}}: HostParts): Service {
	const answering = {commands: tournamentCommands, handlers: tournamentHandlers};
	if (!lobby) {
		return answering;
	}

	const tournaments = new Tournaments(resources, {players, duels: lobby.arranged});
	return {
		...answering,
		offers: {tournaments},
		restore: (): Promise<void> => tournaments.restore(),
		arrive: (connection): void => tournaments.arrive(connection),
		async followDirectory(): Promise<void> {
			await tournaments.catchUp();
		},
		followNames: (): Promise<void> => tournaments.refreshNames(),
		close: (): void => tournaments.close(),
	};
}
