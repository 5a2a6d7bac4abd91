import {expect, test} from 'vitest';
import {modes} from '../../source/engine/rules/modes.ts';
import {ask, randomGame} from './helpers.ts';

test('a review by other rules tells which odds were estimated, and never offers cleared water', () => {
	const rules = {...modes['sea-battle'], rows: 9, columns: 9};
	const played = randomGame(rules, 'apart');
	const game = ask('review', {rules, fleet: played.fleet, shots: played.shots.slice(0, 45)});
	expect([game.shots[0]?.odds.exact, game.shots.at(-1)?.odds.exact]).toEqual([false, true]);
	expect(game.shots.every(({bestChance}) => bestChance > 0)).toBe(true);
	expect(ask('par', {rules, fleet: played.fleet}).shots).toBeGreaterThanOrEqual(20);
});
