import {type PlacementId, placementCells, placementIdLimit} from '../../engine/fleet/placement.ts';
import {fittingPlacements} from '../position/fitting.ts';
import {cellsMarked, openQuotas, type Position, struck} from '../position/position.ts';
import type {ShipChoices} from './layout-counts.ts';
import {cellCounts, type LayoutCounts, type ShipCounts} from './layout-counts.ts';
import type {PackingCounter} from './packing-counter.ts';
import {type Pack, type Part, partsOf, shareOut} from './share-outs.ts';
import type {WorkMeter} from './work-meter.ts';

/** The placements of one ship that cover exactly the same hits. */
type PlacementSet = {
	readonly ship: number;
	readonly hits: readonly number[];
	readonly choice: ShipChoices;
	readonly parts: readonly Part[];
};

/** What one step of assigning hits costs, in the units of `PackingCounter.effort`. */
const stepEffort = 1;

/**
 * For every way to assign each hit to a ship, calls `pack` with the placements left to each ship. It stops
 * once `proceed` returns false.
 */
function assignHits(
	hits: readonly number[],
	placementSetsByShip: readonly (readonly PlacementSet[])[],
	pack: (placementSets: readonly PlacementSet[]) => void,
	proceed: () => boolean,
): void {
	const placementSets = placementSetsByShip.flat();
	const placementSetsFrom = hits.map((hit) =>
		placementSets.filter((placementSet) => placementSet.hits[0] === hit),
	);
	const unharmed = placementSetsByShip.map((own) =>
		own.find((placementSet) => placementSet.hits.length === 0),
	);
	const assigned: (PlacementSet | undefined)[] = placementSetsByShip.map(() => undefined);
	const covered = new Set<number>();

	/** Covers the hits from `start` on, with ships that have `capacity` cells between them. */
	function assign(start: number, capacity: number): void {
		if (!proceed() || hits.length - covered.size > capacity) {
			return;
		}

		let index = start;
		while (index < hits.length && covered.has(hits[index] as number)) {
			index++;
		}

		const options = placementSetsFrom[index];
		if (!options) {
			packAssigned();
			return;
		}

		for (const placementSet of options) {
			if (!assigned[placementSet.ship] && !placementSet.hits.some((hit) => covered.has(hit))) {
				assignWith(placementSet, index + 1, capacity);
			}
		}
	}

	function assignWith(placementSet: PlacementSet, next: number, capacity: number): void {
		assigned[placementSet.ship] = placementSet;
		for (const hit of placementSet.hits) {
			covered.add(hit);
		}

		assign(next, capacity - placementSet.choice.length);
		assigned[placementSet.ship] = undefined;
		for (const hit of placementSet.hits) {
			covered.delete(hit);
		}
	}

	/** Every hit is covered, so the ships without one must be unharmed. */
	function packAssigned(): void {
		const whole = assigned.map((placementSet, ship) => placementSet ?? unharmed[ship]);
		if (whole.every((placementSet) => placementSet !== undefined)) {
			pack(whole);
		}
	}

	if (placementSetsByShip.every((own) => own.length > 0)) {
		assign(
			0,
			placementSetsByShip.reduce((sum, [placementSet]) => sum + (placementSet?.choice.length ?? 0), 0),
		);
	}
}

/**
 * A ship that lies wholly on hits has one placement, and cannot overlap another ship, since each hit is
 * assigned once.
 */
function isSunk({hits, choice}: PlacementSet): boolean {
	return hits.length === choice.length;
}

/** Two ships that may lie in the same places, if there are any. */
function findTwins(ships: readonly ShipCounts[]): number[] {
	const kinds = ships.map(({length, placements}) => `${length} ${placements}`);
	const first = kinds.findIndex((kind, ship) => kinds.lastIndexOf(kind) !== ship);
	return first === -1 ? [] : [first, kinds.lastIndexOf(kinds[first] as string)];
}

/** Twins have one tally, however the counting has split it between them. */
function evenOut(twins: readonly ShipCounts[]): void {
	const [one, other] = twins;
	for (const placement of one && other ? one.placements : []) {
		const mean = twins.reduce((sum, {tally}) => sum + (tally[placement] as number), 0) / 2;
		for (const {tally} of twins) {
			tally[placement] = mean;
		}
	}
}

