import {type Candidate, clashZone, overlaps} from '../../engine/fleet/candidates.ts';
import {spareCells} from '../../engine/fleet/layout-search.ts';
import {shareOf} from '../../engine/fleet/quotas.ts';
import type {Constraints} from '../counting/constraints.ts';

/** How many candidates may be looked at while listing the layouts. */
const mostLooks = 500_000;
const missed = -1;
const damaged = -2;

/**
 * Lists every layout that fits, as the cells of its ships from the longest on. Returns nothing if that takes too
 * much work.
 */
function listLayouts(constraints: Constraints): Uint8Array[] | undefined {
	const {shipGroups, quotas, margin} = constraints;
	const order = shipGroups.flatMap(({ships}, shipGroup) => ships.map(() => shipGroup));
	const layouts: Uint8Array[] = [];
	const laid: number[] = [];
	let looks = 0;

	function extend(ship: number, open: readonly Candidate[], spare: number): void {
		if (ship === order.length) {
			if (quotas.every((quota) => shareOf(quota, laid) === quota.left)) {
				layouts.push(new Uint8Array(laid));
			}

			return;
		}

		// Candidates are sorted by ship group, so taking only later ones lists each layout once.
		open.forEach((candidate, index) => {
			const {shipGroup, cells, hits} = candidate;
			const left = spare - cells.length + hits.length;
			if (shipGroup === order[ship] && left >= 0 && looks <= mostLooks) {
				const later = open.slice(ship + 1 < order.length ? index + 1 : open.length);
				looks += later.length + 1;
				laid.push(...cells);
				extend(ship + 1, later.length > 0 ? clearOf(candidate, later, margin) : later, left);
				laid.length -= cells.length;
			}
		});
	}

	extend(0, constraints.candidates, spareCells(constraints));
	return looks > mostLooks ? undefined : layouts;
}

function clearOf(candidate: Candidate, others: readonly Candidate[], margin: number): Candidate[] {
	const zone = clashZone([candidate], margin);
	return others.filter((other) => !overlaps(other, zone));
}

/**
 * Compares shots by playing the rest of the game against every layout. It is for rules where ships keep
 * apart and sinkings are told.
 */
export class Endgame {
	/** The cells of every layout, one layout after another. A layout is known by where it starts. */
	readonly #layoutCells: Uint8Array;
	readonly #size: number;
	/** The layouts. Those that have given the same answers so far lie side by side. */
	readonly #layouts: Int32Array;
	/** By place in a layout: where that cell's ship starts, and where the next does. */
	readonly #shipStarts: Int32Array;
	readonly #shipEnds: Int32Array;
	/** By cell: whether it has been fired at, on the line of play that is being followed. */
	readonly #fired: Uint8Array;
	readonly #cells: Int32Array;
	/** By cell: how many of the layouts in hand cover it. It is 0 between uses. */
	readonly #counts: Int32Array;

	private constructor({rules, shipGroups, candidates, hits}: Constraints, layouts: readonly Uint8Array[]) {
		const lengths = shipGroups.flatMap(({length, ships}) => ships.map(() => length));
		const size = lengths.reduce((sum, length) => sum + length, 0);
		this.#size = size;
		this.#layoutCells = new Uint8Array(layouts.length * size);
		this.#layouts = new Int32Array(layouts.length);
		layouts.forEach((cells, index) => {
			this.#layoutCells.set(cells, index * size);
			this.#layouts[index] = index * size;
		});
		this.#shipStarts = new Int32Array(size);
		this.#shipEnds = new Int32Array(size);
		let start = 0;
		for (const length of lengths) {
			this.#shipStarts.fill(start, start, start + length);
			this.#shipEnds.fill(start + length, start, start + length);
			start += length;
		}

		this.#fired = new Uint8Array(rules.rows * rules.columns);
		this.#counts = new Int32Array(this.#fired.length);
		this.#cells = Int32Array.from(new Set(candidates.flatMap(({cells}) => cells)));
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
		return this.#fire(0, this.#layouts.length, cell) / this.#layouts.length;
	}

	/** Fires at a cell and plays on. Returns the misses in all of the layouts from `first` to `end` together. */
	#fire(first: number, end: number, cell: number): number {
		this.#fired[cell] = 1;
		let misses = 0;
		for (let start = first, answer = missed; start < end; ) {
			const next = this.#gather(start, end, cell, answer);
			misses += (answer === missed ? next - start : 0) + this.#playOn(start, next);
			start = next;
			answer = start < end ? this.#answer(this.#layouts[start] as number, cell) : missed;
		}

		this.#fired[cell] = 0;
		return misses;
	}

	/** Moves the layouts that give an answer to the front, and returns where they end. */
	#gather(first: number, end: number, cell: number, answer: number): number {
		const layouts = this.#layouts;
		let next = first;
		for (let index = first; index < end; index++) {
			const layout = layouts[index] as number;
			if (this.#answer(layout, cell) === answer) {
				layouts[index] = layouts[next] as number;
				layouts[next++] = layout;
			}
		}

		return next;
	}

	/** The answer to a shot, as a number. Each possible wreck has a number of its own. */
	#answer(layout: number, cell: number): number {
		for (let place = 0; place < this.#size; place++) {
			if (this.#layoutCells[layout + place] === cell) {
				return this.#answerOnShip(
					layout + (this.#shipStarts[place] as number),
					layout + (this.#shipEnds[place] as number),
				);
			}
		}

		return missed;
	}

	#answerOnShip(start: number, end: number): number {
		const cells = this.#layoutCells;
		for (let at = start; at < end; at++) {
			if (this.#fired[cells[at] as number] === 0) {
				return damaged;
			}
		}

		return (cells[start] as number) * this.#fired.length + (cells[end - 1] as number);
	}

	#countCells(first: number, end: number): void {
		for (let index = first; index < end; index++) {
			const layout = this.#layouts[index] as number;
			for (let at = layout; at < layout + this.#size; at++) {
				(this.#counts[this.#layoutCells[at] as number] as number)++;
			}
		}
	}

	#playOn(first: number, end: number): number {
		if (end - first <= 1) {
			return 0;
		}

		this.#countCells(first, end);
		const counts = this.#counts;
		let likeliest = -1;
		let top = 0;
		let open = 0;
		for (let index = 0; index < this.#cells.length; index++) {
			const cell = this.#cells[index] as number;
			const count = this.#fired[cell] === 0 ? (counts[cell] as number) : 0;
			counts[cell] = 0;
			open += count;
			if (count > top) {
				top = count;
				likeliest = cell;
			}
		}

		// With one cell to find, and another for each layout, the order of search makes no difference.
		if (open === end - first && top === 1) {
			return (open * (open - 1)) / 2;
		}

		return top === 0 ? 0 : this.#fire(first, end, likeliest);
	}
}
