import {expect, test} from 'vitest';
import {LayoutCounter} from '../../source/solver/counting/layout-counter.ts';
import {startJob} from '../../source/solver/jobs.ts';
import {PositionAnalyzer} from '../../source/solver/position-analyzer.ts';
import {rulesOf} from './brute-force.ts';
import {ask, randomGame} from './helpers.ts';

const rules = rulesOf(15, 15, '8,7,6,5,4,3,2,1,8,7,6,5,4,3,2', {sinking: 'silent'});

test('the largest game, with 1,000 repeats, is reviewed with few full counts, and says that it is rough', () => {
	const {fleet, shots} = randomGame(rules, 'largest');
	const repeats = new Array(1000).fill({location: shots[0].location, result: 'repeat'});
	const game = {rules, fleet, shots: shots.toSpliced(100, 0, ...repeats)};
	const real = new LayoutCounter();
	let fullCounts = 0;
	const analyzer = new PositionAnalyzer({
		layoutCounts(position, meter) {
			fullCounts++;
			return real.layoutCounts(position, meter);
		},
	});
	const review = ask('review', game, analyzer);
	expect(review).toMatchObject({isRough: true, finished: true, hits: 71});
	expect(fullCounts).toBeGreaterThan(0);
	expect(fullCounts).toBeLessThan(40);
	expect(
		review.shots.filter(
			({odds}) => !odds.possible || odds.chances.some((chance) => !(chance >= 0 && chance <= 1)),
		),
	).toEqual([]);
	expect(review).toMatchObject(ask('adjust', game));
});

test('the standard of the largest rules stops after a game or two', () => {
	const task = startJob(new PositionAnalyzer(), 'standard', {rules});
	// Five games would be due, so the progress tells how many were played.
	const done = Math.max(...task);
	expect(done).toBeGreaterThan(0);
	expect(done).toBeLessThan(0.6);
});
