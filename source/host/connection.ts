import type {Contestant} from '../engine/game/record.ts';
import {type Refusal, refuse} from '../engine/refusal.ts';
import type {Side} from '../engine/rules/rules.ts';
import type {Notification, Update, Views} from '../protocol/views.ts';
import {type JobOptions, type Jobs, type Solver, SolverBusyError} from '../solver/types.ts';
import {connectStorage, type ServerStorage, type Storage} from '../storage/storage.ts';
import type {Player} from './accounts/player.ts';
import type {Client, Room} from './games/room.ts';
import {Heartbeat} from './heartbeat.ts';
import type {Resources} from './resources.ts';
import {connectServerStorage} from './resources.ts';

export type ClientOptions = {
	/** The least time, in milliseconds, that the computer takes over a turn against this client. */
	readonly computerPause: number;
	onUpdate(update: Update): void;
	/** A bug has left this client unable to go on. */
	onFault(error: unknown): void;
	/** Only over a network. Resolves when the client has answered. */
	ping?(): Promise<void>;
};

/** One client, as the host knows it: whose it is, which game it is at, and the work that it has asked for. */
export class Connection implements Client {
	readonly player: Player;
	/** What its new games are stored under. It differs from the player's id where accounts have been joined. */
	readonly account: string;

	readonly storage: Storage;
	/** The same line, with the stores that only a server has. */
	readonly serverStorage: ServerStorage | undefined;
	/** Its jobs are dropped when it closes. */
	readonly solver: Solver;
	readonly computerPause: number;
	room: Room | undefined;
	/** Tells whether an update is to wait for the next, or for `flush`. */
	holdsBack: ((update: Update) => boolean) | undefined;
	/** Only over a network. */
	readonly heartbeat: Heartbeat | undefined;
	/** Hears when the client stops answering, or answers again. */
	onAnsweringChange: (() => void) | undefined;
	#held: Update | undefined;
	readonly #client: ClientOptions;
	readonly #jobs = new Map<number, AbortController>();
	readonly #closed = new AbortController();

	constructor(player: Player, resources: Resources, client: ClientOptions, account = player.id) {
		const solver = resources.solver();
		this.player = player;
		this.account = account;
		this.computerPause = client.computerPause;
		this.#client = client;
		this.heartbeat =
			client.ping &&
			new Heartbeat(resources.clock, client.ping, () => {
				this.room?.followAnswering(this);
				this.onAnsweringChange?.();
			});
		this.solver = {
			ask: (kind, question, options): Promise<Jobs[typeof kind]['answer']> =>
				solver.ask(kind, question, {signal: this.#closed.signal, ...options}),
		};
		const tell = (notice: string): void =>
			this.update({}, [{type: 'notice', text: resources.onNotice(notice)}]);
		this.storage = connectStorage(resources.storage, tell);
		this.serverStorage = resources.isServer ? connectServerStorage(resources, tell) : undefined;
	}

	get isClosed(): boolean {
		return this.#closed.signal.aborted;
	}

	get isAnswering(): boolean {
		return this.heartbeat?.isAnswering ?? true;
	}

	get side(): Side | undefined {
		return this.room?.seats.get(this);
	}

	/** Its player, as the record of a new game names them. */
	asContestant(): Contestant {
		return this.player.asContestant(undefined, this.account);
	}

	update(views: Partial<Views>, notifications: readonly Notification[] = []): void {
		const update = {views, notifications};
		const held = this.#held;
		// What was held back goes with the next update, so that nothing is heard out of order.
		this.#held = held
			? {views: {...held.views, ...views}, notifications: [...held.notifications, ...notifications]}
			: update;
		if (!this.holdsBack?.(update)) {
			this.flush();
		}
	}

	flush(): void {
		const update = this.#held;
		this.#held = undefined;
		try {
			if (update && !this.isClosed) {
				this.#client.onUpdate(update);
			}
		} catch (error) {
			// One client's bug must not keep the update from the others.
			this.fail(error);
		}
	}

	fail(error: unknown): void {
		this.#client.onFault(error);
	}

	/** A connection sits at one game at a time, and leaves a duel against a person only by saying so. */
	sit(room: Room, side: Side | undefined): Refusal | undefined {
		if (this.room !== room && this.room?.isLiveMatch && this.side !== undefined) {
			return refuse('Your opponent has come, so finish this duel first');
		}

		if (!this.isClosed) {
			const left = this.room === room ? undefined : this.room;
			this.room = room;
			left?.leave(this);
			room.enter(this, side);
		}

		return undefined;
	}

	leave(): void {
		const {room} = this;
		this.room = undefined;
		room?.leave(this);
		this.update({game: null});
	}

	/** Runs one of the solver's jobs under the number that the client gave it. */
	async runJob<Answer>(
		job: number,
		start: (options: JobOptions) => Promise<Answer>,
	): Promise<Answer | Refusal> {
		const stop = new AbortController();
		this.#jobs.get(job)?.abort();
		this.#jobs.set(job, stop);
		try {
			return await start({
				signal: stop.signal,
				onProgress: (done): void => this.update({}, [{type: 'progress', job, done}]),
			});
		} catch (error) {
			if (stop.signal.aborted && !(error instanceof SolverBusyError)) {
				return refuse('Cancelled', 'cancelled');
			}

			throw error;
		} finally {
			if (this.#jobs.get(job) === stop) {
				this.#jobs.delete(job);
			}
		}
	}

	cancel(job: number): void {
		this.#jobs.get(job)?.abort();
	}

	close(): void {
		this.#closed.abort();
		this.leave();
		for (const job of this.#jobs.values()) {
			job.abort();
		}
	}
}
