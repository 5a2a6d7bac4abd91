import fc from 'fast-check';
import {describe, expect, test} from 'vitest';
import {
	arrange,
	cellsOf,
	deploy,
	layoutProblem,
	operational,
	pick,
	sink,
} from '../../source/engine/fleet/fleet.ts';
import {cellIndex, isOnBoard} from '../../source/engine/location.ts';
import {printFleet} from '../../source/engine/notation/notation.ts';
import {seededRandom} from '../../source/engine/random/random.ts';
import {modeNames, modes} from '../../source/engine/rules/modes.ts';
import {fleetCells} from '../../source/engine/rules/rules.ts';

const across = (row, column) => ({bow: {row, column}, direction: 'across'});

test('a perfect game is 17, 9, 17, 17, 5 and 20 shots', () => {
	expect(modeNames.map((name) => fleetCells(modes[name]))).toEqual([17, 9, 17, 17, 5, 20, 17]);
});

describe('deploy', () => {
	test('keeps every ship on the board and off the others', () => {
		const isLegal = (name, seed) => {
			const rules = modes[name];
			const cells = deploy(rules, seededRandom(seed)).flatMap(cellsOf);
			expect(cells.every((cell) => isOnBoard(rules, cell))).toBe(true);
			expect(new Set(cells.map((cell) => cellIndex(rules, cell))).size).toBe(fleetCells(rules));
		};

		fc.assert(fc.property(fc.constantFrom(...modeNames), fc.string(), isLegal), {seed: 1, numRuns: 300});
	});

	// A promise to players: these must never change.
	test.each([
		['valencia', 'c7-e7 up, j4-j8 up, e10-h10 up, c3-e3 up, f8-f9 up'],
		['classic-6', 'c6-d6 up, c1-c3 up, e1-e4 up'],
		['classic-8', 'b1-b2 up, b8-d8 up, f4-f7 up, d3-d5 up, h3-h7 up'],
		['classic-10', 'e5-f5 up, c8-c10 up, a1-a4 up, f3-h3 up, a5-a9 up'],
		['fog', 'd5 up, e3 up, d3 up, c1 up, c2 up'],
	])('hides the same %s fleet for a seed in every release', (name, fleet) => {
		expect(printFleet(deploy(modes[name], seededRandom('golden')))).toBe(fleet);
	});
});

test('ships may touch, but not overlap or leave the board', () => {
	const rules = modes['classic-6'];
	const problem = (...placements) => layoutProblem(rules, arrange(rules, placements));
	expect(problem(across(0, 0), across(0, 2), across(1, 0))).toBeUndefined();
	expect(problem(across(0, 0), across(0, 1), across(1, 0))).toBe('Submarine overlaps Destroyer');
	expect(problem(across(0, 0), across(2, 0), across(1, 3))).toBe('Battleship leaves the board');
	expect(problem(across(0, 0))).toBe('The fleet needs 3 ships');
});

test('a fleet is operational until its last ship sinks', () => {
	const fleet = arrange(modes['classic-6'], [across(0, 0), across(1, 0), across(2, 0)]);
	expect(operational([sink(fleet[0]), sink(fleet[1]), fleet[2]])).toBe(true);
	expect(operational(fleet.map(sink))).toBe(false);
	expect(printFleet(fleet.with(1, sink(fleet[1])))).toBe('a1-a2 up, b1-b3 sunk, c1-c4 up');
});

test('pick reaches every cell', () => {
	const random = seededRandom('pick');
	expect(new Set(Array.from({length: 500}, () => cellIndex(modes.fog, pick(modes.fog, random)))).size).toBe(
		25,
	);
});
