import type {QuickRandom} from '../random/quick-random.ts';
import type {Rules} from '../rules/rules.ts';
import {boxOf} from './candidates.ts';
import {type PlacementId, placementsWithin, runsDown} from './placement.ts';

/**
 * Every placement on the board for one ship, in a form that makes the test for a clash one subtraction.
 * Dealing a crowded fleet takes millions of such tests.
 */
export type PlacementTable = {
	/** Its index in the rules' fleet. */
	readonly ship: number;
	readonly length: number;
	readonly placements: readonly PlacementId[];
	/**
	 * By placement, a byte each: its top and left edges, and its bottom and right edges counted back from
	 * `farEdge`.
	 */
	readonly edges: Int32Array;
	/**
	 * By placement: the opposite four edges, widened by any water that the ship keeps round it. No other ship
	 * may enter this zone.
	 */
	readonly zones: Int32Array;
};

/**
 * One bit in each byte, which a subtraction clears only if that byte goes below zero. Two ships clash if
 * all four stay set.
 */
const guards = 0x40_40_40_40;
const farEdge = 31;

function pack(a: number, b: number, c: number, d: number): number {
	return (a << 24) | (b << 16) | (c << 8) | d;
}

function tableForLength(rules: Rules, length: number): Omit<PlacementTable, 'ship'> {
	const margin = rules.apart ? pack(1, 1, 1, 1) : 0;
	// Seeds are promised to give the same fleets in every release, so those across must come before those down.
	const all = placementsWithin(rules, length);
	const ids = [...all.filter((id) => !runsDown(id)), ...all.filter(runsDown)];
	const edges = new Int32Array(ids.length);
	const zones = new Int32Array(ids.length);
	for (let index = 0; index < ids.length; index++) {
		const {top, left, bottom, right} = boxOf(rules, ids[index] as number, length);
		edges[index] = pack(top, left, farEdge - bottom, farEdge - right);
		zones[index] = guards + margin + pack(bottom, right, farEdge - top, farEdge - left);
	}

	return {length, placements: ids, edges, zones};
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

/** Whether a placement, given by its edges, keeps out of the first `count` zones. */
export function isClear(shipEdges: number, zones: Int32Array, count: number): boolean {
	for (let index = 0; index < count; index++) {
		if ((((zones[index] as number) - shipEdges) & guards) === guards) {
			return false;
		}
	}

	return true;
}

/** Draws whole fleets, each given up at its first clash, until one is legal or the tries run out. */
export function drawLayout(
	fleet: readonly PlacementTable[],
	random: QuickRandom,
	tries: number,
): PlacementId[] | undefined {
	const taken = new Int32Array(fleet.length);
	const chosen = new Int32Array(fleet.length);
	let laid = 0;
	for (let left = tries; laid < fleet.length; ) {
		const {edges, zones} = fleet[laid] as PlacementTable;
		const place = random.below(edges.length);
		if (isClear(edges[place] as number, taken, laid)) {
			chosen[laid] = place;
			taken[laid++] = zones[place] as number;
		} else if (--left === 0) {
			return undefined;
		} else {
			laid = 0;
		}
	}

	const layout: PlacementId[] = [];
	for (const [index, {ship, placements}] of fleet.entries()) {
		layout[ship] = placements[chosen[index] as number] as PlacementId;
	}

	return layout;
}
