import type {Random} from '../../engine/random.ts';
import {Knowledge, type Work} from '../reasoning/knowledge.ts';
import {findShortSupposition} from '../reasoning/supposition.ts';
import {sweep} from '../reasoning/techniques.ts';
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
import {marksOf} from '../rules/record.ts';

/** An expert puzzle is a hard one with up to this many of its given cells taken away. */
const mostTakenForExpert = 2;

/** One layout of the fleet, for which given cells are being chosen. */
export class Draft {
	readonly #symbols: string;
	readonly #blank: Puzzle;

	constructor(
		answer: Grid,
		fleet: readonly number[],
		readonly random: Random,
		readonly work: Work,
		readonly workLimit: number,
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
		let givens = this.#takeAway(this.#add(direct), direct, Number.POSITIVE_INFINITY);
		if (level === 'expert') {
			givens = this.#takeAway(givens, level, mostTakenForExpert);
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

	#takeAway(givens: readonly Cell[], level: Level, most: number): readonly Cell[] {
		let kept = givens;
		for (const cell of givens) {
			if (givens.length - kept.length < most && this.work.spent < this.workLimit) {
				const others = kept.filter((other) => other !== cell);
				kept = this.#reason(others, level).isFilled() ? others : kept;
			}
		}

		return kept;
	}

	#reason(givens: readonly Cell[], level: Level): Knowledge {
		const puzzle = this.#puzzleWith(givens);
		const known = Knowledge.from(puzzle, marksOf(puzzle), this.work);
		this.work.spent += 10 * this.#symbols.length;
		while (!known.isFilled()) {
			if (sweep(known, level).length === 0) {
				const supposition = level === 'expert' ? findShortSupposition(known) : undefined;
				if (!supposition) {
					break;
				}

				known.setCell(supposition.cell, !supposition.isShip);
			}
		}

		return known;
	}

	#puzzleWith(givens: readonly Cell[]): Puzzle {
		const {rows, columns} = this.#blank;
		const symbols = [...this.#symbols].map((symbol, cell) => (givens.includes(cell) ? symbol : '.'));
		return {...this.#blank, grid: toGrid({rows: rows.length, columns: columns.length}, symbols)};
	}
}
