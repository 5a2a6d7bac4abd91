import {expect, test} from 'vitest';
import {modes} from '../../source/engine/rules/modes.ts';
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
