import type {Candidate} from '../../engine/fleet/candidates.ts';
import type {Constraints} from '../counting/constraints.ts';

const wordBits = 32;
/** A candidate is packed into one number: its two spans, each in so many bits, and above them its index. */
const spanBits = 8;
const spanMask = 255;
export const candidateShift = 16;
/** The bits of the fraction that makes a choice. They leave room to multiply it by the words of a list. */
export const fractionBits = 22;
/** The lower of those, which are left once the upper five have chosen a bit of a word. */
const spareBits = 17;
/** More than a board has rows or columns. */
const lines = 16;

/** For each byte and each n from 0 to 7: where the byte's nth set bit is. */
const placesInByte = Uint8Array.from({length: 256 * 8}, (_, entry) => {
	let byte = entry >> 3;
	for (let rank = entry & 7; rank > 0; rank--) {
		byte &= byte - 1;
	}

	return 31 - Math.clz32(byte & -byte);
});

/**
 * Each byte of the result says how many bits are set in that byte of the word and in the bytes below it.
 */
function runningCounts(word: number): number {
	const pairs = (word - ((word >>> 1) & 0x55555555)) | 0;
	const nibbles = ((pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333)) | 0;
	return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101);
}

export function countBits(word: number): number {
	return runningCounts(word) >>> 24;
}

/** The place of a word's set bit of a given rank, counted from the lowest. */
function nthBit(word: number, rank: number): number {
	const counts = runningCounts(word);
	// A byte keeps its top bit if the wanted bit lies beyond it.
	const passed = ((Math.imul(rank, 0x01010101) | 0x80808080) - counts) & 0x808080;
	const shift = Math.imul(passed >>> 7, 0x08080808) >>> 24;
	const rankInByte = (rank - (((counts << 8) >>> shift) & 0xff)) | 0;
	return (shift + (placesInByte[(((word >>> shift) & 0xff) << 3) | rankInByte] as number)) | 0;
}

/**
 * Chooses evenly among a word's set bits. The fraction points at one bit, and another is taken only if that is not
 * set. So a fraction mostly chooses the same candidate whatever else is open, which keeps the draws evenly spread.
 */
export function chooseBit(word: number, count: number, fraction: number): number {
	const bit = (fraction >>> spareBits) & (wordBits - 1);
	if ((word >>> bit) & 1) {
		return bit;
	}

	return nthBit(word, Math.imul(fraction & ((1 << spareBits) - 1), count) >>> spareBits);
}

/**
 * A span is the rows, or the columns, that a candidate takes up. Two candidates are clear of each other if either
 * their rows or their columns are, and there are far fewer spans than candidates.
 */
export type Spans = {
	/** By candidate: its index, packed with the numbers of its two spans. */
	readonly of: Int32Array;
	/** By span: the two entries of a table of sides that lie just clear of it. */
	readonly before: readonly number[];
	readonly after: readonly number[];
};

/**
 * A table of sides has four parts: the bits of the candidates that end above each row, that begin below it, and the
 * same for columns. Its last entry is empty.
 */
const noSide = 4 * lines;

export function spansOf({candidates, margin}: Constraints): Spans {
	const numbers = new Int32Array(2 * lines * lines).fill(-1);
	const before: number[] = [];
	const after: number[] = [];
	function numberOf(axis: number, first: number, last: number): number {
		const key = (axis * lines + first) * lines + last;
		if (numbers[key] === -1) {
			numbers[key] = before.length;
			before.push(first > margin ? 2 * axis * lines + first - margin - 1 : noSide);
			after.push(last + margin + 1 < lines ? (2 * axis + 1) * lines + last + margin + 1 : noSide);
		}

		return numbers[key] as number;
	}

	const of = new Int32Array(candidates.length);
	for (let index = 0; index < candidates.length; index++) {
		const {top, left, bottom, right} = candidates[index] as Candidate;
		of[index] = numberOf(0, top, bottom) | (numberOf(1, left, right) << spanBits) | (index << candidateShift);
	}

	return {of, before, after};
}

