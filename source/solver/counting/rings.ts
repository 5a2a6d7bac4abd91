import type {BoardSize} from '../../engine/rules/rules.ts';
import type {ShipChoices} from './layout-counts.ts';

/** The ways to pick two of four ships to lie across, followed by the two left to lie down. */
const splits = [
	[0, 1, 2, 3],
	[0, 2, 1, 3],
	[0, 3, 1, 2],
	[1, 2, 0, 3],
	[1, 3, 0, 2],
	[2, 3, 0, 1],
] as const;

/**
 * Corrects the one case that `ClosedForm` gets wrong: four ships that overlap in a ring, as the sides of a
 * rectangle that cross at its corners. The closed form subtracts each such arrangement once too often, so
 * they are counted here and added back.
 *
 * A span is a straight run of cells that could be a side. It is identified by a placement id and by its
 * reach, the number of steps from its first cell to its last.
 */
export class Rings {
	readonly #rows: number;
	readonly #columns: number;
	/** By ship, reach and span: how many of the ship's placements contain the span. */
	#placementsOver = new Float64Array(0);
	/** Indexed in the same way: in how many ways the other three ships complete a ring with that side. */
	#closings = new Float64Array(0);
	#longestReach = 0;

	constructor({rows, columns}: BoardSize) {
		this.#rows = rows;
		this.#columns = columns;
	}

	/** Returns the number of rings that four ships can form, and adds each to the tallies, all `weight` times. */
	count(choices: readonly ShipChoices[], weight: number): number {
		const lengths = choices.map((choice) => choice.length);
		const reachOf = (a: number, b: number): number =>
			Math.min(lengths[a] as number, lengths[b] as number) - 1;
		this.#longestReach = Math.max(...splits.map(([a, b]) => reachOf(a, b)));
		const size = this.#offset(choices.length, 1);
		if (this.#closings.length < size) {
			this.#placementsOver = new Float64Array(size);
			this.#closings = new Float64Array(size);
		}

		this.#placementsOver.fill(0, 0, size);
		this.#closings.fill(0, 0, size);
		for (const [ship, choice] of choices.entries()) {
			this.#noteSpans(choice, ship);
		}

		let rings = 0;
		for (const split of splits) {
			for (let width = reachOf(split[0], split[1]); width > 0; width--) {
				for (let height = reachOf(split[2], split[3]); height > 0; height--) {
					rings += this.#closeRectangles(split, width, height);
				}
			}
		}

		for (const [ship, choice] of rings > 0 ? choices.entries() : []) {
			this.#tally(choice, ship, weight);
		}

		return rings * weight;
	}

	#offset(ship: number, reach: number): number {
		return (ship * this.#longestReach + reach - 1) * 2 * this.#rows * this.#columns;
	}

	#noteSpans({length, placements}: ShipChoices, ship: number): void {
		const placementsOver = this.#placementsOver;
		const down = 2 * this.#columns;
		for (let reach = Math.min(length - 1, this.#longestReach); reach > 0; reach--) {
			const offset = this.#offset(ship, reach);
			for (const placement of placements) {
				const stride = placement & 1 ? down : 2;
				for (let step = reach, span = offset + placement; step < length; step++, span += stride) {
					(placementsOver[span] as number)++;
				}
			}
		}
	}

	/** Goes over every rectangle of one size, with ships A and B across and C and D down, either way round. */
	#closeRectangles(split: (typeof splits)[number], width: number, height: number): number {
		const over = this.#placementsOver;
		const closings = this.#closings;
		const columns = this.#columns;
		const a = this.#offset(split[0], width);
		const b = this.#offset(split[1], width);
		const c = this.#offset(split[2], height);
		const d = this.#offset(split[3], height);
		let rings = 0;
		for (let row = this.#rows - height - 1; row >= 0; row--) {
			for (let column = columns - width - 1; column >= 0; column--) {
				const top = 2 * (row * columns + column);
				const bottom = top + 2 * height * columns;
				const left = top + 1;
				const right = left + 2 * width;
				const topA = over[a + top] as number;
				const topB = over[b + top] as number;
				const bottomA = over[a + bottom] as number;
				const bottomB = over[b + bottom] as number;
				const across = topA * bottomB + topB * bottomA;
				if (across === 0) {
					continue;
				}

				const leftC = over[c + left] as number;
				const leftD = over[d + left] as number;
				const rightC = over[c + right] as number;
				const rightD = over[d + right] as number;
				const down = leftC * rightD + leftD * rightC;
				rings += across * down;
				(closings[a + top] as number) += bottomB * down;
				(closings[b + top] as number) += bottomA * down;
				(closings[a + bottom] as number) += topB * down;
				(closings[b + bottom] as number) += topA * down;
				(closings[c + left] as number) += rightD * across;
				(closings[d + left] as number) += rightC * across;
				(closings[c + right] as number) += leftD * across;
				(closings[d + right] as number) += leftC * across;
			}
		}

		return rings;
	}

	#tally({length, placements, tally}: ShipChoices, ship: number, weight: number): void {
		const closings = this.#closings;
		const down = 2 * this.#columns;
		for (let reach = Math.min(length - 1, this.#longestReach); reach > 0; reach--) {
			const offset = this.#offset(ship, reach);
			for (const placement of placements) {
				const stride = placement & 1 ? down : 2;
				let rings = 0;
				for (let step = reach, span = offset + placement; step < length; step++, span += stride) {
					rings += closings[span] as number;
				}

				(tally[placement] as number) += rings * weight;
			}
		}
	}
}
