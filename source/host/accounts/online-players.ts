import {printable} from '../../engine/rules/setup.ts';
import type {Notification, Views} from '../../protocol/views.ts';
import type {Connection} from '../connection.ts';
import type {Player} from './player.ts';

/** Those who are connected, by their ids. */
export class OnlinePlayers extends Map<string, Player> {
	readonly connections = new Set<Connection>();

	broadcast(views: Partial<Views>, notifications: readonly Notification[] = []): void {
		for (const player of this.values()) {
			player.update(views, notifications);
		}
	}

	/** A line from the admin, for everybody. */
	announce(text: string): void {
		this.broadcast({}, [{type: 'announcement', text: printable(text.replace(/\s/g, ' '))}]);
	}
}
