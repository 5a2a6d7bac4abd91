import {isSameName} from '../../common/player-names.ts';
import type {GameKind} from '../../engine/game/kinds.ts';
import {listChoices, quote, type Refusal, refuse} from '../../engine/refusal.ts';
import type {ServerSetupView} from '../../protocol/events/views.ts';
import type {TimedEvent} from '../../scoring/events.ts';
import type {ServerSetup as StoredSetup} from '../../storage/server/server-setup.ts';
import type {OnlinePlayers} from '../accounts/online-players.ts';
import type {Rooms} from '../games/rooms.ts';

/** The menu's line and the events, as everybody who is connected sees them. */
export class ServerSetup {
	view: ServerSetupView = {events: []};
	readonly #players: OnlinePlayers;
	readonly #rooms: Rooms;
	readonly #waiting: (() => void)[] = [];

	constructor(players: OnlinePlayers, rooms: Rooms) {
		this.#rooms = rooms;
		this.#players = players;
	}

	show({motd, events, deleted = []}: StoredSetup): void {
		this.view = {motd, events: events.filter((event) => !deleted.some(({id}) => id === event.id))};
		for (const wake of this.#waiting.splice(0)) {
			wake();
		}

		this.#players.broadcast({serverSetup: this.view});
		for (const {referee} of this.#rooms.all) {
			referee.setKind(this.withDeadline(referee.record.kind));
		}
	}

	/** A game under way is due when its event closes, which the admin may have changed. */
	withDeadline(kind: GameKind): GameKind {
		const event = kind.type === 'event' ? this.view.events.find(({id}) => id === kind.event.id) : undefined;
		return event && kind.type === 'event' ? {...kind, dueBy: event.until, isClosed: event.isClosed} : kind;
	}

	nextChange(): Promise<void> {
		return new Promise((resolve) => this.#waiting.push(resolve));
	}

	event(name: string): TimedEvent | Refusal {
		const {events} = this.view;
		const latest = events.slice(0, 8).map((event) => event.name);
		return (
			events.find((event) => isSameName(event.name, name.trim())) ??
			refuse(`There is no event ${quote(name)}${latest.length > 0 ? `; choose ${listChoices(latest)}` : ''}`)
		);
	}
}
