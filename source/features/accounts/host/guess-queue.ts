import {LRUCache} from 'lru-cache';
import type {Clock} from '../../../common/clock.ts';

/** So many wrong PINs are answered at once. After that, one guess is looked at in each interval, in milliseconds. */
const freeWrongGuesses = 100;
const interval = 500;
const mostAddresses = 10_000;

type Guess = {
	readonly address: string;
	readonly earlierWrong: number;
	readonly signal: AbortSignal;
	proceed(): void;
};

/**
 * Slows the guessing of PINs for the whole server, and refuses nobody. When guesses must wait, the address with the
 * fewest wrong ones goes first, and within an address the connection with the fewest. So a pupil who has the PIN
 * gets in ahead of a prankster in the same room.
 */
export class GuessQueue {
	readonly #clock: Clock;
	readonly #wrongByAddress = new LRUCache<string, number>({max: mostAddresses});
	#waiting: Guess[] = [];
	/** When the allowance of wrong guesses will be whole again. */
	#fullAt = 0;
	#isScheduled = false;

	constructor(clock: Clock) {
		this.#clock = clock;
	}

	/** Calls `check` when this guess has its turn. It gives nothing for a wrong guess, as does a connection that has gone. */
	async guess<Found>(
		from: Omit<Guess, 'proceed'>,
		check: () => Promise<Found | undefined>,
	): Promise<Found | undefined> {
		await new Promise<void>((proceed) => {
			this.#waiting.push({...from, proceed});
			this.#letNextThrough();
		});
		const found = from.signal.aborted ? undefined : await check();
		if (found === undefined) {
			this.#wrongByAddress.set(from.address, (this.#wrongByAddress.get(from.address) ?? 0) + 1);
		} else {
			this.#fullAt -= interval;
			this.#letNextThrough();
		}

		return found;
	}

	/** A guess is charged before it is looked at, and is paid back if it was right. */
	#letNextThrough(): void {
		const now = this.#clock.elapsed();
		const wrongFrom = ({address}: Guess): number => this.#wrongByAddress.get(address) ?? 0;
		for (const gone of this.#waiting.filter(({signal}) => signal.aborted)) {
			gone.proceed();
		}

		this.#waiting = this.#waiting
			.filter(({signal}) => !signal.aborted)
			.sort((a, b) => wrongFrom(a) - wrongFrom(b) || a.earlierWrong - b.earlierWrong);
		this.#fullAt = Math.max(this.#fullAt, now);
		while (this.#waiting.length > 0 && this.#fullAt - now <= (freeWrongGuesses - 1) * interval) {
			this.#fullAt += interval;
			this.#waiting.shift()?.proceed();
		}

		if (this.#waiting.length > 0 && !this.#isScheduled) {
			this.#isScheduled = true;
			this.#clock.after(interval, () => {
				this.#isScheduled = false;
				this.#letNextThrough();
			});
		}
	}
}
