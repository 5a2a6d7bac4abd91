import {expect, test} from 'vitest';
import type {Fleet} from '../../source/engine/fleet/fleet.ts';
import {layoutProblem} from '../../source/engine/fleet/fleet.ts';
import type {Location} from '../../source/engine/location.ts';
import {allLocations} from '../../source/engine/location.ts';
import {modes} from '../../source/engine/rules/modes.ts';
import {rulesOf} from './brute-force.ts';
import {ask, dealt, mean, playGame} from './helpers.ts';

const small = modes['classic-6'];
const classic = modes['classic-10'];

test('it learns a style from fleets that all differ', () => {
	const fleets = dealt(small, 35, (fleet) => fleet.every(({direction}) => direction === 'across'));
	const shotsKnowing = (past: Fleet[]): number =>
		mean(fleets.slice(5).map((fleet) => playGame(small, fleet, {fleets: past}).length));
	expect(shotsKnowing(fleets.slice(0, 5))).toBeLessThan(shotsKnowing([]) - 1);
});

test('a change of habit costs it little, in salvos too, and it fires at no cell twice', () => {
	const [old, ...fresh] = dealt(small, 21);
	for (const count of [1, 3]) {
		const games = fresh.map((fleet) => playGame(small, fleet, {count, fleets: new Array(5).fill(old)}));
		const usual = mean(fresh.map((fleet) => playGame(small, fleet, {count}).length));
		expect(games.flat().some(({result}) => result === 'repeat')).toBe(false);
		expect(mean(games.map(({length}) => length))).toBeLessThan(usual + 3);
	}
});

test('it seldom sees a habit in uniform fleets, and never in none', () => {
	const fleets = dealt(classic, 200);
	const told = Array.from({length: 40}, (_, person) =>
		ask('habits', {rules: classic, fleets: fleets.slice(5 * person, 5 * person + 5)}),
	);
	expect(told.filter(({length}) => length > 0).length).toBeLessThanOrEqual(4);
	expect(ask('habits', {rules: classic, fleets: []})).toEqual([]);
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

test.each([classic, rulesOf(6, 7, '3,2,2,1', {apart: true}), rulesOf(6, 6, '4,3,2', {sinking: 'silent'})])(
	'in $key it goes straight for a fleet used five times, in whatever order the ships are listed',
	(rules) => {
		const [fleet] = dealt(rules, 1);
		const shots = playGame(rules, fleet, {fleets: new Array(5).fill(fleet.toReversed())});
		expect(shots.filter(({result}) => result === 'miss').length).toBeLessThanOrEqual(2);
	},
);
