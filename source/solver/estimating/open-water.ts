import type {Candidate} from '../../engine/fleet/candidates.ts';
import type {Constraints} from '../counting/constraints.ts';
import {
	type CandidateBits,
	candidateBitsOf,
	candidateShift,
	chooseBit,
	clearOf,
	countBits,
	countClear,
	fractionBits,
	type Spans,
	spansOf,
} from './candidate-bits.ts';
import {type Draw, strides} from './draw.ts';

/** How strongly a candidate is favoured for leaving room to the ships placed after it. */
const roomPreference = 1.1;
/** A candidate is favoured by having more copies in a deck than others. It has this many on average. */
const meanCopies = 4;
/** The effort of placing a ship, and what each earlier ship adds to it. */
const choiceEffort = 30;
const lookEffort = 3;

function effortOf(ships: number): number {
	return ships * (choiceEffort + lookEffort * ships);
}

function sum(numbers: readonly number[]): number {
	return numbers.reduce((total, number) => total + number, 0);
}

/** By ship group, then by candidate: the share of the group's placements that the candidate rules out. */
function blockedShares(
	constraints: Constraints,
	spans: Spans,
	members: readonly (readonly number[])[],
): Float64Array[] {
	const bits = candidateBitsOf(constraints, spans, members);
	return members.map(({length}, shipGroup) =>
		countClear(bits, spans, shipGroup).map((clear) => (length - clear) / (length || 1)),
	);
}

/**
 * Lists each candidate about as often as it is favoured. `crowding` gives, for each, how many of the later ships it
 * would be in the way of.
 */
function deckOf(own: readonly number[], crowding: readonly number[]): number[] {
	const favours = crowding.map((ships) => Math.exp(-roomPreference * ships));
	const scale = (meanCopies * own.length) / sum(favours);
	const deck: number[] = [];
	for (let place = 0; place < own.length; place++) {
		for (let copy = Math.max(1, Math.round(scale * (favours[place] as number))); copy > 0; copy--) {
			deck.push(own[place] as number);
		}
	}

	return deck;
}

/**
 * By bit: what drawing it does to the weight, besides the number of choices. `orders` gives, for each deck, how many
 * like ships are still to be placed, since the same ships in another order would be the same layout.
 */
function rarityOf(
	{starts, candidateAt}: CandidateBits,
	decks: readonly number[][],
	orders: readonly number[],
	candidates: number,
): Float64Array {
	const rarity = new Float64Array(candidateAt.length);
	const copies = new Int32Array(candidates);
	for (const [index, deck] of decks.entries()) {
		copies.fill(0);
		for (const candidate of deck) {
			(copies[candidate] as number)++;
		}

		const start = starts[index] as number;
		const end = starts[index + 1] as number;
		const perCopy = (end - start) / (orders[index] as number);
		for (let bit = start << 5; bit < end << 5; bit++) {
			rarity[bit] = perCopy / (copies[(candidateAt[bit] as number) >> candidateShift] as number);
		}
	}

	return rarity;
}

/**
 * The second half of drawing a layout: places the ships that cover no hit, longest first. Each ship has a deck of
 * candidates, and is chosen from only one word of it, whose open candidates are a fair sample of them all.
 */
export class OpenWater {
	/** By candidate: about what share of the layouts of the unharmed ships it leaves possible. */
	readonly roomLeft: Float64Array;
	/** By ship group: the sum of `roomLeft` over its candidates that cover no hit. */
	readonly room: readonly number[];
	/** By ship group: about how many of its ships cover no hit. */
	readonly unharmed: readonly number[];
	readonly #spans: Spans;
	readonly #bits: CandidateBits;
	/** By ship group: the deck of its last ship. Those of the earlier ones follow. */
	readonly #firstDecks: Int32Array;
	readonly #rarity: Float64Array;
	/** The ships placed so far, packed. */
	readonly #taken: Int32Array;

