import type {Cancel, Clock} from '../common/clock.ts';
import {Observable, type Watchable} from '../common/observable.ts';
import {isRefusal} from '../engine/refusal.ts';
import type {PlayerView} from '../protocol/accounts/views.ts';
import type {Answer, Command, Connect, HostLink} from '../protocol/commands.ts';
import type {DayView, GameView} from '../protocol/games/views.ts';
import type {
	ChatLine,
	LobbyView,
	MutesView,
	OfferView,
	PresenceView,
	WaitView,
} from '../protocol/lobby/views.ts';
import {mostListed} from '../protocol/scores/commands.ts';
import type {Notification, Update, Views} from '../protocol/views.ts';
import type {JobOptions} from '../solver/types.ts';
import {Notices} from './notices.ts';
import {describeMissedResult} from './text/results.ts';

type Unnumbered<Sent> = Sent extends {job: number} ? Omit<Sent, 'job'> : never;
export type JobCommand = Unnumbered<Exclude<Extract<Command, {job: number}>, {type: 'cancel'}>>;

const chatLinesKept = 40;
/** How many missed results the full screen shows at once. */
export const resultsOnScreen = 2;

/**
 * The store that a front end reads the engine's state from: the latest views and notifications from the host,
 * and a way to send it commands. Each connection has one, which the front ends call their `session`.
 */
export class GameStore {
	readonly clock: Clock;
	readonly player: Observable<PlayerView>;
	readonly today: Observable<DayView>;
	readonly game = new Observable<GameView | null>(null);
	readonly wait = new Observable<WaitView | null>(null);
	readonly lobby = new Observable<LobbyView | null>(null);
	readonly presence = new Observable<PresenceView | null>(null);
	readonly offer = new Observable<OfferView | null>(null);
	readonly mutes = new Observable<MutesView>({isAll: false, names: []});
	/** The latest lines that this session has heard. */
	readonly chat = new Observable<readonly ChatLine[]>([]);
	readonly notices = new Notices();
	/** A sentence for each duel that ended out of sight, until it is handed over. */
	readonly inbox = new Observable<readonly string[]>([]);
	/** The same for correspondence duels. Only the plain game prints these: the full screen's menu leads to each. */
	readonly correspondenceResults = new Observable<readonly string[]>([]);
	/** The id of the game that a duel against a person took the place of, until the player sits at another. */
	putAside: string | undefined;
	isInBrowser = false;
	readonly #link: HostLink;
	readonly #views = new Map<string, Observable<unknown>>();
	readonly #listeners = new Set<(notification: Notification) => void>();
	/** By game: how far its result has got. It is `listed` in `correspondenceResults`, or `waiting` in `inbox`. */
	readonly #heard = new Map<string, 'listed' | 'waiting' | 'shown' | 'seen'>();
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
		this.#listeners.add(listener);
		return (): void => {
			this.#listeners.delete(listener);
		};
	}

	/** Asks for the duels that ended while the player was gone. */
	async fetchInbox(): Promise<void> {
		const games = await this.send({type: 'inbox'});
		for (const game of isRefusal(games) ? [] : games) {
			this.#hearOf(game);
		}
	}

	get hasUnseenResults(): boolean {
		return (
			this.#heard.size > 0 &&
			[...this.#heard.values()].some((state) => state === 'waiting' || state === 'shown')
		);
	}

	/** Hands over every result, to be printed. The host keeps them until `markInboxSeen`. */
	handOverInbox(): readonly string[] {
		return [
			...this.#handOver(this.inbox, 'waiting'),
			...this.#handOver(this.correspondenceResults, 'listed'),
		];
	}

	/** Puts away the results on the full screen, which the player has had the time to read. */
	takeInbox(): readonly string[] {
		const taken = this.#handOver(this.inbox, 'waiting', resultsOnScreen);
		void this.markInboxSeen();
		return taken;
	}

	/** To be called on a sign that the player is still there, since a connection can drop as a result is sent. */
	async markInboxSeen(): Promise<void> {
		const games = [...this.#heard].flatMap(([game, state]) => (state === 'shown' ? game : []));
		for (const game of games) {
			this.#heard.set(game, 'seen');
		}

		while (games.length > 0) {
			await this.send({type: 'markRead', games: games.splice(0, mostListed)});
		}
	}

	close(): void {
		this.#link.close();
	}

	#viewCalled(name: string): Observable<unknown> {
		const view = this.#views.get(name) ?? new Observable<unknown>(undefined);
		this.#views.set(name, view);
		return view;
	}

	#handOver(
		list: Observable<readonly string[]>,
		from: 'listed' | 'waiting',
		most = list.get().length,
	): readonly string[] {
		const results = list.get().slice(0, most);
		for (const [game] of [...this.#heard].filter(([, state]) => state === from).slice(0, most)) {
			this.#heard.set(game, 'shown');
		}

		if (results.length > 0) {
			list.set(list.get().slice(most));
		}

		return results;
	}

	#hearOf(game: GameView): void {
		if (this.#heard.has(game.id)) {
			return;
		}

		// Whoever sits at the game is looking at its end already.
		const isOnShow = game.id === this.game.get()?.id;
		const [state, list] = game.policy.correspondence
			? (['listed', this.correspondenceResults] as const)
			: (['waiting', this.inbox] as const);
		this.#heard.set(game.id, isOnShow ? 'shown' : state);
		if (!isOnShow) {
			list.set([...list.get(), describeMissedResult(game)]);
		}
	}

	#noteResultOnShow(game: GameView | null | undefined): void {
		if (
			game?.policy.correspondence &&
			game.ending &&
			!game.isScoring &&
			this.#heard.get(game.id) !== 'seen'
		) {
			this.#heard.set(game.id, 'shown');
		}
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
		this.#noteResultOnShow(views.game);
		show(this.wait, views.wait);
		show(this.lobby, views.lobby);
		show(this.presence, views.presence);
		show(this.offer, views.offer);
		show(this.mutes, views.mutes);
		for (const [name, view] of Object.entries(views)) {
			show(this.#viewCalled(name), view);
		}

		for (const notification of notifications) {
			if (notification.type === 'notice') {
				this.notices.tell(notification.text);
			} else if (notification.type === 'duelEnded') {
				this.#hearOf(notification.game);
			} else if (notification.type === 'chatTakenBack') {
				this.chat.set(this.chat.get().filter(({name}) => !notification.names.includes(name)));
			} else if (notification.type === 'chat') {
				this.chat.set([...this.chat.get(), notification.line].slice(-chatLinesKept));
			}

			for (const listener of [...this.#listeners]) {
				listener(notification);
			}
		}
	}
}
