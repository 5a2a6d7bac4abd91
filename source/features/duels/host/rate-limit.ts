import type {Clock} from '../../../common/clock.ts';

/** A limit on how often a thing is done: so many times at once, and then once in each interval. */
export class RateLimit {
	readonly #clock: Clock;
	readonly #burst: number;
	readonly #interval: number;
	#fullAt = 0;

	constructor(clock: Clock, burst: number, interval: number) {
		this.#clock = clock;
		this.#burst = burst;
		this.#interval = interval;
	}

	/** Uses it so many times, unless too little is left. */
	take(times = 1): boolean {
		const now = this.#clock.elapsed();
		const fullAt = Math.max(now, this.#fullAt) + Math.min(times, this.#burst) * this.#interval;
		const isAllowed = fullAt - now <= this.#burst * this.#interval;
		this.#fullAt = isAllowed ? fullAt : this.#fullAt;
		return isAllowed;
	}
}
