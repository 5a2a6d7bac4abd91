import type {Puzzle} from '../counting/constraints.ts';
import type {Draw} from './draw.ts';
import {countBits, type HullBits, hullBitsOf, nthBit, wordBits} from './hull-bits.ts';

/** How strongly a hull is favoured for leaving room to the ships after it. */
const thrift = 1.25;
/** What choosing a hull costs, beside one for each word that is read. */
const choiceEffort = 30;

function sum(numbers: readonly number[]): number {
	return numbers.reduce((total, number) => total + number, 0);
}

/** By squadron, then by hull of the puzzle: the share of the squadron's hulls that it rules out. */
function blockedShares(puzzle: Puzzle, members: readonly (readonly number[])[]): Float64Array[] {
	const {words, starts, clear} = hullBitsOf(puzzle, members);
	return members.map(({length}, squadron) =>
		new Float64Array(puzzle.hulls.length).map((_, hull) => {
			let blocked = length;
			for (let word = starts[squadron] as number; word < (starts[squadron + 1] as number); word++) {
				blocked -= countBits(clear[hull * words + word] as number);
			}

			return blocked / (length || 1);
		}),
	);
}

/** Lays the ships that cover no hit, longest first. */
export class OpenWater {
	/** By hull: about what share of the unharmed ships' layouts it leaves possible. */
	readonly leeway: Float64Array;
	/** By squadron: the leeway of all its hulls that cover no hit. */
	readonly room: readonly number[];
	/** By squadron: about how many of its ships cover no hit. */
	readonly unharmed: readonly number[];
	readonly #bits: HullBits;
	/** By how many more of its squadron follow, then by word: the weight of each hull in it. */
	readonly #weights: Float64Array;
	readonly #open: Int32Array;
	readonly #weightsBelow: Float64Array;

	/** Takes a rough chance for each hull. */
	constructor(puzzle: Puzzle, chances: Float64Array) {
		const {squadrons, hulls} = puzzle;
		const members = squadrons.map((): number[] => []);
		for (const [index, {squadron, hits}] of hulls.entries()) {
			if (hits.length === 0) {
				members[squadron]?.push(index);
			}
		}

		const unharmed = members.map((own) => sum(own.map((hull) => chances[hull] as number)));
		const shares = blockedShares(puzzle, members);
		const blocking = (hull: number, from: number): number => {
			let ships = 0;
			for (let squadron = from; squadron < shares.length; squadron++) {
				ships += (unharmed[squadron] as number) * ((shares[squadron] as Float64Array)[hull] as number);
			}

			return ships;
		};

		const leeway = chances.map((_, hull) => Math.exp(-thrift * blocking(hull, 0)));
		const bits = hullBitsOf(
			puzzle,
			members.map((own) => own.toSorted((a, b) => (leeway[a] as number) - (leeway[b] as number))),
		);
		const {words, starts, hullAt, all} = bits;
		this.#weights = new Float64Array(words * puzzle.rules.fleet.length);
		for (const [squadron, {ships}] of squadrons.entries()) {
			for (let word = starts[squadron] as number; word < (starts[squadron + 1] as number); word++) {
				const own = [...hullAt.subarray(word * wordBits, word * wordBits + countBits(all[word] as number))];
				const later = sum(own.map((hull) => blocking(hull, squadron + 1))) / own.length;
				const alike = sum(own.map((hull) => shares[squadron]?.[hull] ?? 0)) / own.length;
				for (let more = 0; more < ships.length; more++) {
					this.#weights[more * words + word] = Math.exp(-thrift * (later + more * alike));
				}
			}
		}

		this.leeway = leeway;
		this.room = members.map((own) => sum(own.map((hull) => leeway[hull] as number)));
		this.unharmed = unharmed;
		this.#bits = bits;
		this.#open = new Int32Array(words);
		this.#weightsBelow = new Float64Array(words);
	}

	/** Completes a draw. Returns one over the chance of doing so in this way, or 0 at a dead end. */
	lay(draw: Draw): number {
		const {words, starts, hullAt, all, clear} = this.#bits;
		const weights = this.#weights;
		const open = this.#open;
		const below = this.#weightsBelow;
		const {hulls, left} = draw;
		let rarity = 1;
		for (let word = 0; word < words; word++) {
			open[word] = all[word] as number;
		}

		for (let squadron = 0, heeded = 0; squadron < left.length; squadron++) {
			const start = starts[squadron] as number;
			const end = starts[squadron + 1] as number;
			for (let more = (left[squadron] as number) - 1; more >= 0; more--) {
				for (; heeded < draw.laid; heeded++) {
					const row = Math.imul(hulls[heeded] as number, words);
					for (let word = start; word < words; word++) {
						(open[word] as number) &= clear[(row + word) | 0] as number;
					}
				}

				const row = Math.imul(more, words);
				let total = 0;
				for (let word = start; word < end; word++) {
					below[word] = total;
					total += countBits(open[word] as number) * (weights[(row + word) | 0] as number);
				}

				draw.effort += choiceEffort + words - start + 4 * (end - start);
				if (total === 0) {
					return 0;
				}

				const point = draw.fraction() * total;
				let word = start;
				for (let next = start + 1; next < end; next++) {
					word += +((below[next] as number) <= point);
				}

				const bits = open[word] as number;
				const stretch = 1 / (weights[row + word] as number);
				const rank = Math.min(countBits(bits) - 1, ((point - (below[word] as number)) * stretch) | 0);
				draw.lay(hullAt[word * wordBits + nthBit(bits, rank)] as number, squadron);
				// The same ships in any other order would be the same layout.
				rarity *= (total * stretch) / (more + 1);
			}
		}

		return rarity;
	}
}
