import {type Box, type Candidate, clashZone, overlaps} from '../../engine/fleet/candidates.ts';
import {isWithinQuotas, type Quota, quotasAfter} from '../../engine/fleet/quotas.ts';

type Test = (candidate: Candidate) => boolean;

type Demands = {readonly ofGroup: Candidate[][]; readonly overHit: Candidate[][]};

/** The candidates of each ship group, and those over each hit, by its cell. A list is never empty, but missing. */
export function demandsOf(candidates: readonly Candidate[]): Demands {
	const demands = {ofGroup: [], overHit: []};
	for (let index = 0; index < candidates.length; index++) {
		addToDemands(demands, candidates[index] as Candidate);
	}

	return demands;
}

function addToDemands({ofGroup, overHit}: Demands, candidate: Candidate): void {
	addTo(ofGroup, candidate.shipGroup, candidate);
	for (let place = 0; place < candidate.hits.length; place++) {
		addTo(overHit, candidate.hits[place] as number, candidate);
	}
}

function addTo(lists: Candidate[][], index: number, candidate: Candidate): void {
	const list = lists[index];
	if (list) {
		list.push(candidate);
	} else {
		lists[index] = [candidate];
	}
}

function blocksAny(zone: Box, candidates: readonly Candidate[], isSpared: Test): boolean {
	for (let index = 0; index < candidates.length; index++) {
		const candidate = candidates[index] as Candidate;
		if (overlaps(candidate, zone) && !isSpared(candidate)) {
			return true;
		}
	}

	return false;
}

/** Deduces the obvious about where ships lie. It takes each ship that it settles out of its group. */
export class Narrowing {
	candidates: readonly Candidate[];
	hits: readonly number[];
	quotas: readonly Quota[];
	readonly settled = new Map<number, Candidate>();
	readonly #shipGroups: readonly number[][];
	readonly #margin: number;
	#demands: Demands;

	constructor(
		shipGroups: readonly number[][],
		candidates: readonly Candidate[],
		hits: readonly number[],
		quotas: readonly Quota[],
		margin: number,
	) {
		this.candidates = candidates;
		this.hits = hits;
		this.quotas = quotas;
		this.#shipGroups = shipGroups;
		this.#margin = margin;
		this.#demands = demandsOf(candidates);
	}

	/** Returns false if some ship or hit is left with no candidate. */
	run(): boolean {
		for (let before = Infinity; this.candidates.length < before; ) {
			before = this.candidates.length;
			if (!this.#requireShips() || !this.#requireHits()) {
				return false;
			}
		}

		return true;
	}

	#requireShips(): boolean {
		return this.#shipGroups.every(
			(ships, index) =>
				ships.length === 0 ||
				this.#requireOneOf(this.#demands.ofGroup[index], ({shipGroup}) => shipGroup === index),
		);
	}

	#requireHits(): boolean {
		return this.hits.every(
			(hit) =>
				!this.hits.includes(hit) ||
				this.#requireOneOf(this.#demands.overHit[hit], ({hits}) => hits.includes(hit)),
		);
	}

	/** Narrows the candidates, given that one of these must be used. Returns false if there are none. */
	#requireOneOf(options: readonly Candidate[] | undefined, isOption: Test): boolean {
		if (!options) {
			return false;
		}

		const zone = clashZone(options, this.#margin);
		if (options.length === 1) {
			this.#settle(options[0] as Candidate, zone);
		} else if (blocksAny(zone, this.candidates, isOption)) {
			this.#keep((candidate) => !overlaps(candidate, zone) || isOption(candidate));
		}

		return true;
	}

	#settle(only: Candidate, zone: Box): void {
		const ships = this.#shipGroups[only.shipGroup] as number[];
		this.settled.set(ships.pop() as number, only);
		this.hits = this.hits.filter((hit) => !only.hits.includes(hit));
		this.quotas = quotasAfter(this.quotas, only.cells);
		this.#keep(
			(candidate) =>
				!overlaps(candidate, zone) &&
				(this.quotas.length === 0 || isWithinQuotas(this.quotas, candidate.cells)) &&
				(ships.length > 0 || candidate.shipGroup !== only.shipGroup),
		);
	}

	#keep(isKept: Test): void {
		const kept = this.candidates.filter(isKept);
		if (kept.length < this.candidates.length) {
			this.candidates = kept;
			this.#demands = demandsOf(kept);
		}
	}
}
