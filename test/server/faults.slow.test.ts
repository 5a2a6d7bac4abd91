import {once} from 'node:events';
import fs from 'node:fs';
import net from 'node:net';
import path from 'node:path';
import ssh2 from 'ssh2';
import {describe, expect, test} from 'vitest';
import {orderFrom} from '../../scripts/harness/command-lines.ts';
import {keys} from '../../scripts/harness/emulator.ts';
import {everyCell} from '../../scripts/harness/fleets.ts';
import {choose} from '../../scripts/harness/menus.ts';
import {loopback, makeKey, openChannel, RemoteScreen, runRemotely} from '../../scripts/harness/ssh.ts';
import {filesIn, home, resultsIn} from '../helpers/scratch.ts';
import {builtServer, hostedServer} from '../helpers/server.ts';

/** An agent that offers one key and signs with whatever it is given. */
function impostor(publicKey, sign) {
	return Object.assign(new ssh2.BaseAgent(), {
		getIdentities: (callback) => callback(undefined, [publicKey]),
		sign: (_key, data, _options, callback) => sign(data, callback),
	});
}

test.each([
	['no signature', (_data, callback) => callback(new Error('no private key'))],
	[
		"another key's signature",
		(data, callback) => callback(undefined, ssh2.utils.parseKey(makeKey()).sign(data)),
	],
	['a signature that is garbage', (_data, callback) => callback(undefined, Buffer.from('garbage'))],
])("presenting another player's public key with %s makes only a guest", async (_, sign) => {
	const server = await hostedServer();
	const victim = makeKey();
	await runRemotely(await server.connect('ada', victim), 'play', 'a1\n');

	const client = new ssh2.Client().on('error', () => {});
	client.connect({
		host: loopback,
		port: server.port,
		username: 'ada',
		tryKeyboard: true,
		agent: impostor(ssh2.utils.parseKey(victim), sign),
	});
	await new Promise((resolve) => client.on('ready', resolve));
	expect((await runRemotely(client, 'resume')).stdout).toMatch(/^You are a guest.*\nNo saved game/);
	client.end();
});

test('a fault in one connection ends that connection alone', async () => {
	const server = await builtServer();
	const steady = await server.screen('steady', makeKey(), {command: 'play'});
	await steady.shows('Enemy waters');

	for (const bytes of ['', 'GET / HTTP/1.1\r\n\r\n', `SSH-2.0-x\r\n${'\u00FF'.repeat(5000)}`]) {
		const socket = net.connect(server.port, loopback).on('error', () => {});
		await once(socket, 'data');
		socket.write(bytes, () => socket.resetAndDestroy());
	}

	const tiny = await server.screen('tiny', undefined, {window: [0, 0]});
	await tiny.shows('New game');
	tiny.type('\u001B[1;5P');
	tiny.channel.setWindow(1, 1, 0, 0);
	tiny.client.socket.resetAndDestroy();

	const vast = await server.screen('vast', undefined, {command: 'play', window: [10_000, 10_000]});
	await vast.shows('Enemy waters');
	vast.type(`\u001B[200~${'x'.repeat(1024 * 1024)}`);
	expect([await vast.exited, vast.isRestored]).toEqual([1, true]);
	expect(vast.text).toContain('Too much input: the limit is 64 KB at once');

	steady.type('c3\r');
	await steady.shows('C3: ');
	expect(server.process.stdout).not.toContain('fault:');
});

test("a name puts no escape sequence in the log or on another's screen, and high scores update live", async () => {
	const server = await builtServer();
	const watcher = await server.screen('watcher', makeKey());
	await choose(watcher, 'High scores');

	await watcher.shows('No scores yet');

	const client = await server.connect('\u001B]0;x\u0007\u009B2J\nFAKE', makeKey());
	await runRemotely(client, 'play --mode classic-6', everyCell('classic-6').join('\n'));
	await watcher.shows(/ \]0;x2JFAKE: \d+ /);
	expect(watcher.received).not.toContain('\u0007');
	expect(server.process.stdout).not.toMatch(/(?!\n)\p{Cc}|^FAKE/mu);
});

test('each connection has its own colours and character set', async () => {
	const server = await builtServer(undefined, {environment: {NO_COLOR: '1', LANG: 'C'}});
	const requests = [{env: {COLORTERM: 'truecolor'}}, {env: {NO_COLOR: '1', LANG: 'fr_FR.ISO-8859-15'}}];
	const [rich, bare] = await Promise.all(
		requests.map((request) => server.screen('ada', undefined, {...request, command: 'play'})),
	);
	const texts = await Promise.all([rich.shows('Enemy waters'), bare.shows('Enemy waters')]);
	expect(texts.map((text) => /\P{ASCII}/u.test(text))).toEqual([true, false]);
	rich.type('oy');
	await rich.shows('Chance');
	expect([rich.received.includes('38;2;'), bare.received.includes('48;')]).toEqual([true, false]);
});

