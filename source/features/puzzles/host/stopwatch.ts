import type {Cancel, Clock} from '../../../common/clock.ts';
import type {Connection} from '../../../host/connection.ts';

/** In milliseconds. */
const pingInterval = 2000;

/** The time that a player has spent at a puzzle. It stands still while their page or their line is away. */
export class Stopwatch {
	readonly #connection: Connection;
	readonly #clock: Clock;
	/** The time up to `#runningSince`. */
	#counted: number;
	#runningSince: number | undefined;
	#cancelPing: Cancel | undefined;
	#isClosed = false;

	constructor(connection: Connection, clock: Clock, milliseconds: number) {
		this.#connection = connection;
		this.#clock = clock;
		this.#counted = milliseconds;
		this.#runningSince = clock.elapsed();
		this.#pingLater();
	}

	get milliseconds(): number {
		return this.#timeAt(this.#clock.elapsed());
	}

	/** The player has been heard from. */
	resume(): void {
		if (this.#runningSince === undefined) {
			this.#runningSince = this.#clock.elapsed();
			this.#connection.update({puzzleClock: {milliseconds: this.milliseconds}});
		}
	}

	/** Stops the pings. */
	close(): void {
		this.#isClosed = true;
		this.#cancelPing?.();
	}

	#timeAt(elapsed: number): number {
		return Math.round(this.#counted + Math.max(0, elapsed - (this.#runningSince ?? elapsed)));
	}

	/** A closed tab keeps its session for a while, and shows only as a ping with no answer. */
	#pingLater(): void {
		const {heartbeat, isClosed} = this.#connection;
		if (!heartbeat || isClosed || this.#isClosed) {
			return;
		}

		this.#cancelPing = this.#clock.after(pingInterval, async () => {
			const asked = this.#clock.elapsed();
			await heartbeat.check();
			if (heartbeat.isAnswering) {
				this.resume();
			} else {
				this.#counted = this.#timeAt(asked);
				this.#runningSince = undefined;
			}

			this.#pingLater();
		});
	}
}
