import fs from 'node:fs';
import path from 'node:path';
import {expect, onTestFinished, test} from 'vitest';
import {keys} from '../../scripts/harness/emulator.ts';
import {builtGame, PtyProcess} from '../../scripts/harness/game-process.ts';
import {PipedProcess} from '../../scripts/harness/piped-process.ts';
import {testWith} from '../helpers/programs.ts';
import {home, scratch} from '../helpers/scratch.ts';
import {builtServer} from '../helpers/server.ts';

/** Runs a line of shell, in which `game` is the built game. */
function shell(line, input = '') {
	const words = ['-c', `game() { "$0" '${builtGame}' "$@"; }; ${line}`, process.execPath];
	const program = new PipedProcess('bash', words, scratch());
	onTestFinished(() => program.kill());
	return program.run(input);
}

testWith('bash')
	.skipIf(!fs.existsSync('/dev/full'))
	.each(['scores --json', 'odds', 'simulate --games 1 --mode classic-6', 'play', 'assist', '--help'])(
	'%s fails, and says so once, when its output cannot be written',
	async (command) => {
		expect(await shell(`game ${command} >/dev/full`)).toMatchObject({
			code: 1,
			stderr: 'Error: The output cannot be written: the disk is full\n',
		});
	},
);

testWith('bash')('output that only partly fits is a failure too', async () => {
	expect(await shell("printf '%1000s' >out; ulimit -f 1; game --help >>out")).toMatchObject({
		code: 1,
		stderr: 'Error: The output cannot be written: the file size limit was reached\n',
	});
});

test('a reader that has gone is no fault', async () => {
	const program = home().pipe('play');
	await program.prints(/BATTLESHIP/);
	program.child.stdout.destroy();
	program.child.stdin.write('b5\n');
	expect(await program.finished).toMatchObject({code: 0, stderr: ''});
});

testWith('bash').each(
	['play', 'assist', 'odds'].flatMap((command) => [`${command} 0>/dev/null`, `${command} <.`]),
)('%s fails with a sentence', async (command) => {
	const {code, stdout, stderr} = await shell(`game ${command}`);
	expect([code, stderr]).toEqual([1, expect.stringMatching(/^Error: The input cannot be read: [\w ]+\n$/)]);
	expect(stdout).not.toMatch(/layouts/i);
});

test.each(['play', 'play --plain'])(
	'%s fails with a sentence on a terminal that it may not read',
	async (command) => {
		const line = `'${process.execPath}' '${builtGame}' ${command} 0>/dev/tty`;
		const screen = new PtyProcess('sh', ['-c', line], {home: scratch()});
		onTestFinished(() => screen.kill());
		await screen.shows('Error: The input cannot be read');
		expect([(await screen.exited).exitCode, screen.isRestored]).toEqual([1, true]);
	},
);

test('a signal is heard once, and never raised again', async () => {
	const game = home();
	const hook = path.join(game.folder, 'hook.cjs');
	// As on Windows, where a signal that a process sends itself kills it outright.
	fs.writeFileSync(
		hook,
		'const {kill} = process; process.kill = (pid, signal) => kill(pid, signal === 0 ? 0 : "SIGKILL");',
	);
	const screen = game.pty('play', {environment: {NODE_OPTIONS: `-r ${hook}`}});
	await screen.shows('Enemy waters');
	screen.type('b5\r');
	await screen.shows('B5: ');
	expect([(await screen.kill('SIGINT')).exitCode, screen.isRestored]).toEqual([130, true]);
});

/** The environment in which the solver's workers, which take no data, never answer. */
function withStuckSolver(folder) {
	const hook = path.join(folder, 'hook.cjs');
	fs.writeFileSync(
		hook,
		'const {isMainThread, workerData} = require("worker_threads"); while (!isMainThread && !workerData);',
	);
	return {NODE_OPTIONS: `-r ${hook}`};
}

test('Ctrl+C does not wait for the solver, and shots typed ahead of it are saved', async () => {
	const game = home();
	const screen = game.pty('play --seed any', {environment: withStuckSolver(game.folder)});
	await screen.shows('Enemy waters');
	// The Enter after `t` waits for the best cell.
	screen.type(`b5\rt\rc6\r${keys.ctrlC}`);
	expect([(await screen.exited).exitCode, screen.isRestored]).toEqual([0, true]);
	await game.pty('resume').shows(/^(?=.*B5: )(?=.*C6: )/s);
});

test('Ctrl+C over SSH ends a plain game that is waiting for the solver', async () => {
	const folder = scratch();
	const server = await builtServer(folder, {environment: withStuckSolver(folder)});
	const screen = await server.screen('ada', undefined, {command: 'play --plain --seed any'});
	await screen.shows('Your shot:');
	screen.type('hint\r');
	await screen.shows('Your shot: hint');
	screen.type(keys.ctrlC);
	expect(await screen.exited).toBe(0);
});
