import fs from 'node:fs';
import path from 'node:path';
import {expect, onTestFinished, test} from 'vitest';
import {startGame} from '../../../scripts/harness/game-process.ts';
import {choose} from '../../../scripts/harness/menus.ts';
import {newKey, realAdmin, sweep} from '../../helpers/admin.ts';
import {filesIn} from '../../helpers/scratch.ts';
import {inLines} from '../../helpers/server.ts';

const passIn = (text) => /\b(\w{4}-){2}\w{4}\b/.exec(text)[0];
const json = async (running) => JSON.parse((await running).stdout);

/** Runs a command as a script would, with a pass and no key. */
async function withPass(server, pass, command, input = '') {
	const client = await server.connect('someone');
	return new Promise((resolve) =>
		client.exec(command, {env: {BATTLESHIP_PASS: pass}}, (_, channel) => {
			let output = '';
			for (const stream of [channel, channel.stderr]) {
				stream.on('data', (bytes) => {
					output += bytes;
				});
			}

			channel.on('close', (code) => resolve({code, output})).end(input);
		}),
	);
}

/** Read from a backup, since files come and go in the folder of a running server. */
async function storedBy(server, backup) {
	expect(await server.admin('backup', backup)).toMatchObject({code: 0});
	return filesIn(path.join(server.home, backup)).map((file) => fs.readFileSync(file, 'utf8'));
}

async function joinByPin(server, pin, nickname) {
	const screen = await server.screen('guest');
	await screen.shows('PIN or pass');
	screen.type(`${pin}\r`);
	await screen.shows('Nickname');
	screen.type(`${nickname}\r`);
	return screen;
}

test('a lesson: the projector, a PIN, a nickname, the waiting room, a game and the marks', async () => {
	const server = await realAdmin();
	const projector = startGame('admin --data-dir data lesson monday --games 1 --mode classic-6'.split(' '), {
		home: server.home,
		columns: 120,
		rows: 40,
	});
	onTestFinished(() => projector.kill());
	const [, pin] = /Type the PIN (\d{6})/.exec(await projector.shows('0 here'));

	const ada = await joinByPin(server, pin, 'Ada');
	const pass = passIn(await ada.shows(/You are in, Ada.*Waiting for the teacher.*Your pass/s));
	const rude = await joinByPin(server, pin, 'ADA');
	await rude.shows('belongs to another player');
	rude.type('\u0015rude\r');
	await projector.shows(/2 here.*Ada +rude/s);
	projector.type('\u001B[Dx');
	await projector.shows('Remove rude?');
	projector.type('yl');
	await projector.shows(/The room is locked.*1 here/s);
	expect([await rude.exited, rude.text]).toEqual([1, expect.stringContaining('removed from monday')]);

	projector.type('s');
	await ada.shows('Game 1 of 1 · monday');
	await projector.shows(/(19:5\d|20:00) left/);
	expect(
		await withPass(server, pass.toUpperCase().replaceAll('-', ' '), 'event monday', sweep),
	).toMatchObject({code: 0, output: expect.stringContaining('GAME OVER')});
	await projector.shows(/Ada.*shots.*1 Ada +━+ +\d+\.\d/s);
	expect(await json(server.admin('export', 'events', '--json'))).toMatchObject([{name: 'Ada', finished: 1}]);
	for (const text of [server.process.stdout, ...(await storedBy(server, 'before'))]) {
		expect(text.replaceAll('-', '')).not.toContain(pass.replaceAll('-', ''));
	}

	expect(await server.admin('erase', 'rude', '--yes')).toMatchObject({code: 0});
	expect((await server.admin('erase', 'rude', '--yes')).stderr).toContain('No player is called "rude"');
	expect((await storedBy(server, 'after')).filter((text) => /\brude\b/.test(text))).toEqual([]);
});

