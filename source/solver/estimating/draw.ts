import {mostShips} from '../../engine/rules/setup.ts';

const primes = [
	2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47, 53, 59, 61, 67, 71, 73, 79, 83, 89, 97, 101, 103,
	107, 109, 113,
];
/**
 * The fractional parts of square roots of primes, times 2^32: one for each choice that a draw may make. Multiples
 * of irrational numbers spread more evenly than random numbers, and never repeat.
 */
export const strides = Int32Array.from(primes, (prime) => Math.floor((Math.sqrt(prime) % 1) * 2 ** 32));

/** One sampled layout, while its ships are being placed. The object is reused for every sample. */
export class Draw {
	/** The indexes of the candidates placed so far. */
	readonly candidates = new Int32Array(mostShips);
	laid = 0;
	/** By ship group: the ships still to be laid. */
	readonly left: Int32Array;
	/** A measure of the time spent on all draws so far, which does not depend on the clock. */
	effort = 0;
	number = 0;
	readonly #fleet: Int32Array;

	constructor(fleet: readonly number[]) {
		this.#fleet = Int32Array.from(fleet);
		this.left = Int32Array.from(fleet);
	}

	begin(): void {
		this.number++;
		this.laid = 0;
		for (let shipGroup = 0; shipGroup < this.left.length; shipGroup++) {
			this.left[shipGroup] = this.#fleet[shipGroup] as number;
		}
	}

	/** A number from 0 to 1 by which to cover the next hit. The first strides are kept for open water. */
	fraction(): number {
		return (Math.imul(this.number, strides[mostShips + this.laid] as number) >>> 0) / 2 ** 32;
	}

	lay(candidate: number, shipGroup: number): void {
		this.candidates[this.laid++] = candidate;
		(this.left[shipGroup] as number)--;
	}
}
