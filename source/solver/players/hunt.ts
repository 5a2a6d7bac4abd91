import type {BoardSize} from '../../engine/rules/rules.ts';
import type {LayoutCounts} from '../counting/layout-counts.ts';
import {bowOf, placementCells, strideOf} from '../position/placement-id.ts';
import {type Position, unfired} from '../position/position.ts';

/** A short ship is the one likely to be found last, so a placement's appeal falls with this power of its length. */
const shortShipBias = 1.5;
/** How much more appealing a sweep finds the cells of its lattice. */
const latticeBias = 1.5;
/** In shots: sweeps within about this much of the shortest count towards the estimate, as options kept open. */
const softness = 0.4;
/** A ship less likely than this to be unharmed has no say in which lattices are tried. */
const negligibleChance = 0.01;
/** Less appeal than this is what rounding leaves of none. */
const noAppeal = 1e-9;

/** A placement in which a ship may lie without having been hit. */
type HidingPlace = {
	readonly index: number;
	readonly ship: number;
	readonly bow: number;
	readonly stride: number;
	readonly length: number;
	readonly chance: number;
	/** What it adds to the appeal of each of its cells. */
	readonly weight: number;
};

/**
 * Looks ahead through the search for the ships not yet hit.
 *
 * A sweep fires at the most appealing cell, supposes a miss, and goes on until no hiding place is left. Its
 * length is the expected number of shots until the last ship is found, taking the ships as independent.
 * Left to itself a sweep leaves awkward gaps, so others are tried that lean towards a lattice of
 * diagonals spaced by the shortest ship's length, which that ship cannot slip through.
 */
export class Hunt {
	/** By cell: the appeal of all the hiding places that cover it. */
	readonly appeal: Float64Array;
	readonly #hidingPlacesAt: readonly HidingPlace[][];
	readonly #hidden: Float64Array;
	/** For each sweep, by cell: a factor on the appeal. */
	readonly #leanings: readonly Float64Array[];
	readonly #scratch: {appeal: Float64Array; hidden: Float64Array; searched: Uint8Array};

	constructor({rules, marks}: Position, {layouts, ships}: LayoutCounts) {
		const appeal = new Float64Array(marks.length);
		const hidden = new Float64Array(ships.length);
		let hidingPlaces = 0;
		this.#hidingPlacesAt = marks.map(() => []);
		for (const [ship, {length, placements, tally}] of ships.entries()) {
			const shortness = length ** -shortShipBias;
			for (const placement of placements) {
				const cells = placementCells(rules, placement, length);
				if (cells.some((cell) => marks[cell] !== unfired)) {
					continue;
				}

				const chance = (tally[placement] as number) / layouts;
				const weight = chance * shortness;
				const hidingPlace = {
					index: hidingPlaces++,
					ship,
					bow: bowOf(placement),
					stride: strideOf(rules, placement),
					length,
					chance,
					weight,
				};
				(hidden[ship] as number) += chance;
				for (const cell of cells) {
					(appeal[cell] as number) += weight;
					this.#hidingPlacesAt[cell]?.push(hidingPlace);
				}
			}
		}

		const lengths = ships
			.filter((_, ship) => (hidden[ship] as number) > negligibleChance)
			.map((ship) => ship.length);
		const upright = new Float64Array(marks.length).fill(1);
		this.appeal = appeal;
		this.#hidden = hidden;
		this.#leanings = [upright, ...(lengths.length > 0 ? lattices(rules, Math.min(...lengths)) : [])];
		this.#scratch = {appeal: appeal.slice(), hidden: hidden.slice(), searched: new Uint8Array(hidingPlaces)};
	}

	/** By ship: the chance that it is unharmed. */
	hiddenChances(): Float64Array {
		return this.#hidden.slice();
	}

	/** The cells with which the sweeps would begin. */
	openings(): number[] {
		return this.#leanings.flatMap((leaning) => {
			const scores = this.appeal.map((appeal, cell) => appeal * (leaning[cell] as number));
			const top = Math.max(...scores, noAppeal);
			return [...scores.keys()].filter((cell) => (scores[cell] as number) > top - noAppeal);
		});
	}

	/** The shots that the search is expected to take; given a cell, those still needed after firing there. */
	shotsLeft(after?: number): number {
		const lengths = this.#leanings.map((leaning) => this.#sweep(leaning, after));
		const shortest = Math.min(...lengths);
		const options = lengths.reduce((sum, length) => sum + Math.exp((shortest - length) / softness), 0);
		return shortest - softness * Math.log(options);
	}

	#sweep(leaning: Float64Array, after: number | undefined): number {
		const {appeal, hidden, searched} = this.#scratch;
		appeal.set(this.appeal);
		hidden.set(this.#hidden);
		searched.fill(0);
		let shots = 0;
		let cell = after ?? mostAppealing(appeal, leaning);
		while (cell !== undefined) {
			if (cell !== after) {
				shots += chanceOfAny(hidden);
			}

			for (const {index, ship, bow, stride, length, chance, weight} of this.#hidingPlacesAt[
				cell
			] as HidingPlace[]) {
				if (searched[index] === 0) {
					searched[index] = 1;
					(hidden[ship] as number) -= chance;
					for (let step = 0; step < length; step++) {
						(appeal[bow + step * stride] as number) -= weight;
					}
				}
			}

			cell = mostAppealing(appeal, leaning);
		}

		return shots;
	}
}

export function chanceOfAny(chances: Float64Array): number {
	let none = 1;
	for (let index = 0; index < chances.length; index++) {
		none *= 1 - (chances[index] as number);
	}

	return 1 - none;
}

function mostAppealing(appeal: Float64Array, leaning: Float64Array): number | undefined {
	let best = -1;
	let top = noAppeal;
	for (let cell = 0; cell < appeal.length; cell++) {
		const score = (appeal[cell] as number) * (leaning[cell] as number);
		if (score > top) {
			top = score;
			best = cell;
		}
	}

	return best === -1 ? undefined : best;
}

/** A leaning for each set of diagonals `spacing` apart. */
function lattices({rows, columns}: BoardSize, spacing: number): Float64Array[] {
	// On a checkerboard both slopes give the same cells.
	const slopes = spacing > 2 ? [1, spacing - 1] : [1];
	return slopes.flatMap((slope) =>
		Array.from({length: spacing}, (_, phase) => {
			const leaning = new Float64Array(rows * columns);
			for (let row = 0; row < rows; row++) {
				for (let column = 0; column < columns; column++) {
					leaning[row * columns + column] = (column + slope * row) % spacing === phase ? latticeBias : 1;
				}
			}

			return leaning;
		}),
	);
}
