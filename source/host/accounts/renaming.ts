import {zonedDayOf} from '../../common/time-zones.ts';
import {isRefusal, type Refusal, refuse} from '../../engine/refusal.ts';
import type {Storage} from '../../storage/storage.ts';
import type {Lobby} from '../lobby/lobby.ts';
import {type Resources, storageCause} from '../resources.ts';
import type {OnlinePlayers} from './online-players.ts';

export type Renaming = {
	readonly resources: Resources;
	readonly storage: Storage;
	readonly players: OnlinePlayers;
	readonly lobby: Lobby | undefined;
};

/** Gives a player the first of these names that they may have, on disk and wherever they are on show. */
export async function renamePlayer(
	{resources, storage, players, lobby}: Renaming,
	id: string,
	names: readonly string[],
): Promise<string | Refusal> {
	let was: string | undefined;
	let name: string | Refusal;
	try {
		was = (await storage('profile', id)).name;
		name = await storage('rename', id, names, zonedDayOf(resources.timeZone)(resources.clock.now()));
	} catch (error) {
		return refuse(`The name could not be saved: ${storageCause(error)}`, 'not-saved');
	}

	if (isRefusal(name)) {
		return name;
	}

	const player = players.get(id);
	player?.setName(name);
	const match = lobby?.seatOf({token: id});
	match?.room.referee.rename(match.side, {kind: 'player', id, name});
	if (player) {
		for (const {referee} of players.roomsOf(player).values()) {
			referee.rename(0, player.asContestant(referee.record.contestants[0]));
		}
	}

	if (was !== undefined && was !== name) {
		resources.log(`${JSON.stringify(was)} is now ${JSON.stringify(name)}`, {event: 'rename', was, name});
	}

	lobby?.announce();
	players.broadcast({}, [{type: 'scoresChanged'}]);
	return name;
}
