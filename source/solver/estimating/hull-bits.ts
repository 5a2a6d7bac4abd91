import type {Constraints, Hull} from '../counting/constraints.ts';

export const wordBits = 32;
/** A ship group's hulls are spread over at least this many words, since each word is given one weight. */
const leastWords = 5;

/** By byte, then by rank: the place of that set bit. */
const placesInByte = Uint8Array.from({length: 256 * 8}, (_, entry) => {
	let byte = entry >> 3;
	for (let rank = entry & 7; rank > 0; rank--) {
		byte &= byte - 1;
	}

	return 31 - Math.clz32(byte & -byte);
});

/** In each byte: how many bits are set in it and in the bytes below it. */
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

/** Some of the constraints' hulls as one bit each, with those that each hull of the constraints leaves clear. */
export type HullBits = {
	readonly words: number;
	/** By ship group, and one more: its first word. */
	readonly starts: Int32Array;
	/** By bit: the hull. */
	readonly hullAt: Int32Array;
	readonly all: Int32Array;
	/** By hull, then by word. */
	readonly clear: Int32Array;
};

/** By row or column: the bits of the hulls that lie wholly beyond it, by some measure. */
function beyond(
	constraints: Constraints,
	hullAt: Int32Array,
	distance: (hull: Hull, line: number) => number,
): Int32Array[] {
	const lines = Math.max(constraints.rules.rows, constraints.rules.columns);
	return Array.from({length: lines}, (_, line) => {
		const bits = new Int32Array(hullAt.length / wordBits);
		for (let bit = 0; bit < hullAt.length; bit++) {
			const index = hullAt[bit] as number;
			if (index >= 0 && distance(constraints.hulls[index] as Hull, line) > constraints.margin) {
				(bits[bit >> 5] as number) |= 1 << bit;
			}
		}

		return bits;
	});
}

/** Takes the hulls by ship group, and keeps their order. */
export function hullBitsOf(constraints: Constraints, members: readonly (readonly number[])[]): HullBits {
	const groups = members.map((hulls) => {
		const size = Math.min(wordBits, Math.ceil(hulls.length / leastWords));
		return Array.from({length: size && Math.ceil(hulls.length / size)}, (_, word) =>
			hulls.slice(word * size, (word + 1) * size),
		);
	});
	const starts = new Int32Array(groups.length + 1);
	for (const [shipGroup, group] of groups.entries()) {
		starts[shipGroup + 1] = (starts[shipGroup] as number) + group.length;
	}

	const words = starts[groups.length] as number;
	const hullAt = new Int32Array(words * wordBits).fill(-1);
	const all = new Int32Array(words);
	for (const [word, hulls] of groups.flat().entries()) {
		hullAt.set(hulls, word * wordBits);
		all[word] = 2 ** hulls.length - 1;
	}

	const above = beyond(constraints, hullAt, ({bottom}, row) => row - bottom);
	const below = beyond(constraints, hullAt, ({top}, row) => top - row);
	const before = beyond(constraints, hullAt, ({right}, column) => column - right);
	const after = beyond(constraints, hullAt, ({left}, column) => left - column);
	const clear = new Int32Array(constraints.hulls.length * words);
	for (const [index, {top, left, bottom, right}] of constraints.hulls.entries()) {
		for (const side of [above[top], below[bottom], before[left], after[right]] as Int32Array[]) {
			for (let word = 0; word < words; word++) {
				(clear[index * words + word] as number) |= side[word] as number;
			}
		}
	}

	return {words, starts, hullAt, all, clear};
}
