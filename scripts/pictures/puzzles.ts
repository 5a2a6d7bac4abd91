import {setTimeout as sleep} from 'node:timers/promises';
import {keys} from '../harness/emulator.ts';
import type {PtyProcess} from '../harness/game-process.ts';
import {choose} from '../harness/menus.ts';
import type {Route} from './route.ts';

/** Takes whole hints, until so many have been counted or the puzzle is solved. */
async function takeHints(game: PtyProcess, most = Number.POSITIVE_INFINITY): Promise<void> {
	const counted = (): number => Number(/Hints (\d+)/.exec(game.text)?.[1] ?? 0);
	const isSolved = (): boolean => game.text.includes('SOLVED');
	for (let before = counted(); before < most && !isSolved(); before = counted()) {
		game.type('ttt');
		await game.shows(() => counted() > before || isSolved());
	}

	await sleep(200);
}

export const puzzleRoutes: Readonly<Record<string, readonly [words: string, route: Route]>> = {
	puzzle: [
		'puzzle --level hard --board 10x10 --seed reef',
		async (game, take): Promise<void> => {
			await take('puzzle-start');
			await takeHints(game, 12);
			game.type('tt');
			await game.shows('makes');
			await take('puzzle');
			game.type('j9sj10si8s');
			await take('puzzle-broken');
			game.type('uuu?\t');
			await take('puzzle-help');
			game.type('q');
			await game.shows('Hints');
			await takeHints(game);
			await sleep(1200);
			await take('puzzle-solved');
		},
	],
	supposition: [
		'puzzle --level expert --seed b',
		async (game, take): Promise<void> => {
			for (let hints = 1; !/If\s+[A-H]\d\s+were/.test(game.text); hints++) {
				game.type(hints === 1 ? 'tt' : 'ttt');
				await game.shows(new RegExp(`Hints ${hints}\\b`));
				await sleep(200);
			}

			await take('supposition');
		},
	],
	'large-puzzle': [
		'puzzle --board 15x15 --seed reef',
		async (game, take): Promise<void> => {
			await takeHints(game, 12);
			game.type('tt');
			await take('large-puzzle');
		},
	],
	'daily-puzzle': [
		'',
		async (game, take): Promise<void> => {
			await choose(game, 'Settings', 'Puzzles');
			await game.shows('Fill water');
			await take('puzzle-settings');
			game.type('qq');
			await choose(game, 'New game', 'Puzzles');
			await game.shows('Choose a board');
			game.type(keys.right);
			await take('choose-puzzle');
			game.type('qq');
			await choose(game, 'Daily');
			await game.shows('Puzzle waiting');
			await take('daily-menu');
			await choose(game, 'Puzzle');
			await game.shows('Hints');
			await takeHints(game);
			await sleep(1200);
			await take('daily-puzzle');
		},
	],
};
