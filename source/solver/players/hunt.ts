import {locationAt} from '../../engine/location.ts';
import type {BoardSize} from '../../engine/rules.ts';
import {berthCells} from '../berth.ts';
import type {Census} from '../counting/census.ts';
import {type Position, unfired} from '../position.ts';

/** A short ship is the one likely to be found last, so a berth's appeal falls with this power of its length. */
const shortShipBias = 1.5;
/** How much more appealing a sweep finds the cells of its lattice. */
const latticeBias = 1.5;
/** In shots: sweeps within about this much of the shortest count towards the estimate, as options kept open. */
const softness = 0.4;
/** A ship less likely than this to be unharmed has no say in which lattices are tried. */
const negligibleChance = 0.01;
/** Less appeal than this is what rounding leaves of none. */
const noAppeal = 1e-9;

/** A berth in which a ship may lie without having been hit. */
type Hideout = {
	readonly ship: number;
	readonly cells: readonly number[];
	readonly chance: number;
	readonly appeal: number;
};

/**
 * Looks ahead through the search for the ships not yet hit.
 *
 * A sweep fires at the most appealing cell, supposes a miss, and goes on until no hideout is left. Its
 * length is the expected number of shots until the last ship is found, taking the ships as independent.
 * Left to itself a sweep leaves awkward gaps, so others are tried that lean towards a lattice of
 * diagonals spaced by the shortest ship's length, which that ship cannot slip through.
 */
export class Hunt {
	/** By cell: the appeal of all the hideouts that cover it. */
	readonly appeal: readonly number[];
	readonly #hideouts: Hideout[] = [];
	/** By cell: indexes into the hideouts. */
	readonly #hideoutsAt: readonly number[][];
	/** By ship: the chance that it is unharmed. */
	readonly #hidden: readonly number[];
	/** For each sweep, by cell: a factor on the appeal. */
	readonly #leanings: readonly (readonly number[])[];

	constructor({rules, marks}: Position, {layouts, ships}: Census) {
		const appeal = marks.map(() => 0);
		const hidden = ships.map(() => 0);
		this.#hideoutsAt = marks.map(() => []);
		for (const [ship, {length, berths, tally}] of ships.entries()) {
			const weight = length ** -shortShipBias;
			for (const berth of berths) {
				const cells = berthCells(rules, berth, length);
				if (cells.every((cell) => marks[cell] === unfired)) {
					const chance = (tally[berth] as number) / layouts;
					(hidden[ship] as number) += chance;
					for (const cell of cells) {
						(appeal[cell] as number) += chance * weight;
						this.#hideoutsAt[cell]?.push(this.#hideouts.length);
					}

					this.#hideouts.push({ship, cells, chance, appeal: chance * weight});
				}
			}
		}

		const lengths = ships
			.filter((_, ship) => (hidden[ship] as number) > negligibleChance)
			.map((ship) => ship.length);
		this.appeal = appeal;
		this.#hidden = hidden;
		this.#leanings = [
			marks.map(() => 1),
			...(lengths.length > 0 ? lattices(rules, Math.min(...lengths)) : []),
		];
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

	#sweep(leaning: readonly number[], after: number | undefined): number {
		const appeal = this.appeal.slice();
		const hidden = this.#hidden.slice();
		const searched = new Array<boolean>(this.#hideouts.length).fill(false);
		let shots = 0;
		let cell = after ?? mostAppealing(appeal, leaning);
		while (cell !== undefined) {
			if (cell !== after) {
				shots += 1 - hidden.reduce((allFound, chance) => allFound * (1 - chance), 1);
			}

			for (const index of this.#hideoutsAt[cell] as number[]) {
				if (!searched[index]) {
					searched[index] = true;
					const hideout = this.#hideouts[index] as Hideout;
					(hidden[hideout.ship] as number) -= hideout.chance;
					for (const covered of hideout.cells) {
						(appeal[covered] as number) -= hideout.appeal;
					}
				}
			}

			cell = mostAppealing(appeal, leaning);
		}

		return shots;
	}
}

function mostAppealing(appeal: readonly number[], leaning: readonly number[]): number | undefined {
	let best: number | undefined;
	let top = noAppeal;
	for (let cell = 0; cell < appeal.length; cell++) {
		const score = (appeal[cell] as number) * (leaning[cell] as number);
		if (score > top) {
			top = score;
			best = cell;
		}
	}

	return best;
}

/** A leaning for each set of diagonals `spacing` apart. */
function lattices(board: BoardSize, spacing: number): number[][] {
	// On a checkerboard both slopes give the same cells.
	const slopes = spacing > 2 ? [1, spacing - 1] : [1];
	return slopes.flatMap((slope) =>
		Array.from({length: spacing}, (_, phase) =>
			Array.from({length: board.rows * board.columns}, (_, cell) => {
				const {row, column} = locationAt(board, cell);
				return (column + slope * row) % spacing === phase ? latticeBias : 1;
			}),
		),
	);
}
