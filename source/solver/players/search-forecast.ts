import type {BoardSize} from '../../engine/rules/rules.ts';
import type {LayoutCounts} from '../counting/layout-counts.ts';
import type {Position} from '../position/position.ts';
import {HidingPlaces} from './hiding-places.ts';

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
const noCell = -1;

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
	readonly #places: HidingPlaces;
	/** Every cell, and then `noCell`. */
	readonly #cells: Int32Array;
	/** By ship: the first ship that has the same counts, and whose hiding places stand for both. */
	readonly #firstAlike: Int32Array;
	/** By ship, for those that stand for themselves. */
	readonly #hidden: Float64Array;
	/** For each trial search, by cell: a factor on the appeal. */
	readonly #biases: readonly Float64Array[];
	readonly #scratch: {appeal: Float64Array; hidden: Float64Array; searched: Uint8Array; open: Int32Array};

	constructor(position: Position, {layouts, ships}: LayoutCounts) {
		const {rules, marks} = position;
		const firstAlike = Int32Array.from(ships, ({tally}) => ships.findIndex((other) => other.tally === tally));
		const places = new HidingPlaces(position, ships);
		ships.forEach((counts, ship) => {
			const alike = firstAlike.filter((first) => first === ship).length;
			if (alike > 0) {
				places.add(ship, counts, layouts, alike * counts.length ** -shortShipBias);
			}
		});
		const {appeal, hidden} = places;
		this.#places = places;
		this.#cells = new Int32Array(marks.length + 1).map((_, cell) => (cell < marks.length ? cell : noCell));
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
		this.#scratch = {
			appeal: appeal.slice(),
			hidden: hidden.slice(),
			searched: new Uint8Array(places.count),
			open: new Int32Array(marks.length + 1),
		};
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
		let latest = 0;
		const lengths = this.#biases.map((bias, index) => {
			if (index === 0 || bias !== this.#biases[index - 1]) {
				latest = this.#trialSearch(bias, after ?? noCell);
			}

			return latest;
		});
		const shortest = Math.min(...lengths);
		const options = lengths.reduce((sum, length) => sum + Math.exp((shortest - length) / nearTieShots), 0);
		return shortest - nearTieShots * Math.log(options);
	}

	#trialSearch(bias: Float64Array, after: number): number {
		const {appeal, hidden, searched, open} = this.#scratch;
		open.set(this.#cells);
		appeal.set(this.appeal);
		hidden.set(this.#hidden);
		searched.fill(0);
		let shots = 0;
		let cell = after === noCell ? mostAppealing(appeal, bias, open) : after;
		while (cell !== noCell) {
			if (cell !== after) {
				shots += chanceOfAny(hidden, this.#firstAlike);
			}

			this.#places.miss(cell, appeal, hidden, searched);
			cell = mostAppealing(appeal, bias, open);
		}

		return shots;
	}
}

/** The chance that any of these ships is hidden. */
export function chanceOfAny(
	hidden: Float64Array,
	ships: Int32Array = Int32Array.from(hidden.keys()),
): number {
	let none = 1;
	for (let index = 0; index < ships.length; index++) {
		none *= 1 - (hidden[ships[index] as number] as number);
	}

	return 1 - none;
}

/** `open` lists cells, up to a `noCell`. Appeal only ever falls, so those that have none are dropped from it. */
function mostAppealing(appeal: Float64Array, bias: Float64Array, open: Int32Array): number {
	let best = noCell;
	let top = noAppeal;
	let kept = 0;
	for (let index = 0, cell = open[0] as number; cell !== noCell; cell = open[++index] as number) {
		const score = (appeal[cell] as number) * (bias[cell] as number);
		if (score > noAppeal) {
			open[kept++] = cell;
		}

		if (score > top) {
			top = score;
			best = cell;
		}
	}

	open[kept] = noCell;
	return best;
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
