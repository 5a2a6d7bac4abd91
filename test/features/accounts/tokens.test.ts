import fs from 'node:fs';
import path from 'node:path';
import {expect, onTestFinished, test} from 'vitest';
import {orderFrom} from '../../../scripts/harness/command-lines.ts';
import {choose} from '../../../scripts/harness/menus.ts';
import {makeKey, publicLineOf, runRemotely} from '../../../scripts/harness/ssh.ts';
import {WebScreen} from '../../../scripts/harness/web.ts';
import {hashPass} from '../../../source/features/accounts/passes.ts';
import {PassStore} from '../../../source/features/accounts/store/pass-store.ts';
import {hashToken, TokenStore} from '../../../source/features/accounts/store/token-store.ts';
import {DataFolder} from '../../../source/storage/store-part.ts';
import {scratch} from '../../helpers/scratch.ts';
import {hostedServer, inLines} from '../../helpers/server.ts';
import {makePass, openLesson} from '../../server/web/lesson.ts';

const admin = (server, ...words) => server.execute(orderFrom(words));
const typesOf = ({client}) => client.messages.map(({type}) => type);
const tokenOf = ({client}) => client.messages.findLast(({type}) => type === 'keepSignIn').signInToken;

async function open(server, hello) {
	const screen = await WebScreen.open(server.webPort, hello);
	onTestFinished(() => screen.drop());
	return screen;
}

/** A server on which Zed has typed his pass into a tab. */
async function signedIn(options = {}) {
	const server = await hostedServer({web: {}, ...options});
	const pin = await openLesson(server);
	const pass = await makePass(server, pin, 'Zed');
	const tab = await open(server);
	await tab.shows('PIN or pass');
	tab.type(`${pass}\r`);
	await tab.shows('New game');
	return {server, pin, pass, tab, signInToken: tokenOf(tab)};
}

async function whoIs(server, hello) {
	const {client} = await open(server, {isPlain: true, command: 'whoami', ...hello});
	await client.closed;
	return client.printed.split('\n')[0];
}

test('a browser is given a token and never the pass; only its hash is stored, and it outlasts a restart', async () => {
	const {server, pass, tab, signInToken} = await signedIn();
	expect(JSON.stringify(tab.client.messages.filter(({type}) => type !== 'controls'))).not.toContain(pass);
	expect(tab.client.messages).toContainEqual({type: 'signedInAs', name: 'Zed'});
	expect(fs.readFileSync(path.join(server.folder, 'tokens.json'), 'utf8')).not.toContain(signInToken);
	await server.close();
	await tab.client.closed;
	expect(typesOf(tab).slice(-2)).toEqual(['shutdown', 'end']);
	expect(server.log.join('\n')).not.toContain(signInToken);
	expect(await whoIs(await hostedServer({web: {}, folder: server.folder}), {signInToken})).toBe('Zed');
});

test('signing out revokes the token, and ends every tab that plays by it', async () => {
	const {server, tab, signInToken} = await signedIn();
	const second = await open(server, {signInToken});
	await choose(second, 'Settings', 'Sign out');
	await second.shows('Sign out?');
	second.type('y');
	await tab.client.closed;
	expect(tab.client.messages.filter(({type}) => type !== 'controls').slice(-2)).toEqual([
		{type: 'forgetSignIn'},
		{type: 'end', message: 'You have signed out.'},
	]);
	await second.shows('PIN or pass');
	expect(typesOf(second)).toContain('signedOut');
	expect(await whoIs(server, {signInToken, token: tab.client.token})).toBe('guest');
});

test.each([
	['a replaced pass', [['pass', 'Zed']], 'Your pass has been replaced'],
	[
		'a ban, even once it is lifted',
		[
			['ban', 'Zed'],
			['unban', 'Zed'],
		],
		'You are banned',
	],
])('a token dies with %s', async (_, orders, reason) => {
	const {server, tab, signInToken} = await signedIn();
	for (const order of orders) {
		await admin(server, ...order);
	}

	await tab.client.closed;
	expect(typesOf(tab)).toContain('forgetSignIn');
	expect(tab.client.messages.at(-1).message).toContain(reason);
	expect(await whoIs(server, {signInToken})).toBe('guest');
});

