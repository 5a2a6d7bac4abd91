import fs from 'node:fs';
import path from 'node:path';
import {expect, onTestFinished, test} from 'vitest';
import {keys} from '../../scripts/harness/emulator.ts';
import {builtGame, PtyProcess} from '../../scripts/harness/game-process.ts';
import {choose} from '../../scripts/harness/menus.ts';
import {testWith} from '../helpers/programs.ts';
import {home} from '../helpers/scratch.ts';

test('a newcomer sinks a fleet with the arrows, quits in the next game, and resumes it', async () => {
	const game = home();
	const first = game.pty('', {environment: {CI: 'true'}});
	await choose(first, 'New game', 'classic-6');
	// From the middle to a corner, then up and down the board like a plough, all in one burst.
	const rows = [0, 1, 2, 3, 4, 5].map(
		(row) => `\r${`${row % 2 === 0 ? keys.right : keys.left}\r`.repeat(5)}`,
	);
	first.type((keys.up + keys.left).repeat(2) + rows.join(keys.down));
	await first.shows(/Guesses: \d+.*Efficiency: [\d.]+%.*Rank: 1 in Quick/s);

	first.type(`nc4\r${keys.ctrlC}`);
	expect([(await first.exited).exitCode, first.isRestored]).toEqual([0, true]);

	const second = game.pty('');
	await choose(second, 'Resume');
	expect(await second.shows('C4: ')).toMatch(/^(?=.*To beat +\d+)(?=.*Missiles +1 )/is);
});

function shell(game) {
	const bash = new PtyProcess('bash', ['--norc', '--noprofile', '-b'], {
		home: game.folder,
		environment: {PS1: '$ '},
	});
	onTestFinished(() => bash.kill());
	return bash;
}

const play = `'${process.execPath}' '${builtGame}' play`;

testWith('bash').each([
	['Quit', 'qq', 0],
	['Ctrl+C', keys.ctrlC, 0],
	['SIGTERM', 'SIGTERM', 143],
	['SIGHUP', 'SIGHUP', 129],
	['a crash', 'SIGURG', 1],
])('%s leaves the terminal as it was found', async (_, how, code) => {
	const game = home();
	fs.writeFileSync(
		path.join(game.folder, 'hook.cjs'),
		'require("fs").writeFileSync("pid", String(process.pid)); process.on("SIGURG", () => { throw new Error("boom") });',
	);
	const bash = shell(game);
	bash.type(
		`before=$(stty -g); NODE_OPTIONS='-r ./hook.cjs' ${play}; echo "code $? $([ "$before" = "$(stty -g)" ] && echo same)"\r`,
	);
	await bash.shows('Enemy waters');
	expect(bash.terminal.buffer.active.type).toBe('alternate');
	if (how.startsWith('SIG')) {
		process.kill(Number(fs.readFileSync(path.join(game.folder, 'pid'), 'utf8')), how);
	} else {
		bash.type(how);
	}

	await bash.shows(`code ${code} same`);
	// At its prompt, bash turns marked pastes on for itself.
	bash.type('exit\r');
	await bash.exited;
	expect(bash.isRestored).toBe(true);
});

testWith('bash')(
	'Ctrl+Z gives the terminal back, fg carries on, and kill ends a suspended game',
	async () => {
		const bash = shell(home());
		bash.type(`${play}\r`);
		await bash.shows('Enemy waters');
		bash.type(`d4${keys.ctrlZ}`);
		await bash.shows('Stopped');
		expect([bash.terminal.buffer.active.type, bash.terminal.modes.mouseTrackingMode]).toEqual([
			'normal',
			'none',
		]);
		bash.type('fg\r');
		await bash.shows('Target  D4');
		bash.type(keys.right);
		await bash.shows('Target  D5');
		bash.type(keys.ctrlZ);
		await bash.shows(/Stopped.*Stopped/s);
		bash.type('kill %1\r');
		await bash.shows('Terminated');
	},
);

test('the game follows a resize, and Ctrl+L repairs the screen', async () => {
	const screen = home().pty('play');
	await screen.shows('Enemy waters');
	screen.resize(120, 40);
	const large = await screen.shows((text) => text.split('\n').slice(24).join().includes('q menu'));
	expect(Math.max(...large.split('\n').map((line) => line.length))).toBeGreaterThan(100);
	screen.feed('\u001B[10;10Hnoise');
	await screen.shows('noise');
	screen.type(keys.ctrlL);
	await screen.shows((text) => text === large);
});

test.each([
	[{NO_COLOR: '1'}, /[[;]7m/, /\[[\d;]*(3[0-8]|4[0-8]|9\d)[;m]/],
	[{TERM: 'xterm'}, /[[;]44[;m]/, /8;[25];/],
	[{TERM: 'xterm-256color'}, /48;5;25[;m]/, /8;2;/],
	[{COLORTERM: 'truecolor'}, /38;2;0;0;0[;m]/, /8;5;16[;m]/],
	[{LANG: 'en_GB.ISO-8859-1'}, /Fleet.*-{10}/, /[^\p{ASCII}]/u],
])('with %j the output has %s and never %s', async (environment, wanted, unwanted) => {
	const screen = home().pty('play', {environment});
	await screen.shows('q menu');
	screen.type('oy');
	await screen.shows('Chance');
	expect(screen.received).toMatch(wanted);
	expect(screen.received).not.toMatch(unwanted);
});

test.each([
	['play --plain', {}],
	['', {TERM: 'dumb'}],
])('"%s" with %j is the plain game, with a prompt', async (words, environment) => {
	const screen = home().pty(words, {environment});
	await screen.shows('Your shot:');
	screen.type('b5\r');
	await screen.shows(/^B5: /m);
	expect(screen.received).not.toContain('\u001B');
});

test('a damaged file is named on screen, and again after the screen has gone', async () => {
	const game = home();
	fs.mkdirSync(path.join(game.data, 'players/local'), {recursive: true});
	fs.writeFileSync(path.join(game.data, 'players/local/profile.json'), '{');
	const screen = game.pty('', {columns: 200});
	await screen.shows(/New game.*A damaged file was set aside/s);
	screen.type('q');
	await screen.exited;
	expect(screen.text).toContain('players/local/profile.json.damaged-1');
});

test('history at a terminal does not stay to work out adjusted scores', async () => {
	const game = home();
	fs.cpSync('test/fixtures/release-1.0.0/local', game.data, {recursive: true});
	const pending = [];
	for (let run = 0; run < 2; run++) {
		const history = game.pty('history');
		expect((await history.exited).exitCode).toBe(0);
		pending.push(/Still being worked out: (\d+)/.exec(history.text)[1]);
	}

	expect(pending[1]).toBe(pending[0]);
});
