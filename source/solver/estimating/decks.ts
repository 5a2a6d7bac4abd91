import type {Constraints} from '../counting/constraints.ts';
import {
	type CandidateBits,
	candidateBitsOf,
	candidateShift,
	countClear,
	type Spans,
} from './candidate-bits.ts';
import {addScaled, sumAt, sumOf} from './vectors.ts';

/** How strongly a candidate is favoured for leaving room to the ships placed after it. */
const roomPreference = 1.1;
/** A candidate is favoured by having more copies in a deck than others. It has this many on average. */
const meanCopies = 4;

/** For each ship, the candidates that cover no hit, each about as often as it is favoured. */
export type Decks = {
	/** The decks of a ship group begin with that of its last ship. */
	readonly bits: CandidateBits;
	/** By bit: what drawing it does to the weight, besides the number of choices. */
	readonly rarity: Float64Array;
	/** By candidate: about what share of the layouts of the unharmed ships it leaves possible. */
	readonly roomLeft: Float64Array;
	/** By ship group: the sum of `roomLeft` over its candidates that cover no hit. */
	readonly room: Float64Array;
	/** By ship group: about how many of its ships cover no hit. */
	readonly unharmed: Float64Array;
};

type Deck = {
	readonly cards: Int32Array;
	/** By candidate. */
	readonly copies: Int32Array;
	/** How many like ships are still to be placed, since the same ships in another order would be the same layout. */
	readonly orders: number;
};

/** By ship group: its candidates that cover no hit. */
function membersOf({shipGroups, candidates}: Constraints): Int32Array[] {
	const members = shipGroups.map((): number[] => []);
	candidates.forEach(({shipGroup, hits}, index) => {
		if (hits.length === 0) {
			members[shipGroup]?.push(index);
		}
	});
	return members.map((own) => new Int32Array(own));
}

/** By candidate: the share of a group's placements that it rules out. */
function blockedShares(clear: Int32Array, placements: number): Float64Array {
	const shares = new Float64Array(clear.length);
	for (let index = 0; index < clear.length; index++) {
		shares[index] = (placements - (clear[index] as number)) / (placements || 1);
	}

	return shares;
}

/** Turns how many of the later ships each candidate would be in the way of into how much it is favoured. */
function favoursOf(crowding: Float64Array): Float64Array {
	for (let index = 0; index < crowding.length; index++) {
		crowding[index] = Math.exp(-roomPreference * (crowding[index] as number));
	}

	return crowding;
}

function pick(values: Float64Array, places: Int32Array): Float64Array {
	const picked = new Float64Array(places.length);
	for (let index = 0; index < places.length; index++) {
		picked[index] = values[places[index] as number] as number;
	}

	return picked;
}

function deckOf(own: Int32Array, favours: Float64Array, candidates: number, orders: number): Deck {
	const scale = (meanCopies * own.length) / sumOf(favours);
	const copies = new Int32Array(candidates);
	// Rounding adds at most one copy of each.
	const cards = new Int32Array((meanCopies + 1) * own.length);
	return {cards: cards.subarray(0, fillDeck(cards, copies, own, favours, scale)), copies, orders};
}

/** Returns the number of cards. */
function fillDeck(
	cards: Int32Array,
	copies: Int32Array,
	own: Int32Array,
	favours: Float64Array,
	scale: number,
): number {
	let size = 0;
	for (let place = 0; place < own.length; place++) {
		const candidate = own[place] as number;
		const count = Math.max(1, Math.round(scale * (favours[place] as number))) | 0;
		copies[candidate] = count;
		for (let copy = 0; copy < count; copy++) {
			cards[size++] = candidate;
		}
	}

	return size;
}

function fillRarity(
	rarity: Float64Array,
	{starts, candidateAt}: CandidateBits,
	index: number,
	deck: Deck,
): void {
	const start = starts[index] as number;
	const end = starts[index + 1] as number;
	const perCopy = (end - start) / deck.orders;
	for (let bit = start << 5; bit < end << 5; bit++) {
		rarity[bit] = perCopy / (deck.copies[(candidateAt[bit] as number) >> candidateShift] as number);
	}
}

/** `chances` holds a rough chance for each candidate. */
export function decksOf(constraints: Constraints, spans: Spans, chances: Float64Array): Decks {
	const members = membersOf(constraints);
	const unharmed = Float64Array.from(members, (own) => sumAt(chances, own));
	const memberBits = candidateBitsOf(constraints, spans, members);
	const shares = members.map(({length}, group) =>
		blockedShares(countClear(memberBits, spans, group), length),
	);
	/** By candidate: how many ships of the groups from this one on it would be in the way of. */
	const blocking = (from: number): Float64Array => {
		const ships = new Float64Array(chances.length);
		for (let group = from; group < shares.length; group++) {
			addScaled(ships, shares[group] as Float64Array, unharmed[group] as number);
		}

		return ships;
	};

	const decks = constraints.shipGroups.flatMap(({ships}, group) => {
		const own = members[group] as Int32Array;
		const alike = pick(shares[group] as Float64Array, own);
		const later = pick(blocking(group + 1), own);
		return ships.map((_, more) =>
			deckOf(own, favoursOf(addScaled(later.slice(), alike, more)), chances.length, more + 1),
		);
	});
	const bits = candidateBitsOf(
		constraints,
		spans,
		decks.map(({cards}) => cards),
	);
	const rarity = new Float64Array(bits.candidateAt.length);
	decks.forEach((deck, index) => {
		fillRarity(rarity, bits, index, deck);
	});
	const roomLeft = favoursOf(blocking(0));
	return {bits, rarity, roomLeft, room: Float64Array.from(members, (own) => sumAt(roomLeft, own)), unharmed};
}
