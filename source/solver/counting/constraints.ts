import {type Box, type Candidate, candidatesOf, clashZone, overlaps} from '../../engine/fleet/candidates.ts';
import {spareCells} from '../../engine/fleet/layout-search.ts';
import {type PlacementId, placementIdLimit} from '../../engine/fleet/placement.ts';
import {isWithinQuotas, type Quota, quotasAfter, shareOf} from '../../engine/fleet/quotas.ts';
import type {Rules} from '../../engine/rules/rules.ts';
import {cellsMarked, fittingPlacements, openQuotas, type Position, struck} from '../position/position.ts';
import type {LayoutCounts, ShipCounts} from './layout-counts.ts';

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

/** The candidates of each ship group, and those over each hit, by its cell. A list is never empty, but missing. */
export function demandsOf(candidates: readonly Candidate[]): {
	ofGroup: Candidate[][];
	overHit: Candidate[][];
} {
	const ofGroup: Candidate[][] = [];
	const overHit: Candidate[][] = [];
	for (const candidate of candidates) {
		ofGroup[candidate.shipGroup] ??= [];
		ofGroup[candidate.shipGroup]?.push(candidate);
		for (const hit of candidate.hits) {
			overHit[hit] ??= [];
			overHit[hit].push(candidate);
		}
	}

	return {ofGroup, overHit};
}

function blocksAny(
	zone: Box,
	candidates: readonly Candidate[],
	isSpared: (candidate: Candidate) => boolean,
): boolean {
	for (const candidate of candidates) {
		if (overlaps(candidate, zone) && !isSpared(candidate)) {
			return true;
		}
	}

	return false;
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
	const settled = new Map<number, Candidate>();
	let hits = cellsMarked(position, struck);
	let quotas = openQuotas(position);
	let candidates = candidatesOf(rules, shipGroups, new Set(hits));

	let demands = demandsOf(candidates);

	function keepOnly(kept: Candidate[]): void {
		if (kept.length < candidates.length) {
			candidates = kept;
			demands = demandsOf(kept);
		}
	}

	/** Narrows the candidates, given that one of these must be used. Returns false if there are none. */
	function requireOneOf(
		options: readonly Candidate[] | undefined,
		isOption: (candidate: Candidate) => boolean,
	): boolean {
		if (!options) {
			return false;
		}

		const zone = clashZone(options, margin);
		const [only, another] = options;
		if (only && !another) {
			const ships = shipGroups[only.shipGroup]?.ships ?? [];
			settled.set(ships.pop() as number, only);
			hits = hits.filter((hit) => !only.hits.includes(hit));
			quotas = quotasAfter(quotas, only.cells);
			keepOnly(
				candidates.filter(
					(candidate) =>
						!overlaps(candidate, zone) &&
						isWithinQuotas(quotas, candidate.cells) &&
						(ships.length > 0 || candidate.shipGroup !== only.shipGroup),
				),
			);
		} else if (blocksAny(zone, candidates, isOption)) {
			keepOnly(candidates.filter((candidate) => !overlaps(candidate, zone) || isOption(candidate)));
		}

		return true;
	}

	for (let before = Infinity; candidates.length < before; ) {
		before = candidates.length;
		const canBeMet =
			shipGroups.every(
				({ships}, index) =>
					ships.length === 0 ||
					requireOneOf(demands.ofGroup[index], (candidate) => candidate.shipGroup === index),
			) &&
			hits.every(
				(hit) =>
					!hits.includes(hit) ||
					requireOneOf(demands.overHit[hit], (candidate) => candidate.hits.includes(hit)),
			);
		if (!canBeMet) {
			return undefined;
		}
	}

	const constraints = {rules, margin, shipGroups, candidates, hits, quotas, settled, orderings};
	const isOutOfReach = (quota: Quota): boolean =>
		quota.left > 0 && !candidates.some(({cells}) => shareOf(quota, cells) > 0);
	return spareCells(constraints) < 0 || quotas.some(isOutOfReach) ? undefined : constraints;
}

/** For each cell, the sum of the tallies of the candidates that cover it. */
export function sumByCell({rules, candidates}: Constraints, tallies: Float64Array): number[] {
	const counts = new Array<number>(rules.rows * rules.columns).fill(0);
	for (let index = 0; index < candidates.length; index++) {
		for (const cell of (candidates[index] as Candidate).cells) {
			(counts[cell] as number) += tallies[index] as number;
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
	const ships: ShipCounts[] = [];
	for (const [shipGroup, {length, ships: members}] of shipGroups.entries()) {
		const tally = new Float64Array(placementIdLimit(rules));
		const placements: PlacementId[] = [];
		for (let index = 0; index < candidates.length; index++) {
			const candidate = candidates[index] as Candidate;
			if (candidate.shipGroup === shipGroup && tallies[index] !== 0) {
				placements.push(candidate.placement);
				tally[candidate.placement] = (tallies[index] as number) / members.length;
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

	return {exact, layouts, orderings, counts, ships};
}
