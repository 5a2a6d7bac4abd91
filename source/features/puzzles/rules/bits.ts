export function countBits(bits: number): number {
	const pairs = bits - ((bits >> 1) & 0x55555555);
	const fours = (pairs & 0x33333333) + ((pairs >> 2) & 0x33333333);
	return Math.imul((fours + (fours >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
}

/** The place of the lowest bit that is set. */
export function firstBit(bits: number): number {
	return 31 - Math.clz32(bits & -bits);
}

/** So many bits in a row, from a place upwards. */
export function span(start: number, length: number): number {
	return ((1 << length) - 1) << start;
}

/** The bits one place to either side of each bit. */
export function beside(bits: number): number {
	return (bits << 1) | (bits >> 1);
}

export function widen(bits: number): number {
	return bits | beside(bits);
}

/** The unbroken row of bits that holds a place. */
export function runAround(bits: number, place: number): number {
	let run = 1 << place;
	while ((widen(run) & bits & ~run) !== 0) {
		run |= widen(run) & bits;
	}

	return run;
}

/** The cells under ships of one length that start at these bits. */
export function covered(starts: number, length: number): number {
	let cells = starts;
	for (let offset = 1; offset < length; offset++) {
		cells |= starts << offset;
	}

	return cells;
}

/** The starts from which a ship of this length covers a place. */
export function startsCovering(place: number, length: number): number {
	const first = Math.max(0, place - length + 1);
	return span(first, place - first + 1);
}

/** How many ships of one length fit in a line at once, with water between them. */
export function mostAtOnce(starts: number, length: number): number {
	let ships = 0;
	for (let rest = starts; rest !== 0; ships++) {
		rest &= -1 << Math.min(30, firstBit(rest) + length + 1);
	}

	return ships;
}
