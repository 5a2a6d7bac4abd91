import type {Random} from '../../../engine/random/random.ts';
import {Knowledge, type Work} from '../reasoning/knowledge.ts';
import {trySupposing} from '../reasoning/supposition.ts';
import {sweepUntilStuck} from '../reasoning/techniques.ts';
import {
	type Cell,
	type Grid,
	isShip,
	type Level,
	levels,
	type Puzzle,
	range,
	toGrid,
} from '../rules/puzzle.ts';
import {givenMarks} from '../rules/record.ts';

/** A puzzle that needs supposition after supposition is tedious, so a draft may use only so many. */
const mostSuppositions = 5;

/** One layout of the fleet, for which given cells are being chosen. */
export class Draft {
	readonly #symbols: string;
	readonly #blank: Puzzle;

	constructor(
		answer: Grid,
		fleet: readonly number[],
		readonly random: Random,
		readonly work: Work,
	) {
		const rows = answer.map((row) => [...row].filter(isShip).length);
		const columns = range(answer[0]?.length ?? 0).map(
			(column) => answer.filter((row) => isShip(row[column])).length,
		);
		this.#symbols = answer.join('');
		this.#blank = {rows, columns, fleet, grid: []};
	}

	/** The puzzle that needs this level, if this layout makes one. */
	finish(level: Level): Puzzle | undefined {
		const direct = level === 'expert' ? 'hard' : level;
		const givens = this.#takeAway(this.#add(direct), direct);
		if (level === 'expert') {
			// Every given cell is now needed by the hard techniques, so with one fewer they are not enough.
			const fewer = givens
				.map((cell) => givens.filter((other) => other !== cell))
				.find((others) => this.#isSolvedBySupposing(others));
			return fewer && this.#puzzleWith(fewer);
		}

		const below = levels[levels.indexOf(level) - 1];
		return below && this.#reason(givens, below).isFilled() ? undefined : this.#puzzleWith(givens);
	}

	/** Gives one more cell wherever reasoning stops. Most are ships, which give a player more to start from. */
	#add(level: Level): Cell[] {
		const givens: Cell[] = [];
		for (;;) {
			const free = this.#reason(givens, level).freeCells();
			if (free.length === 0) {
				return givens;
			}

			const ships = free.filter((cell) => isShip(this.#symbols[cell]));
			const cells = ships.length > 0 && this.random(4) > 0 ? ships : free;
			givens.push(cells[this.random(cells.length)] as Cell);
		}
	}

	#takeAway(givens: readonly Cell[], level: Level): readonly Cell[] {
		let kept = givens;
		for (const cell of givens) {
			const others = kept.filter((other) => other !== cell);
			kept = this.#reason(others, level).isFilled() ? others : kept;
		}

		return kept;
	}

	#reason(givens: readonly Cell[], level: Level): Knowledge {
		const puzzle = this.#puzzleWith(givens);
		const known = Knowledge.from(puzzle, givenMarks(puzzle), this.work);
		this.work.spent += 10 * this.#symbols.length;
		sweepUntilStuck(known, level);
		return known;
	}

	#isSolvedBySupposing(givens: readonly Cell[]): boolean {
		const known = this.#reason(givens, 'hard');
		let last = -1;
		for (let used = 0; used < mostSuppositions && !known.isFilled(); used++) {
			// The cells before the last one have just failed, so they are tried last.
			const free = known.freeCells();
			const order = [...free.filter((cell) => cell > last), ...free.filter((cell) => cell < last)];
			last = order.find((cell) => trySupposing(known, cell)) ?? -1;
			if (last < 0) {
				return false;
			}

			sweepUntilStuck(known, 'hard');
		}

		return known.isFilled();
	}

	#puzzleWith(givens: readonly Cell[]): Puzzle {
		const {rows, columns} = this.#blank;
		const symbols = [...this.#symbols].map((symbol, cell) => (givens.includes(cell) ? symbol : '.'));
		return {...this.#blank, grid: toGrid({rows: rows.length, columns: columns.length}, symbols)};
	}
}
