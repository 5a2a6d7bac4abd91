import type {Cancel} from '../../../common/clock.ts';
import {isRefusal, type Refusal} from '../../../engine/refusal.ts';
import type {OnlinePlayers} from '../../../host/accounts/online-players.ts';
import type {Player} from '../../../host/accounts/player.ts';
import type {Connection} from '../../../host/connection.ts';
import type {Resources} from '../../../host/resources.ts';
import {type Activity, findByName, type PresenceView} from '../views.ts';
import {readRatings} from './head-to-head.ts';

/** Past this many names sent in all, a pause follows each list: in milliseconds, the least and that for each follower. */
const crowd = 400;
const leastPause = 1000;
const pauseEach = 20;

const readiness: readonly Activity[] = ['waiting', 'in the lobby', 'online', 'in a duel'];

type PresenceOptions = {
	readonly players: OnlinePlayers;
	/** Those who are waiting or duelling, by their ids. */
	activities(): ReadonlyMap<string, Activity>;
	games(): PresenceView['games'];
};

/** Who is online. The list is made only while somebody looks at the lobby, and is sent to nobody else. */
export class Presence {
	readonly followers = new Set<Connection>();
	readonly #resources: Resources;
	readonly #options: PresenceOptions;
	#view: PresenceView | undefined;
	#isStale = false;
	#publishing: Promise<void> | undefined;
	#cancelPause: Cancel | undefined;

	constructor(resources: Resources, options: PresenceOptions) {
		this.#resources = resources;
		this.#options = options;
	}

	find(typed: string): Player | Refusal {
		const named = [...this.#options.players.values()].map((player) => ({player, name: player.view.name}));
		const found = findByName(named, typed);
		return isRefusal(found) ? found : found.player;
	}

	/** The list as it is now. */
	async read(): Promise<PresenceView> {
		const {players, activities, games} = this.#options;
		const everybody = [...players.values()];
		const ratings = await readRatings(
			this.#resources,
			everybody.map(({id, isGuest}) => (isGuest ? undefined : id)),
		);
		const busy = activities();
		const looking = new Set([...this.followers].map(({player}) => player));
		const online = everybody.map((player, index) => ({
			name: player.view.name,
			rating: ratings[index],
			activity: busy.get(player.id) ?? (looking.has(player) ? 'in the lobby' : 'online'),
		}));
		online.sort(
			(a, b) =>
				readiness.indexOf(a.activity) - readiness.indexOf(b.activity) || (b.rating ?? 0) - (a.rating ?? 0),
		);
		return {online, games: games()};
	}

	/** Resolves once the connection has a list. */
	async follow(connection: Connection): Promise<void> {
		if (!connection.isClosed) {
			this.followers.add(connection);
			connection.update({presence: this.#view ?? null});
			this.refresh();
			await this.#publishing;
			connection.flush();
		}
	}

	unfollow(connection: Connection): void {
		if (this.followers.delete(connection)) {
			connection.update({presence: null});
		}

		if (this.followers.size === 0) {
			this.#view = undefined;
			this.#cancelPause?.();
			this.#cancelPause = undefined;
		}

		this.refresh();
	}

	/** To be called when the list may have changed. */
	refresh(): void {
		this.#isStale = this.followers.size > 0;
		if (this.#isStale && !this.#cancelPause) {
			this.#publishing ??= this.#publish().catch(this.#resources.onFault);
		}
	}

	close(): void {
		this.followers.clear();
		this.#cancelPause?.();
	}

	async #publish(): Promise<void> {
		try {
			while (this.#isStale && !this.#cancelPause) {
				this.#isStale = false;
				this.#show(await this.read());
			}
		} finally {
			this.#publishing = undefined;
		}
	}

	#show(view: PresenceView): void {
		if (this.followers.size === 0 || JSON.stringify(view) === JSON.stringify(this.#view)) {
			return;
		}

		this.#view = view;
		for (const follower of [...this.followers]) {
			follower.update({presence: view});
		}

		if (this.followers.size * view.online.length > crowd) {
			const pause = Math.max(leastPause, pauseEach * this.followers.size);
			this.#cancelPause = this.#resources.clock.after(pause, () => {
				this.#cancelPause = undefined;
				if (this.#isStale) {
					this.refresh();
				}
			});
		}
	}
}
