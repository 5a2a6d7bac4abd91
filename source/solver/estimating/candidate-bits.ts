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
export function runningCounts(word: number): number {
	const pairs = (word - ((word >>> 1) & 0x55555555)) | 0;
	const nibbles = ((pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333)) | 0;
	return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101);
}

function countBits(word: number): number {
	return runningCounts(word) >>> 24;
}

/**
 * Chooses evenly among a word's set bits, given its running counts. The fraction points at one bit, and another is
 * taken only if that is not set. So a fraction mostly chooses the same candidate whatever else is open, which keeps
 * the draws evenly spread.
 */
export function chooseBit(word: number, counts: number, fraction: number): number {
	const pointed = (fraction >>> spareBits) & (wordBits - 1);
	const rank = Math.imul(fraction & ((1 << spareBits) - 1), counts >>> 24) >>> spareBits;
	// A byte keeps its top bit if the bit of that rank lies beyond it.
	const passed = ((Math.imul(rank, 0x01010101) | 0x80808080) - counts) & 0x808080;
	const shift = Math.imul(passed >>> 7, 0x08080808) >>> 24;
	const rankInByte = (rank - (((counts << 8) >>> shift) & 0xff)) | 0;
	const ranked = (shift + (placesInByte[(((word >>> shift) & 0xff) << 3) | rankInByte] as number)) | 0;
	// A mask picks between the two, since the processor would guess an `if` wrongly half the time.
	const isUnset = ((word >>> pointed) & 1) - 1;
	return (pointed & ~isUnset) | (ranked & isUnset);
}

/**
 * A span is the rows, or the columns, that a candidate takes up. Two candidates are clear of each other if either
 * their rows or their columns are, and there are far fewer spans than candidates.
 */
export type Spans = {
	/** By candidate: its index, packed with the numbers of its two spans. */
	readonly of: Int32Array;
	/** By span: the two entries of a table of sides that lie just clear of it. */
	readonly before: Int32Array;
	readonly after: Int32Array;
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

	const of = new Int32Array(candidates.length).map((_, index) => {
		const {top, left, bottom, right} = candidates[index] as Candidate;
		return numberOf(0, top, bottom) | (numberOf(1, left, right) << spanBits) | (index << candidateShift);
	});
	return {of, before: new Int32Array(before), after: new Int32Array(after)};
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
	spans: Spans,
	lists: readonly Int32Array[],
): CandidateBits {
	const starts = new Int32Array(lists.length + 1);
	lists.forEach(({length}, list) => {
		starts[list + 1] = (starts[list] as number) + Math.max(1, Math.ceil(length / wordBits));
	});

	const words = starts[lists.length] as number;
	const bits = {
		starts,
		candidateAt: new Int32Array(words * wordBits),
		all: new Int32Array(words),
		clear: new Int32Array(words * spans.before.length),
	};
	lists.forEach((own, list) => {
		const start = starts[list] as number;
		const end = starts[list + 1] as number;
		for (let word = start; word < end; word++) {
			dealWord(bits, word, own, word - start, end - start, candidates, spans.of);
			gatherSides();
			storeSides(bits, word, spans);
		}
	});
	return bits;
}

/** The table of sides of the word that is being made. */
const sides = new Int32Array(noSide + 1);

function dealWord(
	{candidateAt}: CandidateBits,
	word: number,
	list: Int32Array,
	first: number,
	step: number,
	candidates: readonly Candidate[],
	packed: Int32Array,
): void {
	sides.fill(0);
	for (let place = first, bit = 0; place < list.length; place += step, bit++) {
		const candidate = list[place] as number;
		candidateAt[word * wordBits + bit] = packed[candidate] as number;
		markSides(candidates[candidate] as Candidate, 1 << bit);
	}
}

function storeSides({all, clear}: CandidateBits, word: number, {before, after}: Spans): void {
	all[word] = sides[lines - 1] as number;
	for (let span = 0, at = word * before.length; span < before.length; span++, at++) {
		clear[at] = (sides[before[span] as number] as number) | (sides[after[span] as number] as number);
	}
}

/** The bits of a word that lie clear of a ship, which is packed. `row` is the word's place in `clear`. */
export function clearOf(clear: Int32Array, row: number, ship: number): number {
	return (
		(clear[(row + (ship & spanMask)) | 0] as number) |
		(clear[(row + ((ship >> spanBits) & spanMask)) | 0] as number)
	);
}

/** By candidate: how many of a list lie clear of it. */
export function countClear({starts, clear}: CandidateBits, {of, before}: Spans, list: number): Int32Array {
	const counts = new Int32Array(of.length);
	for (let word = starts[list] as number; word < (starts[list + 1] as number); word++) {
		addClear(counts, clear, word * before.length, of);
	}

	return counts;
}

function addClear(counts: Int32Array, clear: Int32Array, row: number, ships: Int32Array): void {
	for (let index = 0; index < ships.length; index++) {
		(counts[index] as number) += countBits(clearOf(clear, row, ships[index] as number));
	}
}

function markSides({top, left, bottom, right}: Candidate, bit: number): void {
	(sides[bottom] as number) |= bit;
	(sides[lines + top] as number) |= bit;
	(sides[2 * lines + right] as number) |= bit;
	(sides[3 * lines + left] as number) |= bit;
}

/** Turns those that end at each line into those that end by it, and likewise those that begin there. */
function gatherSides(): void {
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