test('a token dies when its account is parted from its player', async () => {
	const server = await hostedServer({web: {}});
	const [adaKey, bobKey] = [makeKey(), makeKey()];
	await runRemotely(await server.connect('ada', adaKey), 'play', 'a1\n');
	await runRemotely(await server.connect('bob', bobKey), 'play', 'a1\n');
	const [pass] = /\w{4}-\w{4}-\w{4}/.exec(JSON.stringify(await admin(server, 'pass', 'bob')));
	await server.execute({type: 'link', name: 'ada', key: publicLineOf(bobKey)});
	const tab = await open(server, {pass});
	expect(await tab.shows('New game')).toContain('ada');
	await server.execute({type: 'unlink', name: 'ada', key: publicLineOf(bobKey)});
	expect(await whoIs(server, {signInToken: tokenOf(tab)})).toBe('guest');
});

test('a full server says so, and the token is kept', async () => {
	const {server, tab, signInToken} = await signedIn({limits: {players: 1}});
	const late = await open(server, {signInToken});
	await late.client.closed;
	expect(late.client.printed).toContain('The server is full');
	expect(typesOf(late)).not.toContain('forgetSignIn');
	tab.type('\u0003');
	await tab.client.closed;
	expect(await whoIs(server, {signInToken})).toBe('Zed');
});

test('an account keeps ten tokens, the remembered first, and one that is not remembered lapses unused', () => {
	const folder = new DataFolder({folder: scratch()}, [], () => {});
	const [tokens, pass, hour] = [new TokenStore(folder), hashPass('a pass'), 3_600_000];
	new PassStore(folder).setPass('ada', pass);
	const made = Array.from({length: 12}, (_, index) => hashToken(tokens.issue(pass, index === 0, index)));
	const alive = () => made.flatMap((hash, index) => (tokens.holderOf(hash) ? index : []));
	expect(alive()).toEqual([0, 3, 4, 5, 6, 7, 8, 9, 10, 11]);
	tokens.noteUse(made[11], 11 * hour);
	for (const hash of made) {
		tokens.noteUse(hash, 13 * hour);
	}

	expect(alive()).toEqual([0, 11]);
});

test('a pass at the nickname prompt signs in, however it is spaced, and a mistyped one makes no account', async () => {
	const {server, pin, pass} = await signedIn();
	const tab = await open(server);
	await tab.shows('PIN or pass');
	tab.type(`${pin}\r`);
	await tab.shows('Nickname');
	tab.type(`${pass.replaceAll('-', '').toUpperCase()}\r`);
	await tab.shows(/monday.*Zed.*Enemy waters/s);

	const {client} = await open(server, {isPlain: true});
	for (const [prompt, line] of [
		[/PIN/, pin],
		[/Nickname/, 'yjnv-p6nw-sazz'],
		[/That pass is not known/, 'Margaret Chen'],
	]) {
		await expect.poll(() => client.printed).toMatch(prompt);
		client.type(`${line}\n`);
	}

	await expect.poll(() => client.messages).toContainEqual({type: 'signedInAs', name: 'Margaret Chen'});
});

test('a pass becomes neither a line of chat nor a name', async () => {
	const {server, pass} = await signedIn();
	const bare = pass.replaceAll('-', '');
	const ada = await inLines(await server.connect('ada', makeKey()), 'lobby');
	const eve = await inLines(await server.connect('eve', makeKey()), 'lobby');
	await eve.prints('The admin can read chat');
	ada.type(`say mine is ${[...bare].join(' ')}!`, 'say that were best');
	await ada.prints('That looks like a pass, so it was not sent');
	await eve.prints('that were best');
	expect(eve.output).not.toContain('mine is');
	expect((await runRemotely(await server.connect(bare, makeKey()), 'whoami')).stdout).toMatch(/^player\n/);

	expect((await admin(server, 'rename', 'Zed', pass)).refused).toContain('That looks like a pass');

	const bob = await server.screen('bob', makeKey());
	await choose(bob, 'Settings', 'Name');
	bob.type(`\u0015${bare}\r`);
	await bob.shows('That looks like a pass');
});

test('an invitation is a real command over SSH, and a link in a browser', async () => {
	const server = await hostedServer({web: {}});
	const ada = await inLines(await server.connect('ada', makeKey()), 'host');
	await ada.prints(new RegExp(`ssh -t -p ${server.port} 127\\.0\\.0\\.1 join \\w{6}\n`));
	const {client} = await open(server, {isPlain: true, command: 'host'});
	await expect
		.poll(() => client.printed)
		.toMatch(new RegExp(`joins with: http://127\\.0\\.0\\.1:${server.webPort}/\\?join=\\w{6}\n`));
});
