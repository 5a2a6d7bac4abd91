import {describe, expect, onTestFinished, test} from 'vitest';
import {Emulator, keys} from '../../scripts/harness/emulator.ts';
import {builtGame, PtyProcess} from '../../scripts/harness/game-process.ts';
import {makeKey} from '../../scripts/harness/ssh.ts';
import {openLineIo} from '../../source/cli/io/open-line-io.ts';
import {LineEditor} from '../../source/terminal/input/line-editor.ts';
import {home} from '../helpers/scratch.ts';
import {builtServer} from '../helpers/server.ts';

const {left, right, backspace, ctrlC, ctrlD, ctrlU, ctrlZ} = keys;

function prompt(columns = 20) {
	const screen = new Emulator(columns, 10);
	const stopped = new AbortController();
	let events = null;
	const terminal = {
		size: () => ({columns, rows: 10}),
		write: (text) => screen.feed(text),
		isCongested: () => false,
		attach(attached) {
			events = attached;
			return () => {};
		},
	};
	const editor = new LineEditor(terminal, {signal: stopped.signal, interrupt: () => stopped.abort()});
	onTestFinished(() => stopped.abort());
	const print = editor.around((text) => screen.feed(text.replaceAll('\n', '\r\n')));
	const lines = editor.lines();
	return {
		screen,
		print,
		signal: stopped.signal,
		read() {
			print('Shot: ');
			return lines.next().then(({value}) => value?.toString());
		},
		async type(...chunks) {
			for (const chunk of chunks) {
				events.input(Buffer.from(chunk));
				await screen.settled();
			}
		},
	};
}

test.each([
	['Left and Right', ['b', '5', left, left, left, right, '1', right, right, '0'], 'b150'],
	['Home, End and Delete', ['xb', keys.home, keys.delete, keys.end, keys.delete, '5'], 'b5'],
	['Backspace over wide and joined characters', ['b船e', '\u0301', '5', left, backspace, backspace], 'b5'],
	['Ctrl+U, Ctrl+W and Ctrl+D', ['no', ctrlU, 'b5x or ', '\u0017', backspace, left, ctrlD], 'b5'],
	['the keypad in application mode', ['b', '\u001BOu', '\u001BOw'], 'b57'],
	["the keypad's 7 after a letter", ['b', '\u001BOw'], 'b7'],
	["rxvt's End", ['b1', keys.home, '\u001BOw', '0', '\u001BOw'], 'b10'],
	['keys without a meaning', ['b', keys.up, `\u001B${backspace}`, [0xff], '\t', '5'], 'b5'],
	[
		'a line wider than the window',
		['x'.repeat(30), keys.home, 'a', keys.end, 'z', left, 'y'],
		`a${'x'.repeat(30)}yz`,
	],
])('%s: the line that is read is the line that is seen', async (_, chunks, line) => {
	const {screen, read, type} = prompt();
	const reading = read();
	await type(...chunks, '\r');
	expect([await reading, screen.text.replaceAll('\n', '')]).toEqual([`${line}\n`, `Shot: ${line}`]);
	expect(screen.received).not.toContain('\u001B');
});

test('output goes above a half-typed line, which keeps its cursor', async () => {
	const {screen, read, type, print} = prompt();
	const reading = read();
	await type('b0', left);
	print('Hi\n');
	await screen.settled();
	expect([screen.text.trim(), screen.cursor]).toEqual(['Hi\nShot: b0', {x: 7, y: 1}]);
	await type('1\r');
	expect(await reading).toBe('b10\n');
});

test('a pasted line break is Enter, and Ctrl+C comes after the lines ahead of it', async () => {
	const {read, type, signal} = prompt();
	const first = read();
	const rest = first.then(async (line) => [line, await read(), await read()]);
	await type(`\u001B[200~b5\r\nc6\nd\u001B[201~${ctrlC}`);
	expect([await rest, signal.aborted]).toEqual([['b5\n', 'c6\n', undefined], true]);
});

test('Ctrl+C is heard while no line is asked for', async () => {
	const {read, type, signal} = prompt();
	void read();
	await type('hint\r', ctrlC);
	await expect.poll(() => signal.aborted).toBe(true);
});

test('the keyboard is taken before the first prompt, or the terminal itself would act on a quick key', async () => {
	const steps = [];
	const terminal = {
		size: () => ({columns: 80, rows: 24}),
		write() {},
		isCongested: () => false,
		attach() {
			steps.push('keyboard');
			return () => {};
		},
	};
	const stopped = new AbortController();
	onTestFinished(() => stopped.abort());
	const editor = new LineEditor(terminal, {signal: stopped.signal, interrupt() {}});
	const lines = openLineIo({
		input: () => editor.lines(),
		isInteractive: true,
		writeError: (text) => steps.push(text),
		drained: async () => {},
		signal: stopped.signal,
	});
	void lines.read('Shot: ');
	await expect.poll(() => steps).toEqual(['keyboard', 'Shot: ']);
});

describe.each([
	['at the machine', async (term) => home().pty('play --plain', {environment: {TERM: term}}), 130],
	[
		'over SSH',
		async (term) => (await builtServer()).screen('ada', makeKey(), {command: 'play --plain', term}),
		0,
	],
])('the plain game %s', (_, start, interruptedCode) => {
	test.each([
		['xterm', ctrlD, 0],
		['dumb', ctrlC, interruptedCode],
	])('edits its line on TERM=%s with no escape sequence', async (term, leave, code) => {
		const screen = await start(term);
		await screen.shows('Your shot:');
		screen.type(`x7${left}${backspace}b${keys.delete}${keys.end}5\r`);
		await screen.shows(/Your shot: b5\nB5: .*Your shot:/s);
		screen.type(leave);
		const exit = await screen.exited;
		expect([exit.exitCode ?? exit, screen.received.includes('\u001B')]).toEqual([code, false]);
	});
});

test.each([
	['Ctrl+D', `${ctrlU}${ctrlD}`, 0],
	['Ctrl+C', ctrlC, 130],
	['quit', `${ctrlU}quit\r`, 0],
])('Ctrl+Z and then %s each leave the terminal as it was found', async (_, leave, code) => {
	// Unlike bash, dash does not put the modes back for a job that stops.
	const shell = new PtyProcess('sh', ['-i'], {home: home().folder, environment: {PS1: '$ '}});
	onTestFinished(() => shell.kill());
	const check = 'echo "code $? $([ "$before" = "$(stty -g)" ] && echo same)"\r';
	shell.type(`before=$(stty -g); '${process.execPath}' '${builtGame}' play --plain\r`);
	await shell.shows('Your shot:');
	shell.type('b');
	await shell.shows('Your shot: b');
	shell.type(ctrlZ);
	await shell.shows('Stopped');
	shell.type(check);
	await shell.shows(/code \d+ same/);
	shell.type('fg\r');
	await shell.shows(/same.*Your shot: b/s);
	shell.type('5\r');
	await shell.shows(/B5: .*Your shot:/s);
	shell.type(leave);
	await shell.shows(/B5: .*\$\s*$/s);
	shell.type(check);
	await shell.shows(new RegExp(`B5: .*code ${code} same`, 's'));
});
