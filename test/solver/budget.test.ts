import {expect, test} from 'vitest';
import {modes} from '../../source/engine/rules/modes.ts';
import {BudgetedCounter, gameBudget} from '../../source/solver/counting/budgeted-counter.ts';
import {LayoutCounter} from '../../source/solver/counting/layout-counter.ts';
import {readPosition} from '../../source/solver/position/position.ts';
import {PositionAnalyzer} from '../../source/solver/position-analyzer.ts';
import {rulesOf} from './brute-force.ts';
import {ask, randomGame} from './helpers.ts';

const rules = rulesOf(5, 5, '3,2', {sinking: 'silent'});
const game = {rules, ...randomGame(rules, 'budget')};

/** Counts truly, but charges three quarters of a game's whole budget each time. */
function costlyCounter() {
	const real = new LayoutCounter();
	const counter = {
		charged: 0,
		layoutCounts(position, meter) {
			counter.charged += meter ? 1 : 0;
			meter?.add('hitGraphEdge', 0.75 * gameBudget.oneBatch);
			return real.layoutCounts(position);
		},
	};
	return counter;
}

test('a game within its budget is exact, and is not called rough', () => {
	const review = ask('review', game);
	expect(new Set(review.shots.map(({odds}) => odds.exact))).toEqual(new Set([true]));
	expect(review).not.toHaveProperty('isRough');
	expect(ask('adjust', game)).not.toHaveProperty('isRough');
});

test('past its budget a game gets rougher figures that say so, the same in a review as in its score', () => {
	const counter = costlyCounter();
	const analyzer = new PositionAnalyzer(counter);
	const adjusted = ask('adjust', game, analyzer);
	expect(counter.charged).toBe(1);
	expect(adjusted.isRough).toBe(true);
	expect(Math.abs(adjusted.adjustedShots - ask('adjust', game).adjustedShots)).toBeLessThan(1);

	const review = ask('review', game, analyzer);
	expect(review).toMatchObject(adjusted);
	expect([review.shots[0].odds.exact, review.shots[5].odds.exact]).toEqual([true, false]);
	expect(counter.charged).toBe(2);
	expect(ask('par', game, analyzer).isRough).toBe(true);
});

test('a position keeps its odds after the budget has run out', () => {
	const counter = new BudgetedCounter(costlyCounter());
	const isExactAfter = (fired) =>
		counter.layoutCounts(readPosition({rules, shots: game.shots.slice(0, fired)})).exact;
	expect([0, 1, 0].map(isExactAfter)).toEqual([true, false, true]);
});

test('a mode is never rough, whatever it costs', () => {
	const played = {rules: modes.fog, ...randomGame(modes.fog, 'budget')};
	expect(ask('review', played, new PositionAnalyzer(costlyCounter()))).toEqual(ask('review', played));
});
