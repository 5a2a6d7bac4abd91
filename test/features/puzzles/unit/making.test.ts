import {expect, test} from 'vitest';
import {finish} from '../../../../source/engine/task.ts';
import {printLink} from '../../../../source/features/puzzles/formats/link.ts';
import {dailyPuzzle} from '../../../../source/features/puzzles/making/daily.ts';
import {makePuzzle, makePuzzles} from '../../../../source/features/puzzles/making/make.ts';
import {solvePuzzle} from '../../../../source/features/puzzles/reasoning/solve.ts';
import {levels, triangularFleet} from '../../../../source/features/puzzles/rules/puzzle.ts';
import {accepted} from './helpers.ts';

const square = (side: number) => ({rows: side, columns: side});

test.each(levels)('a made %s puzzle has one answer, and needs its level and none above', (level) => {
	for (const size of [square(5), square(6), {rows: 7, columns: 11}, square(10)]) {
		const made = accepted(makePuzzle({seed: 'levels', level, size}));
		const solution = solvePuzzle(made.puzzle);
		expect(solution).toMatchObject({solutions: 1, answer: made.answer, level});
		expect(solution.steps.filter(({detail}) => detail)).toEqual([]);
		expect(structuredClone({made, solution})).toStrictEqual({made, solution});
	}
});

test('the largest board takes 28 ships', () => {
	const made = accepted(
		makePuzzle({seed: 'a', level: 'medium', size: square(15), fleet: triangularFleet(7)}),
	);
	expect(made.puzzle.fleet).toHaveLength(28);
	expect(solvePuzzle(made.puzzle)).toMatchObject({answer: made.answer, level: 'medium'});
});

test('a seed gives the same puzzle, in whatever order the fleet is and however many are made', () => {
	const recipe = {seed: 'same', level: 'easy', size: square(7), fleet: [1, 3, 2, 2]} as const;
	const several = accepted(finish(makePuzzles(recipe, 3)));
	expect(makePuzzle({...recipe, fleet: [3, 2, 2, 1]})).toEqual(several[0]);
	expect(new Set(several.map(({answer}) => answer.join())).size).toBe(3);
	expect(finish(makePuzzles(recipe, 1001))).toEqual({
		refused: 'From 1 to 1000 puzzles can be made at once, not 1001',
	});
});

test.each([
	[{size: square(4)}, "A puzzle's sides can be from 5 to 15, not 4x4"],
	[{size: square(16)}, "A puzzle's sides can be from 5 to 15, not 16x16"],
	[{fleet: new Array(29).fill(1)}, 'A puzzle can have from 1 to 28 ships, not 29'],
	[{fleet: [7]}, 'On 6x6 a ship can be from 1 to 6 cells long, not 7'],
	[{fleet: [6, 6, 6, 6]}, '4 ships of those lengths cannot fit on 6x6 without touching'],
	[{size: square(5), fleet: [4, 4, 4, 2]}, 'No way was found to fit that fleet on 5x5'],
])('%j is refused', (change, message) => {
	expect(makePuzzle({seed: 'a', level: 'hard', size: square(6), ...change})).toEqual({
		refused: expect.stringContaining(message),
	});
});

// If this fails, the code is wrong and not the test: players of every release share these puzzles.
test('the daily puzzles never change', () => {
	const days = ['04', '05', '06', '07', '08', '09', '10', '17', '24'].map((day) => `2027-01-${day}`);
	const describe = (day: string, secret?: string) => {
		const {level, puzzle} = accepted(finish(dailyPuzzle(day, secret)));
		return `${day} ${level} ${printLink(puzzle).split('?battleship/')[1]}`;
	};

	expect([...days.map((day) => describe(day)), describe('2027-01-09', 'a secret')]).toEqual([
		'2027-01-04 easy 6/6/2121131123036p1h1zg//c',
		'2027-01-05 easy 7/7/40031111121122y4u2s//c',
		'2027-01-06 medium 8/8/1423220642205016zt5zl6h//d',
		'2027-01-07 medium 9/9/502224023421141511j6x1r1zj6s6k//d',
		'2027-01-08 hard 9/9/131233322413104142j5k1zzs3t4g//d',
		'2027-01-09 hard 10/10/41223120500313240223zv6u3g5zg6i6q3m//d',
		'2027-01-10 expert 10/10/22231241211504140230q3l3q6zzl4zh//d',
		'2027-01-17 expert 10/10/40421222212412201323h6zv6zzn2g2o//d',
		'2027-01-24 expert 10/10/13311321411214122430h6r6v4g0zz3h0zg//d',
		'2027-01-09 hard 10/10/21515002310305122223p3zg6zw6zl6h//d',
	]);
});

test('a day that does not exist is refused', () => {
	expect(finish(dailyPuzzle('2027-02-30'))).toEqual({
		refused: '"2027-02-30" is not a day; give one such as 2026-01-31',
	});
});
