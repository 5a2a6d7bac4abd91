import {expect, test} from 'vitest';
import {seededRandom} from '../../../source/engine/random/random.ts';
import {ranksOf} from '../../../source/features/bots/ranks.ts';
import {summarize} from '../../../source/solver/players/simulate.ts';

const sample = (mean, standardError = 1, games = 100) => ({mean, standardError, games});

test.each([
	['near means', [sample(65), sample(66), sample(67.8)], [1, 1, 1]],
	['two groups', [sample(44), sample(45), sample(65), sample(66), sample(90)], [1, 1, 3, 3, 5]],
	['a chain of near means', [50, 52, 54, 57, 59, 61].map((mean) => sample(mean)), [1, 1, 1, 4, 4, 4]],
	['bots that forfeit everything', [sample(36, 0), sample(36, 0)], [1, 1]],
	['one game each', [sample(20, 0, 1), sample(30, 0, 1)], [1, 1]],
	['nobody', [], []],
])('the ranks of %s', (_, players, ranks) => {
	expect(ranksOf(players)).toEqual(ranks);
});

test.each([
	[6, 5],
	[6, 100],
	[30, 20],
])('%i equal players of %i games share a rank in at least 98 runs of 100', (players, games) => {
	const random = seededRandom('equals');
	const play = () => {
		const histogram = new Map();
		for (let game = 0; game < games; game++) {
			// The last of three ships that are found at random, which is as skewed as a weak bot's games.
			const shots = 1 + Math.max(random(100), random(100), random(100));
			histogram.set(shots, (histogram.get(shots) ?? 0) + 1);
		}

		return summarize('copy', histogram);
	};

	const runs = Array.from({length: 500}, () =>
		Array.from({length: players}, play).sort((a, b) => a.mean - b.mean),
	);
	expect(runs.filter((run) => ranksOf(run).at(-1) > 1).length).toBeLessThanOrEqual(10);
});
