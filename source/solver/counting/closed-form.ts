import {placementIdLimit} from '../../engine/fleet/placement.ts';
import type {BoardSize} from '../../engine/rules/rules.ts';
import type {ShipChoices} from './layout-counts.ts';
import {Rings} from './rings.ts';

/** The most ships that the closed form can count. */
export const closedFormShips = 4;

/**
 * One number for each set of ships, indexed by the set's bits, and held for many sites or placements at
 * once. The numbers are the coefficients of a polynomial with one variable for each ship, in which no
 * variable is squared.
 */
type Series = readonly Float64Array[];

/**
 * Counts the ways to lay up to four ships without overlap, in time linear in their placements.
 *
 * It uses inclusion and exclusion over which ships overlap, written with power series.
 * A site is a cell, or the link between two neighbouring cells. Let Z be the series whose coefficient
 * for a set of ships is the number of ways to lay just those. Unless ships close a ring, the two sides
 * of an uncovered link are independent, so the share of Z that leaves a placement free is
 *
 *     vacancy = Π over its cells (1 − occupancy) / Π over its links (1 − occupancy),
 *
 * and a site's occupancy is the sum, over the placements that cover it, of their vacancy times their ship's
 * variable. Each coefficient depends on those of smaller sets only, so one sweep finds them all, in
 * whole numbers. A ring takes four ships, and `Rings` makes up for those.
 */
export class ClosedForm {
	readonly #cells: number;
	readonly #columns: number;
	readonly #rings: Rings;
	/** By site: the cells, then the links to their right, then the links below them. */
	readonly #occupancy: Series;
	/** By site: −log(1 − occupancy), which turns the products above into sums. */
	readonly #siteCrowding: Series;
	/** By ship, then by place in its list of placements: −log(vacancy). */
	readonly #placementCrowding: readonly Series[];
	readonly #vacancy: readonly Series[];
	/** By set of ships: the ways to place just those. This is the series Z. */
	readonly #ways = new Float64Array(1 << closedFormShips);

	constructor(board: BoardSize) {
		const series = (size: number): Series =>
			Array.from({length: 1 << closedFormShips}, () => new Float64Array(size));
		const seriesByShip = (): Series[] =>
			Array.from({length: closedFormShips}, () => series(placementIdLimit(board)));
		this.#cells = board.rows * board.columns;
		this.#columns = board.columns;
		this.#rings = new Rings(board);
		this.#occupancy = series(3 * this.#cells);
		this.#siteCrowding = series(3 * this.#cells);
		this.#placementCrowding = seriesByShip();
		this.#vacancy = seriesByShip();
		for (const vacancy of this.#vacancy) {
			vacancy[0]?.fill(1);
		}
	}

