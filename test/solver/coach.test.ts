import {describe, expect, test} from 'vitest';
import {cellsOf, deploy, layoutProblem} from '../../source/engine/fleet/fleet.ts';
import type {Evidence} from '../../source/engine/game/shot.ts';
import {turnEvidence, turnFleet, turnLocation} from '../../source/engine/game/symmetry.ts';
import {allLocations, cellIndex, includesLocation} from '../../source/engine/location.ts';
import {seededRandom} from '../../source/engine/random/random.ts';
import {modes} from '../../source/engine/rules/modes.ts';
import {isClear} from '../../source/solver/coach/grades.ts';
import {PositionAnalyzer} from '../../source/solver/position-analyzer.ts';
import {isMistake, topics} from '../../source/solver/types.ts';
import {rulesOf} from './brute-force.ts';
import {ask, at, customRules, evidenceOf, playGame, randomGame, shotsAt} from './helpers.ts';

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

test.each([
	[['A5 miss'], 'A5', 'repeat', 'A5 had already been fired at.'],
	[['A5 miss', 'B6 miss'], 'A6', 'no-room', 'No ship afloat fits there.'],
	[['C4 hit'], 'F1', 'left-damaged', 'A damaged ship was waiting at C4.'],
	[['C2 hit', 'B2 miss', 'D2 miss'], 'C5', 'wrong-end', expect.stringMatching(/^C\d was .+ as likely\.$/)],
	[[], 'A1', 'long-odds', 'C3 was 2.1 times as likely.'],
])('after %j, %s is a mistake of the kind %s', (lines, cell, kind, reason) => {
	expect(ask('judge', {...evidenceOf(small, ...lines), cell: at(cell)}).mistake).toEqual({kind, reason});
});

test('a whole ratio is told in words', () => {
	const {mistake} = ask('judge', {rules: customRules(1, 10, [3]), shots: [], cell: at('A1')});
	expect(mistake?.reason).toBe('A3 was three times as likely.');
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

test('an empty board has no clear answer, and a lone hit has', () => {
	expect(isClear(ask('odds', evidenceOf(small)))).toBe(false);
	expect(isClear(ask('odds', evidenceOf(small, 'C3 hit')))).toBe(true);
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

test.each([
	[5, 5, 8],
	[4, 6, 4],
])('a game on %i by %i turns in %i ways, and its odds with it', (rows, columns, ways) => {
	const rules = rulesOf(rows, columns, '3,2,1', {sinking: 'wreck'});
	const {fleet, shots} = randomGame(rules, 'turn');
	const early = {rules, shots: shots.slice(0, 10)};
	const {chances} = ask('odds', early);
	const seen = new Set<string>();
	for (let symmetry = 0; symmetry < 8; symmetry++) {
		const turned = turnEvidence({rules, shots}, symmetry).shots;
		const turnedFleet = turnFleet(rules, fleet, symmetry);
		expect(layoutProblem(rules, turnedFleet)).toBeUndefined();
		expect(
			shotsAt(
				rules,
				turnedFleet,
				turned.map(({location}) => location),
			),
		).toEqual(turned);
		const odds = ask('odds', turnEvidence(early, symmetry));
		const images = allLocations(rules).map((cell) => cellIndex(rules, turnLocation(rules, cell, symmetry)));
		expect(images.map((cell) => odds.chances[cell])).toEqual(chances);
		seen.add(JSON.stringify(turned));
	}

	expect(seen.size).toBe(ways);
});
