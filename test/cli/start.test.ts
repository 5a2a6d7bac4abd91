import fs from 'node:fs';
import path from 'node:path';
import {describe, expect, onTestFinished, test} from 'vitest';
import {keys} from '../../scripts/harness/emulator.ts';
import {PtyProcess} from '../../scripts/harness/game-process.ts';
import {choose} from '../../scripts/harness/menus.ts';
import {filesIn, scratch} from '../helpers/scratch.ts';

/** A home folder with a copy of the built game in it. */
function install() {
	const home = scratch();
	const dist = path.join(home, 'dist');
	fs.cpSync('dist', dist, {recursive: true});
	const start = (environment = {}) => {
		const game = new PtyProcess(process.execPath, [path.join(dist, 'cli.js')], {home, environment});
		onTestFinished(() => game.kill());
		return game;
	};

	return {
		home,
		dist,
		start,
		keptCode: () => filesIn(home, /compiled-code$/),
		async showsMenu(entry = 'New game', environment = {}) {
			const game = start(environment);
			await game.shows(entry);
			game.type(keys.ctrlC);
			expect((await game.exited).exitCode).toBe(0);
		},
	};
}

describe('the compiled code that a start keeps', () => {
	test('is used by the next start, and made again if it is damaged or cut short', async () => {
		const {keptCode, showsMenu} = install();
		await showsMenu();
		const [file] = keptCode();
		fs.utimesSync(file, 1, 1);
		await showsMenu();
		expect(fs.statSync(file).mtimeMs).toBe(1000);

		const sound = fs.readFileSync(file);
		for (const damaged of [Buffer.from(sound).fill(0xff, 5000, 50_000), sound.subarray(0, 2)]) {
			fs.writeFileSync(file, damaged);
			await showsMenu();
			expect(fs.readFileSync(file).equals(damaged)).toBe(false);
		}
	});

	test('is not run for another program of the same length', async () => {
		const {dist, showsMenu} = install();
		await showsMenu();
		const program = path.join(dist, 'program.js');
		fs.writeFileSync(program, fs.readFileSync(program, 'utf8').replaceAll('Quit"', 'Exit"'));
		await showsMenu('Exit');
	});

	test('is done without where it cannot be written', async () => {
		const {home, keptCode, showsMenu} = install();
		for (const name of ['.cache', 'Library']) {
			fs.writeFileSync(path.join(home, name), 'a file in the way');
		}

		await showsMenu('New game', {BATTLESHIP_DATA_DIR: 'data'});
		expect(keptCode()).toEqual([]);
	});
});

test('a local game needs none of its installed files once it has started', async () => {
	const {dist, start} = install();
	const game = start();
	await game.shows('New game');
	fs.rmSync(dist, {recursive: true});
	await choose(game, 'New game', 'classic-6');
	await game.shows('Enemy waters');
	game.type('oy');
	await game.shows(/\d% +Target/);
});