/** Candidates as one bit each, so that placing a ship rules out all in a word that clash with it at once. */
export type CandidateBits = {
	/** The first word of each list, and lastly the number of words. */
	readonly starts: Int32Array;
	/** By bit: its candidate, packed. */
	readonly candidateAt: Int32Array;
	/** By word: the bits that are in use. */
	readonly all: Int32Array;
	/** By word, then by span: the bits of the candidates that lie clear of it. */
	readonly clear: Int32Array;
};

/**
 * Gives each list of candidates at least one word. They are dealt out among its words like cards, so that each
 * word holds an even share of every part of the list.
 */
export function candidateBitsOf(
	{candidates}: Constraints,
	{of, before, after}: Spans,
	lists: readonly (readonly number[])[],
): CandidateBits {
	const starts = new Int32Array(lists.length + 1);
	for (const [list, {length}] of lists.entries()) {
		starts[list + 1] = (starts[list] as number) + Math.max(1, Math.ceil(length / wordBits));
	}

	const words = starts[lists.length] as number;
	const candidateAt = new Int32Array(words * wordBits);
	const all = new Int32Array(words);
	const clear = new Int32Array(words * before.length);
	const sides = new Int32Array(noSide + 1);
	for (const [list, own] of lists.entries()) {
		const start = starts[list] as number;
		const end = starts[list + 1] as number;
		for (let word = start; word < end; word++) {
			sides.fill(0);
			for (let place = word - start, bit = 0; place < own.length; place += end - start, bit++) {
				candidateAt[word * wordBits + bit] = of[own[place] as number] as number;
				markSides(sides, candidates[own[place] as number] as Candidate, 1 << bit);
			}

			gatherSides(sides);
			all[word] = sides[lines - 1] as number;
			for (let span = 0, at = word * before.length; span < before.length; span++, at++) {
				clear[at] = (sides[before[span] as number] as number) | (sides[after[span] as number] as number);
			}
		}
	}

	return {starts, candidateAt, all, clear};
}

/** The bits of a word that lie clear of the first few ships, which are packed. `row` is the word's place in `clear`. */
export function clearOf(clear: Int32Array, row: number, ships: Int32Array, count: number): number {
	let open = -1;
	for (let ship = 0; ship < count; ship++) {
		open &= clearOfOne(clear, row, ships[ship] as number);
	}

	return open;
}

function clearOfOne(clear: Int32Array, row: number, ship: number): number {
	return (
		(clear[(row + (ship & spanMask)) | 0] as number) |
		(clear[(row + ((ship >> spanBits) & spanMask)) | 0] as number)
	);
}

/** By candidate: how many of a list lie clear of it. */
export function countClear({starts, clear}: CandidateBits, {of, before}: Spans, list: number): Float64Array {
	const counts = new Float64Array(of.length);
	for (let word = starts[list] as number; word < (starts[list + 1] as number); word++) {
		const row = word * before.length;
		for (let candidate = 0; candidate < of.length; candidate++) {
			(counts[candidate] as number) += countBits(clearOfOne(clear, row, of[candidate] as number));
		}
	}

	return counts;
}

function markSides(sides: Int32Array, {top, left, bottom, right}: Candidate, bit: number): void {
	(sides[bottom] as number) |= bit;
	(sides[lines + top] as number) |= bit;
	(sides[2 * lines + right] as number) |= bit;
	(sides[3 * lines + left] as number) |= bit;
}

/** Turns those that end at each line into those that end by it, and likewise those that begin there. */
function gatherSides(sides: Int32Array): void {
	for (let first = 0; first < noSide; first += 2 * lines) {
		for (
			let ending = first + 1, beginning = first + 2 * lines - 2;
			ending < beginning;
			ending++, beginning--
		) {
			(sides[ending] as number) |= sides[ending - 1] as number;
			(sides[beginning] as number) |= sides[beginning + 1] as number;
		}
	}
}
