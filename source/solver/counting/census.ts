import {type Berth, berthLimit, bowOf, strideOf} from '../berth.ts';
import {cellsMarked, fittingBerths, type Position, struck} from '../position.ts';
import type {Choice} from './choice.ts';
import type {Packer} from './packer.ts';

export type ShipCensus = {
	readonly length: number;
	/** The berths that the ship has in at least one layout. */
	readonly berths: readonly Berth[];
	/** In how many layouts it has each, indexed by berth. */
	readonly tally: Float64Array;
};

/** Every layout that fits a position, counted by where each ship lies. */
export type Census = {readonly layouts: number; readonly ships: readonly ShipCensus[]};

/** The berths of one ship that cover exactly the same hits. */
type Claim = {readonly ship: number; readonly hits: readonly number[]; readonly choice: Choice};

/**
 * Shares out the hits among the ships in every possible way. Each way leaves every ship a plain list
 * of berths, and only overlaps to rule out.
 */
export function takeCensus(position: Position, packer: Packer): Census {
	const {rules} = position;
	const ships = rules.fleet.map(({length}, ship) => ({
		length,
		berths: position.coherent ? fittingBerths(position, ship) : [],
		tally: new Float64Array(berthLimit(rules)),
	}));
	const claims = ships.flatMap((ship, index) => claimsOf(position, ship, index));
	const hits = cellsMarked(position, struck);
	const claimsFrom = hits.map((hit) => claims.filter((claim) => claim.hits[0] === hit));
	const unharmed = ships.map((_, ship) =>
		claims.find((claim) => claim.ship === ship && claim.hits.length === 0),
	);

	const granted: (Claim | undefined)[] = ships.map(() => undefined);
	const covered = new Set<number>();

	function pack(): number {
		const afloat: Choice[] = [];
		const sunk: Choice[] = [];
		for (let ship = 0; ship < ships.length; ship++) {
			const claim = granted[ship] ?? unharmed[ship];
			if (!claim) {
				return 0;
			}

			// A ship that lies wholly on hits has one berth, and no other ship claims those cells.
			(claim.hits.length === claim.choice.length ? sunk : afloat).push(claim.choice);
		}

		const ways = packer.count(afloat);
		for (const {tally, berths} of sunk) {
			(tally[berths[0] as number] as number) += ways;
		}

		return ways;
	}

	/** Covers the hits from `start` on, with ships that have `capacity` cells between them. */
	function share(start: number, capacity: number): number {
		if (hits.length - covered.size > capacity) {
			return 0;
		}

		let index = start;
		while (index < hits.length && covered.has(hits[index] as number)) {
			index++;
		}

		const candidates = claimsFrom[index];
		if (!candidates) {
			return pack();
		}

		let total = 0;
		for (const claim of candidates) {
			if (granted[claim.ship] || claim.hits.some((hit) => covered.has(hit))) {
				continue;
			}

			granted[claim.ship] = claim;
			for (const hit of claim.hits) {
				covered.add(hit);
			}

			total += share(index + 1, capacity - claim.choice.length);
			granted[claim.ship] = undefined;
			for (const hit of claim.hits) {
				covered.delete(hit);
			}
		}

		return total;
	}

	const capacity = ships.reduce((sum, ship) => sum + ship.length, 0);
	const layouts = ships.some((ship) => ship.berths.length === 0) ? 0 : share(0, capacity);
	return {
		layouts,
		ships: ships.map(({length, berths, tally}) => ({
			length,
			berths: berths.filter((berth) => tally[berth] !== 0),
			tally,
		})),
	};
}

function claimsOf({rules, marks}: Position, {length, berths, tally}: ShipCensus, ship: number): Claim[] {
	const clear: Berth[] = [];
	const groups = new Map<number, {hits: number[]; members: Berth[]}>([[-1, {hits: [], members: clear}]]);
	for (const berth of berths) {
		const stride = strideOf(rules, berth);
		let hits: number[] | undefined;
		for (let step = 0, cell = bowOf(berth); step < length; step++, cell += stride) {
			if (marks[cell] === struck) {
				hits ??= [];
				hits.push(cell);
			}
		}

		if (!hits) {
			clear.push(berth);
			continue;
		}

		// Along a straight ship, the first and last hits settle the rest.
		const key = (hits[0] as number) * marks.length + (hits.at(-1) as number);
		const group = groups.get(key) ?? {hits, members: []};
		group.members.push(berth);
		groups.set(key, group);
	}

	return [...groups.values()]
		.filter(({members}) => members.length > 0)
		.map(({hits, members}) => ({
			ship,
			hits,
			choice: {length, berths: members, tally},
		}));
}

/** How many layouts cover each cell. */
export function cellCounts({rules, marks}: Position, {ships}: Census): number[] {
	const counts = marks.map((): number => 0);
	for (const {length, berths, tally} of ships) {
		for (const berth of berths) {
			const stride = strideOf(rules, berth);
			for (let step = 0, cell = bowOf(berth); step < length; step++, cell += stride) {
				(counts[cell] as number) += tally[berth] as number;
			}
		}
	}

	return counts;
}
