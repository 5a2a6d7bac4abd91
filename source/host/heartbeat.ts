import {atMost, type Clock} from '../common/clock.ts';

/** In milliseconds: how long a client has to answer a ping. */
const answerTime = 4000;

/** Whether a client is still there. A closed tab or a lost network shows only as a ping with no answer. */
export class Heartbeat {
	/** False from when a ping has gone unanswered for too long, until the answer comes. */
	isAnswering = true;
	readonly #clock: Clock;
	readonly #ping: () => Promise<void>;
	readonly #onChange: () => void;
	#checking: Promise<void> | undefined;

	constructor(clock: Clock, ping: () => Promise<void>, onChange: () => void) {
		this.#clock = clock;
		this.#ping = ping;
		this.#onChange = onChange;
	}

	/** Resolves once `isAnswering` is up to date. Only one ping is out at a time. */
	check(): Promise<void> {
		this.#checking ??= this.#pingOnce();
		return this.#checking;
	}

	async #pingOnce(): Promise<void> {
		const answer = this.#ping().then(() => {
			this.#checking = undefined;
			this.#set(true);
			return true;
		});
		if (!(await atMost(this.#clock, answerTime, answer))) {
			this.#set(false);
		}
	}

	#set(isAnswering: boolean): void {
		if (isAnswering !== this.isAnswering) {
			this.isAnswering = isAnswering;
			this.#onChange();
		}
	}
}
