import fs from 'node:fs';
import {expect, test} from 'vitest';
import {hashPass} from '../../source/features/accounts/passes.ts';
import {administered} from '../helpers/admin.ts';
import {fakeClock} from '../helpers/clock.ts';
import {filesIn, home} from '../helpers/scratch.ts';

// `npm run fixture` wrote these folders with version 1.2.0, and `printed.json` is what it printed. Never edit them.
const fixtures = 'test/fixtures/release-1.2.0';
const printed = JSON.parse(fs.readFileSync(`${fixtures}/printed.json`, 'utf8'));

function copyOf(name) {
	const game = home();
	fs.cpSync(`${fixtures}/${name}`, game.data, {recursive: true});
	return game;
}

test('a local folder gives the same lists, and its games, puzzles and bot games open', async () => {
	const game = copyOf('local');
	for (const [command, rows] of Object.entries(printed.local)) {
		const {stdout, stderr} = await game.run(command);
		expect([JSON.parse(stdout), stderr]).toMatchObject([rows, '']);
	}

	const [puzzle] = filesIn(game.data, /puzzles.playing/).map(
		(file) => JSON.parse(fs.readFileSync(file, 'utf8')).id,
	);
	const [botGame] = filesIn(game.data, /bot-games/);
	const runs = [
		await game.run(['resume', puzzle], 'check\n'),
		await game.run('train'),
		await game.run(['review', botGame]),
	];
	expect(runs).toMatchObject(
		[/BATTLESHIP puzzle/, /Position 1 of/, /^Par: /m].map((pattern) => ({
			code: 0,
			stderr: '',
			stdout: expect.stringMatching(pattern),
		})),
	);
});

test("a server's folder gives the same exports, and keeps its pass, its mutes and its duels", async () => {
	const {updatedAt} = JSON.parse(fs.readFileSync(filesIn(`${fixtures}/server`, /^matches/)[0], 'utf8'));
	const place = administered({
		folder: copyOf('server').data,
		clock: fakeClock(new Date(updatedAt + 60_000).toISOString()),
		timeZone: 'Europe/Oslo',
	});
	const players = printed.server['admin export players --json'];
	const bob = await place.withKey(players.find(({name}) => name === 'bob').id);
	for (const [command, rows] of Object.entries(printed.server)) {
		expect(await place.rows(command.split(' ')[2])).toMatchObject(rows);
	}

	const {identity} = await place
		.host()
		.offers.logins.identify({name: 'x', credential: {kind: 'pass', hash: hashPass(printed.pass)}});
	expect(identity.id).toBe(players.find(({name}) => name.startsWith('Maximiliana')).id);
	expect([await bob.send({type: 'rejoin'}), bob.view('mutes').get().names.length, bob.notices.all()]).toEqual(
		[true, 1, []],
	);
});
