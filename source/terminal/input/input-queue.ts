import {setImmediate as nextTurn} from 'node:timers/promises';
import {type Arrival, interruptTimeout, isKey} from './key-reader.ts';

/** Keys past this many waiting are a flood, not typing, and are dropped. */
const mostWaitingKeys = 4096;

type QueueOwner = {
	deliver(arrival: Arrival): Promise<void>;
	/** Work that keys were waiting for, such as a save, has finished. */
	onRelease(): void;
	onError(error: unknown): void;
};

/** Hands inputs over one at a time and in order, each after the work that those before it began. */
export class InputQueue {
	readonly #owner: QueueOwner;
	readonly #holds = new Set<Promise<unknown>>();
	#waiting: Arrival[] = [];
	#wake: (() => void) | undefined;
	#isDelivering = false;
	#isLeaving = false;
	#isClosed = false;

	constructor(owner: QueueOwner) {
		this.#owner = owner;
	}

	get isHeld(): boolean {
		return this.#holds.size > 0;
	}

	add(arrivals: readonly Arrival[]): void {
		for (const arrival of this.#isLeaving || this.#isClosed ? [] : arrivals) {
			const isExit = arrival.input.type === 'end' || isKey(arrival, 'ctrl-c');
			if (this.#waiting.length < mostWaitingKeys) {
				this.#waiting.push(arrival);
			} else if (isExit) {
				this.#waiting = [arrival];
			}

			this.#isLeaving ||= isExit;
		}

		this.#wake?.();
		if (!this.#isDelivering) {
			this.#deliverAll().catch(this.#owner.onError);
		}
	}

	hold(work: Promise<unknown>): void {
		const hold = work.catch(this.#owner.onError).finally(() => {
			this.#holds.delete(hold);
			this.#wake?.();
			this.#owner.onRelease();
		});
		this.#holds.add(hold);
	}

	close(): void {
		this.#isClosed = true;
		this.#waiting = [];
		this.#holds.clear();
		this.#wake?.();
	}

	async #deliverAll(): Promise<void> {
		this.#isDelivering = true;
		while (this.#waiting.length > 0) {
			if (this.isHeld) {
				await this.#waitForHolds();
			}

			const arrival = this.#waiting.shift();
			if (arrival) {
				await this.#owner.deliver(arrival);
			}

			if (this.#waiting.length > 0) {
				// On a server, other players get their turn between one player's keys.
				await nextTurn();
			}
		}

		this.#isDelivering = false;
	}

	/** Waits for pending work. After Ctrl+C the wait has a timeout, and the keys behind it are still delivered. */
	async #waitForHolds(): Promise<void> {
		let timer: NodeJS.Timeout | undefined;
		const passOver = (): void => {
			this.#holds.clear();
			this.#wake?.();
		};

		while (this.isHeld) {
			timer ??= this.#isLeaving ? setTimeout(passOver, interruptTimeout) : undefined;
			await new Promise<void>((resolve) => {
				this.#wake = resolve;
			});
		}

		clearTimeout(timer);
	}
}
