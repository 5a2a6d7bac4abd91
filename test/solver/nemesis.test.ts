import {expect, test} from 'vitest';
import type {Fleet} from '../../source/engine/fleet/fleet.ts';
import {isRefusal} from '../../source/engine/refusal.ts';
import {modes} from '../../source/engine/rules/modes.ts';
import {fleetCells} from '../../source/engine/rules/rules.ts';
import {rulesOf} from './brute-force.ts';
import {across, ask, dealt, playGame} from './helpers.ts';

const small = modes['classic-6'];
const classic = modes['classic-10'];

test('only the admiral learns', () => {
	const [fleet] = dealt(small, 1);
	expect(playGame(small, fleet, {level: 'captain', fleets: [fleet, fleet]})).toEqual(
		playGame(small, fleet, {level: 'captain'}),
	);
});

test('hiding refuses a fleet that cannot fit', () => {
	const rules = rulesOf(4, 4, '1,1,1,1,1', {apart: true});
	expect(isRefusal(ask('hide', {rules, seed: 'full', searches: []}))).toBe(true);
});

test('it tells what stands out, in true figures', () => {
	const habits = (...fleets: Fleet[]): string[] => ask('habits', {rules: classic, fleets});
	const one = across(classic, 'A2', 'A5', 'J2', 'J7', 'E3');
	const other = across(classic, 'J2', 'J5', 'A2', 'A7', 'F3');
	expect(habits(one, other)).toEqual(['you put 4 ships in 5 along the rim', 'you put every ship across']);
	expect(habits(one, other, one)[0]).toBe('you used the same fleet in 2 games of 3');

	const cornered = dealt(
		classic,
		4,
		([{bow, direction}]) => bow.row + bow.column === 0 && direction === 'down',
	);
	expect(habits(...cornered)).toContain('you put a ship on A1-B1 in 4 games of 4');
});

test('it goes straight for a fleet used five times', () => {
	const [fleet] = dealt(small, 1);
	expect(playGame(small, fleet, {fleets: new Array(5).fill(fleet)}).length).toBeLessThanOrEqual(
		fleetCells(small) + 2,
	);
});
