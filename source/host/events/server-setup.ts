import type {GameKind} from '../../engine/game/kinds.ts';
import {listChoices, quote, type Refusal, refuse} from '../../engine/refusal.ts';
import type {ClubView} from '../../protocol/events/views.ts';
import type {ClubEvent} from '../../scoring/events.ts';
import {isSameName} from '../../scoring/accounts.ts';
import type {Players} from '../accounts/online-players.ts';

/** What a server's host has set up, as everybody who is connected sees it. */
export class Club {
	view: ClubView = {events: []};
	readonly #players: Players;

	constructor(players: Players) {
		this.#players = players;
	}

	show({motd, events}: ClubView): void {
		this.view = {motd, events};
		this.#players.broadcast({club: this.view});
		for (const {referee} of [...this.#players.values()].flatMap(({rooms}) => [...rooms.values()])) {
			referee.setKind(this.withDeadline(referee.record.kind));
		}
	}

	/** A game under way is due when its event closes, which the server's host may have changed. */
	withDeadline(kind: GameKind): GameKind {
		const event = kind.type === 'event' ? this.view.events.find(({id}) => id === kind.event.id) : undefined;
		return event && kind.type === 'event' ? {...kind, dueBy: event.until} : kind;
	}

	event(name: string): ClubEvent | Refusal {
		const {events} = this.view;
		const latest = events.slice(0, 8).map((event) => event.name);
		return (
			events.find((event) => isSameName(event.name, name.trim())) ??
			refuse(`There is no event ${quote(name)}${latest.length > 0 ? `; choose ${listChoices(latest)}` : ''}`)
		);
	}
}
