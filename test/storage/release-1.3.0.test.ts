import fs from 'node:fs';
import path from 'node:path';
import {expect, test} from 'vitest';
import {orderFrom} from '../../scripts/harness/command-lines.ts';
import {PlainBrowser} from '../../scripts/harness/plain-browser.ts';
import {administered} from '../helpers/admin.ts';
import {fakeClock} from '../helpers/clock.ts';
import {filesIn, home} from '../helpers/scratch.ts';
import {hostedServer} from '../helpers/server.ts';

// `npm run fixture` wrote these folders with version 1.3.0, and `printed.json` is what it printed. Never edit them.
const fixtures = 'test/fixtures/release-1.3.0';
const read = (file) => JSON.parse(fs.readFileSync(file, 'utf8'));
const printed = read(`${fixtures}/printed.json`);

function copyOf(name) {
	const game = home();
	fs.cpSync(`${fixtures}/${name}`, game.data, {recursive: true});
	return game;
}

/** The server's folder a minute after it stopped. A guest was last seen at the time of its folder. */
function soonAfter() {
	const {updatedAt} = read(filesIn(`${fixtures}/server`, /^matches/)[0]);
	const time = new Date(updatedAt + 60_000);
	const folder = copyOf('server').data;
	for (const account of fs.readdirSync(path.join(folder, 'players'))) {
		fs.utimesSync(path.join(folder, 'players', account), time, time);
	}

	return {folder, clock: fakeClock(time.toISOString()), timeZone: 'Europe/Oslo'};
}

const opens = (pattern) => ({code: 0, stderr: '', stdout: expect.stringMatching(pattern)});

test('a local folder gives the same lists, and its puzzles and bot games open', async () => {
	const game = copyOf('local');
	for (const [command, rows] of Object.entries(printed.local)) {
		const {stdout, stderr} = await game.run(command);
		expect([JSON.parse(stdout), stderr]).toMatchObject([rows, '']);
	}

	const {id} = read(filesIn(game.data, /puzzles.playing/)[0]);
	expect(await game.run(['resume', id], 'check\n')).toMatchObject(opens(/BATTLESHIP puzzle/));
	expect(await game.run('train')).toMatchObject(opens(/Position 1 of/));
	expect(await game.run(['review', filesIn(game.data, /bot-games/)[0]])).toMatchObject(opens(/^Par: /m));
});

test('a local folder keeps its voyages, and its games with weapons and islands', async () => {
	const game = copyOf('local');
	const history = printed.local['history --wait --json'];
	expect(printed.local['scores --voyage --json']).toMatchObject([{seas: 7}]);
	expect(await game.run('voyage')).toMatchObject(opens(/voyage 2\/7.*Missiles left: \d/s));
	const arsenal = history.find(({mode}) => mode === 'arsenal');
	expect(await game.run(['resume', arsenal.id], 'sonar h8\n')).toMatchObject(opens(/SONAR H8: \d/));
	const armed = history.find(({title}) => /^6/.test(title));
	const {shots} = await game.json(['review', armed.id, '--json']);
	expect(shots.flatMap(({weapon}) => weapon?.split(' ')[0] ?? [])).toEqual(
		expect.arrayContaining(['sonar', 'strike', 'torpedo']),
	);
	expect(shots.map(({cell}) => cell)).not.toContain('F5');
});

test("a server's folder gives the same exports and classes, and keeps its pass, mutes and duels", async () => {
	const place = administered(soonAfter());
	const players = printed.server['admin export players --json'];
	const bob = await place.withKey(players.find(({name}) => name === 'bob').id);
	for (const [command, rows] of Object.entries(printed.server)) {
		const {type, ...given} = orderFrom(command.split(' ').slice(1));
		expect((await place.must(type, given)).table.rows, command).toMatchObject([rows].flat());
	}

	expect(await place.playerOfPass(printed.pass)).toBe(players.find(({name}) => name.startsWith('Maxi')).id);
	expect(printed.server['admin export games --json']).toContainEqual(
		expect.objectContaining({name: 'bob', opponent: '(erased)', state: 'won'}),
	);
	expect([await bob.send({type: 'rejoin'}), bob.view('mutes').get().names.length, bob.notices.all()]).toEqual(
		[true, 1, []],
	);
	await place.must('restore', {name: 'mistake'});
});

test("a server's folder knows each browser again: a guest, a guest who took a name, and a pupil", async () => {
	const server = await hostedServer({...soonAfter(), web: {}});
	await server.execute(orderFrom(['access', 'open']));
	const names = [];
	for (const {games, ...secrets} of Object.values(printed.browsers)) {
		const browser = Object.assign(new PlainBrowser(), secrets);
		names.push(JSON.parse(await browser.run(server.webPort, 'whoami --json')).name);
		expect(await browser.run(server.webPort, `resume ${games[0]}`, 'sonar h8\nquit\n')).toMatch(
			/SONAR H8: \d/,
		);
	}

	expect(names).toEqual(['guest', 'Noor', expect.stringMatching(/^Maximiliana/)]);
});
