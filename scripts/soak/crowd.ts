import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import {seededRandom} from '../../source/engine/random/random.ts';
import {everyCell, shuffled} from '../harness/fleets.ts';
import {inScratch, pipeGame} from '../harness/piped-process.ts';
import {StoredGames} from './stored.ts';

/** Many processes finish games into one folder at the same moment. */
export function soakCrowd(processes: number, waves: number, seed: string): Promise<string> {
	return inScratch(async (home) => {
		const random = seededRandom(seed);
		const guesses: number[] = [];
		for (let wave = 0; wave < waves; wave++) {
			const games = Array.from({length: processes}, () =>
				pipeGame(['--data-dir', 'data', 'play', '--mode', 'classic-6'], home),
			);
			await Promise.all(games.map((game) => game.prints(/Fired 0/)));
			const results = await Promise.all(
				games.map((game) => game.run(shuffled(everyCell('classic-6'), random).join('\n'))),
			);
			for (const {stdout, stderr} of results) {
				assert.match(stdout, /^Rank: (\d+ in classic-6|outside the top 100)$/m, stdout + stderr);
				guesses.push(Number(/^Guesses: (\d+)$/m.exec(stdout)?.[1]));
			}
		}

		const sheet = fs.readFileSync(path.join(home, 'data/topTenScores.txt'), 'utf8');
		const stored = new StoredGames(home);
		const top = stored.scores.rankings(undefined).flatMap(({ranking}) => ranking.top.map(({shots}) => shots));
		stored.assertScoredOnce();
		assert.equal(stored.finished('local').length, processes * waves);
		assert.deepEqual(top, guesses.sort((a, b) => a - b).slice(0, 10));
		assert.deepEqual(
			[...sheet.matchAll(/^ +\d+ +(\d+) /gm)].map(([, shots]) => Number(shots)),
			top,
		);
		return `${processes} processes at once, ${waves} times: all ${guesses.length} games were counted`;
	});
}
