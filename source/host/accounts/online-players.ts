import type {HostEvent, Views} from '../../protocol/views.ts';
import type {Player} from './player.ts';

/** Those who are connected, by their tokens. */
export class Players extends Map<Player['token'], Player> {
	broadcast(views: Partial<Views>, events: readonly HostEvent[] = []): void {
		for (const player of this.values()) {
			player.update(views, events);
		}
	}
}
