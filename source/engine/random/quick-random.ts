import type {Random} from './random.ts';

const drawBits = 22;
const drawRange = 2 ** drawBits;

/**
 * A faster generator, for the millions of small draws that dealing can take. It is sfc32, seeded by four
 * draws from another source.
 */
export class QuickRandom {
	readonly #state: Int32Array;

	constructor(random: Random) {
		this.#state = Int32Array.from({length: 4}, () => random(2 ** 32));
	}

	/** A whole number from 0 up to, but not including, a bound of at most 512; each is equally likely. */
	below(bound: number): number {
		for (;;) {
			const product = Math.imul(this.#word() >>> (32 - drawBits), bound);
			const fraction = product & (drawRange - 1);
			// These few draws would favour some numbers.
			if (fraction >= bound || fraction >= drawRange % bound) {
				return product >>> drawBits;
			}
		}
	}

	/** From 0 up to, but not including, 1. */
	fraction(): number {
		return (this.#word() >>> 0) / 2 ** 32;
	}

	#word(): number {
		const state = this.#state;
		const b = state[1] as number;
		const c = state[2] as number;
		const word = ((state[0] as number) + b + (state[3] as number)) | 0;
		state[0] = b ^ (b >>> 9);
		state[1] = c + (c << 3);
		state[2] = ((c << 21) | (c >>> 11)) + word;
		(state[3] as number)++;
		return word;
	}
}
