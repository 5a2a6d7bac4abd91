import fs from 'node:fs';
import path from 'node:path';
import {expect, onTestFinished, test} from 'vitest';
import {orderFrom} from '../../../scripts/harness/command-lines.ts';
import {choose, quickMatch} from '../../../scripts/harness/menus.ts';
import {makeKey, runRemotely} from '../../../scripts/harness/ssh.ts';
import {WebScreen} from '../../../scripts/harness/web.ts';
import {scratch} from '../../helpers/scratch.ts';
import {hostedServer} from '../../helpers/server.ts';
import {leap} from '../leap.ts';
import {makePass, openLesson} from './lesson.ts';

async function open(server, hello) {
	const screen = await WebScreen.open(server.webPort, hello);
	onTestFinished(() => screen.drop());
	return screen;
}

/** Resolves once the server has seen the socket go, which it shows by ceasing to ping it. */
async function lose(server, screen, how = () => screen.drop()) {
	const before = new Set(server.clock.timers);
	how();
	await screen.client.closed;
	await expect.poll(() => [...server.clock.timers].some((timer) => !before.has(timer))).toBe(true);
}

async function startGame(screen) {
	await choose(screen, 'New game', 'classic-10');
	await screen.shows('Enemy');
	screen.type('b5\r');
	await screen.shows('B5: ');
}

const left = (server) => server.log.filter((line) => / left as /.test(line));

test('a guest whose network was lost for ten minutes is back in the same game, and nobody else is', async () => {
	const server = await hostedServer({web: {}});
	const first = await open(server);
	await startGame(first);
	await lose(server, first);
	await server.clock.advance(600);
	await (await open(server, {token: 'a guess'})).shows('New game');
	const again = await open(server, {token: first.client.token});
	await again.shows('B5: ');
	expect(again.terminal.modes.mouseTrackingMode).not.toBe('none');
	again.type('c6\r');
	expect(await again.shows('C6: ')).toMatch(/Missiles +2\b/);
	expect(left(server)).toEqual([]);
});

test('a closed tab gives up its seat after a minute', async () => {
	const server = await hostedServer({web: {}, limits: {players: 1}});
	const screen = await open(server);
	await screen.shows('New game');
	await lose(server, screen, () => screen.client.socket.close(1001));
	await server.clock.advance(55);
	expect((await runRemotely(await server.connect('eve'), 'whoami')).stderr).toContain('The server is full');
	await server.clock.advance(5);
	await expect.poll(() => left(server).length).toBe(1);
	expect((await runRemotely(await server.connect('eve'), 'whoami')).code).toBe(0);
});

test('a second tab with the token takes the game, and the first is told', async () => {
	const server = await hostedServer({web: {}});
	const first = await open(server);
	await startGame(first);
	await (await open(server, {token: first.client.token})).shows('B5: ');
	await first.client.closed;
	expect(first.client.messages.at(-1)).toEqual({type: 'end', message: 'This game has moved to another tab.'});
});

test('the limits on players and on idle time are those of SSH', async () => {
	const server = await hostedServer({web: {}, limits: {players: 2, idleMinutes: 1}});
	await (await server.screen('ada')).shows('New game');
	const [seated, late] = [await open(server), await open(server)];
	await late.shows('The server is full');
	await seated.shows('New game');
	await leap(server.clock, 60);
	await seated.client.closed;
	expect(seated.client.messages.at(-1).message).toMatch(/^Disconnected after 1 minute/);
});

test('a pass signs a page in, is in no line of the log, and is forgotten once it is wrong', async () => {
	const server = await hostedServer({web: {}});
	const pass = await makePass(server, await openLesson(server), 'Zed');
	expect(await (await open(server, {pass})).shows('New game')).toContain('Zed');
	const stale = await open(server, {pass: 'not a pass'});
	await stale.shows('PIN or pass');
	expect(stale.client.messages).toContainEqual({type: 'forgetSignIn'});
	expect(server.log.join('\n')).toContain('joined as "Zed" (pass)');
	expect(server.log.join('\n').toLowerCase()).not.toContain(pass.toLowerCase());
});

test('where only listed keys are admitted, a page reaches nothing before it signs in, and the admin can kick it', async () => {
	const file = path.join(scratch(), 'keys');
	fs.writeFileSync(file, '');
	const server = await hostedServer({web: {}, authorizedKeys: file});
	const admin = (...words) => server.execute(orderFrom(words));
	const {client} = await open(server, {isPlain: true, command: 'scores'});
	await expect.poll(() => client.printed).toContain('PIN or pass');
	client.type('quit\n');
	await client.closed;
	expect(client.printed).not.toMatch(/scores/i);

	const zed = await open(server, {pass: await makePass(server, await openLesson(server), 'Zed')});
	await zed.shows('New game');
	expect(JSON.stringify(await admin('who'))).toContain('Zed');
	await admin('kick', 'Zed');
	await zed.client.closed;
	expect(zed.client.messages.at(-1)).toEqual({type: 'end', message: expect.stringMatching(/\w/)});
});

test('the plain game signs in by a PIN, and goes on reading lines as the new player', async () => {
	const server = await hostedServer({web: {}});
	const pin = await openLesson(server);
	const {client} = await open(server, {isPlain: true});
	for (const [prompt, line] of [
		[/PIN/, pin],
		[/nickname/i, 'Zed'],
		[/BATTLESHIP/, 'b5'],
	]) {
		await expect.poll(() => client.printed).toMatch(prompt);
		client.type(`${line}\n`);
	}

	await expect.poll(() => client.printed).toMatch(/B5: (HIT|MISS)/);
});

test("on a full server, a duellist's pass leads back to their seat, and nothing else gets in", async () => {
	const server = await hostedServer({web: {}, limits: {players: 2}});
	const pin = await openLesson(server);
	const [pass, otherPass] = [await makePass(server, pin, 'Zed'), await makePass(server, pin, 'Yan')];
	const [zed, ada] = [await open(server, {pass}), await server.screen('ada', makeKey())];
	await choose(zed, ...quickMatch);
	await choose(ada, ...quickMatch);
	await zed.shows('Place your fleet');
	await lose(server, zed);
	await server.clock.advance(5);
	await ada.shows('is away');

	const guest = await open(server);
	await guest.client.closed;
	expect(guest.client.printed).toContain('The server is full');
	const other = await server.screen('yan', undefined, {env: {BATTLESHIP_PASS: otherPass}});
	await other.shows('The server is full');
	expect(await other.exited).toBe(1);
	await (await open(server, {pass, token: zed.client.token})).shows('Place your fleet');
});
