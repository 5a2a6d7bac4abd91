import type {Refusal} from '../../engine/refusal.ts';
import {isRefusal, refuse} from '../../engine/refusal.ts';
import type {Context, HostParts} from '../context.ts';
import {storageCause} from '../resources.ts';

export type Renaming = Pick<HostParts, 'resources' | 'players' | 'rooms'>;

/** Shows a player's new name wherever they are: on their own screens and in their games. */
export function showNewName(
	{resources, players, rooms}: Renaming,
	id: string,
	was: string | undefined,
	name: string,
): void {
	players.get(id)?.setName(name);
	for (const {room, side} of rooms.seatsOf({id})) {
		room.referee.rename(side, name);
	}

	if (was !== undefined && was !== name) {
		resources.log(`${JSON.stringify(was)} is now ${JSON.stringify(name)}`, {event: 'rename', was, name});
	}
}

/** Gives a player the first of these names that they may have. */
export async function renamePlayer(
	context: Renaming & Pick<Context, 'storage' | 'services'>,
	id: string,
	names: readonly string[],
): Promise<string | Refusal> {
	const {storage, players, services} = context;
	try {
		const was = (await storage.profiles.profile(id)).name;
		const name = await storage.names.rename(id, names);
		if (!isRefusal(name)) {
			showNewName(context, id, was, name);
			players.broadcast({}, [{type: 'scoresChanged'}]);
			await Promise.all(services.map((service) => service.followNames?.().catch(storageCause)));
		}

		return name;
	} catch (error) {
		return refuse(`The name could not be saved: ${storageCause(error)}`, 'not-saved');
	}
}
