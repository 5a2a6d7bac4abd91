import fs from 'node:fs';
import path from 'node:path';
import {describe, expect, onTestFinished, test, vi} from 'vitest';
import {orderFrom} from '../../../scripts/harness/command-lines.ts';
import {choose} from '../../../scripts/harness/menus.ts';
import {PlainBrowser} from '../../../scripts/harness/plain-browser.ts';
import {makeKey, runRemotely} from '../../../scripts/harness/ssh.ts';
import {openSocket, WebClient, WebScreen} from '../../../scripts/harness/web.ts';
import {makeGuestId} from '../../../source/engine/accounts/guests.ts';
import {modes} from '../../../source/engine/rules/modes.ts';
import {RemoteSignIn} from '../../../source/features/accounts/gate/remote-sign-in.ts';
import {mostGuests} from '../../../source/features/accounts/store/guest-store.ts';
import {hashToken} from '../../../source/features/accounts/store/token-store.ts';
import {sweep} from '../../helpers/admin.ts';
import {fakeClock} from '../../helpers/clock.ts';
import {scratch} from '../../helpers/scratch.ts';
import {hostedServer, inLines} from '../../helpers/server.ts';
import {fireAt, start, world} from '../../helpers/world.ts';

const day = 24 * 60 * 60 * 1000;
const passForm = /\w{4}-\w{4}-\w{4}/;
const admin = (server, ...words) => server.execute(orderFrom(words));

function accountsIn({folder}) {
	const players = path.join(folder, 'players');
	return fs.existsSync(players) ? fs.readdirSync(players) : [];
}

async function openTab(server, guestSecret, hello = {}) {
	const tab = await WebScreen.open(server.webPort, {guestSecret, ...hello});
	onTestFinished(() => tab.drop());
	return tab;
}

/** What the plain page prints for a command, given these lines. */
async function inBrowser(server, guestSecret, command, input = '') {
	const {client} = await openTab(server, guestSecret, {isPlain: true, command});
	await expect.poll(() => client.token).toBeDefined();
	client.type(input);
	await client.closed;
	return client.printed;
}

const fireOnce = (server, secret) => inBrowser(server, secret, 'play', 'a1\nquit\n');
const unfinished = /unfinished/;

async function withPass(server, pass, command) {
	const {client} = await openTab(server, 'elsewhere', {isPlain: true, command, pass});
	await client.closed;
	return client.printed;
}

async function passOf(server, name) {
	return passForm.exec((await runRemotely(await server.connect('guest'), `name ${name}`)).stdout)[0];
}

