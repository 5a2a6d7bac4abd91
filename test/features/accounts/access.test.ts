import fs from 'node:fs';
import path from 'node:path';
import {expect, onTestFinished, test} from 'vitest';
import {orderFrom} from '../../../scripts/harness/command-lines.ts';
import {makeKey, runRemotely} from '../../../scripts/harness/ssh.ts';
import {WebScreen} from '../../../scripts/harness/web.ts';
import {loadCommands} from '../../../source/cli/command-table.ts';
import {features} from '../../../source/features/index.ts';
import {administered, realAdmin} from '../../helpers/admin.ts';
import {scratch} from '../../helpers/scratch.ts';
import {hostedServer} from '../../helpers/server.ts';

const admin = (server, ...words) => server.execute(orderFrom(words));
const accessOf = async (server) => (await admin(server, 'access')).table.rows[0].access;
const shutOut = {
	code: 1,
	stdout: '',
	stderr: expect.stringMatching(
		/^This server admits only the players whom it knows\. Send your pass[^\n]*\n$/,
	),
};

test('importing a class closes the server and says so, until the admin opens it', async () => {
	const server = await realAdmin();
	fs.writeFileSync(path.join(server.home, 'class.txt'), 'Ada Lovelace\n');
	expect((await server.admin('class', 'import', 'class.txt')).stderr).toContain('now closed to strangers');
	expect(await server.ssh(undefined, 'scores')).toMatchObject(shutOut);
	expect((await server.admin('access', 'open')).stdout).toMatch(/^The server is open/);
	expect((await server.ssh(undefined, 'scores')).code).toBe(0);
});

test('a lesson closes the server: guests go back to the question, named keys stay, and the PIN lets a stranger in', async () => {
	const server = await hostedServer();
	const key = makeKey();
	const [guest, ada] = [await server.screen('guest'), await server.screen('ada', key)];
	await Promise.all([guest.shows('New game'), ada.shows('New game')]);
	const report = await admin(server, 'lesson', 'monday');
	expect([report.warnings, await accessOf(server)]).toEqual([
		expect.arrayContaining([expect.stringContaining('now closed')]),
		'closed',
	]);
	expect(await guest.shows('PIN or pass')).not.toContain('Esc to play');
	expect((await runRemotely(await server.connect('ada', key), 'whoami')).stdout).toMatch(/^ada\n/);

	const stranger = await server.screen('eve', makeKey());
	await stranger.shows('PIN or pass');
	stranger.type(`${/PIN: (\d+)/.exec(JSON.stringify(report))[1]}\r`);
	await stranger.shows('Nickname');
	stranger.type('Eve\r');
	await stranger.shows('You are in, Eve');
	expect(ada.text).toContain('New game');
});

test('a stranger gets nothing from any command, by a key, as a guest or in a browser, and leaves no account', async () => {
	const server = await hostedServer({web: {}});
	await admin(server, 'access', 'closed');
	const names = (await loadCommands(features)).map(({name}) => name);
	const clients = [await server.connect('guest'), await server.connect('eve', makeKey())];
	for (const command of [undefined, '--help', 'name Eve', ...names]) {
		for (const client of clients) {
			expect(await runRemotely(client, command), command).toMatchObject(shutOut);
		}

		const {client} = await WebScreen.open(server.webPort, {isPlain: true, command});
		onTestFinished(() => client.socket.terminate());
		await expect.poll(() => client.printed, {message: command}).toContain('PIN or pass: ');
		client.type('quit\n');
		await client.closed;
		expect(client.printed).toMatch(/^This server admits only[^\n]*\nType the PIN[^\n]*\nPIN or pass: $/);
	}

	expect(fs.existsSync(path.join(server.folder, 'players'))).toBe(false);
});

test.each([
	['1.2.0', 'pupils', 'closed'],
	['1.1.0', 'a keys file', 'closed'],
	['1.1.0', 'neither pupils nor a keys file', 'open'],
])("release %s's folder with %s is %s", async (release, having, access) => {
	const folder = scratch();
	fs.cpSync(`test/fixtures/release-${release}/server`, folder, {recursive: true});
	if (having !== 'a keys file') {
		const roster = path.join(folder, 'roster.json');
		fs.writeFileSync(
			roster,
			fs.readFileSync(roster, 'utf8').replaceAll(/"isListed": ?true/g, '"isListed":false'),
		);
	}

	expect((await administered({folder}).must('access')).table.rows).toEqual([{access}]);
});
