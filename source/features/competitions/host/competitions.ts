import pLimit from 'p-limit';
import {isSameName, parseName} from '../../../common/player-names.ts';
import {isRefusal, quote, type Refusal, refuse} from '../../../engine/refusal.ts';
import type {HostParts} from '../../../host/context.ts';
import type {ServerStorage} from '../../../storage/storage.ts';
import type {ProjectorContent} from '../protocol/projector.ts';
import {isOpen, type TimedEvent} from '../scoring/marks.ts';
import {withEntry, withoutPlayer} from '../scoring/tournaments/entries.ts';
import {entrantOf} from '../scoring/tournaments/tournament.ts';
import type {Deleted} from '../store/club-file.ts';
import type {Competition} from './competition.ts';
import type {Events} from './events.ts';
import type {Pins} from './pins.ts';
import {projectEvent, projectTournament} from './projector.ts';
import type {Runner} from './tournaments/runner.ts';
import type {Tournaments} from './tournaments/tournaments.ts';

/** A server's events and tournaments, no two of which have one name. */
export class Competitions {
	readonly events: Events;
	readonly tournaments: Tournaments;
	readonly pins: Pins;
	readonly #host: HostParts<ServerStorage>;
	/** One is named at a time, or two could take the same name. */
	readonly #inTurn = pLimit(1);

	constructor(host: HostParts<ServerStorage>, events: Events, tournaments: Tournaments, pins: Pins) {
		this.pins = pins;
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

	/** A line from the admin, for those who may see a competition. */
	announce(competition: Pick<Competition, 'id' | 'classId'>, text: string): void {
		for (const player of this.#host.players.values()) {
			if (this.pins.isShownTo(competition, player.id)) {
				player.update({}, [{type: 'announcement', text}]);
			}
		}
	}

	/** Whether a player's name is on a projector, where it must stay as it is. */
	async whyNameIsFixed(player: string): Promise<Refusal | undefined> {
		const room = (await this.all()).find(
			(competition) => competition.isInRoom && this.pins.isIn(competition, player),
		);
		return room && refuse(`Your name stays as it is until ${room.name} is over`);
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

	ofEvent(event: TimedEvent): Competition {
		const {storage, resources} = this.#host;
		const identity = {type: 'event', id: event.id, name: event.name} as const;
		return {
			...identity,
			classId: event.classId,
			isOpen: isOpen(event, resources.clock.now()),
			isInRoom: event.isLesson === true && isOpen(event, resources.clock.now()),
			has: (player): Promise<boolean> => storage.events.isEntrant(event.id, player),
			project: (): Promise<ProjectorContent> => projectEvent(this.#host, event),
			delete: async (): Promise<void> =>
				this.events.show(await storage.competitions.deleteCompetition(identity)),
		};
	}

	ofTournament(runner: Runner): Competition {
		const {id, name, classId, pace, ending} = runner.tournament;
		return {
			type: 'tournament',
			id,
			name,
			classId,
			isOpen: runner.view.takesEntries,
			isInRoom: pace.type === 'live' && !ending,
			has: async (player): Promise<boolean> => entrantOf(runner.tournament, player) !== undefined,
			enter: (player, options): Promise<Refusal | undefined> =>
				runner.change((tournament) => withEntry(tournament, player, options)),
			withdraw: (player): Promise<Refusal | undefined> =>
				runner.change((tournament) => withoutPlayer(tournament, player, {byAdmin: true})),
			project: async (): Promise<ProjectorContent> =>
				projectTournament(this.#host, runner.tournament, await this.tournaments.currentView(runner)),
			delete: (): Promise<void> => this.tournaments.delete(runner),
		};
	}
}

declare module '../../../host/context.ts' {
	interface Offers {
		readonly competitions: Competitions;
	}
}