describe("a browser's guest", () => {
	test('has a game through a restart, which no other browser sees, and is not ranked', async () => {
		const before = await hostedServer({web: {}});
		await fireOnce(before, 'one');
		await before.close();
		const server = await hostedServer({web: {}, folder: before.folder});
		expect(await inBrowser(server, 'two', 'history')).not.toMatch(unfinished);
		expect(await inBrowser(server, 'one', 'resume', 'a1\nquit\n')).toMatch(/already/i);
		expect(await inBrowser(server, 'one', 'play --mode classic-6', sweep)).toContain('unranked (guest)');
		expect(await inBrowser(server, 'one', 'play --daily')).toContain('needs a name');
		for (const table of ['players', 'games']) {
			expect((await admin(server, 'export', table)).table.rows).toEqual([]);
		}
	});

	test('has nothing stored before a move, and then has the settings chosen before it', async () => {
		const place = world();
		const guest = await place.guest('guest', 'browser');
		await guest.send({type: 'changeProfile', settings: {vim: true}});
		for (const type of ['overview', 'unfinished', 'inbox', 'rankings']) {
			expect((await guest.send({type})).refused).toBeUndefined();
		}

		await guest.work({type: 'drill'});
		await start(guest, {type: 'startSolo', rules: modes['classic-6']});
		expect(accountsIn(place)).toEqual([]);
		await fireAt(guest, 'a1');
		await place.restart();
		expect((await place.guest('guest', 'browser')).player.get().settings.vim).toBe(true);
	});

	test('goes after seven days unused, and each visit starts the week again', async () => {
		const place = world();
		const {guests} = place.host().storage;
		const guest = await place.guest('guest', 'browser');
		await start(guest, {type: 'startSolo', rules: modes['classic-6']});
		await fireAt(guest, 'a1');
		const [id] = accountsIn(place);
		await guests.noteVisit(id, day);
		await guests.noteVisit(id, 5 * day);
		await guests.removeStale(12 * day - 1000, []);
		await guests.removeStale(20 * day, [id]);
		expect(accountsIn(place)).toEqual([id]);
		await guests.removeStale(12 * day, []);
		expect(accountsIn(place)).toEqual([]);
	});

	test('beyond the limit the least recently used go, and never one who has taken a name', async () => {
		const place = world();
		const {guests} = place.host().storage;
		const ids = Array.from({length: mostGuests + 3}, (_, index) =>
			makeGuestId(String(index).padStart(14, '0'), '0'.repeat(32), true),
		);
		for (const [index, id] of ids.entries()) {
			const folder = path.join(place.folder, 'players', id);
			fs.mkdirSync(folder, {recursive: true});
			fs.utimesSync(folder, index, index);
		}

		await guests.giveName(ids[0], 'Ada', 'hash');
		fs.rmSync(path.join(place.folder, 'players', ids[0], 'profile.json'));
		fs.utimesSync(path.join(place.folder, 'players', ids[0]), 0, 0);
		await guests.removeStale(day, []);
		expect(accountsIn(place).sort()).toEqual([ids[0], ...ids.slice(3)]);
	});

	test('chooses a name, sees the pass, keeps the game, and is remembered by a token alone', async () => {
		const server = await hostedServer({web: {}});
		await passOf(server, 'Bob');
		await fireOnce(server, 'one');
		const [other, tab] = [await openTab(server, 'one'), await openTab(server, 'one')];
		await other.shows('New game');
		await tab.shows('n choose a name');
		tab.type('nbob\r');
		await tab.shows('belongs to another player');
		tab.type('\u007F\u007F\u007FNoor\r');
		const [pass] = passForm.exec(await tab.shows('Your pass'));
		tab.type('\r');
		await tab.shows(/Noor\n.*Resume +\w+ · 1 missile/s);
		await other.client.closed;
		expect(tab.client.messages.findLast(({type}) => type === 'keepSignIn').isRemembered).toBe(true);
		expect(await withPass(server, pass, 'history')).toMatch(unfinished);
		expect(await inBrowser(server, 'one', 'whoami')).toMatch(/^guest\n/);
		expect(await inBrowser(server, 'one', 'history')).not.toMatch(unfinished);
	});

	test('who takes a name has the game still, and with the pass that name, whichever save the server goes down after', async () => {
		const first = await hostedServer({web: {}});
		await fireOnce(first, 'one');
		await first.close();
		const place = world({folder: first.folder});
		const {logins} = place.host().offers;
		const login = {name: 'guest', credential: {kind: 'none'}};
		const identity = {kind: 'guest', id: accountsIn(place)[0], name: 'guest'};
		const keep = vi.fn();
		const signIn = new RemoteSignIn(place.host(), {
			login,
			identity,
			browser: {keep, hasHeard: async () => true},
			switchTo: (credential) => logins.identify({...login, credential}),
		});
		vi.spyOn(logins, 'identify').mockResolvedValueOnce({identity});
		const moments = [];
		const rename = fs.renameSync;
		const spy = vi.spyOn(fs, 'renameSync').mockImplementation((from, to) => {
			rename(from, to);
			if (to.startsWith(place.folder) && to.endsWith('.json')) {
				const folder = scratch();
				fs.cpSync(place.folder, folder, {recursive: true, filter: (file) => !file.endsWith('lock')});
				moments.push({folder, signInToken: keep.mock.lastCall?.[0]});
			}
		});
		onTestFinished(() => spy.mockRestore());
		expect(await signIn.chooseName('Noor')).toBeUndefined();
		spy.mockRestore();

		const players = new Set();
		for (const {folder, ...kept} of moments) {
			// A copy's folders have the real time, which says when the guest was last seen.
			const {webPort} = await hostedServer({web: {}, folder, clock: fakeClock(new Date().toISOString())});
			const browser = Object.assign(new PlainBrowser(), {guestSecret: 'one', ...kept});
			expect(await browser.games(webPort)).toHaveLength(1);
			const {name, key} = JSON.parse(await browser.run(webPort, 'whoami --json'));
			players.add(`${name} ${key}`);
		}

		expect([...players]).toEqual(['guest null', 'Noor pass']);
	});

	test('whose network goes before the token arrives stays a guest, with the game', async () => {
		const server = await hostedServer({web: {}});
		await fireOnce(server, 'one');
		const socket = await openSocket(server.webPort);
		const tab = new WebClient(socket, {isPlain: true, guestSecret: 'one', command: 'name Noor'});
		// The page hears nothing from here on.
		socket.removeAllListeners('message');
		await expect.poll(() => fs.existsSync(path.join(server.folder, 'tokens.json'))).toBe(true);
		socket.terminate();
		await tab.closed;
		expect(await inBrowser(server, 'one', 'history')).toMatch(unfinished);
		expect(await inBrowser(server, 'one', 'name Noor')).toMatch(passForm);
	});

	test('who is taking a name keeps the token while other accounts change, and it opens nothing yet', async () => {
		const {guests, tokens} = world().host().storage;
		const id = makeGuestId('0'.repeat(14), '0'.repeat(32), true);
		const hash = hashToken(await tokens.issue('hash', true, 0, id));
		await tokens.removeDead();
		expect(await tokens.holderOf(hash)).toBeUndefined();
		await guests.giveName(id, 'Ada', 'hash');
		expect(await tokens.holderOf(hash)).toMatchObject({account: id});
	});

	test('is asked for a pass on the plain page, which has no menu to sign in from', async () => {
		const server = await hostedServer({web: {}});
		const pass = await passOf(server, 'Bob');
		const {client} = await openTab(server, 'one', {isPlain: true});
		await expect.poll(() => client.printed).toContain('PIN or pass');
		client.type(`${pass}\n`);
		await expect.poll(() => client.messages).toContainEqual({type: 'signedInAs', name: 'Bob'});
	});

	test.each([
		['y', true],
		['n', false],
	])('who signs in and answers %s has the game brought along: %s', async (answer, isBrought) => {
		const server = await hostedServer({web: {}});
		const pass = await passOf(server, 'Bob');
		await fireOnce(server, 'one');
		const tab = await openTab(server, 'one');
		await tab.shows('s sign in');
		tab.type(`s${pass}\r`);
		await tab.shows(/Bob\n.*Bring along/s);
		tab.type(answer);
		await tab.shows(/Bob\n.*New game/s);
		expect(unfinished.test(await withPass(server, pass, 'history'))).toBe(isBrought);
		expect(unfinished.test(await inBrowser(server, 'one', 'history'))).toBe(!isBrought);
	});

	test('stays muted and banned through a restart, and stays muted under a name', async () => {
		const before = await hostedServer({web: {}});
		const first = await openTab(before, 'pest');
		await first.shows('New game');
		await admin(before, 'mute', 'guest');
		const [, id] = /admin unban ([\w-]+)/.exec((await admin(before, 'ban', 'guest')).lines[0]);
		await first.client.closed;
		await before.close();

		const server = await hostedServer({web: {}, folder: before.folder});
		const tab = await openTab(server, 'pest');
		expect(await tab.shows('You are banned')).not.toContain('New game');
		await admin(server, 'unban', id);
		const lobby = (hello) => openTab(server, 'pest', {isPlain: true, command: 'lobby', ...hello});
		async function expectMuted({client}) {
			await expect.poll(() => client.printed).toContain('Online');
			client.type('say hello\n');
			await expect.poll(() => client.printed).toContain('The admin has muted you');
		}

		await expectMuted(await lobby());
		const [pass] = passForm.exec(await inBrowser(server, 'pest', 'name Pest'));
		await expectMuted(await lobby({pass}));
	});
});

