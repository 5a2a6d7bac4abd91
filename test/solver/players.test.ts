import {describe, expect, test} from 'vitest';
import {cellsOf, deploy, layoutProblem} from '../../source/engine/fleet/fleet.ts';
import {type Evidence, isHit} from '../../source/engine/game/shot.ts';
import {clearedWater} from '../../source/engine/game/wrecks.ts';
import {allLocations, includesLocation, isOnBoard, type Location} from '../../source/engine/location.ts';
import {seededRandom} from '../../source/engine/random/random.ts';
import {type Level, levels} from '../../source/engine/rules/levels.ts';
import {modes} from '../../source/engine/rules/modes.ts';
import type {Rules} from '../../source/engine/rules/rules.ts';
import {aim} from '../../source/solver/players/aim.ts';
import {playOut, playSeries} from '../../source/solver/players/self-play.ts';
import {PositionAnalyzer} from '../../source/solver/position-analyzer.ts';
import {finish} from '../../source/solver/threads/task.ts';
import {at, customRules, evidenceOf, randomGame} from './helpers.ts';

const analyzer = new PositionAnalyzer();
const small = modes['classic-6'];
const large = modes['classic-10'];
const everyRules = [
	...Object.values(modes),
	customRules(4, 9, [1, 2, 5], 'silent'),
	{...customRules(7, 6, [3, 2, 2, 1]), apart: true},
	{...customRules(6, 6, [3, 2, 1], 'silent'), apart: true},
	customRules(6, 6, [3, 3, 2, 2, 2, 1, 1], 'wreck'),
];

function distinct(locations: readonly Location[]): Set<string> {
	return new Set(locations.map(({row, column}) => `${String.fromCharCode(65 + row)}${column + 1}`));
}

/** Every cell that a level picks over many seeds. */
function choices(level: Level, evidence: Evidence): string[] {
	const shots = Array.from({length: 60}, (_, seed) =>
		aim(analyzer, evidence, level, 1, seededRandom(`${seed}`)),
	);
	return [...distinct(shots.flat())].sort();
}

function meanShots(rules: Rules, level: Level, games: number): number {
	const lengths = finish(playSeries(analyzer, {rules, level, seed: 'strength', first: 0, games}));
	return lengths.reduce((sum, length) => sum + length) / games;
}

describe.each(levels)('%s', (level) => {
	test.each(everyRules)('sinks a $key fleet without firing twice at a cell', (rules) => {
		const random = seededRandom(rules.key);
		const shots = finish(playOut(analyzer, rules, deploy(rules, random), level, random));
		expect(distinct(shots.map((shot) => shot.location)).size).toBe(shots.length);
		const isCleared = ({location}, fired) =>
			includesLocation(clearedWater({rules, shots: shots.slice(0, fired)}), location);
		expect(shots.filter(isCleared)).toEqual([]);
		expect(shots.filter(isHit)).toHaveLength(rules.fleet.reduce((sum, kind) => sum + kind.length, 0));
	});

	test.each(everyRules)("aims shots and salvos from anybody's $key game", (rules) => {
		const game = randomGame(rules, 'takeover');
		for (let left = 0; left < game.shots.length; left += 7) {
			const shots = game.shots.slice(0, game.shots.length - left);
			const fired = [...shots.map((shot) => shot.location), ...clearedWater({rules, shots})];
			const open = allLocations(rules).length - distinct(fired).size;
			const count = left % 2 === 0 ? 5 : 1;
			const salvo = aim(analyzer, {rules, shots}, level, count, seededRandom('salvo'));
			expect(salvo).toHaveLength(Math.min(count, open));
			expect(distinct([...fired, ...salvo]).size).toBe(distinct(fired).size + salvo.length);
			expect(salvo.every((location) => isOnBoard(rules, location))).toBe(true);
		}
	});

	test('still names fresh cells when the history cannot be true', () => {
		const salvo = aim(analyzer, evidenceOf(small, 'A1 sunk Battleship'), level, 99, seededRandom('lies'));
		expect(distinct([at('A1'), ...salvo]).size).toBe(36);
		expect(salvo).toHaveLength(35);
	});

	test('fires the same shots, whatever is cached, until a moved ship changes an answer', () => {
		const random = seededRandom('moved');
		const fleet = deploy(large, random);
		const shots = finish(playOut(analyzer, large, fleet, level, seededRandom('ties')));
		const firstHits = fleet.map((ship) =>
			shots.findIndex((shot) => includesLocation(cellsOf(ship), shot.location)),
		);
		const last = firstHits.indexOf(Math.max(...firstHits));
		const fired = shots.slice(0, Math.min(30, firstHits[last] as number)).map((shot) => shot.location);
		const moved = Array.from({length: 2000}, () => deploy(large, random)[last])
			.flatMap((ship) =>
				ship && !cellsOf(ship).some((cell) => includesLocation(fired, cell)) ? [fleet.with(last, ship)] : [],
			)
			.find((other) => !layoutProblem(large, other));

		const again = finish(playOut(new PositionAnalyzer(), large, moved ?? [], level, seededRandom('ties')));
		expect(again.slice(0, fired.length).map((shot) => shot.location)).toEqual(fired);
		expect(fired.length).toBeGreaterThan(10);
		expect(again).not.toEqual(shots);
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
	expect(salvo.every(({row, column}) => (row + column) % 2 === 1)).toBe(true);
});

test('the admiral takes a certain hit first', () => {
	expect(choices('admiral', evidenceOf(large, 'A1 hit', 'B1 miss'))).toEqual(['A2']);
});

test('the admiral looks past the likeliest cell', () => {
	// All of A2 to A6 are equally likely, but starting at A3 or A5 leaves a berth that needs a shot of its own.
	const strip = evidenceOf(customRules(1, 7, [2]));
	expect(choices('greedy', strip)).toEqual(['A2', 'A3', 'A4', 'A5', 'A6']);
	expect(['A2', 'A4', 'A6']).toEqual(expect.arrayContaining(choices('admiral', strip)));
});

test('mean shots are in range', () => {
	const cadet = meanShots(large, 'cadet', 300);
	const captain = meanShots(large, 'captain', 300);
	expect(cadet).toBeGreaterThan(58);
	expect(cadet).toBeLessThan(67);
	expect(captain).toBeGreaterThan(49);
	expect(captain).toBeLessThan(54);

	// Three standard errors from the exact player's known mean. The large board needs too many games.
	expect(Math.abs(meanShots(small, 'greedy', 600) - 17.83)).toBeLessThan(0.4);
	expect(meanShots(small, 'admiral', 600)).toBeLessThan(17.83 + 0.4);
});
