import {expect, test} from 'vitest';
import {modes} from '../../source/engine/rules/modes.ts';
import {adjustmentOf} from '../../source/solver/coach/luck.ts';
import {PositionAnalyzer} from '../../source/solver/position-analyzer.ts';
import {ask, randomGame} from './helpers.ts';

test('in fog all is luck but the repeats', () => {
	const rules = modes.fog;
	const {shots} = randomGame(rules, 'fog');
	const repeats = shots.length - new Set(shots.map(({location}) => JSON.stringify(location))).size;
	expect(repeats).toBeGreaterThan(0);
	expect(ask('adjust', {rules, shots}).adjustedShots).toBeCloseTo((5 * 26) / 6 + repeats, 9);
});

test('a review adjusts a finished game as the job does, and no other', () => {
	const rules = modes['classic-6'];
	const game = {rules, ...randomGame(rules, 'finished')};
	const adjusted = ask('adjust', game, new PositionAnalyzer());
	expect(adjusted.adjustedShots).toBe(game.shots.length + adjusted.luckInShots);
	expect(ask('review', game)).toMatchObject({finished: true, ...adjusted});
	expect(ask('review', {...game, shots: game.shots.slice(0, -1)})).toMatchObject({
		finished: false,
		adjustedShots: undefined,
		luckInShots: undefined,
	});
});

test('no score without luck is more than firing at every cell takes, with its repeats', () => {
	const rules = modes['classic-6'];
	const spare = Array.from({length: 30}, (_, seed) => {
		const game = {rules, ...randomGame(rules, `bounds ${seed}`)};
		const repeats = game.shots.filter(({result}) => result === 'repeat').length;
		const {adjustedShots, luckInShots} = ask('adjust', game);
		expect(adjustedShots).toBe(game.shots.length + luckInShots);
		return 36 + repeats - adjustedShots;
	});
	expect(Math.min(...spare)).toBe(0);
});

test('no score without luck is less than the cells of the fleet', () => {
	const rules = modes['classic-6'];
	expect(adjustmentOf({rules, ...randomGame(rules, 'least')}, -100).adjustedShots).toBe(9);
});
