import {describe, expect, test} from 'vitest';
import {countLayouts} from '../../scripts/harness/odds.ts';
import {type ModeName, modes} from '../../source/engine/rules/modes.ts';
import {finish} from '../../source/engine/task.ts';
import {startJob} from '../../source/solver/jobs.ts';
import {readPosition} from '../../source/solver/position/position.ts';
import {PositionAnalyzer} from '../../source/solver/position-analyzer.ts';
import cases from '../fixtures/odds-cases.json';
import {allLayouts, answeringAlike, at, evidenceOf, randomGame, tallyCells} from './helpers.ts';

const small = modes['classic-6'];

describe('known answers', () => {
	test.each([
		['fog', 6_375_600, 1_275_120, 1_275_120],
		['classic-6', 53_624, 8126, 16_780],
		['classic-8', 1_142_253_520, 168_035_616, 365_992_788],
		['classic-10', 30_093_975_536, 2_407_483_864, 6_428_054_040],
		['valencia', 30_093_975_536, 2_407_483_864, 6_428_054_040],
	] as const)('the empty %s board', (mode, layouts, corner, most) => {
		const odds = countLayouts(evidenceOf(modes[mode]));
		expect([odds.layouts, odds.counts[0], Math.max(...odds.counts)]).toEqual([layouts, corner, most]);
	});

	test.each(cases)('position %# in $mode', ({mode, shots, layouts, counts}) => {
		const odds = countLayouts(evidenceOf(modes[mode as ModeName], ...shots));
		expect(odds).toMatchObject({layouts, counts: counts.flat()});
	});
});

describe('against plain enumeration', () => {
	test('histories that differ only in order differ in their odds, cached or not', () => {
		const analyzer = new PositionAnalyzer();
		const everyLayout = allLayouts(small);
		const totals = [
			['C2 hit', 'C3 sunk Destroyer', 'C4 hit'],
			['C4 hit', 'C3 sunk Destroyer', 'C2 hit'],
			['C2 hit', 'C4 hit', 'C3 sunk Destroyer'],
		].map((lines) => {
			const fitting = lines.reduce(
				(layouts, _, index) => answeringAlike(evidenceOf(small, ...lines.slice(0, index + 1)), layouts),
				everyLayout,
			);
			const odds = analyzer.odds(readPosition(evidenceOf(small, ...lines)));
			expect(odds).toMatchObject(tallyCells(small, fitting));
			return odds.layouts;
		});
		expect(new Set(totals).size).toBe(3);
	});
});

describe('reading a history', () => {
	const sunkFleet = [
		...['A1 hit', 'A2 sunk Destroyer', 'B1 hit', 'B2 hit', 'B3 sunk Submarine'],
		...['C1 hit', 'C2 hit', 'C3 hit', 'C4 sunk Battleship'],
	];

	test('the best cell is the first of the likeliest, and there is none at the end', () => {
		expect(countLayouts(evidenceOf(modes['classic-10'])).best).toEqual(at('E5'));
		expect(countLayouts(evidenceOf(modes.fog, 'A1 hit')).best).toEqual(at('A2'));
		expect(countLayouts(evidenceOf(small, ...sunkFleet, 'F6 miss'))).toMatchObject({
			layouts: 1,
			best: undefined,
		});
	});

	test('repeats are passed over', () => {
		expect(countLayouts(evidenceOf(small, 'A1 hit', 'A1 repeat'))).toEqual(
			countLayouts(evidenceOf(small, 'A1 hit')),
		);
		expect(countLayouts(evidenceOf(modes.fog, 'A1 hit', 'B1 miss', 'A1 hit', 'B1 miss')).layouts).toBe(
			5 * 23 * 22 * 21 * 20,
		);
	});

	test('a wreck may be left out, and then tells less', () => {
		const layoutsAfter = (line: string): number =>
			countLayouts(evidenceOf(modes.valencia, 'E4 hit', 'E6 hit', line)).layouts;
		const left = layoutsAfter('E5 sunk Deland High School E4-E5');
		const right = layoutsAfter('E5 sunk Deland High School E5-E6');
		expect(Math.min(left, right)).toBeGreaterThan(0);
		expect(layoutsAfter('E5 sunk Deland High School')).toBe(left + right);
	});

	test.each([
		['a miss and a hit on one cell', ['A1 miss', 'A1 hit']],
		['a hit and a miss on one cell', ['A1 hit', 'A1 miss']],
		['a ship sunk twice', ['A1 hit', 'A2 sunk Destroyer', 'C1 hit', 'C2 sunk Destroyer']],
		['a sinking on a cell already hit', ['A1 hit', 'A2 hit', 'A2 sunk Destroyer']],
		['a sinking too early', ['A1 sunk Destroyer']],
		['a sinking of no ship', ['A1 hit', 'A2 sunk']],
		['a sinking of an unknown ship', ['A1 hit', 'A2 sunk Canoe']],
		['a wreck too long', ['A1 hit', 'A2 hit', 'A3 sunk Destroyer A1-A3']],
		['a square wreck', ['A1 hit', 'A2 hit', 'B1 hit', 'B2 sunk Battleship A1-B2']],
		['a wreck away from the shot', ['A1 hit', 'A2 hit', 'A3 sunk Destroyer A1-A2']],
		['a hit with no room', ['A2 miss', 'B1 miss', 'A1 hit']],
		['a shot off the board', ['A7 miss']],
		['a hit after the last sinking', [...sunkFleet, 'F6 hit']],
	])('%s fits no layout, and is the contradiction', (_, lines) => {
		const evidence = evidenceOf(small, ...lines, 'F1 miss', 'F2 miss');
		const nothing = new Array(36).fill(0);
		expect(countLayouts(evidence)).toEqual({
			possible: false,
			exact: true,
			chances: nothing,
			layouts: 0,
			counts: nothing,
			best: undefined,
		});
		expect(finish(startJob(new PositionAnalyzer(), 'contradiction', evidence))).toBe(lines.length - 1);
	});

	test('a true history has no contradiction', () => {
		expect(finish(startJob(new PositionAnalyzer(), 'contradiction', evidenceOf(small)))).toBeUndefined();
		expect(
			finish(startJob(new PositionAnalyzer(), 'contradiction', evidenceOf(small, ...sunkFleet))),
		).toBeUndefined();
	});

	test('a board of nothing but hits fits no layout', () => {
		const {shots} = randomGame(modes['classic-10'], 'all hits');
		const hits = shots.map(({location}) => ({location, result: 'hit' as const}));
		expect(countLayouts({rules: modes['classic-10'], shots: hits}).layouts).toBe(0);
	});
});