test('where only listed keys are admitted, a pass or a PIN admits too, and nothing else is reachable', async () => {
	const server = await realAdmin({keys: [newKey().line]});
	await expect(server.connect('guest')).rejects.toThrow();
	fs.writeFileSync(path.join(server.home, 'class.txt'), 'Ada Okafor\nBo\n');
	const {stdout} = await server.admin('class', 'import', 'class.txt');
	expect(stdout).toMatch(/^name,pass\r\nAda Okafor,.*\r\nBo,.*\r\n$/);
	const pass = passIn(stdout);
	expect(await withPass(server, pass, 'whoami')).toMatchObject({
		code: 0,
		output: expect.stringMatching(/^Ada Okafor\n/),
	});
	expect(await withPass(server, 'aaaa-bbbb-cccc', 'whoami')).toMatchObject({
		code: 1,
		output: expect.stringContaining('not known'),
	});
	expect(await server.ssh(undefined, 'scores')).toMatchObject({code: 1, stdout: ''});

	const ada = await server.screen('guest');
	await ada.shows('PIN or pass');
	expect((await server.admin('who')).stdout).toBe('Nobody is on.\n');
	ada.type(`${pass}\r`);
	await ada.shows(/Ada Okafor.*New game/s);
	const renewed = passIn((await server.admin('pass', 'ada okafor')).stdout);
	expect([await ada.exited, ada.text]).toEqual([1, expect.stringContaining('pass has been replaced')]);
	expect([
		(await withPass(server, pass, 'whoami')).code,
		(await withPass(server, renewed, 'whoami')).code,
	]).toEqual([1, 0]);

	const [, pin] = /^PIN: (\d{6})\nSSH: ssh -p \d+ guest@127\.0\.0\.1\n/.exec(
		(await server.admin('lesson', 'quiz', '--mode', 'classic-6')).stdout,
	);
	const plain = await server.screen('guest', undefined, {command: '--plain'});
	await plain.shows('PIN or pass');
	plain.type(`${pin}\r`);
	await plain.shows('Nickname');
	plain.type('Cy\r');
	await plain.shows(/Your pass is .*BATTLESHIP event quiz 1\/3/s);
	plain.type('a1\r');
	await plain.shows(/A1: (HIT|MISS)/);
	expect(
		(await json(server.admin('export', 'events', '--everyone', '--json'))).map(({name}) => name).sort(),
	).toEqual(['Ada Okafor', 'Bo', 'Cy']);
});

test('leaving the projector says how to come back, and e ends the lesson after a question', async () => {
	const server = await realAdmin();
	const show = (...words) => {
		const projector = startGame(['admin', '--data-dir', 'data', ...words], {home: server.home});
		onTestFinished(() => projector.kill());
		return projector;
	};

	const first = show('lesson', 'day one');
	await first.shows('q leave');
	first.type('q');
	await first.shows(/day one is still open.*admin projector "day one".*admin event close "day one"/s);
	const second = show('projector', 'day one');
	await second.shows('e end');
	second.type('e');
	await second.shows('End day one for everybody?');
	second.type('y');
	await expect.poll(() => json(server.admin('event', 'list', '--json'))).toMatchObject([{open: false}]);
});

