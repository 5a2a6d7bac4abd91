import {spawnSync} from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import {describe, expect, onTestFinished} from 'vitest';
import {keys} from '../../scripts/harness/emulator.ts';
import {builtGame, PtyProcess} from '../../scripts/harness/game-process.ts';
import {testWith} from '../helpers/programs.ts';
import {scratch} from '../helpers/scratch.ts';
import {builtServer} from '../helpers/server.ts';

const notAscii = /[^\p{ASCII}]/u;

function start(program, words, home, environment) {
	const screen = new PtyProcess(program, words, {home, environment});
	onTestFinished(() => screen.kill());
	return screen;
}

/** Runs a game, and then shows whatever it left unread for the shell. */
function writeScript(home, game) {
	fs.writeFileSync(
		path.join(home, 'run'),
		`${game}\nprintf 'back> '\nread -r line\necho "read [$line]"\nread -r line\n`,
	);
}

function inGnuScreen(home, settings, environment) {
	fs.mkdirSync(path.join(home, 'sockets'), {mode: 0o700});
	// Without autodetach, the session ends with the terminal that the test closes.
	fs.writeFileSync(path.join(home, 'screenrc'), `autodetach off\nstartup_message off\n${settings}\n`);
	const words = ['-U', '-c', 'screenrc', 'sh', 'run'];
	const screen = start('screen', words, home, {SCREENDIR: path.join(home, 'sockets'), ...environment});
	onTestFinished(() => screen.kill('SIGHUP'));
	return screen;
}

async function playAndLeave(screen) {
	await screen.shows(/Enemy waters.*q menu/s);
	screen.type(`\u001B${keys.backspace}\u001B\r\u001B.\u001B${keys.left}b5\r`);
	const board = await screen.shows(/^(?=.*Enemy waters)(?=.*B5: )/s);
	screen.type(keys.ctrlC);
	// Over SSH the player is a guest, who is offered a name before the game would be lost.
	if ((await screen.shows(/back>|Choose a name/)).includes('Choose a name')) {
		screen.type(keys.ctrlC);
	}

	await screen.shows('back>');
	screen.type('ls\r');
	await screen.shows('read [ls]');
	const shown = screen.text.split('\n').slice(-screen.terminal.rows).join('\n');
	expect(shown).not.toMatch(/Enemy waters|q menu/);
	return board;
}

const ssh =
	'ssh -F /dev/null -t -o LogLevel=ERROR -o UserKnownHostsFile=known_hosts -o StrictHostKeyChecking=accept-new -o PubkeyAuthentication=no -o SendEnv=COLORTERM';

describe.each([
	['at the machine', [], async () => `'${process.execPath}' '${builtGame}' play`],
	['over SSH', ['ssh'], async () => `${ssh} -p ${(await builtServer()).port} ada@127.0.0.1 play`],
])('%s', (_, programs, command) => {
	async function prepare() {
		const home = scratch();
		writeScript(home, await command());
		return home;
	}

	testWith('screen', ...programs)(
		'GNU screen gets 256 colours, and its prompt back on a clear screen',
		async () => {
			const screen = inGnuScreen(await prepare(), '', {COLORTERM: 'truecolor'});
			expect(await playAndLeave(screen)).toMatch(notAscii);
			expect(screen.received).toMatch(/48;5;\d+/);
		},
	);

	testWith('screen', ...programs)('GNU screen with wide ambiguous characters gets ASCII', async () => {
		const screen = inGnuScreen(await prepare(), 'cjkwidth on');
		await screen.shows((text) => text.includes('q menu') && !notAscii.test(text));
		expect(await playAndLeave(screen)).not.toMatch(notAscii);
	});

	testWith('tmux', ...programs)('tmux gets Unicode', async () => {
		const home = await prepare();
		const words = ['-S', path.join(home, 'tmux'), '-f', '/dev/null'];
		const screen = start('tmux', [...words, 'new-session', 'sh run'], home);
		onTestFinished(() => void spawnSync('tmux', [...words, 'kill-server']));
		expect(await playAndLeave(screen)).toMatch(notAscii);
	});

	testWith(...programs).each([
		['linux', /[─═█▄▀]/, /[╭╮╰╯›×…━]|8;[25];/],
		['vt100', /Enemy waters/, /[^\p{ASCII}]|\[[\d;]*[34][0-8][;m]/u],
	])('TERM=%s gets only what it can draw', async (term, wanted, unwanted) => {
		const screen = start('sh', ['run'], await prepare(), {TERM: term, COLORTERM: 'truecolor'});
		expect(await playAndLeave(screen)).toMatch(wanted);
		expect(screen.received).not.toMatch(unwanted);
	});
});
