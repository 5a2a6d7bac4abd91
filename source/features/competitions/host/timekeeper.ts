import {atMost, type Cancel} from '../../../common/clock.ts';
import type {Connection} from '../../../host/connection.ts';
import type {HostParts} from '../../../host/context.ts';
import {storageCause} from '../../../host/resources.ts';
import type {ServerStorage} from '../../../storage/storage.ts';
import {eventFor, isOpen, type Phase, phaseOf, type TimedEvent} from '../scoring/marks.ts';
import {describeResult} from '../text/events.ts';
import type {Competitions} from './competitions.ts';
import {openEvent} from './event-handlers.ts';

/** In milliseconds, like the rest. A server that is killed gives a lesson up to this much more than it was down for. */
const saveInterval = 10_000;
/** After a longer stop the class has gone, and its lesson must not open again for the next. */
const longestDowntime = 60 * 60_000;
/** The wall clock may be set meanwhile. */
const longestSleep = 60 * 60_000;
/** For the figures of games that ended just before the deadline. */
const longestWaitForMarks = 2000;

/** An event's own deadline, or the later one of a player who was given longer. */
type Deadline = {
	readonly key: string;
	readonly event: TimedEvent;
	/** The event with this deadline. */
	readonly own: TimedEvent;
	holdsFor(player: string): boolean;
};

function deadlinesOf(event: TimedEvent): Deadline[] {
	const extended = (event.extensions ?? [])
		.filter(({until}) => until > event.until)
		.map(({player}) => player);
	return [
		{key: event.id, event, own: event, holdsFor: (player): boolean => !extended.includes(player)},
		...extended.map((id) => ({
			key: `${event.id} ${id}`,
			event,
			own: eventFor(event, id),
			holdsFor: (player: string): boolean => player === id,
		})),
	];
}

/** Starts a lesson for its pupils, announces the end of each event, and stops a lesson's clock while the server is down. */
export class Timekeeper {
	readonly #host: HostParts<ServerStorage>;
	readonly #competitions: Competitions;
	/** By a deadline's key: as it was last seen. */
	#phases = new Map<string, Phase>();
	#cancelTimer: Cancel | undefined;
	#stopFollowing: Cancel | undefined;

	constructor(host: HostParts<ServerStorage>, competitions: Competitions) {
		this.#host = host;
		this.#competitions = competitions;
	}

	async restore(): Promise<void> {
		const {storage, resources} = this.#host;
		const {events} = this.#competitions;
		// A full disk does not stop the start.
		await storage.competitions
			.giveBackDowntime(resources.clock.now(), longestDowntime)
			.then((club) => events.show(club), storageCause);
		this.#stopFollowing = events.list.subscribe(() => this.#check());
		this.#check();
	}

	close(): void {
		this.#stopFollowing?.();
		this.#cancelTimer?.();
	}

	#check(): void {
		const {clock, onFault} = this.#host.resources;
		const now = clock.now();
		const all = this.#competitions.events.all.flatMap(deadlinesOf);
		const before = this.#phases;
		this.#phases = new Map(all.map(({key, own}) => [key, phaseOf(own, now)]));
		for (const deadline of all) {
			this.#follow(deadline, before.get(deadline.key), phaseOf(deadline.own, now))
				.catch(storageCause)
				.catch(onFault);
		}

		const waits = all.filter(({own}) => isOpen(own, now)).map(({own}) => own.until - now);
		if (all.some(({own: event}) => event.isLesson && phaseOf(event, now) === 'playing')) {
			this.#host.storage.competitions.noteRunning(now).catch(storageCause).catch(onFault);
			waits.push(saveInterval);
		}

		this.#cancelTimer?.();
		this.#cancelTimer =
			waits.length > 0 ? clock.after(Math.min(longestSleep, ...waits), () => this.#check()) : undefined;
	}

	async #follow(deadline: Deadline, before: Phase | undefined, phase: Phase): Promise<void> {
		const {event, key} = deadline;
		if (before === 'waiting' && phase === 'playing' && key === event.id) {
			await Promise.all(
				[...this.#host.players.connections].map((connection) => this.#start(event, connection)),
			);
		} else if (before === 'playing' && phase === 'over') {
			await this.#end(deadline);
		}
	}

	/** Whoever has joined gets their game, wherever they are. Anybody else whom it would take is told. */
	async #start(event: TimedEvent, connection: Connection): Promise<void> {
		const {pins} = this.#competitions;
		const {id} = connection.player;
		if (pins.isIn(event, id)) {
			await openEvent({...this.#host, connection}, event);
		} else if (
			id !== undefined &&
			pins.isShownTo(event, id) &&
			!(await pins.whyNot(this.#competitions.ofEvent(event), id))
		) {
			connection.update({}, [
				{type: 'news', text: `The lesson ${event.name} has started. It leads the menu.`},
			]);
		}
	}

	async #end({event, holdsFor}: Deadline): Promise<void> {
		const {storage, players, scoreAdjuster, resources} = this.#host;
		const entrants = (await storage.events.entrants(event.id)).map(({player}) => player);
		const figures = Promise.all(entrants.map((player) => scoreAdjuster.caughtUp(player)));
		await atMost(resources.clock, longestWaitForMarks, figures);
		this.#competitions.events.showAgain();
		players.broadcast({}, [{type: 'scoresChanged'}]);
		for (const id of entrants.filter((player) => players.has(player) && holdsFor(player))) {
			const ranking = await storage.events.standings(event, id, resources.clock.now());
			for (const connection of [...players.connections].filter(({player}) => player.id === id)) {
				connection.update({}, [{type: 'news', text: describeResult(event, ranking)}]);
				if (event.isLesson && connection.room?.referee.game.policy.event?.id === event.id) {
					connection.leave();
				}
			}
		}
	}
}
