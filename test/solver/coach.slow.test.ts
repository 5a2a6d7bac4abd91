import {describe, expect, test} from 'vitest';
import {cellsOf, deploy} from '../../source/engine/fleet/fleet.ts';
import type {Evidence} from '../../source/engine/game/shot.ts';
import {allLocations, includesLocation} from '../../source/engine/location.ts';
import {seededRandom} from '../../source/engine/random/random.ts';
import {modes} from '../../source/engine/rules/modes.ts';
import {topics} from '../../source/features/training/protocol.ts';
import {isClear} from '../../source/solver/coach/grades.ts';
import {PositionAnalyzer} from '../../source/solver/position-analyzer.ts';
import {isMistake} from '../../source/solver/types.ts';
import {ask, at, playGame, randomGame} from './helpers.ts';

const small = modes['classic-6'];
const classic = modes['classic-10'];

test.each([1, 3])('no shot of the admiral is a mistake, firing %i at a time', (count) => {
	const reviewed = ['a', 'b', 'c', 'd', 'e', 'f'].flatMap((seed) => {
		const fleet = deploy(small, seededRandom(seed));
		return ask('review', {rules: small, fleet, shots: playGame(small, fleet, {count, seed})}).shots;
	});
	expect(reviewed.filter((shot) => isMistake(shot) || shot.mistake)).toEqual([]);
	expect(reviewed.map(({advised}) => advised)).toEqual(reviewed.map(({shot}) => shot.location));
	// By its chance alone, some shot would have been one.
	expect(reviewed.some(({chance, standardChance}) => chance < 0.75 * standardChance)).toBe(true);
});

describe.each(topics)('a drill in %s', (topic) => {
	const drill = (difficulty: number): Evidence => ask('drill', {seed: 'drill', difficulty, topic});
	const judgements = (evidence: Evidence) =>
		allLocations(classic).map((cell) => ask('judge', {...evidence, cell}));

	test('has one or two right answers, and tempts more as it gets harder', () => {
		const [easy, hard] = [0, 1].map((difficulty) => {
			const all = judgements(drill(difficulty));
			const right = all.filter((judgement) => !isMistake(judgement));
			expect([1, 2]).toContain(right.length);
			expect(isClear(right[0].odds)).toBe(true);
			return Math.max(...all.filter(isMistake).map(({chance, bestChance}) => chance / bestChance));
		});
		expect(hard).toBeGreaterThan(easy);
	});

	test('is true to its topic, and the same for a seed', () => {
		const {shots} = drill(0.5);
		const sunk = shots.flatMap(({ship}) => (ship === undefined ? [] : classic.fleet[ship].length));
		const hits = shots.filter(({result}) => result !== 'miss').length;
		const isDamaged = hits > sunk.reduce((sum, length) => sum + length, 0);
		expect(isDamaged).toBe(topic === 'finishing' || topic === 'touching');
		expect(!isDamaged && sunk.length === 4).toBe(topic === 'last-ship');
		expect(ask('drill', {seed: 'drill', difficulty: 0.5, topic}, new PositionAnalyzer()).shots).toEqual(
			shots,
		);
	});
});

test.each(['name', 'silent'] as const)(
	'with sinkings %s, the ship said to be waiting is afloat',
	(sinking) => {
		const rules = {...small, sinking};
		let told = 0;
		for (const seed of ['a', 'b', 'c', 'd']) {
			const {fleet, shots} = randomGame(rules, seed);
			for (const [index, reviewed] of ask('review', {rules, fleet, shots}).shots.entries()) {
				expect(reviewed.mistake !== undefined).toBe(isMistake(reviewed));
				const before = shots.slice(0, index);
				expect(reviewed).toMatchObject(ask('judge', {rules, shots: before, cell: reviewed.shot.location}));
				const [, waiting] = /waiting at (\w+)/.exec(reviewed.mistake?.reason ?? '') ?? [];
				if (waiting) {
					const fired = before.map(({location}) => location);
					const cells = fleet.map(cellsOf).find((own) => includesLocation(own, at(waiting)));
					expect(fired).toContainEqual(at(waiting));
					expect(cells?.some((cell) => !includesLocation(fired, cell))).toBe(true);
					told++;
				}
			}
		}

		expect(told).toBeGreaterThan(5);
	},
);
