import type {Input, KeyName} from './input.ts';
import {KeyDecoder} from './keys.ts';

/** In milliseconds: how long Ctrl+C waits for each piece of pending work. A save fits, and a search does not. */
export const interruptTimeout = 500;

export type Arrival = {readonly input: Input | {readonly type: 'end'}; readonly at: number};

export function isKey({input}: Arrival, name: KeyName): boolean {
	return input.type === 'key' && input.name === name;
}

/** A decoder with a clock: it notes when keys came, and gives up on a sequence that is never finished. */
export class KeyReader {
	readonly #decoder = new KeyDecoder();
	readonly #receive: (arrivals: Arrival[]) => void;
	readonly #now: () => number;
	#timer: NodeJS.Timeout | undefined;

	constructor(receive: (arrivals: Arrival[]) => void, now = (): number => performance.now()) {
		this.#receive = receive;
		this.#now = now;
	}

	push(bytes: Uint8Array): void {
		const at = this.#now();
		this.#pass(this.#decoder.push(bytes, at), at);
	}

	end(): void {
		this.#pass([...this.#decoder.flush(), {type: 'end'}], this.#now());
	}

	close(): void {
		clearTimeout(this.#timer);
	}

	#pass(inputs: readonly Arrival['input'][], at: number): void {
		clearTimeout(this.#timer);
		const {flushDelay} = this.#decoder;
		if (flushDelay !== undefined) {
			this.#timer = setTimeout(() => this.#pass(this.#decoder.flush(at), at), flushDelay);
		}

		this.#receive(inputs.map((input) => ({input, at})));
	}
}
