import type {GameRecord} from '../../../engine/game/record.ts';
import {isGuestAt, playerIdAt} from '../../../engine/game/record.ts';
import {sides} from '../../../engine/rules/rules.ts';
import type {Room} from '../../../host/games/room.ts';
import {connectServerStorage, ignoreStorageError, type Resources} from '../../../host/resources.ts';
import type {HeadToHead} from '../../../protocol/games/views.ts';
import {firstRating} from '../ratings.ts';

/** A figure that the disk refuses is left out, since no duel should wait or fail for it. */
function orNothing<Value>(reading: Promise<Value>): Promise<Value | undefined> {
	return reading.catch(ignoreStorageError);
}

/** A guest has no rating, and is given as no id. */
export async function readRatings(
	resources: Resources,
	ids: readonly (string | undefined)[],
): Promise<(number | undefined)[]> {
	const ratings = await orNothing(connectServerStorage(resources).ratings.ofPlayers(ids));
	return ids.map((id, index) => (id === undefined || !ratings ? undefined : (ratings[index] ?? firstRating)));
}

async function readHeadToHead(resources: Resources, record: GameRecord): Promise<HeadToHead> {
	const ids = sides.map((side) => (isGuestAt(record, side) ? undefined : playerIdAt(record, side)));
	const [first, second] = ids;
	const storage = connectServerStorage(resources);
	const [ratings, rivalry] = await Promise.all([
		readRatings(resources, ids),
		first && second ? orNothing(storage.ratings.rivalry(first, second)) : undefined,
	]);
	return {ratings, wins: rivalry && [rivalry.wins, rivalry.losses]};
}

/** Shows a duel's players their ratings and the score between them, once those have been read. */
export function showHeadToHead(resources: Resources, room: Room): void {
	readHeadToHead(resources, room.referee.record)
		.then((headToHead) => {
			room.headToHead = headToHead;
			room.publish();
		})
		.catch(resources.onFault);
}