	/** `chances` holds a rough chance for each candidate. */
	constructor(constraints: Constraints, chances: Float64Array) {
		const {shipGroups, candidates} = constraints;
		const members = shipGroups.map((): number[] => []);
		for (let index = 0; index < candidates.length; index++) {
			const {shipGroup, hits} = candidates[index] as Candidate;
			if (hits.length === 0) {
				members[shipGroup]?.push(index);
			}
		}

		const spans = spansOf(constraints);
		const unharmed = members.map((own) => sum(own.map((candidate) => chances[candidate] as number)));
		const shares = blockedShares(constraints, spans, members);
		const blocking = (candidate: number, from: number): number => {
			let ships = 0;
			for (let shipGroup = from; shipGroup < shares.length; shipGroup++) {
				ships += (unharmed[shipGroup] as number) * ((shares[shipGroup] as Float64Array)[candidate] as number);
			}

			return ships;
		};

		const decks: number[][] = [];
		const orders: number[] = [];
		this.#firstDecks = new Int32Array(shipGroups.length);
		for (const [shipGroup, {ships}] of shipGroups.entries()) {
			const own = members[shipGroup] as number[];
			const alike = shares[shipGroup] as Float64Array;
			const later = own.map((candidate) => blocking(candidate, shipGroup + 1));
			this.#firstDecks[shipGroup] = decks.length;
			for (let more = 0; more < ships.length; more++) {
				const crowding = own.map(
					(candidate, place) => (later[place] as number) + more * (alike[candidate] as number),
				);
				decks.push(deckOf(own, crowding));
				orders.push(more + 1);
			}
		}

		const roomLeft = chances.map((_, candidate) => Math.exp(-roomPreference * blocking(candidate, 0)));
		this.roomLeft = roomLeft;
		this.room = members.map((own) => sum(own.map((candidate) => roomLeft[candidate] as number)));
		this.unharmed = unharmed;
		this.#spans = spans;
		this.#bits = candidateBitsOf(constraints, spans, decks);
		this.#rarity = rarityOf(this.#bits, decks, orders, candidates.length);
		this.#taken = new Int32Array(constraints.rules.fleet.length);
	}

	/**
	 * Places the remaining ships. Returns the draw's weight, or 0 at a dead end. Most of an estimate's time is spent
	 * here, which is why it is one method, and keeps its sums to 32 bits.
	 */
	lay(draw: Draw): number {
		const {starts, candidateAt, all, clear} = this.#bits;
		const {of, before} = this.#spans;
		const width = before.length;
		const firstDecks = this.#firstDecks;
		const rarity = this.#rarity;
		const taken = this.#taken;
		const {candidates, left, number} = draw;
		let {laid} = draw;
		let weight = 1;
		for (let ship = 0; ship < laid; ship++) {
			taken[ship] = of[candidates[ship] as number] as number;
		}

		for (let shipGroup = 0; shipGroup < left.length && weight > 0; shipGroup++) {
			const first = firstDecks[shipGroup] as number;
			for (let deck = (first + (left[shipGroup] as number) - 1) | 0; deck >= first; deck--) {
				const start = starts[deck] as number;
				const fraction = Math.imul(number, strides[deck] as number) >>> (32 - fractionBits);
				const point = Math.imul(fraction, ((starts[deck + 1] as number) - start) | 0);
				const word = (start + (point >>> fractionBits)) | 0;
				const open = (all[word] as number) & clearOf(clear, Math.imul(word, width), taken, laid);
				if (open === 0) {
					weight = 0;
					break;
				}

				const choices = countBits(open);
				const card = (word << 5) | chooseBit(open, choices, point);
				const ship = candidateAt[card] as number;
				candidates[laid] = ship >> candidateShift;
				taken[laid++] = ship;
				weight *= choices * (rarity[card] as number);
			}
		}

		draw.effort += effortOf(laid) - effortOf(draw.laid);
		draw.laid = laid;
		return weight;
	}
}
