import type {BoardSize} from '../../engine/rules.ts';
import {type Berth, berthLimit, bowOf, strideOf} from '../berth.ts';
import {type Choice, ClosedForm} from './closed-form.ts';

/** Counts the ways to lay any number of ships without overlap, each in one of its own berths. */
export class Packer {
	readonly #board: BoardSize;
	readonly #closedForm: ClosedForm;
	/** A berth is struck out while its entry equals the stamp, so the array never needs clearing. */
	readonly #struckOut: Int32Array;
	#stamp = 0;
	/** Room for narrowed lists of berths, by the number of ships left and then by ship. */
	readonly #scratch: Int32Array[][] = [];

	constructor(board: BoardSize) {
		this.#board = board;
		this.#closedForm = new ClosedForm(board);
		this.#struckOut = new Int32Array(berthLimit(board));
	}

	/** Returns the number of ways, and adds each to the tallies. */
	count(choices: readonly Choice[]): number {
		// The ships with the fewest berths are the cheapest to enumerate.
		return this.#enumerate(choices.length > 3 ? choices.toSorted((a, b) => a.size - b.size) : choices);
	}

	#enumerate(choices: readonly Choice[]): number {
		if (choices.length <= 3) {
			return this.#closedForm.count(choices);
		}

		const [first, ...others] = choices as [Choice, ...Choice[]];
		this.#scratch[others.length] ??= others.map(() => new Int32Array(berthLimit(this.#board)));
		const room = this.#scratch[others.length] as Int32Array[];
		const narrowed = others.map(
			({length, tally}, ship): Choice => ({length, berths: room[ship] as Int32Array, size: 0, tally}),
		);

		let total = 0;
		for (let index = 0; index < first.size; index++) {
			const berth = first.berths[index] as number;
			let ship = 0;
			while (
				ship < others.length &&
				this.#narrow(others[ship] as Choice, narrowed[ship] as Choice, berth, first.length)
			) {
				ship++;
			}

			if (ship === others.length) {
				const ways = this.#enumerate(narrowed);
				(first.tally[berth] as number) += ways;
				total += ways;
			}
		}

		return total;
	}

	/** Copies the berths that keep clear of a ship just laid, and says whether there are any. */
	#narrow(from: Choice, to: Choice, taken: Berth, takenLength: number): boolean {
		const struckOut = this.#struckOut;
		const stamp = ++this.#stamp;
		const {columns} = this.#board;
		const stride = strideOf(this.#board, taken);
		for (let step = 0, cell = bowOf(taken); step < takenLength; step++, cell += stride) {
			// Stepping back past the left edge names a berth that wraps around, which is in no list.
			for (let back = 0; back < from.length && back <= cell; back++) {
				struckOut[2 * (cell - back)] = stamp;
				if (back * columns <= cell) {
					struckOut[2 * (cell - back * columns) + 1] = stamp;
				}
			}
		}

		const source = from.berths;
		const target = to.berths;
		let size = 0;
		for (let index = 0; index < from.size; index++) {
			const berth = source[index] as number;
			if (struckOut[berth] !== stamp) {
				target[size++] = berth;
			}
		}

		to.size = size;
		return size > 0;
	}
}
