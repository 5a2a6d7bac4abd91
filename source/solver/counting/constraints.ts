import type {Rules} from '../../engine/rules/rules.ts';
import {type PlacementId, placementCells, placementIdLimit} from '../position/placement-id.ts';
import {cellsMarked, fittingPlacements, type Position, struck} from '../position/position.ts';
import type {LayoutCounts, ShipCounts} from './layout-counts.ts';

/** Rows and columns, with both ends included. */
export type Box = {
	readonly top: number;
	readonly left: number;
	readonly bottom: number;
	readonly right: number;
};

/** A placement that is open to the ships of one ship group. */
export type Hull = Box & {
	readonly placement: PlacementId;
	readonly shipGroup: number;
	readonly cells: readonly number[];
	readonly hits: readonly number[];
};

/** Ships that nothing tells apart. Swapping two of them is not counted as another layout. */
export type ShipGroup = {
	readonly length: number;
	/** By index in the fleet: those still to be laid. */
	readonly ships: readonly number[];
};

/** A position with all that is plain already settled: what is left is to lay the ship groups over the hits. */
export type Constraints = {
	readonly rules: Rules;
	/** The water that ships keep between them: 0 or 1. */
	readonly margin: number;
	/** Longest first. */
	readonly shipGroups: readonly ShipGroup[];
	readonly hulls: readonly Hull[];
	/** Those that no settled ship covers. */
	readonly hits: readonly number[];
	/** By index in the fleet. */
	readonly settled: ReadonlyMap<number, Hull>;
	readonly orders: number;
};

/** A number of layouts, and how many of them have a ship on each of the constraints' hulls. */
export type Solutions = {readonly layouts: number; readonly tallies: Float64Array};

export function factorial(number: number): number {
	return number < 2 ? 1 : number * factorial(number - 1);
}

export function overlaps(a: Box, b: Box): boolean {
	return a.top <= b.bottom && b.top <= a.bottom && a.left <= b.right && b.left <= a.right;
}

/** A ship overlaps this box exactly when it clashes with every one of the hulls. It may be inside out. */
export function commonReach(hulls: readonly Box[], margin: number): Box {
	let [top, left, bottom, right] = [0, 0, 0xff, 0xff];
	for (const hull of hulls) {
		top = Math.max(top, hull.top - margin);
		left = Math.max(left, hull.left - margin);
		bottom = Math.min(bottom, hull.bottom + margin);
		right = Math.min(right, hull.right + margin);
	}

	return {top, left, bottom, right};
}

function hullOf({rules, marks}: Position, shipGroup: number, placement: PlacementId, length: number): Hull {
	const cells = placementCells(rules, placement, length);
	const bow = cells[0] as number;
	const stern = cells[length - 1] as number;
	return {
		top: Math.floor(bow / rules.columns),
		left: bow % rules.columns,
		bottom: Math.floor(stern / rules.columns),
		right: stern % rules.columns,
		placement,
		shipGroup,
		cells,
		hits: cells.filter((cell) => marks[cell] === struck),
	};
}

function formShipGroups(
	position: Position,
): {length: number; ships: number[]; placements: readonly PlacementId[]}[] {
	const shipGroups: ReturnType<typeof formShipGroups> = [];
	for (const [ship, {length}] of position.rules.fleet.entries()) {
		const placements = fittingPlacements(position, ship);
		const alike = shipGroups.find(
			(other) =>
				other.length === length &&
				other.placements.length === placements.length &&
				other.placements.every((placement, index) => placement === placements[index]),
		);
		if (alike) {
			alike.ships.push(ship);
		} else {
			shipGroups.push({length, ships: [ship], placements});
		}
	}

	return shipGroups.sort((a, b) => b.length - a.length);
}

/** Gives nothing where it is plain that no layout fits. */
export function constraintsOf(position: Position): Constraints | undefined {
	const {rules} = position;
	const margin = rules.apart ? 1 : 0;
	const shipGroups = formShipGroups(position);
	const orders = shipGroups.reduce((product, {ships}) => product * factorial(ships.length), position.orders);
	const settled = new Map<number, Hull>();
	let hits = cellsMarked(position, struck);
	let hulls = shipGroups.flatMap(({length, placements}, shipGroup) =>
		placements.map((placement) => hullOf(position, shipGroup, placement, length)),
	);

	/** Some ship must lie on a hull that passes the test. Says whether one can. */
	function demand(passes: (hull: Hull) => boolean): boolean {
		const options = hulls.filter(passes);
		const reach = commonReach(options, margin);
		const [only, another] = options;
		if (only && !another) {
			const ships = shipGroups[only.shipGroup]?.ships ?? [];
			settled.set(ships.pop() as number, only);
			hits = hits.filter((hit) => !only.hits.includes(hit));
			hulls = hulls.filter(
				(hull) => !overlaps(hull, reach) && (ships.length > 0 || hull.shipGroup !== only.shipGroup),
			);
		} else {
			hulls = hulls.filter((hull) => !overlaps(hull, reach) || passes(hull));
		}

		return only !== undefined;
	}

	for (let before = Infinity; hulls.length < before; ) {
		before = hulls.length;
		const canBeMet =
			shipGroups.every(
				({ships}, index) => ships.length === 0 || demand((hull) => hull.shipGroup === index),
			) && hits.every((hit) => !hits.includes(hit) || demand((hull) => hull.hits.includes(hit)));
		if (!canBeMet) {
			return undefined;
		}
	}

	const constraints = {rules, margin, shipGroups, hulls, hits, settled, orders};
	return spareCells(constraints) < 0 ? undefined : constraints;
}

/** How many cells of the ships still to be laid have not been hit. */
export function spareCells({shipGroups, hits}: Constraints): number {
	return shipGroups.reduce((sum, {length, ships}) => sum + length * ships.length, 0) - hits.length;
}

/** By cell: the sum of the tallies of the hulls that cover it. */
export function sumByCell({rules, hulls}: Constraints, tallies: Float64Array): number[] {
	const counts = new Array<number>(rules.rows * rules.columns).fill(0);
	for (let index = 0; index < hulls.length; index++) {
		for (const cell of (hulls[index] as Hull).cells) {
			(counts[cell] as number) += tallies[index] as number;
		}
	}

	return counts;
}

/** The solutions by ship and by cell, with the settled ships put back. */
export function countsOf(
	constraints: Constraints,
	{layouts, tallies}: Solutions,
	exact: boolean,
): LayoutCounts {
	const {rules, shipGroups, hulls, settled, orders} = constraints;
	const counts = sumByCell(constraints, tallies);
	const ships: ShipCounts[] = [];
	for (const [shipGroup, {length, ships: members}] of shipGroups.entries()) {
		const tally = new Float64Array(placementIdLimit(rules));
		const placements: PlacementId[] = [];
		for (const [index, hull] of hulls.entries()) {
			if (hull.shipGroup === shipGroup && tallies[index] !== 0) {
				placements.push(hull.placement);
				tally[hull.placement] = (tallies[index] as number) / members.length;
			}
		}

		for (const ship of members) {
			ships[ship] = {length, placements, tally};
		}
	}

	for (const [ship, {placement, cells}] of settled) {
		const tally = new Float64Array(placementIdLimit(rules));
		tally[placement] = layouts;
		ships[ship] = {length: cells.length, placements: layouts > 0 ? [placement] : [], tally};
		for (const cell of cells) {
			counts[cell] = layouts;
		}
	}

	return {exact, layouts, orders, counts, ships};
}
