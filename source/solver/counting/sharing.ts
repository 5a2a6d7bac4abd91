import {bowOf, type PlacementId, placementIdLimit, strideOf} from '../position/placement-id.ts';
import {cellsMarked, fittingPlacements, type Position, struck} from '../position/position.ts';
import type {Choice} from './choice.ts';
import {cellCounts, type LayoutCounts, type ShipCounts} from './layout-counts.ts';
import type {Packer} from './packer.ts';
import type {WorkMeter} from './work-meter.ts';

/** The placements of one ship that cover exactly the same hits. */
type Claim = {readonly ship: number; readonly hits: readonly number[]; readonly choice: Choice};

/** What one step of sharing costs, in the units of `Packer.effort`. */
const stepEffort = 1;

/** Calls `pack` with each ship's claim, for every way to share out the hits, until `proceed` says no. */
function shareHits(
	hits: readonly number[],
	claimsByShip: readonly (readonly Claim[])[],
	pack: (claims: readonly Claim[]) => void,
	proceed: () => boolean,
): void {
	const claims = claimsByShip.flat();
	const claimsFrom = hits.map((hit) => claims.filter((claim) => claim.hits[0] === hit));
	const unharmed = claimsByShip.map((own) => own.find((claim) => claim.hits.length === 0));
	const granted: (Claim | undefined)[] = claimsByShip.map(() => undefined);
	const covered = new Set<number>();

	/** Covers the hits from `start` on, with ships that have `capacity` cells between them. */
	function share(start: number, capacity: number): void {
		if (!proceed() || hits.length - covered.size > capacity) {
			return;
		}

		let index = start;
		while (index < hits.length && covered.has(hits[index] as number)) {
			index++;
		}

		const candidates = claimsFrom[index];
		if (!candidates) {
			const whole = granted.map((claim, ship) => claim ?? unharmed[ship]);
			if (whole.every((claim) => claim !== undefined)) {
				pack(whole);
			}

			return;
		}

		for (const claim of candidates) {
			if (granted[claim.ship] || claim.hits.some((hit) => covered.has(hit))) {
				continue;
			}

			granted[claim.ship] = claim;
			for (const hit of claim.hits) {
				covered.add(hit);
			}

			share(index + 1, capacity - claim.choice.length);
			granted[claim.ship] = undefined;
			for (const hit of claim.hits) {
				covered.delete(hit);
			}
		}
	}

	if (claimsByShip.every((own) => own.length > 0)) {
		share(
			0,
			claimsByShip.reduce((sum, [claim]) => sum + (claim?.choice.length ?? 0), 0),
		);
	}
}

/** A ship that lies wholly on hits has one placement, and no other ship claims those cells. */
function isSunk({hits, choice}: Claim): boolean {
	return hits.length === choice.length;
}

function choicesAfloat(claims: readonly Claim[]): Choice[] {
	return claims.filter((claim) => !isSunk(claim)).map(({choice}) => choice);
}

/**
 * Counts ships that may touch, unless that would take more than `mostEffort`. It shares out the hits among
 * the ships in every possible way. Each way leaves every ship a plain list of placements, and only overlaps to
 * rule out.
 */
export function countBySharing(
	position: Position,
	packer: Packer,
	mostEffort: number,
	meter: WorkMeter,
): LayoutCounts | undefined {
	const {rules, orders} = position;
	const tallied = rules.fleet.map(({length}, ship) => ({
		length,
		placements: fittingPlacements(position, ship),
		tally: new Float64Array(placementIdLimit(rules)),
	}));
	const claims = tallied.map((ship, index) => claimsOf(position, ship, index));
	const hits = cellsMarked(position, struck);

	let effort = 0;
	let steps = 0;
	const weigh = (way: readonly Claim[]): void => {
		effort += packer.effort(choicesAfloat(way));
	};
	const isAffordable = (): boolean => {
		steps++;
		effort += stepEffort;
		return effort <= mostEffort;
	};
	if (Number.isFinite(mostEffort)) {
		shareHits(hits, claims, weigh, isAffordable);
	}

	// When pricing is cut short, `effort` includes counting that is then never done.
	if (effort > mostEffort) {
		meter.add('hitAssignmentEffort', steps * stepEffort);
		return undefined;
	}

	meter.add('hitAssignmentEffort', effort);

	let layouts = 0;
	const count = (way: readonly Claim[]): void => {
		const ways = packer.count(choicesAfloat(way));
		layouts += ways;
		for (const {choice} of way.filter(isSunk)) {
			(choice.tally[choice.placements[0] as number] as number) += ways;
		}
	};
	shareHits(hits, claims, count, () => true);
	const ships = tallied.map((ship) => ({
		...ship,
		placements: ship.placements.filter((placement) => ship.tally[placement] !== 0),
	}));
	return {exact: true, layouts, orders, counts: cellCounts(rules, ships), ships};
}

function claimsOf({rules, marks}: Position, {length, placements, tally}: ShipCounts, ship: number): Claim[] {
	const clear: PlacementId[] = [];
	const groups = new Map<number, {hits: number[]; members: PlacementId[]}>([
		[-1, {hits: [], members: clear}],
	]);
	for (const placement of placements) {
		const stride = strideOf(rules, placement);
		let hits: number[] | undefined;
		for (let step = 0, cell = bowOf(placement); step < length; step++, cell += stride) {
			if (marks[cell] === struck) {
				hits ??= [];
				hits.push(cell);
			}
		}

		if (!hits) {
			clear.push(placement);
			continue;
		}

		// Along a straight ship, the first and last hits settle the rest.
		const key = (hits[0] as number) * marks.length + (hits.at(-1) as number);
		const group = groups.get(key) ?? {hits, members: []};
		group.members.push(placement);
		groups.set(key, group);
	}

	return [...groups.values()]
		.filter(({members}) => members.length > 0)
		.map(({hits, members}) => ({
			ship,
			hits,
			choice: {length, placements: members, tally},
		}));
}
