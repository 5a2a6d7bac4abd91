import {listChoices, quote, type Refusal, refuse} from '../engine/refusal.ts';
import type {ClubView} from '../play/club.ts';
import type {ClubEvent} from '../scoring/events.ts';
import {isSameName} from '../scoring/roster.ts';
import type {Players} from './players.ts';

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
