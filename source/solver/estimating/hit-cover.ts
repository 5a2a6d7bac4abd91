import {
	type Box,
	type Constraints,
	commonReach,
	factorial,
	type Hull,
	overlaps,
} from '../counting/constraints.ts';
import type {Draw} from './draw.ts';
import type {Claim, HitGraph, HitNode} from './hit-graph.ts';
import type {OpenWater} from './open-water.ts';

/** Bounds on the table of prospects: its entries, and the sums that fill it. */
const mostEntries = 2_000_000;
const mostSums = 8_000_000;
/** What laying a ship costs, and what looking at one claim or one ship already laid adds. */
const choiceEffort = 15;
const lookEffort = 4;

/** Whether the table must know how many ships a ship group has left, as it need not if the hits settle that. */
function needsCounting({shipGroups, hulls}: Constraints, shipGroup: number): boolean {
	const own = hulls.filter((hull) => hull.shipGroup === shipGroup);
	const isAnchored =
		shipGroups[shipGroup]?.ships.length === 1 &&
		own[0]?.hits.some((hit) => own.every(({hits}) => hits.includes(hit)));
	return !isAnchored && own.some(({hits}) => hits.length > 0);
}

/**
 * Lays ships over the hits. Each choice is as likely as its prospect: about how many layouts it leads to,
 * going by the hits still to be covered, the ships left for that, and the room for the rest in open water.
 */
export class HitCover {
	readonly #hulls: readonly Hull[];
	readonly #reaches: readonly Box[];
	readonly #graph: HitGraph;
	readonly #leeway: Float64Array;
	/** The ships left are one number, with a digit for each ship group. This is its unit, or 0 if it has none. */
	readonly #units: number[] = [];
	readonly #fleets: number;
	/** By claim: the leeway of its hulls, and what it is worth in the table. */
	readonly #claimLeeway: Float64Array;
	readonly #claimWorth: Float64Array;
	/** By node, then by the ships left. */
	readonly #prospects: Float64Array;

	constructor(constraints: Constraints, graph: HitGraph, {leeway, room, unharmed}: OpenWater) {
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

		this.#hulls = constraints.hulls;
		this.#reaches = constraints.hulls.map((hull) => commonReach([hull], constraints.margin));
		this.#graph = graph;
		this.#leeway = leeway;
		this.#fleets = ending.length;
		this.#claimLeeway = Float64Array.from(graph.claims, ({hulls}) =>
			hulls.reduce((sum, hull) => sum + (leeway[hull] as number), 0),
		);
		this.#claimWorth = this.#claimLeeway.map((worth, claim) => {
			const {shipGroup} = graph.claims[claim] as Claim;
			// Without a digit, a ship is charged what open water would lose by it on average.
			return this.#units[shipGroup]
				? worth
				: (worth * ((unharmed[shipGroup] as number) + 0.5)) / ((room[shipGroup] as number) + 0.5);
		});
		this.#prospects = new Float64Array(graph.nodes.length * ending.length);
		this.#prospects.set(ending);
		for (const [node, edges] of graph.nodes.entries()) {
			for (const {claim, next} of edges) {
				const {shipGroup} = graph.claims[claim] as Claim;
				this.#addProspects(node, next, claim, constraints.shipGroups[shipGroup]?.ships.length ?? 0);
			}
		}
	}

	/** How many sums it took to fill the table. */
	get tableSums(): number {
		return this.#graph.edges * this.#fleets;
	}

	/** False proves that no layout fits. */
	get isPossible(): boolean {
		return this.#prospects.at(-1) !== 0;
	}

	/** Begins a draw. Returns one over the chance of doing so in this way, or 0 at a dead end. */
	lay(draw: Draw): number {
		const {nodes, claims} = this.#graph;
		const prospects = this.#prospects;
		const fleets = this.#fleets;
		let fleet = fleets - 1;
		let rarity = 1;
		for (let node = nodes.length - 1; node > 0; ) {
			const total = prospects[node * fleets + fleet] as number;
			const edges = nodes[node] as HitNode;
			let point = draw.fraction() * total;
			let chosen = -1;
			let worth = 0;
			for (let index = 0; index < edges.length && point >= worth; index++) {
				const {claim, next} = edges[index] as HitNode[number];
				const {shipGroup} = claims[claim] as Claim;
				if (draw.left[shipGroup] !== 0 || this.#units[shipGroup] === 0) {
					point -= worth;
					worth =
						(this.#claimWorth[claim] as number) *
						(prospects[next * fleets + fleet - (this.#units[shipGroup] as number)] as number);
					chosen = index;
				}
			}

			draw.effort += choiceEffort + lookEffort * (chosen + draw.laid);
			const {claim, next} = edges[chosen] as HitNode[number];
			const {shipGroup, hulls} = claims[claim] as Claim;
			const leeway = this.#claimLeeway[claim] as number;
			const hull = this.#hullAt(hulls, (point / worth) * leeway);
			if (worth === 0 || draw.left[shipGroup] === 0 || this.#clashes(hull, draw)) {
				return 0;
			}

			draw.lay(hull, shipGroup);
			rarity *= (total * leeway) / (worth * (this.#leeway[hull] as number));
			fleet -= this.#units[shipGroup] as number;
			node = next;
		}

		return rarity;
	}

	#addProspects(node: number, next: number, claim: number, ships: number): void {
		const prospects = this.#prospects;
		const fleets = this.#fleets;
		const unit = this.#units[(this.#graph.claims[claim] as Claim).shipGroup] as number;
		const worth = this.#claimWorth[claim] as number;
		const period = unit === 0 ? fleets : unit * (ships + 1);
		for (let start = 0; start < fleets; start += period) {
			for (let fleet = start + unit; fleet < start + period; fleet++) {
				(prospects[node * fleets + fleet] as number) +=
					worth * (prospects[next * fleets + fleet - unit] as number);
			}
		}
	}

	#hullAt(hulls: readonly number[], point: number): number {
		let index = 0;
		for (let passed = 0; index < hulls.length - 1; index++) {
			passed += this.#leeway[hulls[index] as number] as number;
			if (passed > point) {
				break;
			}
		}

		return hulls[index] as number;
	}

	#clashes(hull: number, {hulls, laid}: Draw): boolean {
		const reach = this.#reaches[hull] as Box;
		for (let ship = 0; ship < laid; ship++) {
			if (overlaps(this.#hulls[hulls[ship] as number] as Hull, reach)) {
				return true;
			}
		}

		return false;
	}
}
