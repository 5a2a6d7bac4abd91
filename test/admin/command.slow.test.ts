import {once} from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import {expect, onTestFinished, test, vi} from 'vitest';
import {pipeGame} from '../../scripts/harness/piped-process.ts';
import {logIn} from '../../scripts/harness/ssh.ts';
import {giveOrder} from '../../source/admin/transport/socket.ts';
import {callClaimant, claimFolder} from '../../source/cli/server/folder-claim.ts';
import {adminSecret} from '../../source/cli/server/secrets.ts';
import {adminIn, newKey, realAdmin, sweep} from '../helpers/admin.ts';
import {filesIn, scratch} from '../helpers/scratch.ts';
import {inLines} from '../helpers/server.ts';

const solo = 'play --mode classic-6 --no-reveal';
const json = async (running) => JSON.parse((await running).stdout);

test('a term, from a class list to marks', async () => {
	const [laptop, desktop, bob, stranger] = [newKey(), newKey(), newKey(), newKey()];
	const keys = [
		`player="Åsa, L" ${laptop.line}`,
		`no-pty,player="Åsa, L" ${desktop.line}`,
		`player="=1+1" ${bob.line}`,
	];
	const server = await realAdmin({keys});
	const {admin, ssh} = server;
	expect((await ssh(desktop, 'whoami')).stdout).toBe(`Åsa, L\nKey: ${desktop.fingerprint}\n`);
	expect((await ssh(bob, 'help')).stdout).toMatch(/whoami[\s\S]*event/);
	expect(await ssh(bob, 'admin who')).toMatchObject({
		code: 2,
		stderr: expect.stringMatching(/not a command/),
	});
	await expect(server.connect('eve', stranger.secret)).rejects.toThrow();

	const created = await admin(
		'event',
		'create',
		'week 1',
		'--games',
		'2',
		'--until',
		'2099-06-01',
		'--mode',
		'classic-6',
	);
	expect(created.stdout).toBe(
		'The event week 1 is open: 2 games of classic-6, until the end of 2099-06-01 UTC.\n',
	);
	expect((await ssh(laptop, 'event week 1', sweep)).stdout).toMatch(
		/BATTLESHIP event week 1 1\/2[\s\S]*GAME OVER/,
	);
	await ssh(desktop, 'event "week 1"', sweep);
	await ssh(bob, 'event week 1', 'A1\n');
	await admin('event', 'close', 'week 1');
	expect((await admin('event', 'list')).stdout).toMatch(
		/^week 1 {2}2 games of classic-6 {2}closed .* {2}2 players\n$/,
	);

	const marks = (await admin('export', 'events')).stdout;
	// The fleets are random, so either may come first.
	const [header, ...rows] = marks.split('\r\n');
	expect(header).toBe('\uFEFFevent,rank,name,meanAdjustedShots,finished,forfeited,games,open,skill,suspect');
	expect(rows.map((row) => row.replace(/^week 1,[12],/, '')).sort()).toEqual([
		'',
		expect.stringMatching(/^"Åsa, L",[\d.]+,2,0,2,false,[\d.]+,false$/),
		expect.stringMatching(/^'=1\+1,34\.[57],0,1,2,false,,false$/),
	]);
	const standings = (await ssh(bob, 'standings')).stdout;
	expect(standings).toMatch(/closed\n(.*\n)? {2}[12]\. Åsa, L: /);
	expect(standings).toMatch(/^ {2}[12]\. =1\+1: 34\.[57] \(0 finished, 1 forfeited\)/m);
	const games = await json(admin('export', 'games', '--json'));
	expect(games.map(({name, state}) => [name, state])).toEqual([
		['Åsa, L', 'finished'],
		['Åsa, L', 'finished'],
		['=1+1', 'unfinished'],
	]);
	const review = await json(admin('review', games[0].id, '--json'));
	expect([review.shots.length, review.adjustedShots]).toEqual([
		games[0].shots,
		expect.closeTo(games[0].adjustedShots, 1),
	]);

	expect(await admin('stop')).toMatchObject({code: 0, stdout: 'The server has stopped.\n'});
	const {code, stdout: log} = await server.process.finished;
	expect([code, log.includes('someone')]).toEqual([0, false]);
	for (const line of [
		`joined as "Åsa, L" (${laptop.fingerprint})`,
		`was not admitted: the key ${stranger.fingerprint} is not in the authorized keys (user "eve")`,
		`game ${games[0].id} ended: Åsa, L sank the fleet in ${games[0].shots} shots`,
		'admin: event close week 1',
	]) {
		expect(log).toContain(line);
	}

	expect((await admin('export', 'events')).stdout).toBe(marks);
});

test('the admin sees who is on, tells them, kicks and bans, and a ban outlasts a restart', async () => {
	const ada = newKey();
	const server = await realAdmin();
	const {admin} = server;
	const player = await inLines(await server.connect('ada', ada.secret), solo);
	const guest = await server.screen('bob');
	player.type('A1');
	await Promise.all([player.prints(/^A1: /m), guest.shows('New game')]);
	expect((await admin('who')).stdout).toMatch(
		/^ada +playing classic-6: 1 shot, .*\nbob \(guest\) +in the menus\n$/,
	);
	await admin('say', 'Five', 'minutes\u001B[2J\nleft');
	await Promise.all([player.prints(/^Notice: Five minutes\[2J left$/m), guest.shows('Five minutes[2J left')]);
	expect((await admin('pass', 'bob (guest)')).stderr).toMatch(/can only be kicked, muted or banned/);
	await admin('kick', 'bob (guest)');
	expect([await guest.exited, guest.text]).toEqual([1, expect.stringContaining('has disconnected you')]);
	expect((await admin('ban', 'ada')).stdout).toMatch(/ada is banned[\s\S]*Keys are free/);
	expect(await json(admin('who', '--json'))).toEqual([]);

	await server.process.kill();
	const again = await realAdmin({home: server.home});
	expect(await again.ssh(ada, 'whoami')).toMatchObject({
		code: 1,
		stderr: 'You are banned from this server.\n',
	});
	await again.process.prints(/refused a player: You are banned from this server\.; as "ada"/);
	await admin('unban', 'ada');
	expect((await again.ssh(ada, 'resume', 'status\n')).stdout).toMatch(/1 shot/);
});

test('removing a key ends its connections, and nobody else is disturbed', async () => {
	const [ada, bob] = [newKey(), newKey()];
	const server = await realAdmin({keys: [ada.line, bob.line]});
	const screens = [await server.screen('ada', ada.secret), await server.screen('bob', bob.secret)];
	await Promise.all(screens.map((screen) => screen.shows('New game')));
	fs.rmSync(path.join(server.home, 'keys'));
	await server.process.prints(/nobody is admitted/);
	server.setKeys([`player="Robert" ${bob.line}`]);
	expect([await screens[0].exited, screens[0].text]).toEqual([
		1,
		expect.stringContaining('no longer admitted'),
	]);
	await screens[1].shows('Robert');
});

test('a stop in a while warns the players and starts no new duel', async () => {
	const server = await realAdmin();
	const player = await inLines(await server.connect('ada', newKey().secret), solo);
	await player.prints(/BATTLESHIP/);
	await server.admin('stop', '--in', '600');
	await player.prints(/^Notice: The server stops in 10 minutes/m);
	expect(await server.ssh(newKey(), 'match')).toMatchObject({code: 1, stderr: expect.stringMatching(/stop/)});
	await server.admin('stop', '--in', '1');
	expect((await server.process.finished).code).toBe(0);
});

test('with the server stopped, orders change the folder or say why they cannot', async () => {
	const [home, ada, spare] = [scratch(), newKey(), newKey()];
	expect((await adminIn(home, 'who')).stderr).toMatch(/No server has used .*data;/);
	expect(fs.existsSync(path.join(home, 'data'))).toBe(false);
	expect((await adminIn(home, 'motd', 'Welcome')).stderr).toMatch(/No server has used .* yet/);
	const secret = path.join(home, 'data/daily-secret.json');
	fs.chmodSync(secret, 0o644);
	const first = await realAdmin({home, words: ['--time-zone', 'Asia/Tokyo']});
	expect(fs.statSync(secret).mode & 0o777).toBe(0o600);
	await first.ssh(ada, solo, sweep, 'rude');
	await first.process.kill();

	fs.writeFileSync(path.join(home, 'spare.pub'), spare.line);
	const answers = await Promise.all([
		adminIn(home, 'who', '--json'),
		adminIn(home, 'say', 'hello'),
		adminIn(home, 'rename', 'rude', 'ada'),
		adminIn(home, 'event', 'create', 'cup', '--games', '1', '--until', '2099-01-01 15:00'),
	]);
	expect(answers.map(({code, stdout, stderr}) => [code, stdout + stderr])).toEqual([
		[0, '[]\n'],
		[1, 'Error: The server is not running, so nobody would hear\n'],
		[0, 'rude is now ada.\n'],
		[0, expect.stringContaining('until 2099-01-01 15:00 Asia/Tokyo (UTC+09:00)')],
	]);
	await adminIn(home, 'link', 'ada', 'spare.pub');
	const second = await realAdmin({home});
	expect((await second.ssh(spare, 'scores --mode classic-6')).stdout).toMatch(/^ +1 .* ada$/m);
	await (await second.screen('x', spare.secret)).shows(/Events: cup[\s\S]*Welcome/);
});

test.each([
	['', /admin needs a command; choose who, say/],
	['whoo', /"whoo" is not a command of admin; choose who/],
	['export grades', /choose games, daily, players, ladder, events, marks, pairings or tournaments/],
	['event create cup --games 3', /admin event create needs --until/],
	['event create cup --until 2099-01-01', /needs --games/],
	['rename ada', /The usage is "admin rename \[options\] <old> <new>"/],
	['ban Ada Lovelace', /put anything with spaces in quotes/],
	['export games --everyone', /only with "export events"/],
	['stop --in soon', /--in takes a whole number from 0 to 3600/],
])('admin %s is wrong usage', async (words, message) => {
	const {code, stderr} = await adminIn(scratch(), ...words.split(' ').filter(Boolean));
	expect([code, stderr]).toEqual([2, expect.stringMatching(message)]);
});

test('only a caller who can read the folder is obeyed, however long its path', async () => {
	const home = path.join(scratch(), 'a'.repeat(100), 'b'.repeat(100));
	fs.mkdirSync(home, {recursive: true});
	const server = await realAdmin({home});
	const folder = path.join(home, 'data');
	const call = () => callClaimant(folder, adminSecret(folder));
	// The command waits until the server takes orders, which is a moment after it listens.
	await server.admin('who');
	const guess = await giveOrder(await call(), '0'.repeat(64), {type: 'stop', seconds: 0});
	expect(guess.refused).toBeDefined();
	for (const bytes of ['null\n', '{"proof":"é"}\n', 'x'.repeat(200_000)]) {
		const socket = (await call()).resume();
		socket.write(bytes);
		await new Promise((resolve) => socket.on('close', resolve));
	}

	expect((await server.admin('who')).stdout).toBe('Nobody is on.\n');
	expect(server.process.stdout).not.toMatch(/admin|fault/);
});

test('check-keys tells what an edit would do, and --output writes an export', async () => {
	const [sam, samuel, eve, newcomer, leaver] = [newKey(), newKey(), newKey(), newKey(), newKey()];
	const lines = (pairs) => pairs.map(([name, key]) => `player="${name}" ${key.line}`);
	const server = await realAdmin({
		keys: lines([
			['Sam', sam],
			['Samuel', samuel],
			['Éve', eve],
			['Lee', leaver],
		]),
	});
	await server.admin('export', 'players', '--output', 'players.csv');
	expect(fs.readFileSync(path.join(server.home, 'players.csv'), 'utf8')).toMatch(/^\uFEFFname,id.*\r\nÉve,/);
	fs.writeFileSync(
		path.join(server.home, 'next'),
		[
			...lines([
				['Sam K', sam],
				['Éve', samuel],
				['Éve', eve],
				['Zed', newcomer],
			]),
			'nonsense',
		].join('\n'),
	);
	const roster = fs.readFileSync(path.join(server.home, 'data/roster.json'));
	expect((await server.admin('check-keys', 'next')).stdout.replace(/ +SHA256:\S+/g, '').split('\n')).toEqual([
		'renamed  Sam K, was Sam',
		'joined   Éve, was Éve + Samuel',
		'joined   Éve, was Éve + Samuel',
		'added    Zed',
		'removed  Lee',
		'line 5 admits nobody: it holds no public key',
		'4 keys would be admitted. Nothing was changed.',
		'',
	]);
	expect(fs.readFileSync(path.join(server.home, 'data/roster.json'))).toEqual(roster);
});

test('a deadline given before the first start is read in the zone of that start', async () => {
	const home = scratch();
	const made = await adminIn(home, 'event', 'create', 'cup', '--games', '1', '--until', '2099-01-01');
	expect(made.stderr).toMatch(/read again in its --time-zone/);
	const refused = await pipeGame(['serve', '--time-zone', 'BST'], home).run();
	expect([refused.code, refused.stderr]).toEqual([2, expect.stringMatching(/abbreviation.*Europe\/London/)]);
	const server = await realAdmin({home, words: ['--time-zone', 'Asia/Tokyo']});
	expect(await json(server.admin('event', 'list', '--json'))).toMatchObject([
		{until: '2099-01-01T15:00:00.000Z'},
	]);
});

test('where the socket is a file, it is found whatever TMPDIR is', async () => {
	const [folder, secret] = [scratch(), 'secret'];
	onTestFinished(() => vi.unstubAllEnvs());
	vi.stubEnv('TMPDIR', scratch());
	onTestFinished(await claimFolder(folder, secret, undefined, 'darwin'));
	vi.stubEnv('TMPDIR', folder);
	expect((await claimFolder(folder, secret, undefined, 'darwin')).refused).toMatch(/Another server/);
	expect((await callClaimant(folder, secret, 'darwin'))?.destroy()).toBeDefined();
});

test('a damaged roster stops the start, and is left as it is', async () => {
	const server = await realAdmin({keys: [`player="ada" ${newKey().line}`]});
	await server.admin('ban', 'ada');
	await server.admin('stop');
	const [roster] = filesIn(path.join(server.home, 'data'), /roster/);
	fs.truncateSync(roster, 20);
	const {code, stderr} = await pipeGame(['serve', '--port', '0', '--data-dir', 'data'], server.home).run();
	expect([code, stderr, fs.statSync(roster).size]).toEqual([
		1,
		expect.stringMatching(/roster.json is damaged; restore/),
		20,
	]);
});

test('the log as JSON is one object a line, and invitations have the public address', async () => {
	const home = scratch();
	const words = 'serve --port 0 --data-dir data --log-format json --public-address sea.example.org:22'.split(
		' ',
	);
	const server = pipeGame(words, home);
	onTestFinished(() => server.kill());
	const [, port] = await server.prints(/"port":(\d+)/);
	const key = newKey();
	const client = await logIn(Number(port), 'ada\n"x', key.secret);
	await (await inLines(client, 'host')).prints(/ssh .*-p 22 sea\.example\.org join/);
	client.end();
	await once(client, 'close');
	await adminIn(home, 'rename', 'ada"x', 'ada');
	const {stdout} = await server.kill('SIGTERM');
	expect(
		stdout
			.trimEnd()
			.split('\n')
			.map((line) => JSON.parse(line)),
	).toMatchObject([
		{event: 'listening', time: expect.any(String)},
		{event: 'joined', name: 'ada"x', key: key.fingerprint},
		{event: 'left', name: 'ada"x'},
		{event: 'rename', was: 'ada"x', name: 'ada'},
		{event: 'admin', order: 'rename'},
		{event: 'stopping'},
	]);
});
