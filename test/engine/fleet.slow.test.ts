import {expect, test} from 'vitest';
import {check, deploy} from '../../source/engine/fleet/fleet.ts';
import {seededRandom} from '../../source/engine/random/random.ts';
import {modes} from '../../source/engine/rules/modes.ts';

test.each([
	['classic-6', 60_000, 53_624, 8126, {row: 2, column: 2}, 16_780],
	['classic-8', 15_000, 1_142_253_520, 168_035_616, {row: 3, column: 3}, 365_992_788],
	['valencia', 15_000, 30_093_975_536, 2_407_483_864, {row: 4, column: 4}, 6_428_054_040],
	['fog', 15_000, 6_375_600, 1_275_120, {row: 2, column: 2}, 1_275_120],
])(
	'deploy covers cells of %s as often as the exact counts say',
	(name, draws, layouts, corner, centre, middle) => {
		const random = seededRandom('uniform');
		const fleets = Array.from({length: draws}, () => deploy(modes[name], random));
		for (const [cell, covering] of [
			[{row: 0, column: 0}, corner],
			[centre, middle],
		]) {
			const chance = covering / layouts;
			const seen = fleets.filter((fleet) => check(fleet, cell) !== undefined).length / draws;
			expect(Math.abs(seen - chance)).toBeLessThan(3.5 * Math.sqrt((chance * (1 - chance)) / draws));
		}
	},
);
