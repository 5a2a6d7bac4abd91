import {spawnSync} from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import {describe, expect, test} from 'vitest';
import {testWith} from '../../helpers/programs.ts';
import {home} from '../../helpers/scratch.ts';
import {arena, steady} from './helpers.ts';

test.each([
	[`throw new Error('oops \\x1b[2J')`, /exited with code 1\n.*\| Error: oops\n/s],
	['process.exit(0)', /exited with code 0/],
	[`console.log('Fire at G1'); await hang()`, /illegal shot: G1 is off the board/],
	[`console.log('Fire at will'); await hang()`, /illegal shot: "will" is not a cell/],
	[`await sweep(() => console.log('Fire at A1'))`, /illegal shot: A1 for the second time/],
	[`for (;;) { process.stdout.write('x'.repeat(50000)); await sleep(1) }`, /too much output/],
	[`for (;;) { console.error('x'.repeat(50000)); await sleep(1) }`, /too much output/],
	[
		`console.log('Fire at A1'); await read(); process.stdout.write('Fire at A2'); await hang()`,
		/ran out of time \(--move-time 0\.5\), after printing "Fire at A2"/,
	],
	[
		`console.log('Fire at A1'); await read(); process.stdout.write('A2\\nResult? '); await hang()`,
		/after printing "A2"; a shot is a whole line, such as "Fire at A1"/,
	],
])('%s forfeits one game, and is started again', async (fault, cause) => {
	const flaky = `if (!fs.existsSync('failed')) { fs.writeFileSync('failed', ''); ${fault} } ${steady}`;
	const {code, rows, stderr} = await arena({flaky}).play('--games 2 --seed s --move-time 0.5');
	expect([code, rows.flaky.forfeits]).toEqual([0, 1]);
	// Of two games, the longer is a standard error above the mean.
	expect(rows.flaky.mean + rows.flaky.standardError).toBe(36);
	expect(stderr).toMatch(/^flaky forfeited 1 of 2 games:\n {2}Game 1: it /);
	expect(stderr).toMatch(cause);
});

test('bots that always fail are given up, and the others play on', async () => {
	const wild = `console.log('Fire at Z9')`;
	const {rows, stderr} = await arena({wild, steady}).play('--games 200 --bot', 'gone=no-such-program');
	expect(rows).toMatchObject({
		steady: {forfeits: 0},
		wild: {games: 200, mean: 36, forfeits: 200},
		gone: {games: 200, mean: 36, forfeits: 200},
	});
	expect(stderr).toMatch(/wild .* given up after game 5:.*gone .* given up after game 3:.*no-such-program/s);
});

test('--game-time ends a game whose shots are each in time', async () => {
	const slow = `await sweep(async (cell) => { await sleep(100); console.log('Fire at ' + cell) })`;
	const {rows, stderr} = await arena({slow}).play('--games 1 --game-time 0.3');
	expect([rows.slow.forfeits, stderr]).toEqual([
		1,
		expect.stringContaining('ran out of time (--game-time 0.3)'),
	]);
});

describe.skipIf(process.platform === 'win32')('no process is left behind', () => {
	const test = testWith('ps');
	const stubborn = (detached) => `
		process.on('SIGTERM', () => {});
		const child = spawn('sh', ['-c', 'trap "" TERM; exec sleep 60'], {stdio: 'inherit', detached: ${detached}});
		fs.appendFileSync('pids', process.pid + ' ' + child.pid + ' ');`;
	const pidsIn = (place) => place.read('pids').trim().split(' ');
	const running = (place) =>
		spawnSync('ps', ['-o', 'stat=', '-p', pidsIn(place).join()], {encoding: 'utf8'}).stdout.match(
			/^\s*[^Z\s]/gm,
		);

	testWith('ps').each([
		['a crash', `${stubborn(false)} process.exit(1)`],
		['the last game', `${stubborn(false)} await sweep(); console.log('GAME OVER'); await hang()`],
		['a forfeit', `${stubborn(process.platform === 'linux')} console.log('Fire at Z9'); await hang()`],
	])('after %s', async (_, bot) => {
		const place = arena({bot});
		await place.play('--games 1');
		expect(pidsIn(place)).toHaveLength(2);
		await expect.poll(() => running(place)).toBeNull();
	});

	testWith('ps').each([
		['SIGINT', 130],
		['SIGTERM', 143],
		['SIGKILL', null],
	])('after %s', async (signal, code) => {
		const place = arena({
			bot: `${stubborn(signal !== 'SIGKILL' && process.platform === 'linux')} await hang()`,
		});
		const game = place.start('--move-time 60');
		await expect.poll(() => running(place), {timeout: 20_000}).toHaveLength(2);
		expect(await game.kill(signal)).toEqual({code, stdout: '', stderr: ''});
		await expect.poll(() => running(place)).toBeNull();
		expect(pidsIn(place)).toHaveLength(2);
	});

	testWith('ps')('after Ctrl+C at a terminal, where the bar stays short of its end', async () => {
		const game = home();
		const screen = game.pty(['simulate', '--bot', 'idle=echo $$ > pids; exec sleep 60']);
		const place = {read: (file) => fs.readFileSync(path.join(game.folder, file), 'utf8')};
		await expect.poll(() => running(place), {timeout: 20_000}).toHaveLength(1);
		screen.type('\u0003');
		expect((await screen.exited).exitCode).toBe(130);
		expect(screen.text).not.toContain('100%');
		await expect.poll(() => running(place)).toBeNull();
	});

	test('when nobody reads the results', async () => {
		const place = arena({bot: stubborn(false) + steady});
		const game = place.start('--games 2 --seed s');
		game.child.stdout.destroy();
		expect(await game.finished).toMatchObject({code: 0, stderr: ''});
		await expect.poll(() => running(place)).toBeNull();
	});
});
