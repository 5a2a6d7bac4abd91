import {setImmediate as nextTurn} from 'node:timers/promises';
import {apply, type Game, replay, shotsBy} from '../../engine/game/game.ts';
import type {GameKind} from '../../engine/game/kinds.ts';
import {includesLocation} from '../../engine/location.ts';
import {alreadyGuessed} from '../../engine/notation/notation.ts';
import {
	type Contestant,
	type GameEvent,
	type GameRecord,
	hasBegun,
	type Note,
	playersOf,
	unrankedReason,
} from '../../engine/game/record.ts';
import {isRefusal, type Refusal, refuse} from '../../engine/refusal.ts';
import type {Side} from '../../engine/rules/rules.ts';
import type {HostEvent} from '../../protocol/views.ts';
import type {Outcome} from '../../scoring/scores.ts';
import type {Storage} from '../../storage/storage.ts';
import {type Resources, storageCause} from '../resources.ts';

export type RefereeOptions = Pick<Resources, 'clock' | 'isServer'> & {
	readonly storage: Storage;
	/** Whether the record came from storage. */
	readonly isSaved: boolean;
	onChange(events: readonly HostEvent[]): void;
	/** The game has ended, and has been scored if it can be for now. */
	onSettled(): void;
	onFault(error: unknown): void;
};

/** One step of a game, worked out afresh if another copy turns out to have played on. */
type Step = () => {record: GameRecord; game: Game; events: readonly HostEvent[]} | Refusal | undefined;

function eventsOf(event: GameEvent, before: Game, after: Game): HostEvent[] {
	switch (event.type) {
		case 'fire':
			return shotsBy(after, event.side)
				.slice(shotsBy(before, event.side).length)
				.map((shot) => ({type: 'shot', side: event.side, shot}));
		case 'place':
		case 'timeout':
			return [{type: event.type === 'place' ? 'placed' : 'timeout', side: event.side}];
		default:
			return [];
	}
}

/** The one authority over a game. It takes events in order, and saves each before anyone sees it. */
export class Referee {
	record: GameRecord;
	game: Game;
	outcome: Outcome | undefined;
	isScoring = false;
	/** Why the disk refused this game, until it next takes it. */
	diskFault: string | undefined;
	readonly #options: RefereeOptions;
	#saved: GameRecord | undefined;
	#queue: Promise<unknown> = Promise.resolve();

	constructor(record: GameRecord, options: RefereeOptions) {
		this.record = record;
		this.game = replay(record);
		this.#options = options;
		this.#saved = options.isSaved ? record : undefined;
		this.#scoreIfOver();
	}

	get isSaved(): boolean {
		return this.#saved?.events === this.record.events && this.#saved.notes === this.record.notes;
	}

