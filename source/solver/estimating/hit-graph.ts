import type {Constraints} from '../counting/constraints.ts';
import type {WorkMeter} from '../counting/work-meter.ts';

/** The hulls of one ship group that cover exactly the same hits. */
export type Claim = {readonly shipGroup: number; readonly hits: bigint; readonly hulls: number[]};

/** For one set of covered hits: each claim on the next hit, and the node that it leads to. */
export type HitNode = readonly {readonly claim: number; readonly next: number}[];

/** Every way to cover the hits, heeding no clash except on a hit. */
export type HitGraph = {
	readonly claims: readonly Claim[];
	/** Each comes after all that it leads to: the first has every hit covered, and the last has none. */
	readonly nodes: readonly HitNode[];
	readonly edges: number;
};

const mostEdges = 40_000;

/** An order in which few hits ahead can have been covered from behind, which keeps the graph small. */
function orderHits({hulls, hits}: Constraints): number[] {
	const waiting = new Map(hits.map((hit) => [hit, new Set<number>()]));
	for (const hull of hulls) {
		for (const hit of hull.hits) {
			for (const other of hull.hits) {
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

/** Gives nothing if the hits are too tangled. */
export function graphHits(constraints: Constraints, meter: WorkMeter): HitGraph | undefined {
	const order = orderHits(constraints);
	const bits = order.map((_, place) => 1n << BigInt(place));
	const claims: Claim[] = [];
	const claimsFrom = order.map((): number[] => []);
	for (const [index, {shipGroup, hits: cells}] of constraints.hulls.entries()) {
		if (cells.length === 0) {
			continue;
		}

		const places = cells.map((cell) => order.indexOf(cell));
		const hits = places.reduce((set, place) => set | (bits[place] as bigint), 0n);
		const rivals = claimsFrom[Math.min(...places)] as number[];
		const same = rivals
			.map((rival) => claims[rival])
			.find((claim) => claim?.shipGroup === shipGroup && claim.hits === hits);
		if (same) {
			same.hulls.push(index);
		} else {
			rivals.push(claims.push({shipGroup, hits, hulls: [index]}) - 1);
		}
	}

	const deadEnd = -1;
	const nodes: HitNode[] = [[]];
	const known = new Map<string, number>([[((1n << BigInt(order.length)) - 1n).toString(32), 0]]);
	let edges = 0;
	let tried = 0;
	function nodeFor(covered: bigint, from: number): number {
		// By text, since a map hashes only the low bits of a large integer.
		const key = covered.toString(32);
		const found = known.get(key);
		if (found !== undefined || tried > mostEdges) {
			return found ?? deadEnd;
		}

		let place = from;
		while (covered & (bits[place] as bigint)) {
			place++;
		}

		const node: HitNode[number][] = [];
		for (const claim of claimsFrom[place] ?? []) {
			const {hits} = claims[claim] as Claim;
			if ((covered & hits) === 0n) {
				tried++;
				const next = nodeFor(covered | hits, place + 1);
				if (next !== deadEnd) {
					node.push({claim, next});
				}
			}
		}

		edges += node.length;
		const index = node.length > 0 || covered === 0n ? nodes.push(node) - 1 : deadEnd;
		known.set(key, index);
		return index;
	}

	nodeFor(0n, 0);
	meter.add('hitGraphEdge', tried);
	return tried > mostEdges ? undefined : {claims, nodes, edges};
}
