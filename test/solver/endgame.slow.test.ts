import {expect, test} from 'vitest';
import {finish} from '../../source/engine/task.ts';
import {playOut} from '../../source/solver/players/self-play.ts';
import {PositionAnalyzer} from '../../source/solver/position-analyzer.ts';
import {everyFleet, rulesOf} from './brute-force.ts';

test.each(['2,1', '3,1,1'])(
	'over every layout of %s kept apart, the admiral needs fewer shots than greedy',
	(fleet) => {
		const rules = rulesOf(4, 5, fleet, {apart: true, sinking: 'wreck'});
		const analyzer = new PositionAnalyzer();
		const fleets = everyFleet(rules);
		const totalShots = (level) =>
			fleets.reduce((sum, ships) => sum + finish(playOut(analyzer, rules, ships, level, () => 0)).length, 0);
		expect(totalShots('admiral')).toBeLessThan(totalShots('greedy'));
	},
);
