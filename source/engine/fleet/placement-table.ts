import type {QuickRandom} from '../random/quick-random.ts';
import type {Rules} from '../rules/rules.ts';
import type {Placement} from './placement.ts';

/** Every place on the board for one ship. Its four edges are packed a byte each, to be compared at once. */
export type PlacementTable = {
	/** Its index in the rules' fleet. */
	readonly ship: number;
	readonly length: number;
	readonly placements: readonly Placement[];
	/** Top, left, and bottom and right counted backwards. */
	readonly hulls: Int32Array;
	/** The opposite edges, widened by any water that the ship keeps round it. */
	readonly reaches: Int32Array;
};

/** A bit in each byte that a subtraction clears only if it goes below zero. */
const guards = 0x40_40_40_40;
const farEdge = 31;

function pack(a: number, b: number, c: number, d: number): number {
	return (a << 24) | (b << 16) | (c << 8) | d;
}

function tableForLength({rows, columns, apart}: Rules, length: number): Omit<PlacementTable, 'ship'> {
	const margin = apart ? pack(1, 1, 1, 1) : 0;
	const placements: Placement[] = [];
	const hulls: number[] = [];
	const reaches: number[] = [];
	for (const direction of length === 1 ? (['across'] as const) : (['across', 'down'] as const)) {
		const [height, width] = direction === 'across' ? [0, length - 1] : [length - 1, 0];
		for (let row = 0; row + height < rows; row++) {
			for (let column = 0; column + width < columns; column++) {
				placements.push({bow: {row, column}, direction});
				hulls.push(pack(row, column, farEdge - row - height, farEdge - column - width));
				reaches.push(guards + margin + pack(row + height, column + width, farEdge - row, farEdge - column));
			}
		}
	}

	return {length, placements, hulls: new Int32Array(hulls), reaches: new Int32Array(reaches)};
}

/** The longest ships come first, since they clash soonest. */
export function placementTablesOf(rules: Rules): PlacementTable[] {
	const byLength: Omit<PlacementTable, 'ship'>[] = [];
	return rules.fleet
		.map(({length}, ship) => {
			byLength[length] ??= tableForLength(rules, length);
			return {ship, ...byLength[length]};
		})
		.sort((a, b) => b.length - a.length);
}

/** Whether a hull keeps out of the first `count` reaches. */
export function isClear(hull: number, reaches: Int32Array, count: number): boolean {
	for (let index = 0; index < count; index++) {
		if ((((reaches[index] as number) - hull) & guards) === guards) {
			return false;
		}
	}

	return true;
}

/** Draws whole fleets, each given up at its first clash, until one is legal or the tries run out. */
export function scatter(
	fleet: readonly PlacementTable[],
	random: QuickRandom,
	tries: number,
): Placement[] | undefined {
	const taken = new Int32Array(fleet.length);
	const chosen = new Int32Array(fleet.length);
	let laid = 0;
	for (let left = tries; laid < fleet.length; ) {
		const {hulls, reaches} = fleet[laid] as PlacementTable;
		const place = random.below(hulls.length);
		if (isClear(hulls[place] as number, taken, laid)) {
			chosen[laid] = place;
			taken[laid++] = reaches[place] as number;
		} else if (--left === 0) {
			return undefined;
		} else {
			laid = 0;
		}
	}

	const layout: Placement[] = [];
	for (const [index, {ship, placements}] of fleet.entries()) {
		layout[ship] = placements[chosen[index] as number] as Placement;
	}

	return layout;
}
