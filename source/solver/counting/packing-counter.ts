import {type PlacementId, placementCells, placementIdLimit} from '../../engine/fleet/placement.ts';
import type {BoardSize} from '../../engine/rules/rules.ts';
import {ClosedForm, closedFormShips} from './closed-form.ts';
import type {ShipChoices} from './layout-counts.ts';

/** The closed form has a fixed cost, in which about this many ways can be tried one by one. */
const mostListed = 100;

function isQuickToList(choices: readonly ShipChoices[]): boolean {
	return choices.reduce((ways, {placements}) => ways * placements.length, 1) <= mostListed;
}

/**
 * Counts the ways to give each ship one of its placements so that none overlap. It tries each placement of
 * one ship after another until few enough are left for `ClosedForm`. It keeps only working memory, for one
 * size of board.
 */
export class PackingCounter {
	readonly board: BoardSize;
	readonly #closedForm: ClosedForm;
	readonly #blocked: Uint8Array;

	constructor({rows, columns}: BoardSize) {
		this.board = {rows, columns};
		this.#closedForm = new ClosedForm(this.board);
		this.#blocked = new Uint8Array(placementIdLimit(this.board));
	}

	/**
	 * Predicts the work of `count`. The closed form for four ships costs one unit for each cell of the board.
	 */
	effort(choices: readonly ShipChoices[]): number {
		const sizes = choices.map(({placements}) => placements.length).sort((a, b) => b - a);
		const closedForm =
			this.board.rows * this.board.columns * 3 ** Math.min(0, sizes.length - closedFormShips);
		return sizes.slice(closedFormShips).reduce((product, size) => product * size, closedForm + sizes.length);
	}

	/** Returns the number of ways, and adds each to the tallies. Each way counts `weight` times. */
	count(choices: readonly ShipChoices[], weight = 1): number {
		if (choices.length === 0) {
			return weight;
		}

		if (choices.length <= closedFormShips && !isQuickToList(choices)) {
			return this.#closedForm.count(choices, weight);
		}

		// The ship with the fewest placements is the cheapest to enumerate.
		const [first, ...others] = choices.toSorted((a, b) => a.placements.length - b.placements.length) as [
			ShipChoices,
			...ShipChoices[],
		];
		let total = 0;
		for (const placement of first.placements) {
			const taken = placementCells(this.board, placement, first.length);
			const narrowed = others.map((choice) => ({
				length: choice.length,
				placements: this.#clearOf(choice, taken),
				tally: choice.tally,
			}));
			if (narrowed.every(({placements}) => placements.length > 0)) {
				const ways = this.count(narrowed, weight);
				(first.tally[placement] as number) += ways;
				total += ways;
			}
		}

		return total;
	}

	#clearOf({length, placements}: ShipChoices, taken: readonly number[]): PlacementId[] {
		const blocked = this.#blocked.fill(0);
		const {columns} = this.board;
		for (const cell of taken) {
			// Stepping back past the left edge names a placement that wraps around, which is in no list.
			for (let back = 0; back < length && back <= cell; back++) {
				blocked[2 * (cell - back)] = 1;
				if (back * columns <= cell) {
					blocked[2 * (cell - back * columns) + 1] = 1;
				}
			}
		}

		return placements.filter((placement) => blocked[placement] === 0);
	}
}
