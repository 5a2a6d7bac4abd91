import {describe, expect, test} from 'vitest';
import {countLayouts} from '../../scripts/harness/odds.ts';
import {rulesFrom} from '../../source/cli/arguments/rule-options.ts';
import {namesakes} from '../../source/engine/game/shot.ts';
import {allLocations} from '../../source/engine/location.ts';
import {modes} from '../../source/engine/rules/modes.ts';
import {parseBoard, parseFleet} from '../../source/engine/rules/setup.ts';
import {parseShotList} from '../../source/features/assist/shot-import/list.ts';
import {constraintsOf} from '../../source/solver/counting/constraints.ts';
import {SweepCounter} from '../../source/solver/counting/sweep-counter.ts';
import {readPosition} from '../../source/solver/position/position.ts';
import {PositionAnalyzer} from '../../source/solver/position-analyzer.ts';
import cases from '../fixtures/rule-cases.json';
import {rulesOf} from './brute-force.ts';
import {evidenceOf, worstError} from './helpers.ts';

const analyzer = new PositionAnalyzer();
const sweepCounter = new SweepCounter(500_000);

describe('known answers', () => {
	test.each(cases)('position %# with $flags', ({flags, lines, chances}) => {
		const flag = (name) => new RegExp(`--${name} (\\S+)`).exec(flags)?.[1];
		const board = flag('board') && parseBoard(flag('board'));
		const fleet = flag('fleet') && parseFleet(flag('fleet'));
		const rules = rulesFrom({board, fleet, apart: flags.includes('--apart') || undefined}, flag('mode'));
		const odds = countLayouts(parseShotList(rules, lines).evidence);
		const allowed = flag('fleet') === '5,4,4,3,3,3,2,2,2,2' ? 0.02 : 0.01;
		expect(worstError(odds.chances, chances.flat())).toBeLessThan(odds.exact ? 0.000_01 : allowed);
		expect(odds.exact || lines.length < 40).toBe(true);
	});

	test('the sweep agrees with the known count of classic-6, and gives up when it has too few steps', () => {
		const constraints = constraintsOf(readPosition(evidenceOf(rulesOf(7, 7, '5,4,3,3,2', {apart: true}))));
		const classic = constraintsOf(readPosition(evidenceOf(rulesOf(6, 6, '4,3,2'))));
		expect(sweepCounter.count(classic).layouts).toBe(53_624);
		expect(new SweepCounter(1000).count(constraints)).toBeUndefined();
	});

	test('the sweep gives up at the same point, whatever it counted before', () => {
		const rules = rulesOf(7, 7, '4,3,2,1', {apart: true});
		const shots = allLocations(rules)
			.toReversed()
			.map((location) => ({location, result: 'miss'}));
		const outcomeBy = (counter, fired) => ({
			layouts: counter.count(constraintsOf(readPosition({rules, shots: shots.slice(0, fired)})))?.layouts,
			transitions: counter.transitionsMade,
		});
		const used = new SweepCounter(10_000);
		const outcomes = Array.from({length: 28}, (_, fired) => outcomeBy(used, fired));
		expect(outcomes).toEqual(outcomes.map((_, fired) => outcomeBy(new SweepCounter(10_000), fired)));
		expect(outcomes[1].layouts).toBeUndefined();
		expect(outcomes.at(-1).layouts).toBeGreaterThan(0);
	});

	test('past 2^53 the chances stay exact, and the counts are left out', () => {
		const odds = countLayouts(evidenceOf(rulesOf(15, 15, new Array(15).fill(1).join())));
		expect(odds).toMatchObject({
			exact: true,
			layouts: undefined,
			counts: undefined,
			best: {row: 0, column: 0},
		});
		expect(worstError(odds.chances, new Array(225).fill(15 / 225))).toBeLessThan(1e-10);
	});
});

test('an estimate is the same whatever came before it, and whichever namesake sank', () => {
	const rules = modes['sea-battle'];
	const sinking = (ship) => ({rules, shots: [{location: {row: 2, column: 3}, result: 'sunk', ship}]});
	const [first, second] = namesakes(rules, 9);
	const odds = countLayouts(sinking(first));
	expect(odds.exact).toBe(false);
	expect(analyzer.odds(readPosition(sinking(second)))).toEqual(odds);
});