	/** Returns the number of ways, and adds each to the tallies. Each way counts `weight` times. */
	count(choices: readonly ShipChoices[], weight: number): number {
		const all = (1 << choices.length) - 1;
		this.#ways[0] = weight;
		for (let set = 1; set < all; set++) {
			this.#occupancy[set]?.fill(0);
		}

		for (let set = 0; set < all; set++) {
			if (set > 0) {
				this.#findSiteCrowding(set);
			}

			for (let ship = 0; ship < choices.length; ship++) {
				if ((set & (1 << ship)) === 0) {
					this.#addShip(choices[ship] as ShipChoices, ship, set, all);
				}
			}
		}

		return (
			(this.#ways[all] as number) +
			(choices.length === closedFormShips ? this.#rings.count(choices, weight) : 0)
		);
	}

	/** Works out what one more ship adds to a set of ships, on the way to the set of `all`. */
	#addShip(choice: ShipChoices, ship: number, set: number, all: number): void {
		const joined = set | (1 << ship);
		if (set > 0) {
			this.#findVacancy(choice, ship, set);
		}

		if (joined !== all) {
			this.#occupy(choice, ship, set);
		}

		// One ship is enough to find the ways for a set, but for the whole fleet every ship needs its tally.
		if (joined === all || 1 << ship > set) {
			this.#ways[joined] = this.#countWays(choice, ship, set, joined === all);
		}
	}

	/**
	 * Finds the crowding of every site for one set of ships. It follows from differentiating the logarithm:
	 * crowding′ = occupancy′ + crowding′ × occupancy.
	 */
	#findSiteCrowding(set: number): void {
		const crowding = this.#siteCrowding[set] as Float64Array;
		crowding.set(this.#occupancy[set] as Float64Array);
		const rest = set & (set - 1);
		for (let part = rest; part > 0; part = (part - 1) & rest) {
			const smaller = this.#siteCrowding[set ^ part] as Float64Array;
			const occupancy = this.#occupancy[part] as Float64Array;
			for (let site = 0; site < crowding.length; site++) {
				(crowding[site] as number) += (smaller[site] as number) * (occupancy[site] as number);
			}
		}
	}

	/**
	 * Finds the vacancy of each of a ship's placements for one set of ships. It sums the crowding along the
	 * placement, and takes the exponential by vacancy′ = −crowding′ × vacancy.
	 */
	#findVacancy({length, placements}: ShipChoices, ship: number, set: number): void {
		const cells = this.#cells;
		const columns = this.#columns;
		const sites = this.#siteCrowding[set] as Float64Array;
		const crowdings = this.#placementCrowding[ship] as Series;
		const vacancies = this.#vacancy[ship] as Series;
		const crowding = crowdings[set] as Float64Array;
		const vacancy = vacancies[set] as Float64Array;
		for (let index = 0; index < placements.length; index++) {
			const placement = placements[index] as number;
			const toLink = cells << (placement & 1);
			const stride = placement & 1 ? columns : 1;
			let cell = placement >> 1;
			let sum = sites[cell] as number;
			for (let step = 1; step < length; step++, cell += stride) {
				sum += (sites[cell + stride] as number) - (sites[cell + toLink] as number);
			}

			crowding[index] = sum;
			vacancy[index] = -sum;
		}

		const rest = set & (set - 1);
		for (let part = rest; part > 0; part = (part - 1) & rest) {
			const left = crowdings[set ^ part] as Float64Array;
			const right = vacancies[part] as Float64Array;
			for (let index = 0; index < placements.length; index++) {
				(vacancy[index] as number) -= (left[index] as number) * (right[index] as number);
			}
		}
	}

	/** Adds the vacancy of each of a ship's placements to the occupancy of the sites that it covers. */
	#occupy({length, placements}: ShipChoices, ship: number, set: number): void {
		const cells = this.#cells;
		const columns = this.#columns;
		const sites = this.#occupancy[set | (1 << ship)] as Float64Array;
		const vacancy = (this.#vacancy[ship] as Series)[set] as Float64Array;
		for (let index = 0; index < placements.length; index++) {
			const placement = placements[index] as number;
			const toLink = cells << (placement & 1);
			const stride = placement & 1 ? columns : 1;
			const share = vacancy[index] as number;
			let cell = placement >> 1;
			(sites[cell] as number) += share;
			for (let step = 1; step < length; step++, cell += stride) {
				(sites[cell + toLink] as number) += share;
				(sites[cell + stride] as number) += share;
			}
		}
	}

	/** The ways to lay a set of ships around one more: Z × vacancy, summed over that ship's placements. */
	#countWays({placements, tally}: ShipChoices, ship: number, set: number, tallied: boolean): number {
		let total = 0;
		for (let part = set; ; part = (part - 1) & set) {
			const vacancy = (this.#vacancy[ship] as Series)[part] as Float64Array;
			const others = this.#ways[set ^ part] as number;
			for (let index = 0; index < placements.length; index++) {
				const ways = others * (vacancy[index] as number);
				total += ways;
				if (tallied) {
					(tally[placements[index] as number] as number) += ways;
				}
			}

			if (part === 0) {
				return total;
			}
		}
	}
}
