import type {Constraints} from '../counting/constraints.ts';
import type {WorkMeter} from '../counting/work-meter.ts';

/** The candidates of one ship group that cover exactly the same hits. */
export type PlacementSet = {readonly shipGroup: number; readonly hits: bigint; readonly candidates: number[]};

/**
 * A set of covered hits. It lists each placement set that can cover the next hit, and the node that this
 * leads to.
 */
export type HitNode = readonly {readonly placementSet: number; readonly next: number}[];

/**
 * Every way to cover the hits, as paths through a graph. Ships may still overlap on cells that are not
 * hits.
 */
export type HitGraph = {
	readonly placementSets: readonly PlacementSet[];
	/** Each node comes after all that it leads to: the first has every hit covered, and the last has none. */
	readonly nodes: readonly HitNode[];
	readonly edges: number;
};

const mostEdges = 40_000;

/**
 * Orders the hits so that those which one ship could cover come close together, which keeps the graph
 * small.
 */
function orderHits({candidates, hits}: Constraints): number[] {
	const waiting = new Map(hits.map((hit) => [hit, new Set<number>()]));
	for (const candidate of candidates) {
		for (const hit of candidate.hits) {
			for (const other of candidate.hits) {
				waiting.get(hit)?.add(other);
			}
		}
	}

	const order: number[] = [];
	const reached = new Set<number>();
	while (waiting.size > 0) {
		const costs = [...waiting].map(([hit, linked]) => ({
			hit,
			cost: [...linked].filter((other) => !reached.has(other)).length + (reached.has(hit) ? 0 : hits.length),
		}));
		const {hit} = costs.reduce((least, other) => (other.cost < least.cost ? other : least));
		for (const other of waiting.get(hit) ?? []) {
			reached.add(other);
		}

		waiting.delete(hit);
		order.push(hit);
	}

	return order;
}

/** Returns nothing if the graph would be too large. */
export function graphHits(constraints: Constraints, meter: WorkMeter): HitGraph | undefined {
	const order = orderHits(constraints);
	const bits = order.map((_, place) => 1n << BigInt(place));
	const placementSets: PlacementSet[] = [];
	const placementSetsFrom = order.map((): number[] => []);
	for (const [index, {shipGroup, hits: cells}] of constraints.candidates.entries()) {
		if (cells.length === 0) {
			continue;
		}

		const places = cells.map((cell) => order.indexOf(cell));
		const hits = places.reduce((set, place) => set | (bits[place] as bigint), 0n);
		const rivals = placementSetsFrom[Math.min(...places)] as number[];
		const same = rivals
			.map((rival) => placementSets[rival])
			.find((placementSet) => placementSet?.shipGroup === shipGroup && placementSet.hits === hits);
		if (same) {
			same.candidates.push(index);
		} else {
			rivals.push(placementSets.push({shipGroup, hits, candidates: [index]}) - 1);
		}
	}

	const deadEnd = -1;
	const nodes: HitNode[] = [[]];
	const known = new Map<string, number>([[((1n << BigInt(order.length)) - 1n).toString(32), 0]]);
	let edges = 0;
	let tried = 0;
	function nodeFor(covered: bigint, from: number): number {
		// The key is text, since a Map hashes only the low bits of a bigint.
		const key = covered.toString(32);
		const found = known.get(key);
		if (found !== undefined || tried > mostEdges) {
			return found ?? deadEnd;
		}

		const node = edgesFrom(covered, from);
		edges += node.length;
		const index = node.length > 0 || covered === 0n ? nodes.push(node) - 1 : deadEnd;
		known.set(key, index);
		return index;
	}

	/** The ways to cover the first uncovered hit, which is at `from` or later, that lead to covering them all. */
	function edgesFrom(covered: bigint, from: number): HitNode {
		let place = from;
		while (covered & (bits[place] as bigint)) {
			place++;
		}

		const node: HitNode[number][] = [];
		for (const placementSet of placementSetsFrom[place] ?? []) {
			const {hits} = placementSets[placementSet] as PlacementSet;
			if ((covered & hits) === 0n) {
				tried++;
				const next = nodeFor(covered | hits, place + 1);
				if (next !== deadEnd) {
					node.push({placementSet, next});
				}
			}
		}

		return node;
	}

	nodeFor(0n, 0);
	meter.add('hitGraphEdge', tried);
	return tried > mostEdges ? undefined : {placementSets, nodes, edges};
}
