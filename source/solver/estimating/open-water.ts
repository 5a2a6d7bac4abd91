import type {Constraints} from '../counting/constraints.ts';
import {type CandidateBits, candidateBitsOf, countBits, nthBit, wordBits} from './candidate-bits.ts';
import type {Draw} from './draw.ts';

/** How strongly a candidate is favoured for leaving room to the ships placed after it. */
const roomPreference = 1.25;
/** The effort of choosing a candidate. Each word that is read adds one. */
const choiceEffort = 30;

function sum(numbers: readonly number[]): number {
	return numbers.reduce((total, number) => total + number, 0);
}

/** By ship group, then by candidate: the share of the group's placements that the candidate rules out. */
function blockedShares(constraints: Constraints, members: readonly (readonly number[])[]): Float64Array[] {
	const {words, starts, clear} = candidateBitsOf(constraints, members);
	return members.map(({length}, shipGroup) =>
		new Float64Array(constraints.candidates.length).map((_, candidate) => {
			let blocked = length;
			for (let word = starts[shipGroup] as number; word < (starts[shipGroup + 1] as number); word++) {
				blocked -= countBits(clear[candidate * words + word] as number);
			}

			return blocked / (length || 1);
		}),
	);
}

/** The second half of drawing a layout: places the ships that cover no hit, longest first. */
export class OpenWater {
	/** By candidate: about what share of the layouts of the unharmed ships it leaves possible. */
	readonly roomLeft: Float64Array;
	/** By ship group: the sum of `roomLeft` over its candidates that cover no hit. */
	readonly room: readonly number[];
	/** By ship group: about how many of its ships cover no hit. */
	readonly unharmed: readonly number[];
	readonly #bits: CandidateBits;
	/**
	 * The weight of each candidate in a word, by how many more ships of its group follow and then by word.
	 */
	readonly #weights: Float64Array;
	readonly #open: Int32Array;
	readonly #weightsBelow: Float64Array;

	/** `chances` holds a rough chance for each candidate. */
	constructor(constraints: Constraints, chances: Float64Array) {
		const {shipGroups, candidates} = constraints;
		const members = shipGroups.map((): number[] => []);
		for (const [index, {shipGroup, hits}] of candidates.entries()) {
			if (hits.length === 0) {
				members[shipGroup]?.push(index);
			}
		}

		const unharmed = members.map((own) => sum(own.map((candidate) => chances[candidate] as number)));
		const shares = blockedShares(constraints, members);
		const blocking = (candidate: number, from: number): number => {
			let ships = 0;
			for (let shipGroup = from; shipGroup < shares.length; shipGroup++) {
				ships += (unharmed[shipGroup] as number) * ((shares[shipGroup] as Float64Array)[candidate] as number);
			}

			return ships;
		};

		const roomLeft = chances.map((_, candidate) => Math.exp(-roomPreference * blocking(candidate, 0)));
		const bits = candidateBitsOf(
			constraints,
			members.map((own) => own.toSorted((a, b) => (roomLeft[a] as number) - (roomLeft[b] as number))),
		);
		const {words, starts, candidateAt, all} = bits;
		this.#weights = new Float64Array(words * constraints.rules.fleet.length);
		for (const [shipGroup, {ships}] of shipGroups.entries()) {
			for (let word = starts[shipGroup] as number; word < (starts[shipGroup + 1] as number); word++) {
				const own = [
					...candidateAt.subarray(word * wordBits, word * wordBits + countBits(all[word] as number)),
				];
				const later = sum(own.map((candidate) => blocking(candidate, shipGroup + 1))) / own.length;
				const alike = sum(own.map((candidate) => shares[shipGroup]?.[candidate] ?? 0)) / own.length;
				for (let more = 0; more < ships.length; more++) {
					this.#weights[more * words + word] = Math.exp(-roomPreference * (later + more * alike));
				}
			}
		}

		this.roomLeft = roomLeft;
		this.room = members.map((own) => sum(own.map((candidate) => roomLeft[candidate] as number)));
		this.unharmed = unharmed;
		this.#bits = bits;
		this.#open = new Int32Array(words);
		this.#weightsBelow = new Float64Array(words);
	}

	/**
	 * Places the remaining ships. Returns one over the chance of the choices made, or 0 at a dead end. Most of
	 * an estimate's time is spent here, and splitting this into smaller methods makes it a tenth slower.
	 */
	lay(draw: Draw): number {
		const {words, starts, candidateAt, all, clear} = this.#bits;
		const weights = this.#weights;
		const open = this.#open;
		const below = this.#weightsBelow;
		const {candidates, left} = draw;
		let inverseChance = 1;
		for (let word = 0; word < words; word++) {
			open[word] = all[word] as number;
		}

		let shipGroup = 0;
		let heeded = 0;
		while (shipGroup < left.length) {
			if (left[shipGroup] === 0) {
				shipGroup++;
				continue;
			}

			// Close the candidates that clash with the ships placed so far.
			const start = starts[shipGroup] as number;
			const end = starts[shipGroup + 1] as number;
			for (; heeded < draw.laid; heeded++) {
				const row = Math.imul(candidates[heeded] as number, words);
				for (let word = start; word < words; word++) {
					(open[word] as number) &= clear[(row + word) | 0] as number;
				}
			}

			// Add up the weights of the group's open candidates.
			const more = (left[shipGroup] as number) - 1;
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

			// Choose one by weight: first its word, and then its bit.
			const point = draw.fraction() * total;
			let word = start;
			for (let next = start + 1; next < end; next++) {
				word += +((below[next] as number) <= point);
			}

			const bits = open[word] as number;
			const perWeight = 1 / (weights[row + word] as number);
			const rank = Math.min(countBits(bits) - 1, ((point - (below[word] as number)) * perWeight) | 0);
			draw.lay(candidateAt[word * wordBits + nthBit(bits, rank)] as number, shipGroup);
			// The same ships in any other order would be the same layout.
			inverseChance *= (total * perWeight) / (more + 1);
		}

		return inverseChance;
	}
}
