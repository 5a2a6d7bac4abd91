import {expect, test} from 'vitest';
import {seededRandom} from '../../../../source/engine/random/random.ts';
import {finish} from '../../../../source/engine/task.ts';
import {preparePuzzle, solvePuzzle} from '../../../../source/features/puzzles/reasoning/solve.ts';
import {type Puzzle, range, triangularFleet} from '../../../../source/features/puzzles/rules/puzzle.ts';
import {viewPuzzle} from '../../../../source/features/puzzles/rules/view.ts';
import {searchLimit, searchPuzzle, searchTask} from '../../../../source/features/puzzles/search/search.ts';
import {everyWay} from '../../../../source/features/puzzles/search/ways.ts';
import {marksFor, randomPuzzle, small, smallAnswer} from './helpers.ts';

/** Every way to lay out a fleet, found with none of the code under test. */
function everyLayout(rows: number, columns: number, fleet: number[]) {
	const layouts = new Set<string>();
	const place = (ships: number[][], index: number) => {
		const length = fleet[index];
		if (length === undefined) {
			const board = new Array(rows * columns).fill('~');
			for (const [row, column, symbol] of ships) {
				board[row * columns + column] = 'o<+>^+v'[symbol];
			}

			layouts.add(board.join(''));
			return;
		}

		for (const start of range(rows * columns)) {
			for (const down of length === 1 ? [0] : [0, 1]) {
				const cells = range(length).map((step) => [
					Math.floor(start / columns) + step * down,
					(start % columns) + step * (1 - down),
					length === 1 ? 0 : 3 * down + (step === 0 ? 1 : step === length - 1 ? 3 : 2),
				]);
				const isClear = ([row, column]: number[]) =>
					row < rows &&
					column < columns &&
					ships.every((other) => Math.abs(other[0] - row) > 1 || Math.abs(other[1] - column) > 1);
				if (cells.every(isClear)) {
					place([...ships, ...cells], index + 1);
				}
			}
		}
	};

	place([], 0);
	return [...layouts];
}

function fits({rows, columns, grid}: Puzzle, layout: string) {
	const width = columns.length;
	const ships = (cells: number[]) => cells.filter((cell) => layout[cell] !== '~').length;
	return (
		grid.every((given, row) =>
			[...given].every((symbol, column) => {
				const actual = layout[row * width + column];
				return symbol === '.' || symbol === actual || (symbol === '#' && actual !== '~');
			}),
		) &&
		rows.every(
			(count, row) => count === null || count === ships(range(width).map((column) => row * width + column)),
		) &&
		columns.every(
			(count, column) =>
				count === null || count === ships(range(rows.length).map((row) => row * width + column)),
		)
	);
}

test.each([
	[4, 4, [2, 1, 1]],
	[5, 5, [3, 2, 2]],
	[3, 7, [4, 2, 1]],
	[6, 4, [3, 3, 1]],
	[1, 7, [2, 1, 1]],
])('each way of searching agrees with brute force on %ix%i with %j', (rows, columns, fleet) => {
	const layouts = everyLayout(rows, columns, fleet);
	const random = seededRandom(`search ${rows} ${columns}`);
	const seen = new Set();
	for (const run of range(60)) {
		let {puzzle} = randomPuzzle(random, rows, columns, fleet);
		if (run % 3 === 0) {
			const [row, column] = [random(rows), random(columns)];
			const spoilt = [...puzzle.grid[row]].with(column, '~o<>^v+#'[random(8)]).join('');
			puzzle = {...puzzle, grid: puzzle.grid.with(row, spoilt)};
		} else if (run % 9 === 1) {
			puzzle = {...puzzle, rows: puzzle.rows.toReversed(), columns: puzzle.columns.map(() => null)};
		} else if (run % 9 === 2) {
			const hide = (count: number | null) => (random(2) === 0 ? null : count);
			puzzle = {...puzzle, rows: puzzle.rows.map(hide), columns: puzzle.columns.map(hide)};
		}

		const expected = layouts.filter((layout) => fits(puzzle, layout));
		const solutions = Math.min(2, expected.length);
		for (const way of everyWay) {
			const found = finish(searchTask(puzzle, searchLimit, [way]));
			expect(found.solutions, JSON.stringify(puzzle)).toBe(solutions);
			expect(expected).toEqual(expect.arrayContaining(found.answers.map((answer) => answer.join(''))));
		}

		expect(solvePuzzle(puzzle).solutions).toBe(solutions);
		seen.add(solutions);
	}

	expect(seen).toEqual(new Set([0, 1, 2]));
});