/**
 * Counts the layouts exactly where ships may touch, or returns nothing if that would take more than
 * `mostEffort`. It assigns the hits to ships, and shares out the sonars' numbers, in every possible way. Each
 * way leaves every ship a list of placements, among which only overlaps must be ruled out.
 */
export function countByAssigningHits(
	position: Position,
	packingCounter: PackingCounter,
	mostEffort: number,
	meter: WorkMeter,
): LayoutCounts | undefined {
	const {rules, orderings} = position;
	const tallied = rules.fleet.map(({length}, ship) => ({
		length,
		placements: fittingPlacements(position, ship),
		tally: new Float64Array(placementIdLimit(rules)),
	}));
	const placementSets = tallied.map((ship, index) => placementSetsOf(position, ship, index));
	const hits = cellsMarked(position, struck);

	const quotas = openQuotas(position);
	const twins = quotas.length > 0 ? findTwins(tallied) : [];
	const shareOutAmong = (way: readonly PlacementSet[], pack: Pack, proceed: () => boolean): void => {
		const unharmedTwins = way.filter(({ship, hits: own}) => twins.includes(ship) && own.length === 0);
		const others = way.filter((set) => !isSunk(set) && !unharmedTwins.includes(set));
		const parts = [...unharmedTwins, ...others].map((set) => set.parts);
		shareOut(quotas, parts, unharmedTwins.length === 2, pack, proceed);
	};

	let effort = 0;
	let steps = 0;
	const isAffordable = (): boolean => {
		steps++;
		effort += stepEffort;
		return effort <= mostEffort;
	};
	const price = (choices: readonly ShipChoices[]): void => {
		effort += packingCounter.effort(choices);
	};
	const weigh = (way: readonly PlacementSet[]): void => shareOutAmong(way, price, isAffordable);
	if (Number.isFinite(mostEffort)) {
		assignHits(hits, placementSets, weigh, isAffordable);
	}

	// When pricing is cut short, `effort` includes counting that is then never done.
	if (effort > mostEffort) {
		meter.add('hitAssignmentEffort', steps * stepEffort);
		return undefined;
	}

	meter.add('hitAssignmentEffort', effort);

	let layouts = 0;
	const count = (way: readonly PlacementSet[]): void => {
		let ways = 0;
		const pack: Pack = (choices, weight) => {
			ways += packingCounter.count(choices, weight);
		};
		shareOutAmong(way, pack, () => true);
		layouts += ways;
		for (const {choice} of way.filter(isSunk)) {
			(choice.tally[choice.placements[0] as number] as number) += ways;
		}
	};
	assignHits(hits, placementSets, count, () => true);
	evenOut(tallied.filter((_, ship) => twins.includes(ship)));
	const ships = tallied.map((ship) => ({
		...ship,
		placements: ship.placements.filter((placement) => ship.tally[placement] !== 0),
	}));
	return {exact: true, layouts, orderings, counts: cellCounts(rules, ships), ships};
}

function hitsUnder(marks: Position['marks'], cells: readonly number[]): number[] | undefined {
	let hits: number[] | undefined;
	for (let index = 0; index < cells.length; index++) {
		if (marks[cells[index] as number] === struck) {
			hits ??= [];
			hits.push(cells[index] as number);
		}
	}

	return hits;
}

/** Groups one ship's placements by the hits that they cover. */
function placementSetsOf(
	position: Position,
	{length, placements, tally}: ShipCounts,
	ship: number,
): PlacementSet[] {
	const {rules, marks} = position;
	const clear: PlacementId[] = [];
	const groups = new Map<number, {hits: number[]; members: PlacementId[]}>([
		[-1, {hits: [], members: clear}],
	]);
	placements.forEach((placement) => {
		const hits = hitsUnder(marks, placementCells(rules, placement, length));
		if (!hits) {
			clear.push(placement);
			return;
		}

		// A ship is straight, so its first and last hits determine those between.
		const key = (hits[0] as number) * marks.length + (hits[hits.length - 1] as number);
		const group = groups.get(key) ?? {hits, members: []};
		group.members.push(placement);
		groups.set(key, group);
	});

	return [...groups.values()]
		.filter(({members}) => members.length > 0)
		.map(({hits, members}) => {
			const choice = {length, placements: members, tally};
			return {ship, hits, choice, parts: partsOf(rules, openQuotas(position), choice)};
		});
}
