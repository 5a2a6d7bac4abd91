import {type Candidate, candidatesOf} from '../../engine/fleet/candidates.ts';
import {spareCells} from '../../engine/fleet/layout-search.ts';
import {type PlacementId, placementIdLimit} from '../../engine/fleet/placement.ts';
import {type Quota, shareOf} from '../../engine/fleet/quotas.ts';
import type {Rules} from '../../engine/rules/rules.ts';
import {fittingPlacements} from '../position/fitting.ts';
import {cellsMarked, openQuotas, type Position, struck} from '../position/position.ts';
import type {LayoutCounts, ShipCounts} from './layout-counts.ts';
import {Narrowing} from './narrowing.ts';

/**
 * Ships with the same length and the same possible placements. Swapping two of them does not make another
 * layout.
 */
type ShipGroup = {
	readonly length: number;
	/** The ships that are still to be placed, by their index in the fleet. */
	readonly ships: readonly number[];
};

/**
 * What is left to count once the obvious has been deduced from a position: the ways to give each remaining
 * ship one of the candidates, so that no two clash, every hit is covered and every quota is met.
 */
export type Constraints = {
	readonly rules: Rules;
	/** How many cells of water ships must keep between them: 0 or 1. */
	readonly margin: number;
	/** Longest first. */
	readonly shipGroups: readonly ShipGroup[];
	readonly candidates: readonly Candidate[];
	/** The hits that no settled ship covers. */
	readonly hits: readonly number[];
	/** Less the cells of the settled ships. */
	readonly quotas: readonly Quota[];
	/** The ships that have only one possible placement, by their index in the fleet. */
	readonly settled: ReadonlyMap<number, Candidate>;
	readonly orderings: number;
};

/** A number of layouts and, for each candidate, how many of them use it. */
export type Solutions = {readonly layouts: number; readonly tallies: Float64Array};

export function factorial(number: number): number {
	return number < 2 ? 1 : number * factorial(number - 1);
}

type FormingGroup = {
	readonly length: number;
	readonly ships: number[];
	readonly placements: readonly PlacementId[];
};

function isSameList(list: readonly number[], other: readonly number[]): boolean {
	return list.length === other.length && list.every((item, index) => item === other[index]);
}

function formShipGroups(position: Position): FormingGroup[] {
	const shipGroups: FormingGroup[] = [];
	position.rules.fleet.forEach(({length}, ship) => {
		const placements = fittingPlacements(position, ship);
		const alike = shipGroups.find(
			(other) => other.length === length && isSameList(other.placements, placements),
		);
		if (alike) {
			alike.ships.push(ship);
		} else {
			shipGroups.push({length, ships: [ship], placements});
		}
	});
	return shipGroups.sort((a, b) => b.length - a.length);
}

/**
 * Settles the ships that have one place, and drops the candidates that would leave a hit or a ship with
 * none. Returns nothing if that shows that no layout fits.
 */
export function constraintsOf(position: Position): Constraints | undefined {
	const {rules} = position;
	const margin = rules.apart ? 1 : 0;
	const shipGroups = formShipGroups(position);
	const orderings = shipGroups.reduce(
		(product, {ships}) => product * factorial(ships.length),
		position.orderings,
	);
	const allHits = cellsMarked(position, struck);
	const narrowing = new Narrowing(
		shipGroups.map(({ships}) => ships),
		candidatesOf(rules, shipGroups, new Set(allHits)),
		allHits,
		openQuotas(position),
		margin,
	);
	if (!narrowing.run()) {
		return undefined;
	}

	const {candidates, hits, quotas, settled} = narrowing;
	const constraints = {rules, margin, shipGroups, candidates, hits, quotas, settled, orderings};
	const isOutOfReach = (quota: Quota): boolean =>
		quota.left > 0 && !candidates.some(({cells}) => shareOf(quota, cells) > 0);
	return spareCells(constraints) < 0 || quotas.some(isOutOfReach) ? undefined : constraints;
}

/** For each cell, the sum of the tallies of the candidates that cover it. */
export function sumByCell({rules, candidates}: Constraints, tallies: Float64Array): Float64Array {
	const counts = new Float64Array(rules.rows * rules.columns);
	for (let index = 0; index < candidates.length; index++) {
		const {cells} = candidates[index] as Candidate;
		const tally = tallies[index] as number;
		for (let place = 0; place < cells.length; place++) {
			(counts[cells[place] as number] as number) += tally;
		}
	}

	return counts;
}

/** Turns tallies by candidate into counts by ship and by cell, and adds the settled ships. */
export function countsOf(
	constraints: Constraints,
	{layouts, tallies}: Solutions,
	exact: boolean,
): LayoutCounts {
	const {rules, shipGroups, candidates, settled, orderings} = constraints;
	const counts = sumByCell(constraints, tallies);
	const ofGroup = shipGroups.map(({length}) => ({
		length,
		placements: [] as PlacementId[],
		tally: new Float64Array(placementIdLimit(rules)),
	}));
	candidates.forEach(({shipGroup, placement}, index) => {
		const own = ofGroup[shipGroup];
		if (own && tallies[index] !== 0) {
			own.placements.push(placement);
			own.tally[placement] = (tallies[index] as number) / (shipGroups[shipGroup] as ShipGroup).ships.length;
		}
	});
	const ships: ShipCounts[] = [];
	shipGroups.forEach(({ships: members}, shipGroup) => {
		for (const ship of members) {
			ships[ship] = ofGroup[shipGroup] as ShipCounts;
		}
	});

	settled.forEach(({placement, cells}, ship) => {
		const tally = new Float64Array(placementIdLimit(rules));
		tally[placement] = layouts;
		ships[ship] = {length: cells.length, placements: layouts > 0 ? [placement] : [], tally};
		cells.forEach((cell) => {
			counts[cell] = layouts;
		});
	});

	return {exact, layouts, orderings, counts: Array.from(counts), ships};
}
