import {spawn} from 'node:child_process';
import {once} from 'node:events';
import fs from 'node:fs';
import net from 'node:net';
import os from 'node:os';
import path from 'node:path';
import {expect, onTestFinished, test, vi} from 'vitest';
import {builtGame, PtyProcess} from '../../scripts/harness/game-process.ts';
import {PipedProcess, pipeGame} from '../../scripts/harness/piped-process.ts';
import {logIn, loopback, makeKey, runRemotely} from '../../scripts/harness/ssh.ts';
import {claimFolder} from '../../source/cli/server/folder-claim.ts';
import {scratch} from '../helpers/scratch.ts';
import {builtServer} from '../helpers/server.ts';

async function freePort() {
	const listener = net.createServer().listen(0, loopback);
	await once(listener, 'listening');
	const {port} = listener.address();
	await once(listener.close(), 'close');
	return port;
}

/** Each visit writes to the log. */
async function expectToServe(port) {
	const client = await logIn(port, 'ada');
	onTestFinished(() => void client.destroy());
	expect((await runRemotely(client, 'play', 'b5\n')).stdout).toMatch(/^B5: /m);
	client.end();
}

/** Connections past the limit are each logged, at little cost. */
async function fillLog(port, connections) {
	const held = Array.from({length: 20}, () => net.connect(port, loopback).on('error', () => {}));
	await Promise.all(held.map((socket) => once(socket, 'connect')));
	for (let count = 0; count < connections; count++) {
		// The last visitor's place may come free only now, and whoever is greeted has taken it.
		const socket = net.connect(port, loopback);
		const [greeting] = await Promise.race([once(socket, 'data'), once(socket, 'close')]);
		held.push(...(greeting ? [socket] : []));
	}

	await Promise.all(held.map((socket) => socket.closed || once(socket.resume().end(), 'close')));
}

const serveWords = ['serve', '--data-dir', 'data', '--port'];

test.skipIf(!fs.existsSync('/dev/full'))('a server whose log is on a full disk keeps serving', async () => {
	const port = await freePort();
	const words = [
		'-c',
		'exec "$0" "$@" >/dev/full 2>&1',
		process.execPath,
		builtGame,
		...serveWords,
		`${port}`,
	];
	const server = new PipedProcess('sh', words, scratch());
	onTestFinished(() => server.kill());
	await expect.poll(() => logIn(port, 'ada').then((client) => Boolean(client.end()))).toBe(true);
	await expectToServe(port);
	expect((await server.kill('SIGTERM')).code).toBe(0);
});

test('a server outlives the reader of its log, and a hangup', async () => {
	const {port, process: server} = await builtServer();
	server.child.stdout.destroy();
	await expectToServe(port);
	server.child.kill('SIGHUP');
	await expectToServe(port);
	expect((await server.kill('SIGTERM')).code).toBe(0);
});

test.skipIf(process.platform !== 'linux')(
	"V8's helpers give way to the threads that draw and save",
	async () => {
		const {connect, process: server} = await builtServer();
		await runRemotely(await connect('ada', makeKey()), 'play', 'b5\n');
		const {pid} = server.child;
		const threads = fs.readdirSync(`/proc/${pid}/task`).map(Number);
		const lowered = threads.filter((thread) => os.getPriority(thread) > os.getPriority());
		expect(lowered.length).toBeGreaterThanOrEqual(4);
		expect(lowered).not.toContain(pid);
		// The thread that saves, and the four that sync for it, are started later.
		expect(threads.length - lowered.length).toBeGreaterThanOrEqual(6);
		expect(server.stderr).toBe('');
	},
);

