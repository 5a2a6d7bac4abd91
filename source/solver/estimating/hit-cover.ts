import {type Box, type Candidate, clashZone, overlaps} from '../../engine/fleet/candidates.ts';
import {type Constraints, factorial} from '../counting/constraints.ts';
import type {Draw} from './draw.ts';
import type {HitGraph, HitNode, PlacementSet} from './hit-graph.ts';
import type {OpenWater} from './open-water.ts';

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
 * The first half of drawing a layout: places ships until every hit is covered. Each choice is drawn in
 * proportion to about how many layouts it leads to, so that few draws reach a dead end. A table gives that
 * number from the hits still uncovered, the ships left, and the room for those in open water.
 */
export class HitCover {
	readonly #candidates: readonly Candidate[];
	readonly #zones: readonly Box[];
	readonly #graph: HitGraph;
	readonly #roomLeft: Float64Array;
	/**
	 * The ships left are packed into one number, with a digit for each group. By group: the value of its
	 * digit, or 0 if the table does not track it.
	 */
	readonly #units: number[] = [];
	readonly #fleets: number;
	/** By placement set: the room left by its candidates together, and its weight in the table. */
	readonly #placementSetRoomLeft: Float64Array;
	readonly #placementSetWorth: Float64Array;
	/** The table: about how many layouts lie ahead, by node of the graph and then by the ships left. */
	readonly #layoutsAhead: Float64Array;

	constructor(constraints: Constraints, graph: HitGraph, {roomLeft, room, unharmed}: OpenWater) {
		const mostFleets = Math.min(mostEntries / graph.nodes.length, mostSums / graph.edges);
		let ending = [1];
		for (const [shipGroup, {ships}] of constraints.shipGroups.entries()) {
			const isCounted =
				needsCounting(constraints, shipGroup) && ending.length * (ships.length + 1) <= mostFleets;
			this.#units.push(isCounted ? ending.length : 0);
			if (isCounted) {
				const ways = (left: number): number => (room[shipGroup] as number) ** left / factorial(left);
				const lower = ending;
				ending = Array.from({length: ships.length + 1}, (_, left) =>
					lower.map((rest) => rest * ways(left)),
				).flat();
			}
		}

		this.#candidates = constraints.candidates;
		this.#zones = constraints.candidates.map((candidate) => clashZone([candidate], constraints.margin));
		this.#graph = graph;
		this.#roomLeft = roomLeft;
		this.#fleets = ending.length;
		this.#placementSetRoomLeft = Float64Array.from(graph.placementSets, ({candidates}) =>
			candidates.reduce((sum, candidate) => sum + (roomLeft[candidate] as number), 0),
		);
		this.#placementSetWorth = this.#placementSetRoomLeft.map((worth, placementSet) => {
			const {shipGroup} = graph.placementSets[placementSet] as PlacementSet;
			// For a group that is not tracked, allow on average for having one ship fewer in open water.
			return this.#units[shipGroup]
				? worth
				: (worth * ((unharmed[shipGroup] as number) + 0.5)) / ((room[shipGroup] as number) + 0.5);
		});
		this.#layoutsAhead = new Float64Array(graph.nodes.length * ending.length);
		this.#layoutsAhead.set(ending);
		for (const [node, edges] of graph.nodes.entries()) {
			for (const {placementSet, next} of edges) {
				const {shipGroup} = graph.placementSets[placementSet] as PlacementSet;
				this.#addLayoutsAhead(node, next, placementSet, constraints.shipGroups[shipGroup]?.ships.length ?? 0);
			}
		}
	}

	/** How many sums it took to fill the table. */
	get tableSums(): number {
		return this.#graph.edges * this.#fleets;
	}

	/** False proves that no layout fits. */
	get isPossible(): boolean {
		return this.#layoutsAhead.at(-1) !== 0;
	}

	/** Covers the hits. Returns one over the chance of the choices made, or 0 at a dead end. */
	lay(draw: Draw): number {
		const {nodes, placementSets} = this.#graph;
		const layoutsAhead = this.#layoutsAhead;
		const fleets = this.#fleets;
		let fleet = fleets - 1;
		let inverseChance = 1;
		for (let node = nodes.length - 1; node > 0; ) {
			const total = layoutsAhead[node * fleets + fleet] as number;
			const edges = nodes[node] as HitNode;
			let point = draw.fraction() * total;
			let chosen = -1;
			let worth = 0;
			for (let index = 0; index < edges.length && point >= worth; index++) {
				const {placementSet, next} = edges[index] as HitNode[number];
				const {shipGroup} = placementSets[placementSet] as PlacementSet;
				if (draw.left[shipGroup] !== 0 || this.#units[shipGroup] === 0) {
					point -= worth;
					worth =
						(this.#placementSetWorth[placementSet] as number) *
						(layoutsAhead[next * fleets + fleet - (this.#units[shipGroup] as number)] as number);
					chosen = index;
				}
			}

			draw.effort += choiceEffort + lookEffort * (chosen + draw.laid);
			const {placementSet, next} = edges[chosen] as HitNode[number];
			const {shipGroup, candidates} = placementSets[placementSet] as PlacementSet;
			const roomLeft = this.#placementSetRoomLeft[placementSet] as number;
			const candidate = this.#candidateAt(candidates, (point / worth) * roomLeft);
			if (worth === 0 || draw.left[shipGroup] === 0 || this.#clashes(candidate, draw)) {
				return 0;
			}

			draw.lay(candidate, shipGroup);
			inverseChance *= (total * roomLeft) / (worth * (this.#roomLeft[candidate] as number));
			fleet -= this.#units[shipGroup] as number;
			node = next;
		}

		return inverseChance;
	}

	#addLayoutsAhead(node: number, next: number, placementSet: number, ships: number): void {
		const layoutsAhead = this.#layoutsAhead;
		const fleets = this.#fleets;
		const unit = this.#units[(this.#graph.placementSets[placementSet] as PlacementSet).shipGroup] as number;
		const worth = this.#placementSetWorth[placementSet] as number;
		const to = node * fleets;
		const from = next * fleets - unit;
		const period = unit === 0 ? fleets : unit * (ships + 1);
		// The sums are kept to 32 bits, which spares V8 a check for each.
		for (let start = 0; start < fleets; start += period) {
			for (let fleet = (start + unit) | 0, end = (start + period) | 0; fleet < end; fleet++) {
				(layoutsAhead[(to + fleet) | 0] as number) += worth * (layoutsAhead[(from + fleet) | 0] as number);
			}
		}
	}

	#candidateAt(candidates: readonly number[], point: number): number {
		let index = 0;
		for (let passed = 0; index < candidates.length - 1; index++) {
			passed += this.#roomLeft[candidates[index] as number] as number;
			if (passed > point) {
				break;
			}
		}

		return candidates[index] as number;
	}

	#clashes(candidate: number, {candidates, laid}: Draw): boolean {
		const zone = this.#zones[candidate] as Box;
		for (let ship = 0; ship < laid; ship++) {
			if (overlaps(this.#candidates[candidates[ship] as number] as Candidate, zone)) {
				return true;
			}
		}

		return false;
	}
}
