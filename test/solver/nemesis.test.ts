import {expect, test} from 'vitest';
import {type Fleet, layoutProblem} from '../../source/engine/fleet/fleet.ts';
import {allLocations, type Location} from '../../source/engine/location.ts';
import {isRefusal} from '../../source/engine/refusal.ts';
import {modes} from '../../source/engine/rules/modes.ts';
import {rulesOf} from './brute-force.ts';
import {across, ask, dealt, mean, playGame} from './helpers.ts';

const small = modes['classic-6'];
const classic = modes['classic-10'];

test.each([classic, rulesOf(6, 7, '3,2,2,1', {apart: true}), rulesOf(6, 6, '4,3,2', {sinking: 'silent'})])(
	'in $key it goes straight for a fleet used five times, in whatever order the ships are listed',
	(rules) => {
		const [fleet] = dealt(rules, 1);
		const shots = playGame(rules, fleet, {fleets: new Array(5).fill(fleet.toReversed())});
		expect(shots.filter(({result}) => result === 'miss').length).toBeLessThanOrEqual(2);
	},
);

test('only the admiral learns', () => {
	const [fleet] = dealt(small, 1);
	expect(playGame(small, fleet, {level: 'captain', fleets: [fleet, fleet]})).toEqual(
		playGame(small, fleet, {level: 'captain'}),
	);
});

test('it hides legal fleets that vary, and keeps a ship where a person looks last', () => {
	const hidden = (searches: Location[][]): Fleet[] =>
		Array.from({length: 20}, (_, seed) => ask('hide', {rules: classic, seed: `${seed}`, searches}) as Fleet);
	const lastRows = (fleets: Fleet[]): number[] =>
		fleets.map((fleet) => Math.max(...fleet.map(({bow}) => bow.row)));
	const fleets = hidden([allLocations(classic)]);
	expect(fleets.map((fleet) => layoutProblem(classic, fleet)).filter(Boolean)).toEqual([]);
	expect(new Set(fleets.map((fleet) => JSON.stringify(fleet))).size).toBe(20);

	const unwarned = lastRows(hidden([]));
	const gains = lastRows(fleets).map((row, seed) => row - unwarned[seed]);
	expect(Math.min(...gains)).toBe(0);
	expect(mean(gains)).toBeGreaterThan(0);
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