test('an import names its class, an emptied class is passed over, and the marks tell of absentees', async () => {
	const {admin, home} = await realAdmin();
	fs.writeFileSync(path.join(home, 'list.txt'), 'Ada Okafor\nBo\n');
	expect((await admin('class', 'import', 'list.txt')).stderr).toContain('The class "class" gets 2 pupils.');
	await admin('class', 'import', 'list.txt', '--class', '7B');
	fs.writeFileSync(path.join(home, 'late.txt'), 'Cy\n');
	expect((await admin('class', 'import', 'late.txt')).stderr).toContain('The class "7B" gets 1 pupil.');
	expect((await admin('lesson', 'monday', '--mode', 'classic-6')).code).toBe(0);
	expect((await admin('export', 'marks')).stderr).toBe('');
	await admin('event', 'close', 'monday');
	await admin('event', 'excuse', 'monday', 'Cy');
	expect(await admin('export', 'marks')).toMatchObject({
		stdout: expect.stringContaining('Bo,,36,36'),
		stderr: expect.stringMatching(/2 pupils never played monday.*mark, 36\. Lower is better.*event excuse/),
	});
	fs.writeFileSync(path.join(home, 'new.txt'), 'Di\nBo\n');
	await admin('class', 'import', 'new.txt');
	expect((await admin('export', 'marks')).stdout).toMatch(/^Bo,,36,36\r?\nCy,,,\r?\nDi,,,\s*$/m);
	await admin('class', 'import', 'list.txt', '--class', '8B');
	await admin('class', 'import', 'late.txt', '--class', '8B');
	expect((await admin('export', 'marks')).stderr).toContain('There are several classes');

	await admin('lesson', 'school', '--mode', 'classic-6', '--class', 'all');
	await admin('event', 'close', 'school');
	await admin('class', 'add', '9B', 'Di');
	expect((await admin('export', 'marks', '--class', '9B')).stdout).toMatch(/^Di,,36,36\s*$/m);
}, 60_000);

test('a tournament is joined by a PIN, and started from the projector', async () => {
	const server = await realAdmin();
	await server.admin('tournament', 'create', 'cup', '--format', 'knockout', '--mode', 'classic-6');
	const [, pin] = /^PIN: (\d{6})/.exec((await server.admin('pin', 'cup')).stdout);
	const projector = startGame('admin --data-dir data projector cup'.split(' '), {home: server.home});
	onTestFinished(() => projector.kill());
	const players = [await joinByPin(server, pin, 'Ada'), await joinByPin(server, pin, 'Bo')];
	await players[1].shows('Your pass is');
	players[1].type('?');
	await players[1].shows('Keys here');
	players[1].type('q');
	await players[1].shows('Your pass is');
	await projector.shows(/2 here.*Ada +Bo/s);
	projector.type('s');
	await Promise.all(players.map((player) => player.shows('Place your fleet')));
	await projector.shows(/Final.*Ada.*Bo|Final.*Bo.*Ada/s);
});

test('a key gets a pass, a guest signs in and out with it, and another key is added by it', async () => {
	const [server, key, spare] = [await realAdmin(), newKey(), newKey()];
	const keyed = await server.screen('ada', key.secret);
	await choose(keyed, 'Settings', 'Get a pass');
	await keyed.shows('Make a pass?');
	keyed.type('y');
	const pass = passIn(await keyed.shows('Write it down'));

	const guest = await server.screen('guest');
	await guest.shows('s sign in');
	guest.type(`s${pass}\r`);
	await guest.shows(/ada\n.*New game/s);
	await choose(guest, 'Settings', 'Sign out');
	guest.type('y');
	await guest.shows('s sign in');

	const other = await server.screen('laptop', spare.secret);
	await choose(other, 'Settings', 'Sign in');
	other.type(`${pass}\r`);
	await other.shows(/ada\n.*New game/s);
	await choose(other, 'Settings', 'Add my key');
	other.type('y');
	await other.shows('Your key now signs you in');
	expect((await server.ssh(spare, 'whoami')).stdout).toMatch(/^ada\n/);
});

test('the admin reads chat, mutes a player off every screen, and turns chat off', async () => {
	const [server, key] = [await realAdmin(), newKey()];
	const reader = await server.screen('bob', newKey().secret, {command: 'lobby'});
	await reader.shows('admin can read');
	const rude = await inLines(await server.connect('rude', key.secret), 'lobby');
	await rude.prints(/BATTLESHIP lobby/);
	rude.type('say you all smell');
	await reader.shows('you all smell');
	expect((await server.admin('chat')).stdout).toMatch(/ lobby "rude": you all smell\n$/);
	await server.admin('mute', 'rude');
	await expect.poll(() => reader.text).not.toContain('smell');
	rude.type('say again');
	await rude.prints(/The admin has muted you/);
	await server.admin('unmute', 'rude');
	await server.admin('chat', 'off');
	rude.type('say again');
	await rude.prints(/Chat is turned off/);
});
