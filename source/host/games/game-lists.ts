import {isDeepStrictEqual} from 'node:util';
import type {Game} from '../../engine/game/game.ts';
import {viewGame} from '../../engine/game/view.ts';
import {sides} from '../../engine/rules/rules.ts';
import type {Player} from '../accounts/player.ts';
import type {Room} from './room.ts';

/** The game as it was when each room last told of it. */
const toldOf = new WeakMap<Room, Game>();

/**
 * Tells a room's players, wherever they are not sitting at it, that their list of games has changed. A side hears
 * only of what it may see, so this gives away none of the other's shots. `players` are by side.
 */
export function refreshGameLists(room: Room, players: readonly (Player | undefined)[]): void {
	const {game} = room.referee;
	const before = toldOf.get(room) ?? room.storedGame;
	toldOf.set(room, game);
	for (const side of sides) {
		const elsewhere = [...(players[side]?.connections ?? [])].filter(
			(connection) => connection.room !== room,
		);
		if (elsewhere.length === 0 || game === before) {
			continue;
		}

		if (!before || !isDeepStrictEqual(viewGame(before, side), viewGame(game, side))) {
			for (const connection of elsewhere) {
				connection.update({}, [{type: 'gamesChanged'}]);
			}
		}
	}
}
