import type {Constraints} from '../counting/constraints.ts';
import type {Draw} from './draw.ts';
import {countBits, type HullBits, hullBitsOf, nthBit, wordBits} from './hull-bits.ts';

/** How strongly a hull is favoured for leaving room to the ships after it. */
const thrift = 1.25;
/** What choosing a hull costs, beside one for each word that is read. */
const choiceEffort = 30;

function sum(numbers: readonly number[]): number {
	return numbers.reduce((total, number) => total + number, 0);
}

/** By ship group, then by hull of the constraints: the share of the ship group's hulls that it rules out. */
function blockedShares(constraints: Constraints, members: readonly (readonly number[])[]): Float64Array[] {
	const {words, starts, clear} = hullBitsOf(constraints, members);
	return members.map(({length}, shipGroup) =>
		new Float64Array(constraints.hulls.length).map((_, hull) => {
			let blocked = length;
			for (let word = starts[shipGroup] as number; word < (starts[shipGroup + 1] as number); word++) {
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
	/** By ship group: the leeway of all its hulls that cover no hit. */
	readonly room: readonly number[];
	/** By ship group: about how many of its ships cover no hit. */
	readonly unharmed: readonly number[];
	readonly #bits: HullBits;
	/** By how many more of its ship group follow, then by word: the weight of each hull in it. */
	readonly #weights: Float64Array;
	readonly #open: Int32Array;
	readonly #weightsBelow: Float64Array;

	/** Takes a rough chance for each hull. */
	constructor(constraints: Constraints, chances: Float64Array) {
		const {shipGroups, hulls} = constraints;
		const members = shipGroups.map((): number[] => []);
		for (const [index, {shipGroup, hits}] of hulls.entries()) {
			if (hits.length === 0) {
				members[shipGroup]?.push(index);
			}
		}

		const unharmed = members.map((own) => sum(own.map((hull) => chances[hull] as number)));
		const shares = blockedShares(constraints, members);
		const blocking = (hull: number, from: number): number => {
			let ships = 0;
			for (let shipGroup = from; shipGroup < shares.length; shipGroup++) {
				ships += (unharmed[shipGroup] as number) * ((shares[shipGroup] as Float64Array)[hull] as number);
			}

			return ships;
		};

		const leeway = chances.map((_, hull) => Math.exp(-thrift * blocking(hull, 0)));
		const bits = hullBitsOf(
			constraints,
			members.map((own) => own.toSorted((a, b) => (leeway[a] as number) - (leeway[b] as number))),
		);
		const {words, starts, hullAt, all} = bits;
		this.#weights = new Float64Array(words * constraints.rules.fleet.length);
		for (const [shipGroup, {ships}] of shipGroups.entries()) {
			for (let word = starts[shipGroup] as number; word < (starts[shipGroup + 1] as number); word++) {
				const own = [...hullAt.subarray(word * wordBits, word * wordBits + countBits(all[word] as number))];
				const later = sum(own.map((hull) => blocking(hull, shipGroup + 1))) / own.length;
				const alike = sum(own.map((hull) => shares[shipGroup]?.[hull] ?? 0)) / own.length;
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

		for (let shipGroup = 0, heeded = 0; shipGroup < left.length; shipGroup++) {
			const start = starts[shipGroup] as number;
			const end = starts[shipGroup + 1] as number;
			for (let more = (left[shipGroup] as number) - 1; more >= 0; more--) {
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
				draw.lay(hullAt[word * wordBits + nthBit(bits, rank)] as number, shipGroup);
				// The same ships in any other order would be the same layout.
				rarity *= (total * stretch) / (more + 1);
			}
		}

		return rarity;
	}
}
