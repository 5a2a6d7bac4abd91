import {describe, expect, test} from 'vitest';
import {cellsOf, deploy, layoutProblem} from '../../source/engine/fleet/fleet.ts';
import {includesLocation} from '../../source/engine/location.ts';
import {seededRandom} from '../../source/engine/random/random.ts';
import {type Level, levels} from '../../source/engine/rules/levels.ts';
import {modes} from '../../source/engine/rules/modes.ts';
import type {Rules} from '../../source/engine/rules/rules.ts';
import {finish} from '../../source/engine/task.ts';
import {playOut, playSeries} from '../../source/solver/players/self-play.ts';
import {PositionAnalyzer} from '../../source/solver/position-analyzer.ts';
import {testWholeGames} from './player-checks.ts';

const analyzer = new PositionAnalyzer();
const small = modes['classic-6'];
const large = modes['classic-10'];

describe.each(levels)('%s', (level) => {
	testWholeGames(level, Object.values(modes));

	test('fires the same shots, whatever is cached, until a moved ship changes an answer', () => {
		const random = seededRandom('moved');
		const fleet = deploy(large, random);
		const shots = finish(playOut(analyzer, large, fleet, level, seededRandom('ties')));
		const firstHits = fleet.map((ship) =>
			shots.findIndex((shot) => includesLocation(cellsOf(ship), shot.location)),
		);
		const last = firstHits.indexOf(Math.max(...firstHits));
		const fired = shots.slice(0, Math.min(30, firstHits[last] as number)).map((shot) => shot.location);
		const moved = Array.from({length: 2000}, () => deploy(large, random)[last])
			.flatMap((ship) =>
				ship && !cellsOf(ship).some((cell) => includesLocation(fired, cell)) ? [fleet.with(last, ship)] : [],
			)
			.find((other) => !layoutProblem(large, other));

		expect(moved).toBeDefined();
		const again = finish(playOut(new PositionAnalyzer(), large, moved, level, seededRandom('ties')));
		expect(again.slice(0, fired.length).map((shot) => shot.location)).toEqual(fired);
		expect(fired.length).toBeGreaterThan(10);
		expect(again).not.toEqual(shots);
	});
});

function meanShots(rules: Rules, level: Level, games: number): number {
	const lengths = finish(playSeries(analyzer, {rules, level, seed: 'strength', first: 0, games}));
	return lengths.reduce((sum, length) => sum + length) / games;
}

test('mean shots are in range', () => {
	const cadet = meanShots(large, 'cadet', 300);
	const captain = meanShots(large, 'captain', 300);
	expect(cadet).toBeGreaterThan(58);
	expect(cadet).toBeLessThan(67);
	expect(captain).toBeGreaterThan(49);
	expect(captain).toBeLessThan(54);

	// Three standard errors from the exact player's known mean. The large board needs too many games.
	expect(Math.abs(meanShots(small, 'greedy', 600) - 17.83)).toBeLessThan(0.4);
	expect(meanShots(small, 'admiral', 600)).toBeLessThan(17.83 + 0.4);
});
