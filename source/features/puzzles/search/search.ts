import type {Task} from '../../../engine/task.ts';
import {finish} from '../../../engine/task.ts';
import {countBits, firstBit} from '../rules/bits.ts';
import {PartialSolution} from '../rules/partial-solution.ts';
import {type Grid, neighbour, type Puzzle} from '../rules/puzzle.ts';
import {givenMarks} from '../rules/record.ts';
import {drawAnswer, sides, sidesOfShape} from '../rules/shapes.ts';
import {Branch} from './branch.ts';

/** The positions that a search tries before it gives up: some seconds' worth on the largest boards. */
export const searchLimit = 2_000_000;

export type SearchResult = {
	/** 2 stands for several, and `null` for a search that gave up. */
	readonly solutions: 0 | 1 | 2 | null;
	/** The answers that were found, two at most. A search that gave up may have found one. */
	readonly answers: readonly Grid[];
	/** How many positions were tried. */
	readonly positions: number;
};

/**
 * Some boards yield quickly to placing ships and others to setting cells, so the search starts afresh
 * with each way in turn, and lets each turn run longer than the last.
 */
const firstTurn = 2000;
const turnGrowth = 1.3;

/** The given cells, with what their shapes say of the cells beside them. Undefined if those disagree. */
function startOf(puzzle: Puzzle): PartialSolution | undefined {
	const position = PartialSolution.of(puzzle, givenMarks(puzzle));
	const {size, givens} = position.board;
	for (let cell = 0; cell < givens.length; cell++) {
		const [way, otherWay] = sidesOfShape[givens[cell] as string] ?? [];
		for (const [side, [down, right]] of way && !otherWay ? sides.entries() : []) {
			const next = neighbour(size, cell, down, right);
			const goesOn = way?.[side] === '#';
			if (next !== undefined) {
				position.setCell(next, goesOn);
			}

			if ((next !== undefined && position.holdsShip(next)) !== goesOn) {
				return undefined;
			}
		}
	}

	return position;
}

/** The item with the highest score above zero, or -1. */
function best(items: readonly number[], scoreOf: (item: number) => number): number {
	let found = -1;
	let highest = 0;
	for (const item of items) {
		const score = scoreOf(item);
		if (score > highest) {
			found = item;
			highest = score;
		}
	}

	return found;
}

const positionsPerPause = 256;

class Search {
	readonly answers = new Map<string, Grid>();
	positions = 0;
	/** By line, how often it has ended a branch. */
	readonly #failures: number[];
	#stopAt = 0;
	#byCells = false;

	constructor(readonly root: Branch) {
		this.#failures = root.placed.map(() => 1);
	}

	/** True if the puzzle is settled before `stopAt` positions have been tried in all. */
	*run(stopAt: number, byCells: boolean): Task<boolean> {
		this.#stopAt = stopAt;
		this.#byCells = byCells;
		return (yield* this.#explore()) || this.answers.size > 1;
	}

	/** True if every branch was explored. */
	*#explore(): Task<boolean> {
		const open = [this.root.copy()];
		for (let branch = open.at(-1); branch; branch = open.at(-1)) {
			if (this.positions >= this.#stopAt || this.answers.size > 1) {
				return false;
			}

			if (++this.positions % positionsPerPause === 0) {
				yield 0;
			}

			if (!branch.narrow()) {
				(this.#failures[branch.failedLine] as number)++;
				open.pop();
				continue;
			}

			const tried = this.#byCells ? this.#splitOnCell(branch) : this.#splitOnShip(branch);
			if (tried) {
				open.push(tried);
			} else {
				const {position} = branch;
				const answer = drawAnswer(position.board.size, (cell) => position.holdsShip(cell));
				this.answers.set(answer.join(''), answer);
				open.pop();
			}
		}

		return true;
	}

	/** Places the longest ship in a copy, and forbids that place in the branch itself. */
	#splitOnShip(branch: Branch): Branch | undefined {
		const {position, starts, left} = branch;
		const {lengths, lines} = position.board;
		const kind = lengths.findIndex((length) => left[length] !== 0);
		if (kind < 0) {
			return undefined;
		}

		const line = best(lines, (other) =>
			starts[branch.slot(kind, other)] === 0
				? 0
				: 1 + Math.max(0, position.need(other)) / (countBits(position.free(other)) + 1),
		);
		const start = firstBit(starts[branch.slot(kind, line)] as number);
		(starts[branch.slot(kind, line)] as number) ^= 1 << start;
		const tried = branch.copy();
		tried.place(line, start, lengths[kind] as number);
		return tried;
	}

	/** Makes a cell a ship in a copy, and water in the branch itself. */
	#splitOnCell(branch: Branch): Branch | undefined {
		const {position} = branch;
		const {board} = position;
		// Lines that have often failed, and are nearly filled, end a wrong branch soonest.
		const urgency = (line: number): number =>
			position.free(line) === 0 ? 0 : (this.#failures[line] as number) / countBits(position.free(line));
		const line = best(board.lines, urgency);
		if (line < 0) {
			return undefined;
		}

		const crossing = best(board.isRow(line) ? board.columns : board.rows, (other) =>
			(position.free(line) >> board.indexOf(other)) & 1 ? urgency(other) : 0,
		);
		const place = board.indexOf(crossing);
		const tried = branch.copy();
		tried.position.setShip(line, 1 << place);
		position.setWater(line, 1 << place);
		return tried;
	}
}

export function searchPuzzle(puzzle: Puzzle, limit: number = searchLimit): SearchResult {
	return finish(searchTask(puzzle, limit));
}

/** Finds whether a puzzle has no answer, one or several, trying at most `limit` positions. */
export function* searchTask(puzzle: Puzzle, limit: number): Task<SearchResult> {
	const start = startOf(puzzle);
	if (!start) {
		return {solutions: 0, answers: [], positions: 0};
	}

	const search = new Search(Branch.from(start));
	let isSettled = false;
	for (let turn = 0; !isSettled && search.positions < limit; turn++) {
		const share = Math.floor(firstTurn * turnGrowth ** turn);
		isSettled = yield* search.run(Math.min(limit, search.positions + share), turn % 2 === 1);
	}

	const answers = [...search.answers.values()];
	return {solutions: isSettled ? (answers.length as 0 | 1 | 2) : null, answers, positions: search.positions};
}
