import {type Candidate, clashZone, overlaps} from '../../engine/fleet/candidates.ts';
import {spareCells} from '../../engine/fleet/layout-search.ts';
import {shareOf} from '../../engine/fleet/quotas.ts';
import type {Constraints} from '../counting/constraints.ts';

/** The ships still afloat in one layout. */
type Layout = readonly Candidate[];

/** How many candidates may be looked at while listing the layouts. */
const mostLooks = 500_000;
const missed = -1;
const damaged = -2;

/** Lists every layout that fits, or returns nothing if that takes too much work. */
function listLayouts(constraints: Constraints): Layout[] | undefined {
	const order = constraints.shipGroups.flatMap(({ships}, shipGroup) => ships.map(() => shipGroup));
	const layouts: Layout[] = [];
	let looks = 0;

	function keepIfQuotasMet(laid: Layout): void {
		const cells = laid.flatMap((ship) => ship.cells);
		if (constraints.quotas.every((quota) => shareOf(quota, cells) === quota.left)) {
			layouts.push(laid);
		}
	}

	function extend(laid: Layout, open: readonly Candidate[], spare: number): void {
		if (laid.length === order.length) {
			keepIfQuotasMet(laid);
			return;
		}

		// Candidates are sorted by ship group, so taking only later ones lists each layout once.
		for (let index = 0; open[index] && looks <= mostLooks; index++) {
			const candidate = open[index] as Candidate;
			const left = spare - candidate.cells.length + candidate.hits.length;
			if (candidate.shipGroup === order[laid.length] && left >= 0) {
				const zone = clashZone([candidate], constraints.margin);
				const later = laid.length + 1 < order.length ? open.slice(index + 1) : [];
				looks += later.length + 1;
				extend(
					[...laid, candidate],
					later.filter((other) => !overlaps(other, zone)),
					left,
				);
			}
		}
	}

	extend([], constraints.candidates, spareCells(constraints));
	return looks > mostLooks ? undefined : layouts;
}

/**
 * Compares shots by playing the rest of the game against every layout. It is for rules where ships keep
 * apart and sinkings are told.
 */
export class Endgame {
	readonly #layouts: readonly Layout[];
	/** By cell: whether it has been fired at, on the line of play that is being followed. */
	readonly #fired: Uint8Array;
	readonly #cells: readonly number[];
	/** By cell: how many of the layouts in hand cover it. It is 0 between uses. */
	readonly #counts: Int32Array;

	private constructor({rules, candidates, hits}: Constraints, layouts: readonly Layout[]) {
		this.#layouts = layouts;
		this.#fired = new Uint8Array(rules.rows * rules.columns);
		this.#counts = new Int32Array(this.#fired.length);
		this.#cells = [...new Set(candidates.flatMap(({cells}) => cells))];
		for (const hit of hits) {
			this.#fired[hit] = 1;
		}
	}

	static of(constraints: Constraints): Endgame | undefined {
		const layouts = listLayouts(constraints);
		return layouts && new Endgame(constraints, layouts);
	}

	/** The misses to be expected from firing at a cell, and from then on always at the likeliest. */
	missesFrom(cell: number): number {
		return this.#fire(this.#layouts, cell) / this.#layouts.length;
	}

	/** Fires at a cell and plays on. Returns the misses in all of these layouts together. */
	#fire(layouts: readonly Layout[], cell: number): number {
		this.#fired[cell] = 1;
		const missing: Layout[] = [];
		const byAnswer = new Map<number, Layout[]>();
		for (const layout of layouts) {
			const answer = this.#answer(layout, cell);
			const alike = answer === missed ? missing : byAnswer.get(answer);
			if (alike) {
				alike.push(layout);
			} else {
				byAnswer.set(answer, [layout]);
			}
		}

		let misses = missing.length + this.#playOn(missing);
		for (const alike of byAnswer.values()) {
			misses += this.#playOn(alike);
		}

		this.#fired[cell] = 0;
		return misses;
	}

	/** The answer to a shot, as a number. Each possible wreck has a number of its own. */
	#answer(layout: Layout, cell: number): number {
		for (const {cells, placement} of layout) {
			if (cells.includes(cell)) {
				return cells.every((own) => this.#fired[own] === 1)
					? placement * this.#fired.length + cells.length
					: damaged;
			}
		}

		return missed;
	}

	#playOn(layouts: readonly Layout[]): number {
		if (layouts.length <= 1) {
			return 0;
		}

		const counts = this.#counts;
		for (const layout of layouts) {
			for (const {cells} of layout) {
				for (const cell of cells) {
					(counts[cell] as number)++;
				}
			}
		}

		let likeliest = -1;
		let top = 0;
		let open = 0;
		for (const cell of this.#cells) {
			const count = this.#fired[cell] === 0 ? (counts[cell] as number) : 0;
			counts[cell] = 0;
			open += count;
			if (count > top) {
				top = count;
				likeliest = cell;
			}
		}

		// With one cell to find, and another for each layout, the order of search makes no difference.
		if (open === layouts.length && top === 1) {
			return (open * (open - 1)) / 2;
		}

		return top === 0 ? 0 : this.#fire(layouts, likeliest);
	}
}
