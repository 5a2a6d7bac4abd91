import type {Candidate} from '../../engine/fleet/candidates.ts';
import {type Constraints, factorial} from '../counting/constraints.ts';
import {candidateShift, type Spans} from './candidate-bits.ts';
import type {Decks} from './decks.ts';
import {blockSize, coverFraction, draws, shipSlots} from './draws.ts';
import type {HitGraph, PlacementSet} from './hit-graph.ts';
import {addScaled, sumAt} from './vectors.ts';

/** Limits on the table of layouts ahead: its entries, and the sums that fill it. */
const mostEntries = 2_000_000;
const mostSums = 8_000_000;
/**
 * The effort of placing a ship, and what each placement set or earlier ship that is looked at adds to it.
 */
const choiceEffort = 15;
const lookEffort = 4;

/**
 * Whether the table must track how many ships a group has left. It need not if the group covers no hit, or
 * is one ship that must cover a known hit.
 */
function needsCounting({shipGroups, candidates}: Constraints, shipGroup: number): boolean {
	const own = candidates.filter((candidate) => candidate.shipGroup === shipGroup);
	const isAnchored =
		shipGroups[shipGroup]?.ships.length === 1 &&
		own[0]?.hits.some((hit) => own.every(({hits}) => hits.includes(hit)));
	return !isAnchored && own.some(({hits}) => hits.length > 0);
}

/**
 * Chooses the groups that the table tracks. `ending` is its row for when every hit is covered: the ways to put the
 * ships left in open water.
 */
function trackShips(
	constraints: Constraints,
	room: Float64Array,
	mostFleets: number,
): {units: Int32Array; ending: Float64Array} {
	const units = new Int32Array(constraints.shipGroups.length);
	let ending = Float64Array.of(1);
	for (const [shipGroup, {ships}] of constraints.shipGroups.entries()) {
		const lower = ending;
		if (lower.length * (ships.length + 1) <= mostFleets && needsCounting(constraints, shipGroup)) {
			units[shipGroup] = lower.length;
			ending = new Float64Array(lower.length * (ships.length + 1));
			for (let left = 0; left <= ships.length; left++) {
				const ways = (room[shipGroup] as number) ** left / factorial(left);
				addScaled(ending.subarray(left * lower.length, (left + 1) * lower.length), lower, ways);
			}
		}
	}

	return {units, ending};
}

/** One table is in use at a time. Fresh memory for each would cost half as much again as filling it. */
let tableMemory = new Float64Array(0);

function emptyTable(entries: number): Float64Array {
	if (tableMemory.length < entries) {
		tableMemory = new Float64Array(Math.max(entries, mostEntries));
	}

	return tableMemory.subarray(0, entries).fill(0);
}

/**
 * The first half of drawing a layout: places ships until every hit is covered. Each choice is drawn in
 * proportion to about how many layouts it leads to, so that few draws reach a dead end. A table gives that
 * number from the hits still uncovered, the ships left, and the room for those in open water.
 */
export class HitCover {
	readonly #candidates: readonly Candidate[];
	readonly #margin: number;
	readonly #packed: Int32Array;
	readonly #graph: HitGraph;
	readonly #roomLeft: Float64Array;
	/**
	 * The ships left are packed into one number, with a digit for each group. By group: the value of its
	 * digit, or 0 if the table does not track it.
	 */
	readonly #units: Int32Array;
	readonly #fleets: number;
	/** By placement set: its ship group, the room left by its candidates together, and its weight in the table. */
	readonly #groupOf: Int32Array;
	readonly #placementSetRoomLeft: Float64Array;
	readonly #placementSetWorth: Float64Array;
	/** The table: about how many layouts lie ahead, by node of the graph and then by the ships left. */
	readonly #layoutsAhead: Float64Array;

