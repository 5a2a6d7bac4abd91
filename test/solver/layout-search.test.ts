import {expect, test} from 'vitest';
import {allLocations} from '../../source/engine/location.ts';
import {finish} from '../../source/engine/task.ts';
import {searchForLayout} from '../../source/solver/checked-odds.ts';
import {constraintsOf} from '../../source/solver/counting/constraints.ts';
import {noSamplingCounter} from '../../source/solver/counting/layout-counter.ts';
import {readPosition} from '../../source/solver/position/position.ts';
import {PositionAnalyzer} from '../../source/solver/position-analyzer.ts';
import {positionsOf, randomCase, rulesOf} from './brute-force.ts';
import {ask, randomGame, seeds} from './helpers.ts';

const largest = rulesOf(15, 15, '8,7,6,5,4,3,2,1,8,7,6,5,4,3,2', {sinking: 'silent'});
/** Sampling never finds a layout for this one, so that the search always decides. */
const unsampled = new PositionAnalyzer(noSamplingCounter);

function checkerboard(hits) {
	const cells = allLocations(largest).filter(({row, column}) => (row + column) % 2 === 0);
	return {rules: largest, shots: cells.slice(0, hits).map((location) => ({location, result: 'hit'}))};
}

test('60 hits in a checkerboard get no map', () => {
	const odds = ask('odds', checkerboard(60), unsampled);
	expect(odds).toMatchObject({possible: false, layouts: 0, best: undefined, chances: new Array(225).fill(0)});
	expect(odds).not.toHaveProperty('isUnproven');
});

test('the fleet can cover 39 cells of a checkerboard, so the 40th hit is the contradiction', () => {
	expect(ask('odds', checkerboard(39), unsampled).possible).toBe(true);
	expect(ask('contradiction', checkerboard(41), unsampled)).toBe(39);
});

test('the positions of a real game keep their odds', () => {
	const {shots} = randomGame(largest, 'real');
	const possible = [60, 120, 180, shots.length].map(
		(fired) => ask('odds', {rules: largest, shots: shots.slice(0, fired)}, unsampled).possible,
	);
	expect(possible).toEqual([true, true, true, true]);
});

test('shots that are known to have been played are never doubted', () => {
	expect(ask('odds', {...checkerboard(60), isPlayed: true}, unsampled).possible).toBe(true);
});

test('the search finds a layout exactly where plain enumeration does', () => {
	const outcomes = new Set();
	for (const seed of seeds(30)) {
		const {rules, layouts, random} = randomCase(`search ${seed}`);
		const shots = allLocations(rules)
			.filter(() => random(2) === 0)
			.map((location) => ({location, result: random(2) ? 'hit' : 'miss'}));
		for (const [evidence, fitting] of positionsOf(rules, shots, layouts)) {
			const constraints = constraintsOf(readPosition(evidence));
			const outcome = constraints && finish(searchForLayout(constraints));
			expect(outcome ?? 'none').toBe(fitting.length > 0 ? 'found' : 'none');
			outcomes.add(outcome);
		}
	}

	expect(outcomes).toEqual(new Set(['found', 'none', undefined]));
});
