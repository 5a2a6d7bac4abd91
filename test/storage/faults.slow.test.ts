import {spawnSync} from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import {setTimeout as sleep} from 'node:timers/promises';
import {describe, expect, test, vi} from 'vitest';
import {everyCell} from '../../scripts/harness/fleets.ts';
import {builtGame} from '../../scripts/harness/game-process.ts';
import {PipedProcess} from '../../scripts/harness/piped-process.ts';
import {modes} from '../../source/engine/rules/modes.ts';
import {takeLock, withLock} from '../../source/storage/files/lock.ts';
import {testNeeding} from '../helpers/programs.ts';
import {filesIn, home, resultsIn} from '../helpers/scratch.ts';
import {adjusted, finish, fireAt, playSolo, start, world} from '../helpers/world.ts';

const classic = {type: 'startSolo', rules: modes['classic-6']};
const wholeGame = everyCell('classic-6');

describe('a damaged file', () => {
	const edits = {
		empty: () => '',
		'cut short': (text) => text.slice(0, 60),
		'not an object': () => 'null',
		'without a version': (text) => text.replace(/"format":\d+,/, ''),
		'with an impossible shot': (text) => text.replace(/"cells":\[\{"row":0/, '"cells":[{"row":9'),
	};

	test.each(Object.keys(edits))(
		'%s is set aside whole, the player is told where, and the rest opens',
		async (name) => {
			const game = home();
			await game.run('play --mode classic-6', 'a1\n');
			const [file] = filesIn(game.data, /playing/);
			await game.run('play --mode classic-8', 'b2\n');
			const bytes = edits[name](fs.readFileSync(file, 'utf8'));
			fs.writeFileSync(file, bytes);

			const {stdout, stderr, code} = await game.run('resume');
			expect(stderr).toBe(`A damaged file was set aside, unchanged, as ${file}.damaged-1\n`);
			expect(fs.readFileSync(`${file}.damaged-1`, 'utf8')).toBe(bytes);
			expect([code, stdout]).toEqual([0, expect.stringMatching(/classic-8.*Fired 1/s)]);
		},
	);

	test('of every other kind is set aside too, each time under a new name', async () => {
		const place = world();
		const playOne = async () => {
			const session = await place.local();
			await session.send({type: 'changeProfile', settings: {vim: true}});
			await playSolo(session);
			return session;
		};

		await playOne();
		for (const copy of [1, 2]) {
			const files = filesIn(place.folder, /(profile|career|classic-6)\.json$/);
			for (const file of files) {
				fs.writeFileSync(file, `broken ${copy}`);
			}

			expect((await playOne()).notices.all()).toHaveLength(3);
			expect(files.map((file) => fs.readFileSync(`${file}.damaged-${copy}`, 'utf8'))).toEqual(
				new Array(3).fill(`broken ${copy}`),
			);
		}
	});

	test.each([
		['name', '\u001B[2J'],
		['player', '../x'],
		['shots', 1.5],
		['efficiency', '9'],
		['time', 1e20],
	])('includes a table with the %s %j', async (field, value) => {
		const place = world();
		const session = await place.local();
		await playSolo(session);
		const [file] = filesIn(place.folder, /scores/);
		const table = JSON.parse(fs.readFileSync(file, 'utf8'));
		fs.writeFileSync(file, JSON.stringify({...table, scores: [{...table.scores[0], [field]: value}]}));
		expect((await session.send({type: 'rankings'}))[1].ranking.top).toMatchObject(table.scores);
		expect(session.notices.all()).toEqual([expect.stringContaining('classic-6.json.damaged-1')]);
	});

	test('of scores or totals is rebuilt from the finished games', async () => {
		const place = world();
		const [ada, bob] = [await place.keyed('ada'), await place.keyed('bob')];
		for (const session of [ada, ada, bob]) {
			await playSolo(session);
			await adjusted(session);
			await place.clock.advance(1);
		}

		await start(ada, {type: 'openDaily'});
		await finish(ada);
		await adjusted(ada);
		await ada.send({type: 'rename', name: 'renamed'});
		const before = await ada.send({type: 'scores'});
		for (const file of filesIn(place.folder, /career|scores|daily/)) {
			fs.truncateSync(file, 40);
		}

		expect(await ada.send({type: 'scores'})).toEqual(before);
	});

	test('under a game in play is replaced from memory', async () => {
		const place = world();
		const seat = await place.local();
		await start(seat, classic);
		await fireAt(seat, 'a1');
		fs.writeFileSync(filesIn(place.folder, /playing/)[0], '{');
		await fireAt(seat, 'a2');
		expect((await (await place.local()).send({type: 'unfinished'}))[0].progress).toMatch(/^2 missiles/);
	});
});

test('a file from a newer format is left alone, and a score waits until it can be entered', async () => {
	const game = home();
	const table = path.join(game.data, 'scores/classic-6.json');
	const newer = '{"format":3,"who":"knows"}';
	fs.mkdirSync(path.dirname(table), {recursive: true});
	fs.writeFileSync(table, newer);
	fs.writeFileSync(path.join(game.data, 'topTenScores.txt'), 'as it was');

	expect((await game.run('play --mode classic-6', wholeGame)).stderr).toMatch(
		/is saved, and will be scored.*newer version/,
	);
	expect((await game.run('scores')).stderr).toContain(
		`${table} was left alone: the file is from a newer version of Battleship.`,
	);
	expect(fs.readFileSync(table, 'utf8')).toBe(newer);
	expect(fs.readFileSync(path.join(game.data, 'topTenScores.txt'), 'utf8')).toBe('as it was');

	fs.rmSync(table);
	expect(await game.json('scores --json')).toHaveLength(1);
});

test('a game is scored exactly once, at whichever step the process dies', async () => {
	const played = [];
	for (let survives = 1; !played.includes('to the end'); survives++) {
		let isDead = false;
		// A dead process is answered no more.
		const disk = (transport) => (call) => transport(call).catch(() => ({cause: 'killed', notices: []}));
		const place = world({seed: 'one fleet', disk});
		const seat = await place.local();
		await start(seat, classic);
		const rename = fs.renameSync;
		const settling = path.join(place.folder, 'settling');
		let steps = 0;
		// Each step of a finish ends in a rename: the game, the index, the table, the totals, the archive.
		const dying = vi.spyOn(fs, 'renameSync').mockImplementation((from, to) => {
			const isFinishing = fs.existsSync(settling) && fs.readdirSync(settling).length > 0;
			isDead ||= isFinishing && !to.endsWith('held') && ++steps > survives;
			if (isDead) {
				throw new Error('killed');
			}

			rename(from, to);
		});
		await finish(seat);
		dying.mockRestore();
		played.push(isDead ? 'in part' : 'to the end');

		const restarted = await place.local();
		const {ranking, own} = (await restarted.send({type: 'scores'})).tables[1];
		const {total} = await restarted.send({type: 'history', skip: 0, take: 9});
		expect([ranking.top.length, own.played, total]).toEqual([1, 1, 1]);
		expect(await restarted.send({type: 'unfinished'})).toEqual([]);
	}

	expect(played.length).toBeGreaterThanOrEqual(5);
});

describe('a disk that refuses', () => {
	const limited = (game, blocks) =>
		new PipedProcess(
			'sh',
			[
				'-c',
				`ulimit -f ${blocks}; exec "$0" "$@"`,
				process.execPath,
				builtGame,
				'--data-dir',
				'data',
				'resume',
			],
			game.folder,
		);

	test.each([0, 2])(
		'after %i blocks lets play go on, unranked and with a warning, and keeps the last good save',
		async (blocks) => {
			const game = home();
			await game.run('play --mode classic-10', 'a1\n');
			const {stdout, code} = await limited(game, blocks).run(everyCell('classic-10').slice(1).join('\n'));
			expect(stdout).toMatch(
				/^Warning: this game is not being saved, and is unranked: the (disk is full|file size limit was reached)\.$/m,
			);
			expect([code, stdout]).toEqual([
				0,
				expect.stringMatching(/GAME OVER\n.*\n.*\nRank: unranked \(not saved\)/),
			]);

			const resumed = await game.run('resume');
			expect([resumed.stderr, resumed.stdout]).toEqual([
				'',
				expect.stringMatching(/classic-10.*Fired [1-9]/s),
			]);
			expect(await game.json('scores --json')).toEqual([]);
		},
	);

	// Mounting takes a namespace of our own, which not every machine allows.
	testNeeding(spawnSync('unshare', ['-rm', 'true']).status === 0 ? [] : ['leave to run unshare'])(
		'because it is read-only says so',
		async () => {
			const game = home();
			const script = 'mkdir data && mount -t tmpfs -o ro none data && exec "$0" "$@"';
			const words = ['-rm', 'sh', '-c', script, process.execPath, builtGame, '--data-dir', 'data', 'play'];
			const {stdout} = await new PipedProcess('unshare', words, game.folder).run('a1\n');
			expect(stdout).toMatch(/is unranked: the disk is read-only\.\nA1: /);
		},
	);

	test('to make the data folder lets play go on too', async () => {
		const game = home();
		fs.writeFileSync(game.data, 'in the way');
		const {stdout} = await game.run('play', 'a1\nb2\n');
		expect(resultsIn(stdout)).toHaveLength(2);
		expect(stdout).toMatch(/Warning: .*a file is in the way.*could not be saved/s);
	});

	test('for a while saves every shot once it can, but the game stays unranked', async () => {
		const place = world();
		const seat = await place.local();
		await start(seat, classic);
		fs.writeFileSync(path.join(place.folder, 'players'), '');
		await fireAt(seat, 'a1');
		fs.rmSync(path.join(place.folder, 'players'));
		await fireAt(seat, 'a2');
		expect(seat.game.get().saveProblem).toBeUndefined();
		expect(await (await place.local()).send({type: 'unfinished'})).toMatchObject([
			{progress: expect.stringMatching(/^2 missiles/), unranked: 'not saved'},
		]);
	});
});

test('the lock of a dead process is taken over, not waited for', async () => {
	const game = home();
	const dead = new PipedProcess('true', [], game.folder);
	await dead.finished;
	const now = vi.spyOn(Date, 'now').mockReturnValue(1_000_000);
	const locks = path.join(game.folder, 'lock');
	const ticket = withLock(locks, () => fs.readdirSync(path.join(locks, 'held'))[0]);
	fs.mkdirSync(path.join(locks, 'held'));
	fs.writeFileSync(path.join(locks, 'held', ticket.replace(/^\d+/, dead.child.pid)), '');
	// With the clock stopped the ticket never grows old, so only its owner's death can free it.
	expect(withLock(locks, () => 'taken')).toBe('taken');
	now.mockRestore();
	expect(fs.readdirSync(locks)).toEqual([]);
});

test('a game has its turn at a lock that another process takes back at once, as a busy server does', async () => {
	const game = home();
	const playing = game.pipe('play');
	await playing.prints(/BATTLESHIP/);
	const locks = path.join(game.data, 'lock');
	let release = takeLock(locks);
	const finished = playing.run(everyCell('classic-10').slice(0, 10).join('\n'));
	// By luck alone, a game finds the lock free about one time in ten.
	for (let holds = 0; holds < 40 && playing.child.exitCode === null; holds++) {
		await sleep(200);
		release();
		release = takeLock(locks);
	}

	const {exitCode} = playing.child;
	release();
	expect([exitCode, (await finished).stderr]).toEqual([0, '']);
	expect(await game.json('history --json')).toMatchObject([{shots: 10}]);
});

test('a waiter who died does not keep the lock from others', () => {
	const locks = path.join(home().folder, 'lock');
	fs.mkdirSync(path.join(locks, 'wanted'), {recursive: true});
	expect(withLock(locks, () => 'taken')).toBe('taken');
	expect(fs.readdirSync(locks)).toEqual([]);
});