test('a log that nobody reads is cut short, and holds up neither players nor the exit', async () => {
	const {port, process: server} = await builtServer(scratch(), {words: ['--max-per-address', '4']});
	server.child.stdout.pause();
	await fillLog(port, 8000);
	await expectToServe(port);
	server.child.stdout.resume();
	await expect.poll(() => expectToServe(port).then(() => /ada[^\n]*\n$/.test(server.stdout))).toBe(true);
	expect(server.stdout.match(/too many connections/g).length).toBeLessThan(7000);

	server.child.stdout.pause();
	await fillLog(port, 4000);
	server.child.kill('SIGTERM');
	expect(await once(server.child, 'exit')).toEqual([0, null]);
	server.child.stdout.resume();
});

test('a terminal stopped with Ctrl+S holds up neither players nor the exit', async () => {
	const terminal = new PtyProcess(process.execPath, [builtGame, ...serveWords, '0'], {home: scratch()});
	onTestFinished(() => terminal.kill());
	const port = Number(/Listening on [\d.]+:(\d+)/.exec(await terminal.shows('Join with'))[1]);
	terminal.type('\u0013');
	await expectToServe(port);
	await expectToServe(port);
	expect((await terminal.kill('SIGTERM')).exitCode).toBe(0);
});

test('a folder is in use by any path while its server lives, a copy is not, and nothing in it is removed', async () => {
	const [home, other] = [scratch(), scratch()];
	const own = path.join(home, 'data/serving/notes.txt');
	fs.mkdirSync(path.dirname(own), {recursive: true});
	fs.writeFileSync(own, 'mine');
	const first = await builtServer(home);
	fs.symlinkSync('data', path.join(home, 'link'));
	expect(await pipeGame(['serve', '--port', '0', '--data-dir', 'link'], home).run()).toMatchObject({
		code: 1,
		stderr: expect.stringContaining(`Another server (process ${first.process.child.pid}) is using`),
	});

	fs.cpSync(path.join(home, 'data'), path.join(other, 'data'), {recursive: true});
	await expectToServe((await builtServer(other)).port);
	await first.process.kill('SIGKILL');
	await expectToServe((await builtServer(home)).port);
	expect(fs.readFileSync(own, 'utf8')).toBe('mine');
});

test('where the claim is a socket file, a live one refuses and a dead one is taken over', async () => {
	const folder = scratch();
	const listen = vi.spyOn(net.Server.prototype, 'listen');
	onTestFinished(() => listen.mockRestore());
	const claim = () => claimFolder(folder, 'secret', undefined, 'darwin');
	const release = await claim();
	expect((await claim()).refused).toContain(`(process ${process.pid})`);
	const [[socket]] = listen.mock.calls;
	release();

	const die =
		'require("net").createServer().listen(process.argv[1], () => process.kill(process.pid, "SIGKILL"))';
	await once(spawn(process.execPath, ['-e', die, socket]), 'exit');
	expect(fs.existsSync(socket)).toBe(true);
	(await claim())();
	expect(fs.existsSync(socket)).toBe(false);
});

test('a server needs none of its installed files once it is listening', async () => {
	const installed = scratch();
	fs.cpSync('dist', path.join(installed, 'dist'), {recursive: true});
	fs.copyFileSync('package.json', path.join(installed, 'package.json'));
	for (const name of ['ssh2', 'asn1', 'safer-buffer', 'bcrypt-pbkdf', 'tweetnacl']) {
		const folder = path.join('node_modules', name);
		fs.cpSync(folder, path.join(installed, folder), {recursive: true, dereference: true});
	}

	const server = await builtServer(scratch(), {node: [path.join(installed, 'dist/cli.js')]});
	fs.rmSync(installed, {recursive: true});
	const screen = await server.screen('प्रिया', makeKey(), {command: 'play'});
	await screen.shows('Enemy waters');
	screen.type('b5\r');
	await screen.shows('B5: ');
	const client = await server.connect('bob', makeKey());
	const duel = await runRemotely(client, 'duel --mode classic-6 --level admiral', 'random\nb5\nc6\n');
	expect(duel.stdout).toMatch(/^Enemy [A-F]\d: /m);
	expect(server.process.stdout).not.toContain('fault');
});