	constructor(constraints: Constraints, graph: HitGraph, spans: Spans, {roomLeft, room, unharmed}: Decks) {
		const nodes = graph.firstEdges.length - 1;
		const {units, ending} = trackShips(
			constraints,
			room,
			Math.min(mostEntries / nodes, mostSums / graph.edges),
		);
		this.#candidates = constraints.candidates;
		this.#margin = constraints.margin;
		this.#packed = spans.of;
		this.#graph = graph;
		this.#roomLeft = roomLeft;
		this.#units = units;
		this.#fleets = ending.length;
		this.#groupOf = Int32Array.from(graph.placementSets, ({shipGroup}) => shipGroup);
		this.#placementSetRoomLeft = Float64Array.from(graph.placementSets, ({candidates}) =>
			sumAt(roomLeft, candidates),
		);
		this.#placementSetWorth = this.#placementSetRoomLeft.map((worth, placementSet) => {
			const shipGroup = this.#groupOf[placementSet] as number;
			// For a group that is not tracked, allow on average for having one ship fewer in open water.
			return units[shipGroup]
				? worth
				: (worth * ((unharmed[shipGroup] as number) + 0.5)) / ((room[shipGroup] as number) + 0.5);
		});
		this.#layoutsAhead = emptyTable(nodes * ending.length);
		this.#layoutsAhead.set(ending);
		const periods = units.map((unit, shipGroup) =>
			unit === 0 ? ending.length : unit * ((constraints.shipGroups[shipGroup]?.ships.length ?? 0) + 1),
		);
		this.#fillTable(periods);
	}

	/** How many sums it took to fill the table. */
	get tableSums(): number {
		return this.#graph.edges * this.#fleets;
	}

	/** False proves that no layout fits. */
	get isPossible(): boolean {
		return this.#layoutsAhead.at(-1) !== 0;
	}

	/** Covers the hits in each draw. */
	lay(): void {
		draws.coverWeights.fill(1);
		for (let draw = 0; draw < blockSize && this.#graph.edges > 0; draw++) {
			this.#cover(draw);
		}
	}

	#cover(draw: number): void {
		const {ships, laid, left, efforts, coverWeights, first} = draws;
		const {firstEdges, placementSetOf, nextOf, placementSets} = this.#graph;
		const layoutsAhead = this.#layoutsAhead;
		const fleets = this.#fleets;
		const units = this.#units;
		const groupOf = this.#groupOf;
		const worths = this.#placementSetWorth;
		const slots = draw * shipSlots;
		let fleet = fleets - 1;
		for (let node = firstEdges.length - 2, count = 0; node > 0; count++) {
			const total = layoutsAhead[node * fleets + fleet] as number;
			const firstEdge = firstEdges[node] as number;
			const end = firstEdges[node + 1] as number;
			let point = coverFraction(first + draw, count) * total;
			let chosen = firstEdge - 1;
			let worth = 0;
			for (let edge = firstEdge; edge < end && point >= worth; edge++) {
				const placementSet = placementSetOf[edge] as number;
				const shipGroup = groupOf[placementSet] as number;
				const unit = units[shipGroup] as number;
				if (left[(slots + shipGroup) | 0] !== 0 || unit === 0) {
					const entry = (Math.imul(nextOf[edge] as number, fleets) + fleet - unit) | 0;
					point -= worth;
					worth = (worths[placementSet] as number) * (layoutsAhead[entry] as number);
					chosen = edge;
				}
			}

			(efforts[draw] as number) += choiceEffort + lookEffort * (chosen - firstEdge + count);
			const placementSet = placementSetOf[chosen] as number;
			const {shipGroup, candidates} = placementSets[placementSet] as PlacementSet;
			const roomLeft = this.#placementSetRoomLeft[placementSet] as number;
			const candidate = this.#candidateAt(candidates, (point / worth) * roomLeft);
			if (worth === 0 || left[slots + shipGroup] === 0 || this.#clashes(candidate, slots, count)) {
				coverWeights[draw] = 0;
				return;
			}

			ships[slots + count] = this.#packed[candidate] as number;
			laid[draw] = count + 1;
			(left[slots + shipGroup] as number)--;
			(coverWeights[draw] as number) *= (total * roomLeft) / (worth * (this.#roomLeft[candidate] as number));
			fleet -= units[shipGroup] as number;
			node = nextOf[chosen] as number;
		}
	}

	#fillTable(periods: Int32Array): void {
		const {firstEdges, placementSetOf, nextOf, edges} = this.#graph;
		const fleets = this.#fleets;
		for (let edge = 0, node = 0; edge < edges; edge++) {
			while (firstEdges[node + 1] === edge) {
				node++;
			}

			const placementSet = placementSetOf[edge] as number;
			const shipGroup = this.#groupOf[placementSet] as number;
			const unit = this.#units[shipGroup] as number;
			const from = (nextOf[edge] as number) * fleets - unit;
			this.#addLayoutsAhead(node * fleets, from, placementSet, unit, periods[shipGroup] as number);
		}
	}

	/** Adds one row of the table to another. In each period, the first `unit` fleets have no ship of the group. */
	#addLayoutsAhead(to: number, from: number, placementSet: number, unit: number, period: number): void {
		const layoutsAhead = this.#layoutsAhead;
		const worth = this.#placementSetWorth[placementSet] as number;
		const offset = (from - to) | 0;
		const last = (to + this.#fleets) | 0;
		// The sums are kept to 32 bits, which spares V8 a check for each.
		for (let start = to; start < last; start = (start + period) | 0) {
			for (let entry = (start + unit) | 0, end = (start + period) | 0; entry < end; entry++) {
				(layoutsAhead[entry] as number) += worth * (layoutsAhead[(entry + offset) | 0] as number);
			}
		}
	}

	#candidateAt(candidates: Int32Array, point: number): number {
		let index = 0;
		for (let passed = 0; index < candidates.length - 1; index++) {
			passed += this.#roomLeft[candidates[index] as number] as number;
			if (passed > point) {
				break;
			}
		}

		return candidates[index] as number;
	}

	#clashes(candidate: number, first: number, count: number): boolean {
		const {top, left, bottom, right} = this.#candidates[candidate] as Candidate;
		const margin = this.#margin;
		let clashes = 0;
		for (let slot = first; slot < first + count; slot++) {
			const other = this.#candidates[(draws.ships[slot] as number) >> candidateShift] as Candidate;
			// This is `overlaps` without its branches: one of the four is negative if the two lie clear.
			const gaps =
				(bottom + margin - other.top) |
				(other.bottom + margin - top) |
				(right + margin - other.left) |
				(other.right + margin - left);
			clashes |= ~gaps;
		}

		return clashes < 0;
	}
}