test('a ranked shot that cannot be saved is refused and its result is not shown; an unranked one goes on', async () => {
	const server = await hostedServer();
	const client = await server.connect('ada', makeKey());
	await runRemotely(client, 'scores');
	const [profile] = filesIn(server.folder, /profile/);
	fs.writeFileSync(path.join(path.dirname(profile), 'playing'), 'in the way');

	const {stdout} = await runRemotely(client, 'play', 'a1\n');
	expect([resultsIn(stdout), stdout]).toEqual([
		[],
		expect.stringContaining('Error: The server could not save that move'),
	]);
	expect(stdout).not.toContain(server.folder);
	expect(resultsIn((await runRemotely(client, 'play --seed x', 'a1\n')).stdout)).toHaveLength(1);
});

test("a server's past daily board depends on its secret, and outlasts a restart", async () => {
	const daily = async (server) =>
		resultsIn(
			(
				await runRemotely(
					await server.connect('ada', makeKey()),
					'play --daily 2030-03-09',
					everyCell('valencia').join('\n'),
				)
			).stdout,
		);
	const first = await hostedServer();
	const fleet = await daily(first);
	await first.close();
	expect(await daily(await hostedServer({folder: first.folder}))).toEqual(fleet);
	expect(await daily(await hostedServer())).not.toEqual(fleet);
});

test("the host, playing in the server's folder, holds one place there and keeps their own table", async () => {
	const game = home();
	const server = await builtServer(game.folder);
	await game.run('play --mode fog', everyCell('fog'));
	await game.run('play --mode fog', everyCell('fog'));
	const {stdout} = await runRemotely(await server.connect('ada'), 'scores --json');
	expect([JSON.parse(stdout).length, (await game.json('scores --json')).length]).toEqual([1, 2]);
});

describe('limits', () => {
	test('players: the next is told, and gets in once there is room', async () => {
		const server = await hostedServer({limits: {players: 1}});
		const first = await server.screen('first');
		await first.shows('New game');
		const second = await server.connect('second');
		expect(await runRemotely(second, 'scores')).toMatchObject({
			code: 1,
			stderr: expect.stringContaining('The server is full: the limit on players is 1'),
		});
		first.drop();
		await expect.poll(async () => (await runRemotely(second, 'scores')).code).toBe(0);
	});

	test('connections from one address', async () => {
		const server = await hostedServer({limits: {connectionsPerAddress: 1}});
		await server.connect('first');
		expect((await runRemotely(await server.connect('second'), 'scores')).stderr).toBe(
			'Too many connections from your address: the limit is 1.\n',
		);
	});

	test('channels on one connection, at once but not in turn', async () => {
		const server = await hostedServer({limits: {channelsPerConnection: 2}});
		const client = await server.connect('ada');
		for (let turn = 0; turn < 4; turn++) {
			expect((await runRemotely(client, 'scores')).code).toBe(0);
		}

		await openChannel(client, {command: 'play'});
		await openChannel(client, {command: 'play'});
		await expect(openChannel(client, {command: 'play'})).rejects.toThrow(/open failure/i);
	});

	test('time to log in, and time without a key', async () => {
		const server = await hostedServer();
		const screen = await server.screen('ada');
		const halfOpen = net.connect(server.port, loopback).on('error', () => {});
		await Promise.all([once(halfOpen, 'data'), screen.shows('New game')]);
		await Promise.all([server.clock.advance(29 * 60), once(halfOpen.resume(), 'close')]);

		await choose(screen, 'New game');
		await screen.shows('valencia');
		await server.clock.advance(29 * 60);
		screen.type(keys.escape);
		await screen.shows('Quit');
		await server.clock.advance(30 * 60);
		expect([await screen.exited, screen.isRestored, screen.text]).toEqual([
			1,
			true,
			expect.stringContaining('after 30 minutes without a key'),
		]);
	});

	test('time without a key is not counted while a live tournament may call the player', async () => {
		const server = await hostedServer({limits: {idleMinutes: 1}});
		const admin = (words) => server.execute(orderFrom(['tournament', ...words.split(' ')]));
		const screens = [];
		for (const name of ['ada', 'bob', 'eve', 'outsider']) {
			screens.push(await server.screen(name, makeKey()));
			await screens.at(-1).shows('New game');
		}

		await admin('create cup --format round-robin --clock 300');
		await admin('add cup ada bob eve');
		await server.clock.advance(90);
		expect(await screens[3].exited).toBe(1);
		await admin('start cup');
		await server.clock.advance(90);
		expect(server.log.filter((line) => line.includes('without a key'))).toHaveLength(1);
		await admin('withdraw cup eve');
		await server.clock.advance(90);
		expect(await screens[2].exited).toBe(1);
		expect(server.log.filter((line) => line.includes('without a key'))).toHaveLength(2);
	});
});

test('a client that stops reading gets the latest frame later, not all of them', async () => {
	const server = await builtServer();
	const client = await server.connect('slow', makeKey());
	const screen = await RemoteScreen.open(client, {command: 'play', window: [170, 50]});
	await screen.shows('Enemy waters');
	const frame = screen.received.length;
	const redraws = 2000;
	screen.channel.pause();
	screen.type(`${keys.ctrlL.repeat(redraws)}e5\r`);
	await expect.poll(() => filesIn(server.home, /playing/)).toHaveLength(1);
	screen.channel.resume();
	await screen.shows('E5: ');
	// What the client itself had room for, which is at most two SSH windows, and no more.
	expect(screen.received.length).toBeLessThan(Math.min(5 * 1024 * 1024, (frame * redraws) / 2));
});
