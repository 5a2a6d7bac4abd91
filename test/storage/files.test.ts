import fs from 'node:fs';
import path from 'node:path';
import {expect, test} from 'vitest';
import {everyCell} from '../../scripts/harness/fleets.ts';
import {pipeGame} from '../../scripts/harness/piped-process.ts';
import {fakeClock} from '../helpers/clock.ts';
import {filesIn, home, scratch} from '../helpers/scratch.ts';
import {start, world} from '../helpers/world.ts';

test('every stored file carries its format version and is for its owner alone', async () => {
	const game = home();
	await game.run('play --mode classic-6', everyCell('classic-6'));
	await game.run('play --daily', everyCell('valencia'));
	await game.run('duel', 'random\n');
	await game.run('train');
	const files = filesIn(game.data, /\.json$/);
	expect(files).toHaveLength(10);
	const formats = [
		[/playing|finished/, 4],
		[/profile|training|ledger/, 3],
		[/(form|scores|daily)\//, 2],
	];
	for (const file of files) {
		expect([JSON.parse(fs.readFileSync(file, 'utf8')).format, fs.statSync(file).mode & 0o777]).toEqual([
			formats.find(([pattern]) => pattern.test(file))?.[1] ?? 1,
			0o600,
		]);
	}
});

test.runIf(process.platform === 'linux')("games go to the platform's data folder by default", async () => {
	const folder = scratch();
	await pipeGame(['play'], folder).run('a1\n');
	expect(filesIn(folder)).toEqual([
		expect.stringContaining('.local/share/battleship/players/local/playing/'),
	]);
});

test('the score sheet is written when the scores change and when they are shown', async () => {
	const game = home();
	const sheet = path.join(game.data, 'topTenScores.txt');
	await game.run('play --mode fog --no-reveal --name Ада', everyCell('fog'));
	expect(fs.readFileSync(sheet, 'utf8')).toMatch(
		/^fog\nRank.*\n +1 +\d+ +[\d.]+% {2}\d{4}-\d\d-\d\d {2}Ада$/m,
	);
	await game.run('scores --scores-file elsewhere/top.txt');
	expect(fs.readFileSync(path.join(game.folder, 'elsewhere/top.txt'), 'utf8')).toBe(
		fs.readFileSync(sheet, 'utf8'),
	);
});

// The fixture was written by the first release. It must never be edited: later ones must open it as it is.
test('a data folder of format 1 opens whole', async () => {
	const folder = scratch();
	fs.cpSync('test/fixtures/format-1', folder, {recursive: true});
	const place = world({folder, clock: fakeClock('2030-03-10T13:00:00Z')});

	const local = await place.local();
	const {tables, daily, duels} = await local.send({type: 'scores'});
	expect(local.player.get()).toMatchObject({name: 'Ада', settings: {theme: 'light', vim: true}});
	expect(
		(await local.send({type: 'unfinished'})).map(({title, progress}) => `${title}: ${progress}`),
	).toEqual(['classic-6 v cadet: 0 missiles, 0/3 sunk', 'valencia: 2 missiles, 0/5 sunk']);
	expect((await local.send({type: 'history', skip: 0, take: 9})).games.map(({title}) => title)).toEqual([
		'classic-8 v admiral',
		'daily 2030-03-10',
		'classic-6',
	]);
	expect([
		tables[1].ranking.top[0].name,
		tables[1].own.played,
		daily.ranking.top.length,
		daily.streak,
		duels[2].losses,
	]).toEqual(['Ада', 1, 1, 1, 1]);

	const keyed = await place.keyed('anything', 'key1');
	expect((await keyed.send({type: 'scores'})).ladder.top).toMatchObject([
		{name: 'one', rating: 1216},
		{name: 'two', rating: 1184},
	]);
	expect(await start(keyed, {type: 'resume'})).toMatchObject({names: ['one', 'two'], phase: 'battle'});
	expect([...local.notices.all(), ...keyed.notices.all()]).toEqual([]);
	expect((await place.keyed('two', 'key3')).player.get().name).toBe('two2');
});
