// The fixtures were written by version 1.1.0, and `printed.json` is what it printed for them. Never edit them.

import fs from 'node:fs';
import path from 'node:path';
import {describe, expect, test} from 'vitest';
import {makeKey, runRemotely} from '../../scripts/harness/ssh.ts';
import {openServerFolder} from '../../source/cli/server/secrets.ts';
import {lobbyOf} from '../../source/features/duels/lobby-store.ts';
import {administered} from '../helpers/admin.ts';
import {fakeClock} from '../helpers/clock.ts';
import {home, scratch} from '../helpers/scratch.ts';
import {hostedServer} from '../helpers/server.ts';
import {answerWith, cell, finish, start, world} from '../helpers/world.ts';

const fixtures = 'test/fixtures/release-1.1.0';
const read = (file) => JSON.parse(fs.readFileSync(file, 'utf8'));
const printed = read(`${fixtures}/printed.json`);
const soonAfter = () => fakeClock('2026-12-26T12:00:00Z');

function copyOf(name, folder = scratch()) {
	fs.cpSync(`${fixtures}/${name}`, folder, {recursive: true});
	return folder;
}

test.each(Object.keys(printed.local))('a local folder gives the same for: %s', async (command) => {
	const game = home();
	copyOf('local', game.data);
	const {stdout, stderr} = await game.run(command);
	expect([JSON.parse(stdout), stderr]).toMatchObject([printed.local[command], '']);
});

test('a local folder keeps its profile, marks and training, and its games open', async () => {
	const place = world({folder: copyOf('local'), clock: soonAfter()});
	const ada = await place.local();
	expect(ada.player.get()).toMatchObject({
		name: 'Ада',
		settings: {...read(`${fixtures}/local/players/local/profile.json`).settings, vim: true, quiet: true},
		choices: {house: 'salvo', friend: 'Bo', seenTips: ['aim', 'hit', 'sunk']},
		keptRules: [{name: 'Harbour', rules: {apart: true, fleet: [{name: 'Tug'}, {name: 'Barge'}]}}],
	});
	const views = [];
	for (const {id} of await ada.send({type: 'unfinished'})) {
		views.push(await start(ada, {type: 'resume', game: id}));
	}

	expect(views.map(({phase}) => phase)).toEqual(['battle', 'placing', 'battle', 'battle']);
	expect(views[0].notes).toMatchObject([{cell: cell('c3'), kind: 'suspect'}]);
	await start(ada, {type: 'resume', game: views[0].id});
	expect((await finish(ada)).ending.reason).toBe('sunk');
	await answerWith(ada, ({best}) => best, place);
	expect(read(path.join(place.folder, 'players/local/training.json'))).toMatchObject({
		answered: 4,
		right: 4,
		streak: 1,
	});
	expect(ada.notices.all()).toEqual([]);
});

test("a server's folder gives the same exports, and keeps its secrets, labels, line and news", async () => {
	const folder = copyOf('server');
	const {hostKey} = openServerFolder(folder).secrets;
	expect(Object.values(read(`${fixtures}/server/host-key.json`))).toContain(hostKey);
	const place = administered({folder, clock: soonAfter(), timeZone: 'Europe/Oslo'});
	const [ada, bob] = await Promise.all(
		printed.exports.players.slice(0, 2).map(({id}) => place.keyed('x', id)),
	);
	await place.host().directory.catchUp();
	for (const [table, rows] of Object.entries(printed.exports)) {
		// That release gave a rank even to somebody with no mark.
		const ranked = rows.map((row) => (row.meanAdjustedShots === null ? {...row, rank: null} : row));
		expect(await place.rows(table)).toMatchObject(ranked);
	}

	await lobbyOf(bob).inbox.fetch();
	expect([ada.view('motd').get(), lobbyOf(bob).inbox.take()]).toEqual([
		'Welcome aboard',
		[expect.stringContaining('ada')],
	]);
	expect((await start(ada, {type: 'openEvent', name: 'forever'})).waters[1].counters.fired).toBe(1);
	expect([ada.notices.all(), bob.notices.all()]).toEqual([[], []]);
});

describe("a server's accounts", () => {
	const [ada, bob, banned] = printed.exports.players.map(({id}) => id);
	const roster = read(`${fixtures}/server/roster.json`);
	const [{key: spare}] = roster.keys;
	const nameOf = async (place, key) => {
		const session = await place.withKey(key, 'stranger');
		return session.player?.get().name ?? session;
	};

	test('keep their links and bans, and a key that a label had joined leaves with that label', async () => {
		const linked = administered({folder: copyOf('server'), clock: soonAfter()});
		await linked.list({[ada]: 'ada', [spare]: undefined});
		expect([await nameOf(linked, spare), await nameOf(linked, banned)]).toEqual([
			'ada',
			'You are banned from this server.',
		]);

		const labelled = administered({folder: copyOf('server'), clock: soonAfter()});
		await labelled.list({[ada]: 'ada', [spare]: 'ada'});
		expect(await nameOf(labelled, spare)).toBe('ada');
		await labelled.list({[ada]: 'ada', [spare]: undefined});
		expect(await nameOf(labelled, spare)).toBe('stranger');
	});

	test.each([0, 1, 2])('take up a merge that was cut short after %i of its steps', async (steps) => {
		const folder = copyOf('server');
		const chores = [{type: 'merge', from: bob, into: ada}];
		fs.writeFileSync(
			path.join(folder, 'roster.json'),
			JSON.stringify({...roster, keys: [...roster.keys, {key: bob, player: ada}], chores}),
		);
		// That version wrote a game into its new folder, and then removed the old file.
		const old = path.join(folder, 'players', bob, 'finished/20261220T120100000Z-6mndheqf.json');
		if (steps > 0) {
			fs.writeFileSync(old.replace(bob, ada), fs.readFileSync(old, 'utf8').replace(bob, ada));
		}

		if (steps > 1) {
			fs.rmSync(old);
		}

		const place = administered({folder, clock: soonAfter()});
		const ids = (rows) => [...new Set(rows.map(({id}) => id))].sort();
		const games = await place.rows('games');
		expect([ids(games), games.length]).toEqual([
			ids(printed.exports.games),
			printed.exports.games.length - 1,
		]);
		expect((await place.rows('players')).map(({id}) => id)).toEqual([ada, banned]);
		expect(await nameOf(place, bob)).toBe('ada');
	});
});

test('a server that had a keys file does not come up open without it', async () => {
	const folder = scratch();
	fs.cpSync('test/fixtures/release-1.1.0/server', folder, {recursive: true});
	const server = await hostedServer({folder});
	expect(await runRemotely(await server.connect('eve', makeKey()), 'scores')).toMatchObject({
		code: 1,
		stdout: '',
	});
});
