import type {Refusal} from '../../engine/refusal.ts';
import {isRefusal, refuse} from '../../engine/refusal.ts';
import type {Storage} from '../../storage/storage.ts';
import type {Lobby} from '../lobby/lobby.ts';
import type {Resources} from '../resources.ts';
import {storageCause} from '../resources.ts';
import type {OnlinePlayers} from './online-players.ts';

export type Renaming = {
	readonly resources: Resources;
	readonly players: OnlinePlayers;
	readonly lobby: Lobby | undefined;
};

/** Shows a player's new name wherever they are: on their own screens, in their games and in the lobby. */
export function showNewName(
	{resources, players, lobby}: Renaming,
	id: string,
	was: string | undefined,
	name: string,
): void {
	const player = players.get(id);
	const match = lobby?.seatOf({token: id});
	player?.setName(name);
	match?.room.referee.rename(match.side, name);
	for (const {referee} of player ? players.roomsOf(player).values() : []) {
		referee.rename(0, name);
	}

	if (was !== undefined && was !== name) {
		resources.log(`${JSON.stringify(was)} is now ${JSON.stringify(name)}`, {event: 'rename', was, name});
	}

	if (player) {
		lobby?.announce();
	}
}

/** Gives a player the first of these names that they may have. */
export async function renamePlayer(
	context: Renaming & {readonly storage: Storage},
	id: string,
	names: readonly string[],
): Promise<string | Refusal> {
	const {storage, players} = context;
	try {
		const was = (await storage('profile', id)).name;
		const name = await storage('rename', id, names);
		if (!isRefusal(name)) {
			showNewName(context, id, was, name);
			players.broadcast({}, [{type: 'scoresChanged'}]);
		}

		return name;
	} catch (error) {
		return refuse(`The name could not be saved: ${storageCause(error)}`, 'not-saved');
	}
}
