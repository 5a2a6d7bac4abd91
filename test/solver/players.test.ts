import {describe, expect, test} from 'vitest';
import type {Evidence} from '../../source/engine/game/shot.ts';
import {seededRandom} from '../../source/engine/random/random.ts';
import {type Level, levels} from '../../source/engine/rules/levels.ts';
import {modes} from '../../source/engine/rules/modes.ts';
import {aim} from '../../source/solver/players/aim.ts';
import {PositionAnalyzer} from '../../source/solver/position-analyzer.ts';
import {at, customRules, evidenceOf} from './helpers.ts';
import {distinct, testWholeGames} from './player-checks.ts';

const analyzer = new PositionAnalyzer();
const small = modes['classic-6'];
const large = modes['classic-10'];
const everyRules = [
	small,
	modes.fog,
	customRules(4, 9, [1, 2, 5], 'silent'),
	{...customRules(7, 6, [3, 2, 2, 1]), apart: true},
	{...customRules(6, 6, [3, 2, 1], 'silent'), apart: true},
	customRules(6, 6, [3, 3, 2, 2, 2, 1, 1], 'wreck'),
];

/** Every cell that a level picks over many seeds. */
function choices(level: Level, evidence: Evidence): string[] {
	const shots = Array.from({length: 60}, (_, seed) =>
		aim(analyzer, evidence, level, 1, seededRandom(`${seed}`)),
	);
	return [...distinct(shots.flat())].sort();
}

describe.each(levels)('%s', (level) => {
	testWholeGames(level, everyRules);

	test('still names fresh cells when the history cannot be true', () => {
		const salvo = aim(analyzer, evidenceOf(small, 'A1 sunk Battleship'), level, 99, seededRandom('lies'));
		expect(distinct([at('A1'), ...salvo]).size).toBe(36);
		expect(salvo).toHaveLength(35);
	});

	test('varies its opening', () => {
		expect(choices(level, evidenceOf(large)).length).toBeGreaterThanOrEqual(4);
	});
});

test('the cadet tries all around its hits, and the captain follows the line', () => {
	const line = evidenceOf(large, 'E5 hit', 'E6 hit');
	expect(choices('cadet', line)).toEqual(['D5', 'D6', 'E4', 'E7', 'F5', 'F6']);
	expect(choices('captain', line)).toEqual(['E4', 'E7']);
});

test('the captain goes back to a hit that a sinking does not explain', () => {
	expect(choices('captain', evidenceOf(large, 'A1 hit', 'A2 hit', 'A3 sunk Destroyer'))).toEqual(['B1']);
});

test('the captain keeps to the colour of its first shot', () => {
	const salvo = aim(analyzer, evidenceOf(large, 'A2 miss'), 'captain', 49, seededRandom('colour'));
	expect(salvo.map(({row, column}) => (row + column) % 2)).toEqual(new Array(49).fill(1));
});

test('the admiral takes a certain hit first', () => {
	expect(choices('admiral', evidenceOf(large, 'A1 hit', 'B1 miss'))).toEqual(['A2']);
});

test('the admiral looks past the likeliest cell', () => {
	// All of A2 to A6 are equally likely, but starting at A3 or A5 leaves a placement that needs a shot of its own.
	const strip = evidenceOf(customRules(1, 7, [2]));
	expect(choices('greedy', strip)).toEqual(['A2', 'A3', 'A4', 'A5', 'A6']);
	expect(choices('admiral', strip).join()).toMatch(/^A[246](,A[246])*$/);
});
