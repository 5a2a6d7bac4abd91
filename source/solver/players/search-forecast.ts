import {bowOf, placementCells, strideOf} from '../../engine/fleet/placement.ts';
import type {BoardSize} from '../../engine/rules/rules.ts';
import type {LayoutCounts} from '../counting/layout-counts.ts';
import {type Position, unfired} from '../position/position.ts';

/** A short ship is the one likely to be found last, so a placement's appeal falls with this power of its length. */
export const shortShipBias = 1.5;
/** How much more appealing a trial search finds the cells on its diagonals. */
const diagonalBias = 1.5;
/**
 * Trial searches within about this many shots of the shortest lower the forecast, since having a choice is
 * worth something.
 */
const nearTieShots = 0.4;
/** A ship less likely than this to be unharmed is ignored when the diagonals are spaced. */
const negligibleChance = 0.01;
/** An appeal below this is a rounding error, and counts as 0. */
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
 * Forecasts how many shots it will take to find the ships not yet hit.
 *
 * A cell's appeal is the chance that it hides such a ship, with short ships counting most. A trial search
 * fires at the most appealing cell, supposes a miss, and goes on until no hiding place is left. That gives
 * the expected shots until the last ship is found, taking the ships as independent. Left to itself a trial
 * search leaves awkward gaps, so others are run that favour diagonals spaced by the shortest ship's length,
 * between which that ship cannot fit.
 */
export class SearchForecast {
	/** By cell: the appeal of all the hiding places that cover it. */
	readonly appeal: Float64Array;
	readonly #hidingPlacesAt: readonly HidingPlace[][];
	/** By ship: the first ship that has the same counts, and whose hiding places stand for both. */
	readonly #firstAlike: readonly number[];
	/** By ship, for those that stand for themselves. */
	readonly #hidden: Float64Array;
	/** For each trial search, by cell: a factor on the appeal. */
	readonly #biases: readonly Float64Array[];
	readonly #scratch: {appeal: Float64Array; hidden: Float64Array; searched: Uint8Array};

	constructor({rules, marks}: Position, {layouts, ships}: LayoutCounts) {
		const appeal = new Float64Array(marks.length);
		const hidden = new Float64Array(ships.length);
		let hidingPlaces = 0;
		this.#hidingPlacesAt = marks.map(() => []);
		const firstAlike = ships.map(({tally}) => ships.findIndex((other) => other.tally === tally));
		for (const [ship, {length, placements, tally}] of ships.entries()) {
			const alike = firstAlike.filter((first) => first === ship).length;
			const shortness = alike * length ** -shortShipBias;
			for (const placement of alike > 0 ? placements : []) {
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
		const unbiased = new Float64Array(marks.length).fill(1);
		this.appeal = appeal;
		this.#firstAlike = firstAlike;
		this.#hidden = hidden;
		const spacing = Math.min(...lengths);
		// Diagonals one cell apart favour no cell, so that search is the unbiased one again.
		this.#biases =
			spacing === 1
				? [unbiased, unbiased]
				: [unbiased, ...(lengths.length > 0 ? diagonalBiases(rules, spacing) : [])];
		this.#scratch = {appeal: appeal.slice(), hidden: hidden.slice(), searched: new Uint8Array(hidingPlaces)};
	}

	/** By ship: the chance that it is unharmed. */
	hiddenChances(): Float64Array {
		return Float64Array.from(this.#firstAlike, (ship) => this.#hidden[ship] as number);
	}

	/** The cells at which the trial searches would fire first. */
	openings(): number[] {
		return this.#biases.flatMap((bias) => {
			const scores = this.appeal.map((appeal, cell) => appeal * (bias[cell] as number));
			const top = Math.max(...scores, noAppeal);
			return [...scores.keys()].filter((cell) => (scores[cell] as number) > top - noAppeal);
		});
	}

	/** The shots that the search is expected to take; given a cell, those still needed after firing there. */
	shotsLeft(after?: number): number {
		const lengths: number[] = [];
		for (const [index, bias] of this.#biases.entries()) {
			lengths.push(
				bias === this.#biases[index - 1] ? (lengths.at(-1) as number) : this.#trialSearch(bias, after),
			);
		}

		const shortest = Math.min(...lengths);
		const options = lengths.reduce((sum, length) => sum + Math.exp((shortest - length) / nearTieShots), 0);
		return shortest - nearTieShots * Math.log(options);
	}

	#trialSearch(bias: Float64Array, after: number | undefined): number {
		const {appeal, hidden, searched} = this.#scratch;
		appeal.set(this.appeal);
		hidden.set(this.#hidden);
		searched.fill(0);
		let shots = 0;
		let cell = after ?? mostAppealing(appeal, bias);
		while (cell !== undefined) {
			if (cell !== after) {
				shots += chanceOfAny(hidden, this.#firstAlike);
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

			cell = mostAppealing(appeal, bias);
		}

		return shots;
	}
}

/** The chance that any of these ships is hidden. */
export function chanceOfAny(hidden: Float64Array, ships: readonly number[] = [...hidden.keys()]): number {
	let none = 1;
	for (let index = 0; index < ships.length; index++) {
		none *= 1 - (hidden[ships[index] as number] as number);
	}

	return 1 - none;
}

function mostAppealing(appeal: Float64Array, bias: Float64Array): number | undefined {
	let best = -1;
	let top = noAppeal;
	for (let cell = 0; cell < appeal.length; cell++) {
		const score = (appeal[cell] as number) * (bias[cell] as number);
		if (score > top) {
			top = score;
			best = cell;
		}
	}

	return best === -1 ? undefined : best;
}

/** For each set of diagonals `spacing` apart, the factors by cell that favour it. */
function diagonalBiases({rows, columns}: BoardSize, spacing: number): Float64Array[] {
	// On a checkerboard both slopes give the same cells.
	const slopes = spacing > 2 ? [1, spacing - 1] : [1];
	return slopes.flatMap((slope) =>
		Array.from({length: spacing}, (_, phase) => {
			const bias = new Float64Array(rows * columns);
			for (let row = 0; row < rows; row++) {
				for (let column = 0; column < columns; column++) {
					bias[row * columns + column] = (column + slope * row) % spacing === phase ? diagonalBias : 1;
				}
			}

			return bias;
		}),
	);
}
