import fs from 'node:fs';
import path from 'node:path';
import {expect, onTestFinished, test} from 'vitest';
import {timeProgram} from '../../scripts/bench/stopwatch.ts';
import {writeGames} from '../../scripts/harness/fill-folder.ts';
import {builtGame, startGame} from '../../scripts/harness/game-process.ts';
import {choose} from '../../scripts/harness/menus.ts';
import {pipeGame} from '../../scripts/harness/piped-process.ts';
import {scratch} from '../helpers/scratch.ts';
import {builtServer} from '../helpers/server.ts';

const games = 150;

/** A folder whose games fill several pages, and an environment in which all work seems to take long. */
function slowFolder() {
	const home = scratch();
	writeGames(path.join(home, 'data'), games, 60);
	fs.writeFileSync(path.join(home, 'slow.cjs'), 'let now = Date.now(); Date.now = () => (now += 300);');
	return {home, environment: {NODE_OPTIONS: '--require ./slow.cjs'}};
}

async function atTerminal({home, environment}, command, wanted) {
	const words = [process.execPath, builtGame, '--data-dir', 'data', ...command.split(' ')];
	const {stopwatch, exited} = timeProgram(words, home, environment);
	await stopwatch.until(wanted);
	await exited;
}

test('an export lists each game once, and its bar goes to a terminal but never to a pipe or the file', async () => {
	const place = slowFolder();
	const {home, environment} = place;
	await builtServer(home, {environment});
	const piped = await pipeGame(['--data-dir', 'data', 'admin', 'export', 'games'], home, environment).run();
	const ids = piped.stdout.match(/^game\d+(?=,)/gm);
	expect([piped.stderr, ids.length, new Set(ids).size]).toEqual(['', games, games]);

	await atTerminal(
		place,
		'admin export games --output games.csv',
		/Exporting \[#+\.+\] \d\d%.*Exporting \[#{30}\] 100%/s,
	);
	expect(fs.readFileSync(path.join(home, 'games.csv'), 'utf8')).toBe(piped.stdout);
	await atTerminal(place, 'admin backup copy', /Copying \[#{30}\] 100%.*\nCopied \d+ files/s);
	await atTerminal(place, 'admin erase game7 --yes', /Erasing from the games \[#{30}\] 100%/);
});

test('a screen shows a bar while it waits for a rebuild', async () => {
	const {home, environment} = slowFolder();
	// Every tenth game is slow to read, so that frames are drawn amid the rebuild however fast the machine is.
	fs.appendFileSync(
		path.join(home, 'slow.cjs'),
		`const fs = require('fs'), {readFileSync} = fs;
		fs.readFileSync = (file, ...rest) => {
			if (/finished.*game\\d*0\\.json/.test(file)) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 11);
			return readFileSync(file, ...rest);
		};`,
	);
	const screen = startGame(['--data-dir', 'data'], {home, environment});
	onTestFinished(() => screen.kill());
	await screen.shows((text) => screen.received.includes('Counting the games…') && !text.includes('Counting'));
	await choose(screen, 'High scores');
	await screen.shows((text) => text.includes('Top ten') && !text.includes('Rebuilding'));
	expect(screen.received).toContain('Rebuilding the tables…');
});

test('a rebuild shows its bar before the scores', async () => {
	await atTerminal(slowFolder(), 'scores', /Rebuilding the tables \[#{30}\] 100%.*\nRank +Shots/s);
	const {home, environment} = slowFolder();
	expect((await pipeGame(['--data-dir', 'data', 'scores'], home, environment).run()).stderr).toBe('');
});
