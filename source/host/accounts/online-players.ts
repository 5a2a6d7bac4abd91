import type {Notification, Views} from '../../protocol/views.ts';
import type {Connection} from '../connection.ts';
import type {Room} from '../games/room.ts';
import type {Player} from './player.ts';

/** Those who are connected, by their tokens. */
export class OnlinePlayers extends Map<Player['token'], Player> {
	readonly connections = new Set<Connection>();
	readonly #rooms = new WeakMap<Player, Map<string, Room>>();

	/** A player's own games that are being played, or that the disk does not have, by id. */
	roomsOf(player: Player): Map<string, Room> {
		const rooms = this.#rooms.get(player) ?? new Map<string, Room>();
		this.#rooms.set(player, rooms);
		return rooms;
	}

	broadcast(views: Partial<Views>, notifications: readonly Notification[] = []): void {
		for (const player of this.values()) {
			player.update(views, notifications);
		}
	}
}
