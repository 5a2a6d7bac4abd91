import type {Cancel} from '../../../common/clock.ts';
import type {Connection} from '../../../host/connection.ts';
import type {Resources} from '../../../host/resources.ts';

/** In milliseconds. */
const pingInterval = 2000;

/** Pings the players whom others count on: those who wait for a duel, or are in a live one. Nobody else is sent anything. */
export class RollCall {
	readonly #resources: Resources;
	readonly #connections: ReadonlySet<Connection>;
	readonly #countedOn: () => readonly string[];
	#cancelTimer: Cancel | undefined;

	constructor(
		resources: Resources,
		connections: ReadonlySet<Connection>,
		countedOn: () => readonly string[],
	) {
		this.#resources = resources;
		this.#connections = connections;
		this.#countedOn = countedOn;
	}

	/** Resolves once it is known which connections of these players are answering. */
	async check(players: readonly string[]): Promise<void> {
		await Promise.all(this.#remoteConnectionsOf(players).map(({heartbeat}) => heartbeat?.check()));
	}

	/** To be called when somebody may have come to be counted on. It stops by itself once nobody is. */
	start(): void {
		if (!this.#cancelTimer && this.#remoteConnectionsOf(this.#countedOn()).length > 0) {
			this.#cancelTimer = this.#resources.clock.after(pingInterval, () => {
				this.#cancelTimer = undefined;
				this.check(this.#countedOn()).catch(this.#resources.onFault);
				this.start();
			});
		}
	}

	close(): void {
		this.#cancelTimer?.();
	}

	#remoteConnectionsOf(players: readonly string[]): Connection[] {
		const wanted = new Set(players);
		return [...this.#connections].filter(({player, heartbeat}) => heartbeat && wanted.has(player.id));
	}
}
