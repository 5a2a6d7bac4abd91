import {expect, test} from 'vitest';
import {cellsOf, deploy, layoutProblem} from '../../source/engine/fleet/fleet.ts';
import {cellIndex} from '../../source/engine/location.ts';
import {seededRandom} from '../../source/engine/random/random.ts';
import {modes} from '../../source/engine/rules/modes.ts';
import {finish} from '../../source/engine/task.ts';
import {deal} from '../../source/solver/dealing/deal.ts';
import {legalLayouts, randomRules, rulesOf} from './brute-force.ts';
import {tallyCells} from './helpers.ts';

test.each([...new Array(40).keys()])('random rules deal uniformly, or have no layout: %i', (seed) => {
	const random = seededRandom(`deal ${seed}`);
	const rules = randomRules(random);
	const layouts = legalLayouts(rules);
	const dealt = finish(deal(rules, 'any'));
	if (layouts.length === 0) {
		expect(dealt.refused).toContain('cannot fit');
		return;
	}

	const draws = 1500;
	const fleets = [dealt, ...Array.from({length: draws - 1}, () => deploy(rules, random))];
	expect(fleets.filter((fleet) => layoutProblem(rules, fleet))).toEqual([]);
	for (const ship of rules.fleet.keys()) {
		const seen = tallyCells(
			rules,
			fleets.map((fleet) => [cellsOf(fleet[ship]).map((cell) => cellIndex(rules, cell))]),
		);
		const truth = tallyCells(
			rules,
			layouts.map((layout) => [layout[ship]]),
		);
		for (const [cell, count] of truth.counts.entries()) {
			const chance = count / layouts.length;
			expect(Math.abs(seen.counts[cell] / draws - chance)).toBeLessThanOrEqual(
				4.5 * Math.sqrt((chance * (1 - chance)) / draws),
			);
		}
	}
});

test('sea-battle covers a corner and the cell inside it as often as the exact count says', () => {
	const rules = modes['sea-battle'];
	const random = seededRandom('uniform');
	const draws = 4000;
	const fleets = Array.from({length: draws}, () => deploy(rules, random));
	const {counts} = tallyCells(
		rules,
		fleets.map((fleet) => fleet.map((ship) => cellsOf(ship).map((cell) => cellIndex(rules, cell)))),
	);
	const shareOf = (cells) => cells.reduce((sum, cell) => sum + counts[cell], 0) / (cells.length * draws);
	expect(Math.abs(shareOf([0, 9, 90, 99]) - 0.236_31)).toBeLessThan(0.012);
	expect(Math.abs(shareOf([11, 18, 81, 88]) - 0.147_66)).toBeLessThan(0.012);
});

const apart = {apart: true};

test('a crowded fleet deals, and the job gives what `deploy` gives for its seed', () => {
	for (const rules of [rulesOf(10, 10, '5,4,4,3,3,3,2,2,2,2', apart), modes.valencia]) {
		const fleet = finish(deal(rules, 'crowded'));
		expect(layoutProblem(rules, fleet)).toBeUndefined();
		expect(fleet).toEqual(deploy(rules, seededRandom('crowded')));
	}
});
