import {type Box, type Candidate, clashZone, overlaps} from '../../engine/fleet/candidates.ts';
import {isWithinQuotas, type Quota, quotasAfter} from '../../engine/fleet/quotas.ts';

/** A ship group that must have a candidate, or a hit that one must cover. The other is `none`. */
type Demand = {readonly shipGroup: number; readonly hit: number};

const none = -1;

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

/** Whether a candidate is in the way of all that could meet a demand, and does not meet it itself. */
function isInTheWay(candidate: Candidate, zone: Box, {shipGroup, hit}: Demand): boolean {
	return overlaps(candidate, zone) && candidate.shipGroup !== shipGroup && !candidate.hits.includes(hit);
}

function isAnyInTheWay(candidates: readonly Candidate[], zone: Box, demand: Demand): boolean {
	for (let index = 0; index < candidates.length; index++) {
		if (isInTheWay(candidates[index] as Candidate, zone, demand)) {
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
		const demands = [
			...this.#shipGroups.map((_, shipGroup) => ({shipGroup, hit: none})),
			...this.hits.map((hit) => ({shipGroup: none, hit})),
		];
		for (let before = Infinity; this.candidates.length < before; ) {
			before = this.candidates.length;
			if (!demands.every((demand) => this.#require(demand))) {
				return false;
			}
		}

		return true;
	}

	/** Narrows the candidates, given that one must meet a demand. Returns false if none can. */
	#require(demand: Demand): boolean {
		const {shipGroup, hit} = demand;
		const isOpen = hit === none ? this.#shipGroups[shipGroup]?.length !== 0 : this.hits.includes(hit);
		if (!isOpen) {
			return true;
		}

		const options = hit === none ? this.#demands.ofGroup[shipGroup] : this.#demands.overHit[hit];
		if (!options) {
			return false;
		}

		const zone = clashZone(options, this.#margin);
		if (options.length === 1) {
			this.#settle(options[0] as Candidate, zone);
		} else if (isAnyInTheWay(this.candidates, zone, demand)) {
			this.#keep((candidate) => !isInTheWay(candidate, zone, demand));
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

	#keep(isKept: (candidate: Candidate) => boolean): void {
		const kept = this.candidates.filter(isKept);
		if (kept.length < this.candidates.length) {
			this.candidates = kept;
			this.#demands = demandsOf(kept);
		}
	}
}
