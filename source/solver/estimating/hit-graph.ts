import type {Candidate} from '../../engine/fleet/candidates.ts';
import type {Constraints} from '../counting/constraints.ts';
import type {WorkMeter} from '../counting/work-meter.ts';

/** The candidates of one ship group that cover exactly the same hits. */
export type PlacementSet = {readonly shipGroup: number; readonly candidates: Int32Array};

/**
 * Every way to cover the hits, as paths through a graph. Ships may still overlap on cells that are not hits. A
 * node is a set of covered hits, and comes after all that it leads to: the first has every hit covered, and the
 * last has none. Its edges are the placement sets that can cover the next hit.
 */
export type HitGraph = {
	readonly placementSets: readonly PlacementSet[];
	/** By node, and lastly the number of edges. */
	readonly firstEdges: Int32Array;
	/** By edge: its placement set, and the node that it leads to. */
	readonly placementSetOf: Int32Array;
	readonly nextOf: Int32Array;
	readonly edges: number;
};

type HitSet = {
	readonly index: number;
	readonly shipGroup: number;
	readonly hits: bigint;
	readonly candidates: number[];
};

const mostEdges = 40_000;

/**
 * Orders the hits so that those which one ship could cover come close together, which keeps the graph
 * small.
 */
function orderHits({rules, candidates, hits}: Constraints): number[] {
	const cells = rules.rows * rules.columns;
	const isLinked = new Uint8Array(cells * cells);
	candidates.forEach((candidate) => {
		link(isLinked, cells, candidate.hits);
	});
	const linksAt = new Map(
		hits.map((hit) => [hit, hits.filter((other) => isLinked[hit * cells + other] === 1)]),
	);
	/** By cell: the linked hits not yet reached, and a heavy charge until it is reached itself. */
	const costs = new Int32Array(cells);
	linksAt.forEach(({length}, hit) => {
		costs[hit] = length + hits.length;
	});
	const reached = new Set<number>();
	const reach = (hit: number): void => {
		if (!reached.has(hit)) {
			reached.add(hit);
			(costs[hit] as number) -= hits.length;
			linksAt.get(hit)?.forEach((other) => {
				(costs[other] as number)--;
			});
		}
	};

	const waiting = [...hits];
	return hits.map(() => {
		const hit = waiting.reduce((least, other) =>
			(costs[other] as number) < (costs[least] as number) ? other : least,
		);
		waiting.splice(waiting.indexOf(hit), 1);
		linksAt.get(hit)?.forEach(reach);
		return hit;
	});
}

function link(isLinked: Uint8Array, cells: number, hits: readonly number[]): void {
	for (let one = 0; one < hits.length; one++) {
		for (let other = 0; other < hits.length; other++) {
			isLinked[(hits[one] as number) * cells + (hits[other] as number)] = 1;
		}
	}
}

/** The placement sets in all, and by the place in the order of the first hit that they cover. */
function groupByHits(
	{rules, candidates}: Constraints,
	order: readonly number[],
): {all: HitSet[]; from: HitSet[][]} {
	const cells = rules.rows * rules.columns;
	const places = new Int32Array(cells);
	order.forEach((hit, place) => {
		places[hit] = place;
	});
	const all: HitSet[] = [];
	const from = order.map((): HitSet[] => []);
	const known = new Map<number, HitSet>();
	const add = (key: number, {shipGroup, hits}: Candidate): HitSet => {
		const own = hits.map((hit) => places[hit] as number);
		const bits = own.reduce((set, place) => set | (1n << BigInt(place)), 0n);
		const hitSet = {index: all.length, shipGroup, hits: bits, candidates: []};
		all.push(hitSet);
		from[Math.min(...own)]?.push(hitSet);
		known.set(key, hitSet);
		return hitSet;
	};

	candidates.forEach((candidate, index) => {
		const {shipGroup, hits} = candidate;
		if (hits.length > 0) {
			// A ship is straight, so its first and last hits determine those between.
			const key = (shipGroup * cells + (hits[0] as number)) * cells + (hits[hits.length - 1] as number);
			(known.get(key) ?? add(key, candidate)).candidates.push(index);
		}
	});
	return {all, from};
}

/** Returns nothing if the graph would be too large. */
export function graphHits(constraints: Constraints, meter: WorkMeter): HitGraph | undefined {
	const order = orderHits(constraints);
	const bits = order.map((_, place) => 1n << BigInt(place));
	const hitSets = groupByHits(constraints, order);
	const deadEnd = -1;
	const firstEdges = [0, 0];
	const placementSetOf: number[] = [];
	const nextOf: number[] = [];
	const known = new Map<string, number>([[((1n << BigInt(order.length)) - 1n).toString(32), 0]]);
	let tried = 0;
	function nodeFor(covered: bigint, from: number): number {
		// The key is text, since a Map hashes only the low bits of a bigint.
		const key = covered.toString(32);
		const found = known.get(key);
		if (found !== undefined || tried > mostEdges) {
			return found ?? deadEnd;
		}

		const node = addNode(covered, from);
		known.set(key, node);
		return node;
	}

	/** Its edges are the ways to cover the first uncovered hit, at `from` or later, that lead to covering them all. */
	function addNode(covered: bigint, from: number): number {
		let place = from;
		while (covered & (bits[place] as bigint)) {
			place++;
		}

		const placementSets: number[] = [];
		const nexts: number[] = [];
		hitSets.from[place]?.forEach(({index, hits}) => {
			if ((covered & hits) === 0n) {
				tried++;
				const next = nodeFor(covered | hits, place + 1);
				if (next !== deadEnd) {
					placementSets.push(index);
					nexts.push(next);
				}
			}
		});
		if (nexts.length === 0 && covered !== 0n) {
			return deadEnd;
		}

		placementSetOf.push(...placementSets);
		firstEdges.push(nextOf.push(...nexts));
		return firstEdges.length - 2;
	}

	nodeFor(0n, 0);
	meter.add('hitGraphEdge', tried);
	if (tried > mostEdges) {
		return undefined;
	}

	return {
		placementSets: hitSets.all.map(({shipGroup, candidates}) => ({
			shipGroup,
			candidates: new Int32Array(candidates),
		})),
		firstEdges: new Int32Array(firstEdges),
		placementSetOf: new Int32Array(placementSetOf),
		nextOf: new Int32Array(nextOf),
		edges: nextOf.length,
	};
}
