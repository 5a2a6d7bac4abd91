import {dealing, type Fleet, mostMeanTries} from '../../engine/fleet/fleet.ts';
import {isClear, type PlacementTable, placementTablesOf} from '../../engine/fleet/placement-table.ts';
import {count} from '../../engine/notation/notation.ts';
import {QuickRandom} from '../../engine/random/quick-random.ts';
import {seededRandom} from '../../engine/random/random.ts';
import {type Refusal, refuse} from '../../engine/refusal.ts';
import type {Rules} from '../../engine/rules/rules.ts';
import type {Task} from '../../engine/task.ts';

const trials = 4000;
/** How many placements the search for any layout at all may look at. */
const mostLooks = 3_000_000;

/**
 * Places the ships one by one, each where it is clear. On average, the result is the chance that a fleet
 * placed blindly is legal.
 */
function trial(fleet: readonly PlacementTable[], random: QuickRandom): number {
	const taken = new Int32Array(fleet.length);
	let chance = 1;
	for (const [laid, {edges, zones}] of fleet.entries()) {
		const clear: number[] = [];
		for (let place = 0; place < edges.length; place++) {
			if (isClear(edges[place] as number, taken, laid)) {
				clear.push(place);
			}
		}

		if (clear.length === 0) {
			return 0;
		}

		chance *= clear.length / edges.length;
		taken[laid] = zones[clear[random.below(clear.length)] as number] as number;
	}

	return chance;
}

/**
 * True if there is a layout, or the search for one was cut short. With no hits to cover, this is about five
 * times as quick as `searchLayouts`.
 */
function mayFit(fleet: readonly PlacementTable[]): boolean {
	const taken = new Int32Array(fleet.length);
	let looks = 0;
	function lay(laid: number, from: number): boolean {
		const ship = fleet[laid];
		if (!ship || looks > mostLooks) {
			return true;
		}

		looks += ship.edges.length - from;
		// Ships of one length need be tried in one order only.
		const isNextAlike = fleet[laid + 1]?.length === ship.length;
		for (let place = from; place < ship.edges.length; place++) {
			if (!isClear(ship.edges[place] as number, taken, laid)) {
				continue;
			}

			taken[laid] = ship.zones[place] as number;
			if (lay(laid + 1, isNextAlike ? place + 1 : 0)) {
				return true;
			}
		}

		return false;
	}

	return lay(0, 0);
}

/**
 * Whether the fleet can be dealt in a reasonable number of tries. The seed is fixed, so the answer depends
 * on the rules alone.
 */
function* isRoomy(fleet: readonly PlacementTable[]): Task<boolean> {
	const random = new QuickRandom(seededRandom('room'));
	let total = 0;
	for (let done = 0; done < trials; done++) {
		total += trial(fleet, random);
		if (total / trials >= 1 / mostMeanTries) {
			return true;
		}

		yield 0;
	}

	return false;
}

/** Deals a fleet by any rules, with every layout equally likely, or says why that cannot be done. */
export function* deal(rules: Rules, seed: string): Task<Fleet | Refusal> {
	const tables = placementTablesOf(rules);
	const fleet = (yield* isRoomy(tables)) ? yield* dealing(rules, seededRandom(seed)) : undefined;
	if (fleet) {
		return fleet;
	}

	const problem = mayFit(tables) ? 'is too crowded to deal' : 'cannot fit';
	const board = `a board of ${rules.rows}x${rules.columns}${rules.apart ? ' with the ships apart' : ''}`;
	return refuse(
		`The fleet of ${count(rules.fleet.length, 'ship')} ${problem} on ${board}; use a larger board, or fewer or shorter ships`,
	);
}
