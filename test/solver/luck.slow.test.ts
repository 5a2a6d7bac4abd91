import {expect, test} from 'vitest';
import {deploy, type Fleet, operational} from '../../source/engine/fleet/fleet.ts';
import type {Shot} from '../../source/engine/game/shot.ts';
import {fire, initialize} from '../../source/engine/game/waters.ts';
import {allLocations, type Location} from '../../source/engine/location.ts';
import {seededRandom} from '../../source/engine/random/random.ts';
import {modes} from '../../source/engine/rules/modes.ts';
import type {Rules} from '../../source/engine/rules/rules.ts';
import {finish} from '../../source/engine/task.ts';
import {luckOfShot} from '../../source/solver/coach/luck.ts';
import {PositionAnalyzer} from '../../source/solver/position-analyzer.ts';
import {everyFleet, rulesOf} from './brute-force.ts';
import {across, ask, mean, playGame} from './helpers.ts';

function spread(values: readonly number[]): number {
	const middle = mean(values);
	return Math.sqrt(mean(values.map((value) => (value - middle) ** 2)));
}

/** Fires in reading order, cleared water included, and twice wherever it hits. */
function plod(rules: Rules, fleet: Fleet): readonly Shot[] {
	let waters = initialize(rules, fleet);
	for (const cell of allLocations(rules)) {
		waters = operational(waters.fleet) ? fire(waters, cell).waters : waters;
		if (operational(waters.fleet) && waters.shots.at(-1)?.result === 'hit') {
			waters = fire(waters, cell).waters;
		}
	}

	return waters.shots;
}

const analyzer = new PositionAnalyzer();

function luckOf(rules: Rules, shots: readonly Shot[]): number {
	return shots.reduce(
		(sum, shot, fired) => sum + finish(luckOfShot(analyzer, {rules, shots: shots.slice(0, fired)}, shot)),
		0,
	);
}

const players = {
	admiral: (rules: Rules, fleet: Fleet) => playGame(rules, fleet),
	'salvos by cadet': (rules: Rules, fleet: Fleet) => playGame(rules, fleet, {level: 'cadet', count: 3}),
	'a plodder who repeats': plod,
};

test.each([
	['3,2', {sinking: 'name'}],
	['2,2', {sinking: 'wreck'}],
	['3,2', {sinking: 'silent', repeat: 'unwarned'}],
	['3,1,1', {sinking: 'wreck', apart: true}],
	['2,2', {sinking: 'name', apart: true}],
] as const)('over every layout of %s with %o, luck comes to nothing for any player', (lengths, more) => {
	const rules = rulesOf(4, 4, lengths, more);
	const fleets = everyFleet(rules);
	for (const [name, play] of Object.entries(players)) {
		const lucks = fleets.map((fleet) => luckOf(rules, play(rules, fleet)));
		expect(mean(lucks), name).toBeCloseTo(0, 9);
		expect(spread(lucks), name).toBeGreaterThan(0.5);
	}
});

test.each([{}, {apart: true}])(
	"the standard of other rules, with %o, is near the admiral's true mean",
	(more) => {
		const rules = rulesOf(4, 5, '3,2', more);
		const truth = mean(everyFleet(rules).map((fleet) => playGame(rules, fleet).length));
		const standard = ask('standard', {rules});
		expect(Math.abs(standard - truth)).toBeLessThan(0.75);
		expect(ask('standard', {rules}, new PositionAnalyzer())).toBe(standard);
	},
);

test('two games at the likeliest cell come out alike, and the short one was the lucky one', () => {
	const rules = modes['classic-10'];
	const games = ['s3', 's4'].map((seed) => {
		let waters = initialize(rules, deploy(rules, seededRandom(seed)));
		while (operational(waters.fleet)) {
			waters = fire(waters, ask('odds', waters).best as Location).waters;
		}

		return waters;
	});
	expect(games.map(({shots}) => shots.length)).toEqual([42, 57]);
	const [short, long] = games.map((game) => ask('adjust', game));
	expect(short.luckInShots).toBeGreaterThan(0);
	expect(long.luckInShots).toBeLessThan(-10);
	for (const {adjustedShots} of [short, long]) {
		expect(Math.abs(adjustedShots - ask('standard', {rules}))).toBeLessThan(3);
	}
});

test('a fleet round the rim survives longer than usual, and than one in the middle', () => {
	const rules = modes['classic-6'];
	const rim = ask('survival', {rules, fleet: across(rules, 'A1', 'A4', 'F1')});
	const middle = ask('survival', {rules, fleet: across(rules, 'C3', 'D2', 'B2')});
	expect(rim.usual).toBe(ask('standard', {rules}));
	expect(rim.shots).toBeGreaterThan(rim.usual);
	expect(rim.shots).toBeGreaterThan(middle.shots);
});