test('a search that takes several turns still finds only real answers', () => {
	const fleet = [6, 5, 5, 4, 4, 4, 3, 3, 2, 2, 1, 1, 1];
	const results = range(3).map((seed) => {
		const made = randomPuzzle(seededRandom(`large ${seed}`), 13, 13, fleet);
		const puzzle = {...made.puzzle, grid: made.puzzle.grid.map(() => '.'.repeat(13))};
		return {puzzle, ...searchPuzzle(puzzle, 30_000)};
	});
	expect(results.some(({positions, solutions}) => positions > 2000 && solutions !== null)).toBe(true);
	for (const {puzzle, solutions, answers} of results) {
		expect(solutions).not.toBe(0);
		expect(answers.every((answer) => viewPuzzle(puzzle, marksFor(answer)).solved)).toBe(true);
	}
});

const twoWays: Puzzle = {rows: [1, 0, 1], columns: [1, 0, 1], fleet: [1, 1], grid: ['...', '...', '...']};

test('giving up is never reported as no answer', () => {
	expect(solvePuzzle(twoWays, 1)).toMatchObject({
		solutions: null,
		answer: null,
		cause: 'the search stopped at its limit of 1 position; there may still be an answer',
	});
	expect(solvePuzzle(twoWays, 2).cause).toContain('an answer was found, but there may be others');
});

test('only a puzzle with one answer can be played', () => {
	expect(finish(preparePuzzle(small))).toEqual({puzzle: small, answer: smallAnswer, level: 'easy'});
	expect(finish(preparePuzzle(twoWays))).toEqual({
		refused: expect.stringContaining('Several answers: A1 can be ship or water'),
	});
});

test.each([
	[{rows: [2, 0, 0, 1]}, 'the rows add up to 3, but the fleet has 4 cells'],
	[{fleet: [2, 1]}, 'the rows add up to 4 and the columns add up to 4, but the fleet has 3 cells'],
	[{columns: [null, 3, 1, 1]}, 'the columns add up to 5, but the fleet has 4 cells'],
	[{rows: [5, 0, 0, 1]}, 'row A has a count of 5, but only 4 cells'],
	[{fleet: [5]}, 'a ship of 5 is longer than the board'],
	[{grid: ['<...', '....', '..o.', '....']}, 'row C has 1 ship cell, but its count is 0'],
	[
		{grid: ['...<', '....', '....', '....']},
		'A4 is the left end of a ship, which does not fit what is beside it',
	],
	[{grid: ['o...', '.o..', '....', '....']}, 'A1 and B2 touch at a corner'],
])('a miscopied puzzle is told by its cause: %j', (change, cause) => {
	expect(solvePuzzle({...small, ...change})).toMatchObject({solutions: 0, cause});
});

test('a fleet whose margins leave it no room is refused at once', () => {
	const hidden = new Array(9).fill(null);
	const fleet = [5, 4, 4, 3, 3, 3, 2, 2, 2, 2, 1, 1, 1, 1, 1, 1];
	const crowded = {rows: hidden, columns: hidden, fleet, grid: new Array(9).fill('.........')};
	expect(searchPuzzle(crowded, 10).solutions).toBe(0);
});

test('a crowded board with most of its counts hidden is settled in few positions', () => {
	const counts = (text: string) => [...text].map((count) => (count === '?' ? null : Number(count)));
	const crowded = {
		rows: counts('?1???4?533?8'),
		columns: counts('??6???53??1?'),
		fleet: triangularFleet(6),
		grid: new Array(12).fill('.'.repeat(12)),
	};
	const {solutions, answers} = searchPuzzle(crowded, 20_000);
	expect(solutions).toBe(2);
	expect(answers.map((answer) => viewPuzzle(crowded, marksFor(answer)).solved)).toEqual([true, true]);
});
