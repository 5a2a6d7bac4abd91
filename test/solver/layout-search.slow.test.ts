import {expect, test} from 'vitest';
import {cellsOf, deploy} from '../../source/engine/fleet/fleet.ts';
import {allLocations, includesLocation, locationAt} from '../../source/engine/location.ts';
import {seededRandom} from '../../source/engine/random/random.ts';
import {finish} from '../../source/engine/task.ts';
import {searchForLayout} from '../../source/solver/checked-odds.ts';
import {constraintsOf} from '../../source/solver/counting/constraints.ts';
import {readPosition} from '../../source/solver/position/position.ts';
import {rulesOf} from './brute-force.ts';
import {ask, seeds, shotsAt} from './helpers.ts';

const lengths = '8,7,6,5,4,3,2,1,8,7,6,5,4,3,2';
const largest = rulesOf(15, 15, lengths, {sinking: 'silent'});
const tangledHits = [
	3, 6, 9, 24, 27, 35, 38, 39, 40, 42, 44, 46, 51, 54, 60, 61, 66, 68, 76, 84, 85, 92, 94, 96, 103, 106, 124,
	133, 135, 149, 150, 165, 171, 172, 173, 179, 183, 184, 186, 188, 189, 191, 193, 205, 206, 211, 217, 221,
	223,
];

test('where the search gives up there is no map either, and no shot is blamed', () => {
	const shots = tangledHits.map((cell) => ({location: locationAt(largest, cell), result: 'hit'}));
	expect(ask('odds', {rules: largest, shots})).toMatchObject({
		possible: false,
		isUnproven: true,
		exact: false,
		best: undefined,
	});
	expect(ask('contradiction', {rules: largest, shots})).toBeUndefined();
});

test.each([largest, rulesOf(12, 12, lengths, {sinking: 'silent'})])(
	'the search finds a layout for true answers in $key',
	(rules) => {
		const outcomes = seeds(40).map((seed) => {
			const random = seededRandom(`s${seed}`);
			const fleet = deploy(rules, random);
			const cells = fleet.flatMap(cellsOf);
			const [hitPercent, missPercent] = [[30, 50, 70, 90, 100][seed % 5], [0, 0, 30, 70][seed % 4]];
			const fired = allLocations(rules).filter(
				(cell) => random(100) < (includesLocation(cells, cell) ? hitPercent : missPercent),
			);
			return finish(
				searchForLayout(constraintsOf(readPosition({rules, shots: shotsAt(rules, fleet, fired)}))),
			);
		});
		expect(outcomes).toEqual(new Array(40).fill('found'));
	},
);

test('60 hits in a checkerboard get no map after full sampling either', () => {
	const cells = allLocations(largest).filter(({row, column}) => (row + column) % 2 === 0);
	const shots = cells.slice(0, 60).map((location) => ({location, result: 'hit'}));
	expect(ask('odds', {rules: largest, shots})).toMatchObject({possible: false, layouts: 0});
});
