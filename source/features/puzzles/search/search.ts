import type {Task} from '../../../engine/task.ts';
import {finish} from '../../../engine/task.ts';
import {PartialSolution} from '../rules/partial-solution.ts';
import {type Grid, neighbour, type Puzzle} from '../rules/puzzle.ts';
import {givenMarks} from '../rules/record.ts';
import {drawAnswer, sides, sidesOfShape} from '../rules/shapes.ts';
import {Branch} from './branch.ts';
import {everyWay, type Way} from './ways.ts';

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

/** No way is quick on every board, so they take turns, each longer than the last. */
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

const positionsPerPause = 256;

class Search {
	readonly answers = new Map<string, Grid>();
	positions = 0;
	/** By line, how often it has ended a branch. */
	readonly #failures: number[];
	/** The branches that each way has still to explore. */
	readonly #open = new Map<Way, Branch[]>();

	constructor(readonly root: Branch) {
		this.#failures = root.placed.map(() => 1);
	}

	/** True if the puzzle is settled before `stopAt` positions have been tried in all. */
	*run(way: Way, stopAt: number): Task<boolean> {
		const open = this.#open.get(way) ?? [this.root.copy()];
		if (!way.startsAfresh) {
			this.#open.set(way, open);
		}

		for (let branch = open.at(-1); branch && this.answers.size < 2; branch = open.at(-1)) {
			if (this.positions >= stopAt) {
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

			const tried = way.split(branch, this.#failures);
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
}

export function searchPuzzle(puzzle: Puzzle, limit: number = searchLimit): SearchResult {
	return finish(searchTask(puzzle, limit));
}

/** Finds whether a puzzle has no answer, one or several, trying at most `limit` positions. */
export function* searchTask(
	puzzle: Puzzle,
	limit: number,
	ways: readonly Way[] = everyWay,
): Task<SearchResult> {
	const start = startOf(puzzle);
	if (!start) {
		return {solutions: 0, answers: [], positions: 0};
	}

	const search = new Search(Branch.from(start));
	let isSettled = false;
	for (let turn = 0; !isSettled && search.positions < limit; turn++) {
		const share = Math.floor(firstTurn * turnGrowth ** turn);
		isSettled = yield* search.run(ways[turn % ways.length] as Way, Math.min(limit, search.positions + share));
	}

	const answers = [...search.answers.values()];
	return {solutions: isSettled ? (answers.length as 0 | 1 | 2) : null, answers, positions: search.positions};
}
