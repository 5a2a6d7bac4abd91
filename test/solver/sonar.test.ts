import {expect, test} from 'vitest';
import {searchLayouts} from '../../source/engine/fleet/layout-search.ts';
import {allLocations, cellIndex, touches} from '../../source/engine/location.ts';
import {parseIslands} from '../../source/engine/notation/weapon-line.ts';
import {modes} from '../../source/engine/rules/modes.ts';
import {parseRules} from '../../source/engine/rules/setup.ts';
import {constraintsOf, countsOf} from '../../source/solver/counting/constraints.ts';
import {oddsOf} from '../../source/solver/counting/odds.ts';
import {SweepCounter} from '../../source/solver/counting/sweep-counter.ts';
import {estimate} from '../../source/solver/estimating/estimate.ts';
import {readPosition} from '../../source/solver/position/position.ts';
import {answersOf, couldAnswer, randomCase, rulesOf} from './brute-force.ts';
import {ask, at, evidenceOf, seeds, tallyCells, worstError} from './helpers.ts';

const sounding = (cell, count) => ({location: cell, result: 'sounding', count, use: {weapon: 'sonar', cell}});
const soundings = (text) =>
	(text.match(/\w+ \d/g) ?? []).map((one) => sounding(at(one.slice(0, -2)), Number(one.at(-1))));

test.each([
	['C3,C4,D3,G7,H7,H8', '', 10_558_813_346, 1_042_758_844, 2_782_157_374],
	['', 'E5 0', 8_720_548_176, 866_706_108, 0],
	['', 'E5 3', 6_687_830_936, 480_032_636, 2_285_737_660],
	['', 'C3 2, G7 3', 1_318_454_648, 81_201_020, 219_823_100],
	['C7,C8,D8', 'C3 2, G7 3, H3 1', 120_742_080, 8_825_784, 22_281_422],
])('islands "%s" and sonars "%s" leave the known numbers of layouts', (islands, sonars, ...known) => {
	const rules = parseRules({...modes.arsenal, islands: parseIslands(islands)});
	const {layouts, counts} = ask('odds', {rules, shots: soundings(sonars)});
	expect([layouts, counts[0], counts[44]]).toEqual(known);
});

/** The positions of a random game with an island and up to three sonars, the last of which may lie. */
function* positionsWithSonar(seed) {
	const {rules: plain, layouts: all, random} = randomCase(seed);
	const truth = all[random(all.length)];
	const cells = allLocations(plain);
	const island = cells.findLastIndex((_, cell) => !truth.flat().includes(cell));
	const rules = parseRules({...plain, islands: [cells[island]]});
	let fitting = all.filter((layout) => !layout.flat().includes(island));
	let shots = [];
	for (const shot of answersOf(rules, truth, random, false).slice(0, 9)) {
		if (random(3) === 0 && shots.filter(({use}) => use).length < 3) {
			const aim = cells[random(cells.length)];
			const fired = shots.filter(({use}) => !use).map(({location}) => cellIndex(rules, location));
			const heard = (layout) =>
				layout.flat().filter((cell) => touches(cells[cell], aim) && !fired.includes(cell)).length;
			const told = heard(truth) + (random(8) === 0 ? 1 : 0);
			shots = [...shots, sounding(aim, told)];
			fitting = fitting.filter((layout) => heard(layout) === told);
		}

		shots = [...shots, shot];
		fitting = fitting.filter(couldAnswer({rules, shots: shots.filter(({use}) => !use)}));
		yield [{rules, shots}, fitting];
	}
}

test('each exact method, and the search for a layout, agrees with brute force under any small rules', () => {
	const sweep = new SweepCounter(100_000);
	for (const [evidence, fitting] of seeds(30).flatMap((seed) => [...positionsWithSonar(`sonar ${seed}`)])) {
		const truth = tallyCells(evidence.rules, fitting);
		expect(ask('odds', evidence)).toMatchObject(truth);
		const position = readPosition(evidence);
		const constraints = constraintsOf(position);
		expect(constraints ? searchLayouts(constraints, 1e9) : 'none').toBe(
			fitting.length > 0 ? 'found' : 'none',
		);
		if (constraints) {
			expect(oddsOf(position, countsOf(constraints, sweep.count(constraints), true))).toMatchObject(truth);
		}
	}
});

test('an estimate honours the sonars', () => {
	const rules = rulesOf(8, 8, '4,3,3,2', {apart: true});
	const evidence = {rules, shots: [...soundings('B2 3, F6 1, B7 0'), ...evidenceOf(rules, 'C3 hit').shots]};
	const position = readPosition(evidence);
	const exact = ask('odds', evidence);
	expect(exact.exact).toBe(true);
	const {chances} = oddsOf(position, estimate(position, constraintsOf(position), 12));
	expect(worstError(chances, exact.chances)).toBeLessThan(0.02);
});
