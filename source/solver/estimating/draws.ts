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

/** How many layouts are drawn side by side. */
export const blockSize = 128;
/** The room that each draw has for its ships, and for its ship groups. */
export const shipSlots = 16;

/**
 * A block of sampled layouts, while their ships are being placed. One draw is a chain of choices that each wait for
 * the last, so the processor gets on faster with the same ship of many draws.
 */
class Draws {
	/** By draw, then by ship: the candidates placed so far, packed as in `Spans`. */
	readonly ships = new Int32Array(blockSize * shipSlots);
	readonly laid = new Int32Array(blockSize);
	/** By draw, then by ship group: the ships that cover no hit. */
	readonly left = new Int32Array(blockSize * shipSlots);
	/** By draw: one over the chance of the choices over hits, and of those in open water. A dead end has 0. */
	readonly coverWeights = new Float64Array(blockSize);
	readonly waterWeights = new Float64Array(blockSize);
	/** By draw: a measure of the time spent on it, which does not depend on the clock. */
	readonly efforts = new Int32Array(blockSize);
	/** The number of the block's first draw. Draws are numbered from 1. */
	first = 0;
	readonly #fleets = new Int32Array(blockSize * shipSlots);

	/** Starts from the first draw, with so many ships in each group. */
	reset(fleet: readonly number[]): void {
		this.first = 1 - blockSize;
		for (let draw = 0; draw < blockSize; draw++) {
			this.#fleets.set(fleet, draw * shipSlots);
		}
	}

	nextBlock(): void {
		this.first += blockSize;
		this.laid.fill(0);
		this.left.set(this.#fleets);
		this.efforts.fill(0);
	}
}

/**
 * An estimate is never interrupted, so one block serves them all. V8 compiles in the address and the length of a
 * constant array, which makes it three times as quick to read as one that is passed in. A module that the
 * worker loads by `import()` has no such constants, so no feature's jobs should import this one.
 */
export const draws = new Draws();

/** A number from 0 to 1 by which a draw covers its next hit. The first strides are kept for open water. */
export function coverFraction(number: number, laid: number): number {
	return (Math.imul(number, strides[mostShips + laid] as number) >>> 0) / 2 ** 32;
}