	/** The event is dropped if, when its turn comes, it is no longer due. */
	submit(event: GameEvent, isDue = (): boolean => true): Promise<Refusal | undefined> {
		const seen = event.type === 'fire' ? shotsBy(this.game, event.side).length : 0;
		return this.#enqueue(() => {
			if (event.type === 'fire' && this.record.rules.remembersShots) {
				// Nobody could have known of another window's shots, so repeating one costs nothing.
				const unseen = shotsBy(this.game, event.side).slice(seen);
				const repeated = unseen.find((shot) => includesLocation(event.cells, shot.location));
				if (repeated) {
					return alreadyGuessed(repeated.location);
				}
			}

			const game = isDue() ? apply(this.game, event) : undefined;
			if (!game || isRefusal(game)) {
				return game;
			}

			const record = {
				...this.record,
				updatedAt: this.#options.clock.now(),
				events: [...this.record.events, event],
			};
			return {record, game, events: eventsOf(event, this.game, game)};
		});
	}

	changeNotes(change: (notes: readonly Note[]) => readonly Note[]): Promise<Refusal | undefined> {
		return this.#enqueue(() =>
			this.game.ending
				? refuse('The game is over')
				: {record: {...this.record, notes: change(this.record.notes)}, game: this.game, events: []},
		);
	}

	/** Saves the game as it stands: one that has had no move yet, or to see whether the disk is back. */
	save(): Promise<Refusal | undefined> {
		return this.#enqueue(() =>
			this.game.ending ? undefined : {record: this.record, game: this.game, events: []},
		);
	}

	/** The name reaches the disk with the next move. */
	rename(side: Side, contestant: Contestant): void {
		if (!this.game.ending) {
			this.record = {...this.record, contestants: this.record.contestants.with(side, contestant)};
			this.#options.onChange([]);
		}
	}

	/** An event's deadline has moved. It reaches the disk with the next move. */
	setKind(kind: GameKind): void {
		if (kind !== this.record.kind && !this.game.ending) {
			this.record = {...this.record, kind};
			this.game = replay(this.record);
		}
	}

	#enqueue(step: Step): Promise<Refusal | undefined> {
		const result = this.#queue.then(() => this.#take(step));
		this.#queue = result.catch(() => undefined);
		return result;
	}

	async #take(step: Step): Promise<Refusal | undefined> {
		const next = step();
		if (!next || isRefusal(next)) {
			return next;
		}

		const {record, game, events} = next;
		if (!hasBegun(record) || playersOf(record).length === 0) {
			return this.#publish(record, game, events);
		}

		let ahead: GameRecord | undefined;
		try {
			// Moves that the disk has yet to take are worth more than another copy's pencil marks.
			const notes = this.isSaved ? this.record.notes : undefined;
			ahead = await this.#options.storage('saveGame', record, this.#saved?.events.length ?? 0, notes);
		} catch (error) {
			return this.#withoutDisk(record, game, events, storageCause(error));
		}

		const relief: HostEvent[] = this.diskFault === undefined ? [] : [{type: 'diskBack'}];
		this.diskFault = undefined;
		this.#saved = ahead ?? record;
		if (!ahead) {
			return this.#publish(record, game, [...relief, ...events]);
		}

		const isOnlyMarked =
			ahead.events.length === this.record.events.length && ahead.updatedAt === this.record.updatedAt;
		this.#publish(ahead, replay(ahead), isOnlyMarked ? [] : [{type: 'caughtUp'}]);
		return this.#take(step);
	}

	#withoutDisk(
		record: GameRecord,
		game: Game,
		events: readonly HostEvent[],
		cause: string,
	): Refusal | undefined {
		const warning: HostEvent[] = this.diskFault === undefined ? [{type: 'unsaved'}] : [];
		this.diskFault = cause;
		if (this.#options.isServer && !unrankedReason(this.record)) {
			this.#options.onChange([]);
			return refuse(`The server could not save that move, so it was not made: ${cause}`, 'not-saved');
		}

		// The mark goes before the move, since nothing may follow one that ends the game.
		const isMarked = record.events.some(({type}) => type === 'unsaved');
		const marked = isMarked
			? record.events
			: record.events.toSpliced(this.record.events.length, 0, {type: 'unsaved'});
		return this.#publish({...record, events: marked}, game, [...warning, ...events]);
	}

	#publish(record: GameRecord, game: Game, events: readonly HostEvent[]): undefined {
		// A rename may have come while the disk was at work.
		this.record = {...record, contestants: this.record.contestants};
		this.game = game;
		this.#scoreIfOver();
		this.#options.onChange(events);
		return undefined;
	}

	/** Scoring may have to wait for a table to be rebuilt, so the last shot is shown without it. */
	#scoreIfOver(): void {
		const {storage, isServer, onChange, onSettled, onFault} = this.#options;
		const [player] = playersOf(this.record);
		if (!this.game.ending) {
			return;
		}

		this.isScoring = this.isSaved;
		const score = (): Promise<Outcome | undefined> => storage('scoreGame', this.record, player ?? '');
		// Locally the store is in this thread, so it lets by the turn in which the last shot is painted.
		const scoreOncePainted = (): Promise<Outcome | undefined> => nextTurn().then(nextTurn).then(score);
		const scoring =
			this.isSaved && player !== undefined ? (isServer ? score() : scoreOncePainted()) : undefined;
		Promise.resolve(scoring)
			.catch((error: unknown) => void storageCause(error))
			.then((outcome) => {
				this.outcome = outcome;
				this.isScoring = false;
				onChange([]);
				onSettled();
			})
			.catch(onFault);
	}
}
