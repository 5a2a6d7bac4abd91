import pLimit from 'p-limit';
import {isSameName, parseName} from '../../../common/player-names.ts';
import {isRefusal, quote, type Refusal, refuse} from '../../../engine/refusal.ts';
import type {HostParts} from '../../../host/context.ts';
import type {ServerStorage} from '../../../storage/storage.ts';
import type {ProjectorContent} from '../protocol/projector.ts';
import {isOpen, type TimedEvent} from '../scoring/marks.ts';
import type {Deleted, Pin} from '../store/club-file.ts';
import type {Events} from './events.ts';
import {projectEvent, projectTournament} from './projector.ts';
import type {Runner} from './tournaments/runner.ts';
import type {Tournaments} from './tournaments/tournaments.ts';

/** An event or a tournament, as far as its name, its PIN and the projector go. */
export type Competition = {
	readonly type: Pin['type'];
	readonly id: string;
	readonly name: string;
	/** Whether people can still come in. */
	readonly isOpen: boolean;
	/** Does whatever else it takes to enter somebody who has come by the PIN. */
	enter?(player: string): Promise<Refusal | undefined>;
	project(): Promise<ProjectorContent>;
	/** Hides it from everybody. All that is stored of it stays. */
	delete(): Promise<void>;
};

/** A server's events and tournaments, no two of which have one name. */
export class Competitions {
	readonly events: Events;
	readonly tournaments: Tournaments;
	readonly #host: HostParts<ServerStorage>;
	/** One is named at a time, or two could take the same name. */
	readonly #inTurn = pLimit(1);

	constructor(host: HostParts<ServerStorage>, events: Events, tournaments: Tournaments) {
		this.#host = host;
		this.events = events;
		this.tournaments = tournaments;
	}

	async all(): Promise<Competition[]> {
		const runners = await this.tournaments.all();
		return [
			...this.events.all.map((event) => this.ofEvent(event)),
			...runners.map((runner) => this.ofTournament(runner)),
		];
	}

	async find(name: string): Promise<Competition | Refusal> {
		return (
			(await this.all()).find((competition) => isSameName(competition.name, name.normalize('NFC').trim())) ??
			refuse(`There is no event or tournament called ${quote(name)}`)
		);
	}

	/** Makes or brings back a competition under a name that no other has. `advice` follows the refusal of a taken one. */
	withFreeName<Result>(
		typed: string,
		make: (name: string) => Promise<Result>,
		advice = '',
	): Promise<Result | Refusal> {
		return this.#inTurn(async () => {
			const name = parseName(typed);
			if (isRefusal(name)) {
				return name;
			}

			const isTaken = !isRefusal(await this.find(name));
			return isTaken
				? refuse(`There is an event or a tournament called ${name} already${advice}`)
				: make(name);
		});
	}

	/** Undoes `delete`, under the name that is given. */
	async restore(deleted: Deleted): Promise<Refusal | undefined> {
		if (deleted.type === 'tournament') {
			return this.tournaments.undelete(deleted.id, deleted.name);
		}

		this.events.show(await this.#host.storage.competitions.restoreCompetition(deleted));
		return undefined;
	}

	async pinOf({id}: Pick<Competition, 'id'>): Promise<Pin | undefined> {
		return (await this.#pins()).find((pin) => pin.id === id);
	}

	/** The PINs of the competitions that people can still come into. */
	async openPins(): Promise<{pin: Pin; competition: Competition}[]> {
		const open = (await this.all()).filter((competition) => competition.isOpen);
		const pins = open.length > 0 ? await this.#pins() : [];
		return pins.flatMap((pin) => {
			const competition = open.find(({id}) => id === pin.id);
			return competition && !pin.isLocked ? [{pin, competition}] : [];
		});
	}

	/** It is yet to be saved. */
	async makePin({type, id}: Pick<Competition, 'type' | 'id'>): Promise<Pin> {
		const taken = (await this.#pins()).map(({digits}) => digits);
		let digits: string;
		do {
			digits = String(100_000 + this.#host.resources.random(900_000));
		} while (taken.includes(digits));

		return {type, id, digits, isLocked: false, members: []};
	}

	ofEvent(event: TimedEvent): Competition {
		const {storage, resources} = this.#host;
		const identity = {type: 'event', id: event.id, name: event.name} as const;
		return {
			...identity,
			isOpen: isOpen(event, resources.clock.now()),
			project: (): Promise<ProjectorContent> => projectEvent(this.#host, event),
			delete: async (): Promise<void> =>
				this.events.show(await storage.competitions.deleteCompetition(identity)),
		};
	}

	ofTournament(runner: Runner): Competition {
		const {id, name} = runner.tournament;
		return {
			type: 'tournament',
			id,
			name,
			isOpen: runner.view.takesEntries,
			enter: (player): Promise<Refusal | undefined> => this.tournaments.enter(name, player),
			project: async (): Promise<ProjectorContent> =>
				projectTournament(this.#host, runner.tournament, await this.tournaments.currentView(runner)),
			delete: (): Promise<void> => this.tournaments.delete(runner),
		};
	}

	async #pins(): Promise<readonly Pin[]> {
		return (await this.#host.storage.competitions.club()).pins ?? [];
	}
}

declare module '../../../host/context.ts' {
	interface Offers {
		readonly competitions: Competitions;
	}
}