describe('a guest over SSH', () => {
	async function leavingAfterAShot(server, command) {
		const screen = await server.screen('guest', undefined, {command: `${command} --mode classic-6`});
		await screen.shows(/Missiles|Your shot/);
		screen.type('b5\r');
		await expect.poll(() => accountsIn(server).some((id) => !server.known?.includes(id))).toBe(true);
		screen.type(command.includes('plain') ? 'quit\r' : '\u0003');
		await screen.shows('games are lost on leaving');
		return screen;
	}

	test.each(['play', 'play --plain'])(
		'is offered a name on leaving %s, and keeps the game',
		async (command) => {
			const server = await hostedServer({web: {}});
			const screen = await leavingAfterAShot(server, command);
			screen.type('Gus\r');
			const [pass] = passForm.exec(await screen.shows('Your pass is'));
			expect(await screen.exited).toBe(0);
			expect(await withPass(server, pass, 'history')).toMatch(unfinished);
		},
	);

	test('can give a pass there instead', async () => {
		const server = await hostedServer({web: {}});
		const pass = await passOf(server, 'Bob');
		const screen = await leavingAfterAShot({...server, known: accountsIn(server)}, 'play');
		screen.type(`${pass}\r`);
		await screen.shows('Your games are kept');
		expect(await withPass(server, pass, 'history')).toMatch(unfinished);
	});

	test('who presses Ctrl+C at their new pass has quit, and can still read it', async () => {
		const server = await hostedServer();
		const screen = await server.screen('guest');
		await screen.shows('New game');
		screen.type('nGus\r');
		const [pass] = passForm.exec(await screen.shows(/Your pass +Gus\n/));
		screen.type('\u0003');
		await screen.shows(`Your pass is ${pass}`);
		expect([await screen.exited, screen.isRestored]).toEqual([0, true]);
	});

	test('who presses Ctrl+C when asked to sign in has quit, and is not led to the menu', async () => {
		const server = await hostedServer();
		await admin(server, 'lesson', 'quiz');
		await admin(server, 'access', 'open');
		const screen = await server.screen('guest');
		await screen.shows('Or press Esc to play as a guest');
		screen.type('\u0003');
		expect([await screen.exited, screen.isRestored]).toEqual([0, true]);
		expect(screen.received).not.toContain('New game');
	});

	test('leaves nothing on declining, and a script is asked nothing', async () => {
		const server = await hostedServer();
		const screen = await leavingAfterAShot(server, 'play');
		screen.type('\u0003');
		expect(await screen.exited).toBe(0);
		const {stdout} = await runRemotely(await server.connect('guest'), 'play', 'a1\n');
		expect(stdout).not.toContain('lost on leaving');
		expect(accountsIn(server)).toEqual([]);
	});

	test('is banned by address and user name, which shuts out no other guest', async () => {
		const server = await hostedServer();
		await (await inLines(await server.connect('pest'), 'lobby')).prints(/Online/);
		await admin(server, 'ban', 'pest');
		expect((await runRemotely(await server.connect('pest'), 'scores')).stderr).toContain('You are banned');
		expect((await runRemotely(await server.connect('gus'), 'scores')).code).toBe(0);
	});
});

test('on a full server a guest gives way to a player, and never to another guest', async () => {
	const server = await hostedServer({web: {}, limits: {players: 2}});
	const pass = await passOf(server, 'Bob');
	const [overSsh, inTab] = [await server.screen('guest'), await openTab(server, 'one')];
	await Promise.all([overSsh.shows('New game'), inTab.shows('New game')]);
	expect((await runRemotely(await server.connect('eve'), 'scores')).stderr).toContain('The server is full');

	// The browser's guest loses nothing, and so goes first.
	await (await server.screen('ada', makeKey())).shows('New game');
	await inTab.shows('a player needs your seat');
	await choose(overSsh, 'Settings');
	inTab.type(`${pass}\r`);
	await inTab.shows(/Bob\n.*New game/s);
	await overSsh.shows('a player needs your seat');
	expect((await runRemotely(await server.connect('cy', makeKey()), 'scores')).stderr).toContain('is full');
});
