import type {Candidate} from '../../engine/fleet/candidates.ts';
import type {Constraints} from '../counting/constraints.ts';

export const wordBits = 32;
/**
 * A group's candidates are spread over at least this many 32-bit words, since all in one word share a
 * weight.
 */
const leastWords = 5;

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
export function nthBit(word: number, rank: number): number {
	const counts = runningCounts(word);
	// A byte keeps its top bit if the wanted bit lies beyond it.
	const passed = ((Math.imul(rank, 0x01010101) | 0x80808080) - counts) & 0x80808080;
	const shift = Math.imul(passed >>> 7, 0x08080808) >>> 24;
	const rankInByte = rank - (((counts << 8) >>> shift) & 0xff);
	return shift + (placesInByte[(((word >>> shift) & 0xff) << 3) | rankInByte] as number);
}

/**
 * Candidates as one bit each, so that placing a ship rules out all that clash with it by a few AND
 * operations.
 */
export type CandidateBits = {
	readonly words: number;
	/** The first word of each ship group, and lastly the number of words. */
	readonly starts: Int32Array;
	/** By bit: the index of its candidate. */
	readonly candidateAt: Int32Array;
	readonly all: Int32Array;
	/** By candidate, then by word: the bits of the candidates that do not clash with it. */
	readonly clear: Int32Array;
};

/**
 * For each row or column: the bits of the candidates that lie clear of it on the side that `distance`
 * measures.
 */
function beyond(
	constraints: Constraints,
	candidateAt: Int32Array,
	distance: (candidate: Candidate, line: number) => number,
): Int32Array[] {
	const lines = Math.max(constraints.rules.rows, constraints.rules.columns);
	return Array.from({length: lines}, (_, line) => {
		const bits = new Int32Array(candidateAt.length / wordBits);
		for (let bit = 0; bit < candidateAt.length; bit++) {
			const index = candidateAt[bit] as number;
			if (index >= 0 && distance(constraints.candidates[index] as Candidate, line) > constraints.margin) {
				(bits[bit >> 5] as number) |= 1 << bit;
			}
		}

		return bits;
	});
}

/** `members` lists, for each ship group, the candidates that get a bit, in the order of their bits. */
export function candidateBitsOf(
	constraints: Constraints,
	members: readonly (readonly number[])[],
): CandidateBits {
	const groups = members.map((candidates) => {
		const size = Math.min(wordBits, Math.ceil(candidates.length / leastWords));
		return Array.from({length: size && Math.ceil(candidates.length / size)}, (_, word) =>
			candidates.slice(word * size, (word + 1) * size),
		);
	});
	const starts = new Int32Array(groups.length + 1);
	for (const [shipGroup, group] of groups.entries()) {
		starts[shipGroup + 1] = (starts[shipGroup] as number) + group.length;
	}

	const words = starts[groups.length] as number;
	const candidateAt = new Int32Array(words * wordBits).fill(-1);
	const all = new Int32Array(words);
	for (const [word, candidates] of groups.flat().entries()) {
		candidateAt.set(candidates, word * wordBits);
		all[word] = 2 ** candidates.length - 1;
	}

	const above = beyond(constraints, candidateAt, ({bottom}, row) => row - bottom);
	const below = beyond(constraints, candidateAt, ({top}, row) => top - row);
	const before = beyond(constraints, candidateAt, ({right}, column) => column - right);
	const after = beyond(constraints, candidateAt, ({left}, column) => left - column);
	const clear = new Int32Array(constraints.candidates.length * words);
	for (const [index, {top, left, bottom, right}] of constraints.candidates.entries()) {
		for (const side of [above[top], below[bottom], before[left], after[right]] as Int32Array[]) {
			for (let word = 0; word < words; word++) {
				(clear[index * words + word] as number) |= side[word] as number;
			}
		}
	}

	return {words, starts, candidateAt, all, clear};
}
