import {expect, test} from 'vitest';
import {deploy} from '../../source/engine/fleet/fleet.ts';
import {isHit} from '../../source/engine/game/shot.ts';
import {clearedWater} from '../../source/engine/game/wrecks.ts';
import {allLocations, cellIndex, isOnBoard, type Location, locationAt} from '../../source/engine/location.ts';
import {seededRandom} from '../../source/engine/random/random.ts';
import type {Level} from '../../source/engine/rules/levels.ts';
import type {Rules} from '../../source/engine/rules/rules.ts';
import {finish} from '../../source/engine/task.ts';
import {aim} from '../../source/solver/players/aim.ts';
import {playOut} from '../../source/solver/players/self-play.ts';
import {PositionAnalyzer} from '../../source/solver/position-analyzer.ts';
import {randomGame} from './helpers.ts';

const analyzer = new PositionAnalyzer();

export function distinct(locations: readonly Location[]): Set<string> {
	return new Set(locations.map(({row, column}) => `${String.fromCharCode(65 + row)}${column + 1}`));
}

/** What every level must do by any rules. */
export function testWholeGames(level: Level, everyRules: readonly Rules[]): void {
	test.each(everyRules)('sinks a $key fleet without firing twice at a cell', (rules) => {
		const random = seededRandom(rules.key);
		const shots = finish(playOut(analyzer, rules, deploy(rules, random), level, random)).filter(
			({result}) => result !== 'sounding',
		);
		expect(distinct(shots.map((shot) => shot.location)).size).toBe(shots.length);
		const isCleared = ({location}, fired) =>
			clearedWater({rules, shots: shots.slice(0, fired)}).has(cellIndex(rules, location));
		expect(shots.filter(isCleared)).toEqual([]);
		expect(shots.filter(isHit)).toHaveLength(rules.fleet.reduce((sum, kind) => sum + kind.length, 0));
	});

	test.each(everyRules)("aims shots and salvos from anybody's $key game", (rules) => {
		const game = randomGame(rules, 'takeover');
		for (let left = 0; left < game.shots.length; left += 7) {
			const shots = game.shots.slice(0, game.shots.length - left);
			const cleared = [...clearedWater({rules, shots})].map((cell) => locationAt(rules, cell));
			const fired = [...shots.map((shot) => shot.location), ...cleared];
			const open = allLocations(rules).length - distinct(fired).size;
			const count = left % 2 === 0 ? 5 : 1;
			const salvo = aim(analyzer, {rules, shots}, level, count, seededRandom('salvo'));
			expect(salvo).toHaveLength(Math.min(count, open));
			expect(distinct([...fired, ...salvo]).size).toBe(distinct(fired).size + salvo.length);
			expect(salvo.every((location) => isOnBoard(rules, location))).toBe(true);
		}
	});
}
