import type {Rules} from '../../engine/rules/rules.ts';
import {type Berth, berthCells, berthLimit} from '../position/placement-id.ts';
import {cellsMarked, fittingBerths, type Position, struck} from '../position/position.ts';
import type {Census, ShipCensus} from './layout-counts.ts';

/** Rows and columns, with both ends included. */
export type Box = {
	readonly top: number;
	readonly left: number;
	readonly bottom: number;
	readonly right: number;
};

/** A berth that is open to the ships of one squadron. */
export type Hull = Box & {
	readonly berth: Berth;
	readonly squadron: number;
	readonly cells: readonly number[];
	readonly hits: readonly number[];
};

/** Ships that nothing tells apart. Swapping two of them is not counted as another layout. */
export type Squadron = {
	readonly length: number;
	/** By index in the fleet: those still to be laid. */
	readonly ships: readonly number[];
};

/** A position with all that is plain already settled: what is left is to lay the squadrons over the hits. */
export type Puzzle = {
	readonly rules: Rules;
	/** The water that ships keep between them: 0 or 1. */
	readonly margin: number;
	/** Longest first. */
	readonly squadrons: readonly Squadron[];
	readonly hulls: readonly Hull[];
	/** Those that no settled ship covers. */
	readonly hits: readonly number[];
	/** By index in the fleet. */
	readonly settled: ReadonlyMap<number, Hull>;
	readonly orders: number;
};

/** A number of layouts, and how many of them have a ship on each of a puzzle's hulls. */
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

function hullOf({rules, marks}: Position, squadron: number, berth: Berth, length: number): Hull {
	const cells = berthCells(rules, berth, length);
	const bow = cells[0] as number;
	const stern = cells[length - 1] as number;
	return {
		top: Math.floor(bow / rules.columns),
		left: bow % rules.columns,
		bottom: Math.floor(stern / rules.columns),
		right: stern % rules.columns,
		berth,
		squadron,
		cells,
		hits: cells.filter((cell) => marks[cell] === struck),
	};
}

function formSquadrons(position: Position): {length: number; ships: number[]; berths: readonly Berth[]}[] {
	const squadrons: ReturnType<typeof formSquadrons> = [];
	for (const [ship, {length}] of position.rules.fleet.entries()) {
		const berths = fittingBerths(position, ship);
		const alike = squadrons.find(
			(other) =>
				other.length === length &&
				other.berths.length === berths.length &&
				other.berths.every((berth, index) => berth === berths[index]),
		);
		if (alike) {
			alike.ships.push(ship);
		} else {
			squadrons.push({length, ships: [ship], berths});
		}
	}

	return squadrons.sort((a, b) => b.length - a.length);
}

/** Gives nothing where it is plain that no layout fits. */
export function posePuzzle(position: Position): Puzzle | undefined {
	const {rules} = position;
	const margin = rules.apart ? 1 : 0;
	const squadrons = formSquadrons(position);
	const orders = squadrons.reduce((product, {ships}) => product * factorial(ships.length), position.orders);
	const settled = new Map<number, Hull>();
	let hits = cellsMarked(position, struck);
	let hulls = squadrons.flatMap(({length, berths}, squadron) =>
		berths.map((berth) => hullOf(position, squadron, berth, length)),
	);

	/** Some ship must lie on a hull that passes the test. Says whether one can. */
	function demand(passes: (hull: Hull) => boolean): boolean {
		const options = hulls.filter(passes);
		const reach = commonReach(options, margin);
		const [only, another] = options;
		if (only && !another) {
			const ships = squadrons[only.squadron]?.ships ?? [];
			settled.set(ships.pop() as number, only);
			hits = hits.filter((hit) => !only.hits.includes(hit));
			hulls = hulls.filter(
				(hull) => !overlaps(hull, reach) && (ships.length > 0 || hull.squadron !== only.squadron),
			);
		} else {
			hulls = hulls.filter((hull) => !overlaps(hull, reach) || passes(hull));
		}

		return only !== undefined;
	}

	for (let before = Infinity; hulls.length < before; ) {
		before = hulls.length;
		const canBeMet =
			squadrons.every(({ships}, index) => ships.length === 0 || demand((hull) => hull.squadron === index)) &&
			hits.every((hit) => !hits.includes(hit) || demand((hull) => hull.hits.includes(hit)));
		if (!canBeMet) {
			return undefined;
		}
	}

	const puzzle = {rules, margin, squadrons, hulls, hits, settled, orders};
	return spareCells(puzzle) < 0 ? undefined : puzzle;
}

/** How many cells of the ships still to be laid have not been hit. */
export function spareCells({squadrons, hits}: Puzzle): number {
	return squadrons.reduce((sum, {length, ships}) => sum + length * ships.length, 0) - hits.length;
}

/** By cell: the sum of the tallies of the hulls that cover it. */
export function sumByCell({rules, hulls}: Puzzle, tallies: Float64Array): number[] {
	const counts = new Array<number>(rules.rows * rules.columns).fill(0);
	for (let index = 0; index < hulls.length; index++) {
		for (const cell of (hulls[index] as Hull).cells) {
			(counts[cell] as number) += tallies[index] as number;
		}
	}

	return counts;
}

/** The solutions by ship and by cell, with the settled ships put back. */
export function censusOf(puzzle: Puzzle, {layouts, tallies}: Solutions, exact: boolean): Census {
	const {rules, squadrons, hulls, settled, orders} = puzzle;
	const counts = sumByCell(puzzle, tallies);
	const ships: ShipCensus[] = [];
	for (const [squadron, {length, ships: members}] of squadrons.entries()) {
		const tally = new Float64Array(berthLimit(rules));
		const berths: Berth[] = [];
		for (const [index, hull] of hulls.entries()) {
			if (hull.squadron === squadron && tallies[index] !== 0) {
				berths.push(hull.berth);
				tally[hull.berth] = (tallies[index] as number) / members.length;
			}
		}

		for (const ship of members) {
			ships[ship] = {length, berths, tally};
		}
	}

	for (const [ship, {berth, cells}] of settled) {
		const tally = new Float64Array(berthLimit(rules));
		tally[berth] = layouts;
		ships[ship] = {length: cells.length, berths: layouts > 0 ? [berth] : [], tally};
		for (const cell of cells) {
			counts[cell] = layouts;
		}
	}

	return {exact, layouts, orders, counts, ships};
}
