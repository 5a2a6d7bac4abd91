import type {Cancel, Clock} from '../common/clock.ts';
import {Observable, subscribeTo, type Watchable} from '../common/observable.ts';
import type {PlayerView} from '../protocol/accounts.ts';
import type {Answer, Command, Connect, HostLink} from '../protocol/commands.ts';
import type {DayView, GameView} from '../protocol/games/views.ts';
import type {Notification, Update, Views} from '../protocol/views.ts';
import type {JobOptions} from '../solver/types.ts';
import {Notices} from './notices.ts';

type Unnumbered<Sent> = Sent extends {job: number} ? Omit<Sent, 'job'> : never;
export type JobCommand = Unnumbered<Exclude<Extract<Command, {job: number}>, {type: 'cancel'}>>;

/**
 * The store that a front end reads the engine's state from: the latest views and notifications from the host,
 * and a way to send it commands. Each connection has one, which the front ends call their `session`.
 */
export class GameStore {
	readonly clock: Clock;
	readonly player: Observable<PlayerView>;
	readonly today: Observable<DayView>;
	readonly game = new Observable<GameView | null>(null);
	readonly notices = new Notices();
	/** The id of the game that a duel against a person took the place of, until the player sits at another. */
	putAside: string | undefined;
	isInBrowser = false;
	readonly #link: HostLink;
	readonly #views = new Map<string, Observable<unknown>>();
	readonly #listeners = new Set<(notification: Notification) => void>();
	#lastJob = 0;

	private constructor(link: HostLink, player: PlayerView, today: DayView, clock: Clock) {
		this.#link = link;
		this.player = new Observable(player);
		this.today = new Observable(today);
		this.clock = clock;
	}

	static async open(connect: Connect, clock: Clock): Promise<GameStore> {
		const early: Update[] = [];
		let session: GameStore | undefined;
		const link = await connect((update) => (session ? session.#receive(update) : early.push(update)));
		const {player, today} = early.find(({views}) => views.player)?.views ?? {};
		if (!player || !today) {
			throw new Error('The host did not say who is playing');
		}

		session = new GameStore(link, player, today, clock);
		for (const update of early) {
			session.#receive(update);
		}

		return session;
	}

	/** The latest of any view, such as a feature's. It is unset until the host has sent one. */
	view<Name extends keyof Views>(name: Name): Watchable<Views[Name] | undefined> {
		return this.#viewCalled(name) as Watchable<Views[Name] | undefined>;
	}

	send<Sent extends Command>(command: Sent): Promise<Answer<Sent['type']>> {
		return this.#link.send(command);
	}

	/** Sends a command that may take a while, which the signal cancels. */
	async work<Sent extends JobCommand>(
		command: Sent,
		{signal, onProgress}: JobOptions = {},
	): Promise<Answer<Sent['type']>> {
		const job = ++this.#lastJob;
		const cancel = (): void => {
			void this.send({type: 'cancel', job});
		};

		const stopListening = this.listen(
			(notification) =>
				notification.type === 'progress' && notification.job === job && onProgress?.(notification.done),
		);
		signal?.addEventListener('abort', cancel);
		try {
			return (await this.send({...(command as JobCommand), job})) as Answer<Sent['type']>;
		} finally {
			stopListening();
			signal?.removeEventListener('abort', cancel);
		}
	}

	/** Hears each notification, once the views that came with it are in place. */
	listen(listener: (notification: Notification) => void): Cancel {
		return subscribeTo(this.#listeners, listener);
	}

	close(): void {
		this.#link.close();
	}

	#viewCalled(name: string): Observable<unknown> {
		const view = this.#views.get(name) ?? new Observable<unknown>(undefined);
		this.#views.set(name, view);
		return view;
	}

	#notePutAside(next: GameView | null | undefined): void {
		const left = this.game.get();
		if (next === null || (next && !next.policy.match)) {
			this.putAside = undefined;
		} else if (next && left && !left.policy.match && left.hasBegun && !left.ending) {
			this.putAside = left.id;
		}
	}

	#receive({views, notifications}: Update): void {
		const show = <View>(source: Observable<View>, view: View | undefined): void =>
			view === undefined ? undefined : source.set(view);
		this.#notePutAside(views.game);
		show(this.player, views.player);
		show(this.today, views.today);
		show(this.game, views.game);
		for (const [name, view] of Object.entries(views)) {
			show(this.#viewCalled(name), view);
		}

		for (const notification of notifications) {
			if (notification.type === 'notice') {
				this.notices.tell(notification.text);
			}

			for (const listener of [...this.#listeners]) {
				listener(notification);
			}
		}
	}
}
