import {Observable} from '../../../common/observable.ts';
import {isSameName} from '../../../common/player-names.ts';
import type {GameKind} from '../../../engine/game/kinds.ts';
import {type GameRecord, playerIdAt} from '../../../engine/game/record.ts';
import {isRefusal, listChoices, quote, type Refusal, refuse} from '../../../engine/refusal.ts';
import type {Player} from '../../../host/accounts/player.ts';
import type {HostParts} from '../../../host/context.ts';
import {storageCause} from '../../../host/resources.ts';
import type {ServerStorage} from '../../../storage/storage.ts';
import {parseDeadline, printDeadline} from '../deadline.ts';
import type {TimedEvent} from '../scoring/marks.ts';
import {eventFor, isOpen} from '../scoring/marks.ts';
import type {Club, Pin} from '../store/club-file.ts';
import type {Pins} from './pins.ts';

/** A server's events, as everybody who is connected sees them. */
export class Events {
	/** The latest first, without those that were deleted. */
	readonly list = new Observable<readonly TimedEvent[]>([]);
	readonly #pins: Pins;
	readonly #host: HostParts<ServerStorage>;

	constructor(host: HostParts<ServerStorage>, pins: Pins) {
		this.#host = host;
		this.#pins = pins;
	}

	get all(): readonly TimedEvent[] {
		return this.list.get();
	}

	async load(): Promise<void> {
		this.show(await this.#host.storage.competitions.club());
	}

	/** Adds an event, with a PIN if it is a lesson, or changes the one with its id. */
	async keep(event: TimedEvent, pin?: Pin): Promise<void> {
		const countsUnfinished = event.countsUnfinished || isOpen(event, this.#host.resources.clock.now());
		this.show(await this.#host.storage.events.keepEvent({...event, countsUnfinished}, pin));
	}

	show(club: Club): void {
		const {events, deleted = []} = club;
		this.#pins.show(club);
		this.list.set(events.filter((event) => !deleted.some(({id}) => id === event.id)));
		this.showAgain();
		for (const room of this.#host.rooms.all.filter(({referee}) => referee.game.policy.event)) {
			room.referee.setKind(this.withDeadline(room.referee.record));
			room.publish();
		}
	}

	/** Screens tell from the clock whether an event is open, so they must be drawn again at its end. */
	showAgain(): void {
		for (const player of this.#host.players.values()) {
			player.update({events: this.shownTo(player)});
		}
	}

	shownTo({id}: Player): TimedEvent[] {
		return this.all.filter((event) => this.#pins.isShownTo(event, id)).map((event) => eventFor(event, id));
	}

	/** An event from an earlier release that is still open is marked as any new one is. */
	async upgradeOpen(): Promise<void> {
		const now = this.#host.resources.clock.now();
		for (const event of this.all.filter((old) => !old.countsUnfinished && isOpen(old, now))) {
			await this.keep(event).catch(storageCause);
		}
	}

	/** A game under way is due when its event closes, which the admin may have changed. */
	withDeadline(record: GameRecord): GameKind {
		const {kind} = record;
		if (kind.type !== 'event') {
			return kind;
		}

		const event = this.all.find(({id}) => id === kind.event.id);
		const own = event && eventFor(event, playerIdAt(record, 0));
		return own ? {...kind, dueBy: own.until, isClosed: own.isClosed} : kind;
	}

	/** With a player, only an event that they may see is found, or named as a choice. */
	find(name: string, player?: Player): TimedEvent | Refusal {
		const events = this.all.filter((event) => !player || this.#pins.isShownTo(event, player.id));
		const latest = events.slice(0, 8).map((event) => event.name);
		return (
			events.find((event) => isSameName(event.name, name.trim())) ??
			refuse(`There is no event ${quote(name)}${latest.length > 0 ? `; choose ${listChoices(latest)}` : ''}`)
		);
	}

	/** The event with a name, as it holds for one player. */
	findFor(player: Player, name: string): TimedEvent | Refusal {
		const event = this.find(name, player);
		return isRefusal(event) ? event : eventFor(event, player.id);
	}

	/** Records the server's time zone, and reads in it any deadline that was given before the first start. */
	async keepTimeZone(): Promise<void> {
		const {storage, resources} = this.#host;
		const {timeZone = 'UTC', clock, log} = resources;
		const club = await storage.competitions.club();
		if (club.timeZone === timeZone) {
			return;
		}

		const events = club.events.map(({typedUntil, ...event}) => {
			const until = typedUntil === undefined ? undefined : parseDeadline(typedUntil, timeZone, clock.now());
			if (typeof until !== 'number' || until === event.until) {
				return event;
			}

			log(`the event ${event.name} ends at ${printDeadline(timeZone, until)}`, {event: 'deadline'});
			return {...event, until};
		});
		// A full disk does not stop the start.
		await storage.competitions.keepTimeZone(timeZone, events).then((kept) => this.show(kept), storageCause);
	}
}
