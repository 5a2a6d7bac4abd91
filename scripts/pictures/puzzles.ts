import {setTimeout as sleep} from 'node:timers/promises';
import {keys} from '../harness/emulator.ts';
import type {PtyProcess} from '../harness/game-process.ts';
import {choose} from '../harness/menus.ts';
import type {Route} from './route.ts';

/** Presses the hint key through whole hints: the region, the reason and the move. */
async function takeHints(game: PtyProcess, from: number, to: number): Promise<void> {
	for (let hint = from + 1; hint <= to && !game.text.includes('SOLVED'); hint++) {
		game.type('ttt');
		await game.shows(new RegExp(`Hints ${hint}\\b|SOLVED`));
	}

	await sleep(200);
}

export const puzzleRoutes: Readonly<Record<string, readonly [words: string, route: Route]>> = {
	puzzle: [
		'puzzle --level hard --board 10x10 --seed reef',
		async (game, take): Promise<void> => {
			await take('puzzle-start');
			await takeHints(game, 0, 20);
			game.type('tt');
			await game.shows('makes');
			await take('puzzle');
			game.type('j9sj10si8s');
			await take('puzzle-broken');
			game.type('uuu?\t');
			await take('puzzle-help');
			game.type('q');
			await game.shows('Hints');
			await takeHints(game, 20, 200);
			await sleep(1200);
			await take('puzzle-solved');
		},
	],
	'large-puzzle': [
		'puzzle --board 15x15 --seed reef',
		async (game, take): Promise<void> => {
			await takeHints(game, 0, 12);
			game.type('tt');
			await take('large-puzzle');
		},
	],
	'daily-puzzle': [
		'',
		async (game, take): Promise<void> => {
			await choose(game, 'Practice', 'Puzzles');
			await game.shows('Choose a board');
			game.type(keys.right);
			await take('choose-puzzle');
			game.type('qq');
			await choose(game, 'Daily');
			await game.shows('Puzzle waiting');
			await take('daily-menu');
			await choose(game, 'Puzzle');
			await game.shows('Hints');
			await takeHints(game, 0, 200);
			await sleep(1200);
			await take('daily-puzzle');
		},
	],
};
