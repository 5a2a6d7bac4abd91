import type {BoardSize} from '../../engine/rules.ts';

/** The berths open to one ship, and the tally of the layouts found with it in each. */
export type Choice = {
	readonly length: number;
	readonly berths: Int32Array;
	/** How many of `berths` are in use. */
	size: number;
	/** Indexed by berth. */
	readonly tally: Float64Array;
};

// A site is a cell, or the link that joins it to its neighbour on the right or below. Each site has
// four slots: the covers of all three ships packed into one word, then a correction for each ship.
const siteSlots = 4;
const cellSlots = 3 * siteSlots;
// Enough for the berths that one berth can meet while no ship is longer than 31 cells.
const coverBits = 10;
const coverMask = (1 << coverBits) - 1;

/**
 * Counts the ways to lay up to three ships without overlap, in time linear in their berths.
 *
 * Straight ships that meet share one unbroken run, so their shared cells less their shared links come
 * to exactly 1. Any sum over "the berths that meet this one" is therefore a sum along this one berth,
 * adding at cells and subtracting at links. With ship A in a given berth, the others have
 *
 *     (B's berths clear of it) × (C's berths clear of it) − (pairs of B and C that meet)
 *       + (those of the pairs in which B or C also meets it)
 *
 * ways to lie. The last term is the correction.
 */
export class ClosedForm {
	readonly #slots: Int32Array;
	readonly #rowSlots: number;
	/** For each ship and each of its berths, the first term above. */
	readonly #clear: readonly Int32Array[];
	/** For each ship, the second term. */
	readonly #meetingPairs = [0, 0, 0];

	constructor({rows, columns}: BoardSize) {
		const cells = rows * columns;
		const memory = new Int32Array(cells * (cellSlots + 6));
		this.#slots = memory.subarray(6 * cells);
		this.#rowSlots = columns * cellSlots;
		this.#clear = [0, 1, 2].map((ship) => memory.subarray(2 * ship * cells, 2 * (ship + 1) * cells));
	}

	/** Returns the number of ways, and adds each to the tallies. */
	count(choices: readonly Choice[]): number {
		this.#slots.fill(0);
		this.#meetingPairs.fill(0);
		for (let ship = 0; ship < choices.length; ship++) {
			this.#cover(choices[ship] as Choice, ship);
		}

		for (let ship = 0; ship < choices.length; ship++) {
			// An absent ship has one way to lie, and meets nothing.
			const nextSize = choices[(ship + 1) % 3]?.size ?? 1;
			const lastSize = choices[(ship + 2) % 3]?.size ?? 1;
			this.#meet(choices[ship] as Choice, ship, nextSize, lastSize);
		}

		let ways = 1;
		for (let ship = 0; ship < choices.length; ship++) {
			ways = this.#tally(choices[ship] as Choice, ship);
		}

		return ways;
	}

	/** Notes how many of the ship's berths cover each site. */
	#cover({length, berths, size}: Choice, ship: number): void {
		const slots = this.#slots;
		const rowSlots = this.#rowSlots;
		const one = 1 << (coverBits * ship);
		for (let index = 0; index < size; index++) {
			const berth = berths[index] as number;
			const link = siteSlots << (berth & 1);
			const stride = berth & 1 ? rowSlots : cellSlots;
			let site = (berth >> 1) * cellSlots;
			(slots[site] as number) += one;
			for (let step = 1; step < length; step++) {
				(slots[site + link] as number) += one;
				site += stride;
				(slots[site] as number) += one;
			}
		}
	}

	/** Finds how many berths of the other two each berth meets, and spreads that into their corrections. */
	#meet({length, berths, size}: Choice, ship: number, nextSize: number, lastSize: number): void {
		const slots = this.#slots;
		const rowSlots = this.#rowSlots;
		const clear = this.#clear[ship] as Int32Array;
		const next = (ship + 1) % 3;
		const last = (ship + 2) % 3;
		const nextShift = coverBits * next;
		const lastShift = coverBits * last;
		let pairs = 0;
		for (let index = 0; index < size; index++) {
			const berth = berths[index] as number;
			const link = siteSlots << (berth & 1);
			const stride = berth & 1 ? rowSlots : cellSlots;
			const bow = (berth >> 1) * cellSlots;
			const met = sumAlong(slots, bow, link, stride, length);
			const metNext = (met >> nextShift) & coverMask;
			const metLast = (met >> lastShift) & coverMask;
			clear[index] = (nextSize - metNext) * (lastSize - metLast);
			pairs += metNext;

			// A pair that meets the third ship with both its members would be corrected for twice. All three
			// then share a site, so taking off the next ship's cover there leaves it counted once.
			for (let step = 0, site = bow; ; site += stride) {
				(slots[site + 1 + next] as number) += metLast;
				(slots[site + 1 + last] as number) += metNext - (((slots[site] as number) >> nextShift) & coverMask);
				if (++step === length) {
					break;
				}

				const joint = site + link;
				(slots[joint + 1 + next] as number) += metLast;
				(slots[joint + 1 + last] as number) +=
					metNext - (((slots[joint] as number) >> nextShift) & coverMask);
			}
		}

		this.#meetingPairs[last] = pairs;
	}

	#tally({length, berths, size, tally}: Choice, ship: number): number {
		const slots = this.#slots;
		const rowSlots = this.#rowSlots;
		const clear = this.#clear[ship] as Int32Array;
		const pairs = this.#meetingPairs[ship] as number;
		let total = 0;
		for (let index = 0; index < size; index++) {
			const berth = berths[index] as number;
			const link = siteSlots << (berth & 1);
			const stride = berth & 1 ? rowSlots : cellSlots;
			const correction = sumAlong(slots, (berth >> 1) * cellSlots + 1 + ship, link, stride, length);
			const ways = (clear[index] as number) - pairs + correction;
			(tally[berth] as number) += ways;
			total += ways;
		}

		return total;
	}
}

/** One slot summed over a berth's cells, less the same slot over its links. */
function sumAlong(slots: Int32Array, start: number, link: number, stride: number, length: number): number {
	let slot = start;
	let sum = slots[slot] as number;
	for (let step = 1; step < length; step++) {
		sum = (sum - (slots[slot + link] as number) + (slots[slot + stride] as number)) | 0;
		slot += stride;
	}

	return sum;
}
