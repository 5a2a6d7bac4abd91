// The fixtures were written by version 1.0.0, and `printed.json` is what it printed for them. Never edit them.

import fs from 'node:fs';
import path from 'node:path';
import {expect, test} from 'vitest';
import {runRemotely} from '../../scripts/harness/ssh.ts';
import {modes} from '../../source/engine/rules/modes.ts';
import {fakeClock} from '../helpers/clock.ts';
import {ended} from '../helpers/matches.ts';
import {filesIn, home, scratch} from '../helpers/scratch.ts';
import {builtServer} from '../helpers/server.ts';
import {act, finish, fireAt, start, world} from '../helpers/world.ts';

const fixtures = 'test/fixtures/release-1.0.0';
const printed = JSON.parse(fs.readFileSync(`${fixtures}/printed.json`, 'utf8'));
const read = (file) => JSON.parse(fs.readFileSync(file, 'utf8'));
const dayOfPlay = () => fakeClock('2026-12-25T12:00:00Z');

const addedFields = [
	'finished',
	'adjustedShots',
	'luckInShots',
	'fleet',
	'reason',
	'rough',
	'shotsLost',
	'moments',
	'habit',
];

/** Leaves out the line of advice, the table and the fields that later versions have added to. */
const essence = (text) =>
	text.startsWith('{')
		? JSON.parse(text, (name, value) => (addedFields.includes(name) ? undefined : value))
		: text
				.replace(/^Type .*\n/gm, '')
				.replace(/\nsea-battle\nNo scores yet\.\n\narsenal\nNo scores yet\.\n$/, '');

function copyOf(name, folder = scratch()) {
	fs.cpSync(`${fixtures}/${name}`, folder, {recursive: true});
	return folder;
}

/** Git keeps no empty folder, such as the one that marks a player's game as waiting to be scored. */
function serverFolder(folder) {
	copyOf('server', folder);
	const profiles = filesIn(folder, /profile/).map((file) => [
		read(file).name,
		path.basename(path.dirname(file)),
	]);
	const ids = Object.fromEntries(profiles);
	fs.mkdirSync(path.join(folder, 'settling', ids.bob), {recursive: true});
	return ids;
}

test.each(Object.keys(printed.local))('a local folder gives the same for: %s', async (command) => {
	const game = home();
	copyOf('local', game.data);
	const {stdout, stderr, code} = await game.run(command);
	expect([essence(stdout), stderr, code]).toEqual([essence(printed.local[command]), '', 0]);
});

test('a local folder keeps its settings and totals, and each of its games can be played on', async () => {
	const place = world({folder: copyOf('local'), clock: dayOfPlay()});
	const ada = await place.local();
	expect(ada.player.get()).toMatchObject({name: 'Ада', settings: {vim: true, bell: false, quiet: false}});
	const games = await ada.send({type: 'unfinished'});
	expect(games.map(({title, unranked}) => [title, unranked])).toEqual([
		['classic-6 v captain', undefined],
		['classic-8', 'seeded'],
		['daily 2026-12-25', undefined],
		['fog', 'revealed'],
		['valencia', undefined],
	]);
	await ada.send({type: 'giveUp', game: games[0].id});
	for (const {id} of games.slice(1)) {
		await start(ada, {type: 'resume', game: id});
		expect((await finish(ada)).ending.reason).toBe('sunk');
	}

	const {tables, daily, duels} = await ada.send({type: 'scores'});
	expect(tables.map(({own}) => own?.played)).toEqual([1, 3, undefined, undefined, 1, undefined, undefined]);
	expect([daily.streak, duels.map(({losses}) => losses), ada.notices.all()]).toEqual([1, [1, 1, 0, 0], []]);
	expect((await ada.send({type: 'history', skip: 0, take: 1})).total).toBe(10);
});

test("a server's folder gives the same scores, the waiting one among them, and keeps its secrets", async () => {
	const game = home();
	serverFolder(game.data);
	const server = await builtServer(game.folder);
	const client = await server.connect('guest');
	for (const [command, text] of Object.entries(printed.server)) {
		expect(essence((await runRemotely(client, command)).stdout)).toBe(text);
	}

	for (const secret of ['host-key.json', 'daily-secret.json']) {
		expect(read(path.join(game.data, secret))).toEqual(read(`${fixtures}/server/${secret}`));
	}

	expect(fs.readdirSync(path.join(game.data, 'settling'))).toEqual([]);
});

test("a server's live duel goes on, and is rated on top of the old ladder", async () => {
	const folder = scratch();
	const ids = serverFolder(folder);
	const place = world({folder, clock: dayOfPlay()});
	const players = [await place.keyed('x', ids.ada), await place.keyed('y', ids.bob)];
	const [view] = [await start(players[0], {type: 'rejoin'}), await start(players[1], {type: 'rejoin'})];
	expect([view.names, view.waters.map(({shots}) => shots.length)]).toEqual([
		['ada', 'bob'],
		[1, 1],
	]);
	expect(await fireAt(players[view.turn], 'j10')).toBeUndefined();
	await act(players[1], 'giveUp');
	await ended(players[1]);

	const {ladder, daily} = await players[0].send({type: 'scores'});
	expect(ladder.top).toMatchObject([
		{name: 'ada', rating: 1244, wins: 3},
		{name: 'bob', rating: 1156},
	]);
	expect([daily.streak, daily.ranking.top.length]).toEqual([1, 1]);
	expect((await start(players[1], {type: 'resume'})).waters[1].counters.fired).toBe(2);
	expect(players.flatMap(({notices}) => notices.all())).toEqual([]);
});

test.each([
	[/playing/, (game) => game],
	[/playing/, (game) => game.rules],
	[/playing/, (game) => game.rules.fleet[0]],
	[/playing/, (game) => game.events[0]],
	[/playing/, (game) => game.contestants[0]],
	[/profile/, (profile) => profile],
	[/profile/, (profile) => profile.settings],
	[/career/, (career) => career.solo[0]],
	[/scores.classic/, (table) => table],
	[/scores.classic/, (table) => table.scores[0]],
])('an unknown field in %s at %s is never dropped', async (pattern, partOf) => {
	const folder = copyOf('local');
	const files = filesIn(folder, pattern);
	for (const file of files) {
		const content = read(file);
		partOf(content).novelty = 'keep me';
		fs.writeFileSync(file, JSON.stringify(content));
	}

	const ada = await world({folder, clock: dayOfPlay()}).local();
	await ada.send({type: 'changeProfile', settings: {vim: false}});
	await ((await ada.send({type: 'resume'})) && fireAt(ada, 'f1', 'f2', 'f3'));
	await start(ada, {type: 'startSolo', rules: modes['classic-6']});
	const {outcome} = await finish(ada);
	expect(files.map((file) => JSON.stringify(read(file)).includes('keep me'))).not.toContain(false);
	// Either the file has been written with the field in it, or the player hears why it has not been.
	const wasWritten = outcome && JSON.stringify(read(files[0])).includes(ada.game.get().id);
	expect(Boolean(wasWritten) || ada.notices.all().join().includes('does not know its field "novelty"')).toBe(
		true,
	);
});
