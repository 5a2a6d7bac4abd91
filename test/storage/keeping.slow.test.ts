import fs from 'node:fs';
import path from 'node:path';
import {describe, expect, onTestFinished, test, vi} from 'vitest';
import {modeNames, modes} from '../../source/engine/rules/modes.ts';
import {battle, ended, pair} from '../helpers/matches.ts';
import {filesIn, scratch} from '../helpers/scratch.ts';
import {act, cell, finish, fireAt, playSolo, start, world} from '../helpers/world.ts';

const tiny = {...modes['classic-6'], rows: 4, columns: 4};
const solo = {type: 'startSolo', rules: tiny};
const top = async (session) => (await session.send({type: 'rankings', rules: tiny}))[0].ranking.top;

function spyOnDisk(method, replacement) {
	const real = fs[method];
	const spy = vi.spyOn(fs, method).mockImplementation((...given) => replacement(real, ...given));
	onTestFinished(() => spy.mockRestore());
}

/** Puts in place of a file one that must be left alone, and gives the way to undo that. */
function block(file) {
	const before = fs.existsSync(file) && fs.readFileSync(file);
	fs.writeFileSync(file, '{"format":99}');
	return () => (before ? fs.writeFileSync(file, before) : fs.rmSync(file));
}

test("a user's own files outlast play in their folder", async () => {
	const folder = scratch();
	const own = ['staging', 'lock', 'settling', 'settling/local', 'players', 'scores'].flatMap((name) =>
		['notes.json', 'deep/photo.png'].map((file) => path.join(folder, name, file)),
	);
	for (const file of own) {
		fs.mkdirSync(path.dirname(file), {recursive: true});
		fs.writeFileSync(file, 'mine');
	}

	fs.mkdirSync(path.join(folder, 'settling/empty'));
	const ada = await world({folder}).local();
	await playSolo(ada, tiny);
	expect([(await top(ada)).length, ada.notices.all()]).toEqual([1, []]);
	expect(own.map((file) => fs.readFileSync(file, 'utf8'))).toEqual(own.map(() => 'mine'));
	expect(fs.existsSync(path.join(folder, 'settling/empty'))).toBe(true);
});

test('serving a local folder costs its player no row of their table', async () => {
	const place = world();
	const ada = await place.local();
	for (let game = 0; game < 5; game++) {
		await playSolo(ada, tiny);
	}

	const bob = await place.keyed('bob');
	await playSolo(bob, tiny);
	await playSolo(ada, tiny);
	expect([(await top(ada)).length, (await top(bob)).length]).toEqual([7, 2]);
});

describe('derived files', () => {
	test.each([
		['deleted', /scores|daily/, fs.rmSync],
		['deleted', /ladder/, fs.rmSync],
		['damaged', /ladder/, (file) => fs.truncateSync(file, 20)],
		['deleted', /scores|daily|ladder|career|tables/, fs.rmSync],
	])('are rebuilt from the games when %s: %s', async (_, pattern, harm) => {
		const place = world();
		const [ada, bob] = [await place.keyed('ada'), await place.keyed('bob')];
		for (const loser of [bob, bob, ada, bob]) {
			await pair([ada, bob]);
			await act(loser, 'giveUp');
			await ended(ada);
			await place.clock.advance(1);
		}

		await playSolo(ada, tiny);
		await start(ada, {type: 'openDaily'});
		await finish(ada);
		await bob.send({type: 'rename', name: 'renamed'});
		const before = await ada.send({type: 'scores'});
		expect([before.ladder.top.length, before.daily.ranking.top.length, before.tables.length]).toEqual([
			2,
			1,
			modeNames.length + 1,
		]);
		for (const file of filesIn(place.folder, pattern)) {
			harm(file);
		}

		expect(await ada.send({type: 'scores'})).toEqual(before);
	});

	test("are rebuilt while other players' shots go on being saved", async () => {
		const place = world();
		const [ada, bob] = [await place.keyed('ada'), await place.keyed('bob')];
		await playSolo(ada, tiny);
		await start(bob, solo);
		const [game] = filesIn(place.folder, /finished/);
		for (let copy = 0; copy < 1000; copy++) {
			fs.copyFileSync(game, game.replace(/\.json$/, `${copy}.json`));
		}

		fs.rmSync(filesIn(place.folder, /scores/)[0]);
		const order = [];
		const rebuilding = top(ada).then((rows) => order.push(`${rows.length} row`));
		for (const cell of ['a1', 'a2']) {
			await new Promise(setImmediate);
			order.push((await fireAt(bob, cell)) ?? cell);
		}

		await rebuilding;
		expect(order).toEqual(['a1', 'a2', '1 row']);
	});
});

describe('a score that has to wait', () => {
	test('is entered without a restart, for a duel', async () => {
		const {folder, mover, waiter} = await battle();
		const unblock = block(path.join(folder, 'ladder.json'));
		await act(mover, 'giveUp');
		expect((await ended(waiter)).outcome).toBeUndefined();
		unblock();
		expect((await waiter.send({type: 'scores'})).ladder.top.map(({rating}) => rating)).toEqual([1216, 1184]);
		expect((await mover.send({type: 'history', skip: 0, take: 9})).total).toBe(1);
	});

	test('is not forgotten when another game finishes first', async () => {
		const place = world();
		const ada = await place.local();
		await playSolo(ada, tiny);
		const unblock = block(filesIn(place.folder, /scores/)[0]);
		await playSolo(ada, tiny);
		expect((await playSolo(ada, modes.fog)).outcome.place.rank).toBe(1);
		unblock();
		expect(await top(await place.local())).toHaveLength(2);
	});
});

test('a save restored after its game ended is set aside, not played again', async () => {
	const place = world();
	const ada = await place.local();
	const {id} = await start(ada, solo);
	await fireAt(ada, 'a1');
	const [file] = filesIn(place.folder, /playing/);
	const backup = fs.readFileSync(file, 'utf8');
	await finish(ada);
	fs.writeFileSync(file, backup);

	const later = await place.local();
	expect((await later.send({type: 'resume', game: id})).refused).toMatch(/no unfinished game/);
	expect(later.notices.all()).toEqual([expect.stringContaining('has ended already')]);
	expect([fs.readFileSync(`${file}.restored-1`, 'utf8'), (await top(later)).length]).toEqual([backup, 1]);
});

describe('a save', () => {
	/** What the disk is asked to do for the first shot of a game, in order, up to the shot's being shown. */
	async function stepsOfAShot() {
		const place = world();
		const ada = await place.local();
		await start(ada, solo);
		const steps = [];
		const opened = new Map();
		const name = (file) => path.relative(place.folder, file).replace(/[^/]+\.json.*/, 'FILE') || '.';
		spyOnDisk('openSync', (real, file, ...rest) => {
			const descriptor = real(file, ...rest);
			opened.set(descriptor, name(file));
			return descriptor;
		});
		spyOnDisk(
			'fsyncSync',
			(real, descriptor) => steps.push(`sync ${opened.get(descriptor)}`) && real(descriptor),
		);
		spyOnDisk('renameSync', (real, from, to) => steps.push(`rename ${name(to)}`) && real(from, to));
		ada.listen(({type}) => steps.push(type));
		await fireAt(ada, 'a1');
		return steps;
	}

	test('syncs each new folder, and the one that it is renamed into, before the shot is shown', async () => {
		expect((await stepsOfAShot()).slice(-6)).toEqual([
			'sync .',
			'sync players',
			'sync players/local',
			'rename players/local/playing/FILE',
			'sync players/local/playing',
			'shot',
		]);
	});

	test('is synced inside a snap too, where conf does not do it', async () => {
		vi.stubEnv('SNAP', '/snap/node/current');
		onTestFinished(() => vi.unstubAllEnvs());
		expect((await stepsOfAShot()).join()).toMatch(/sync staging\/FILE.*rename players/);
	});

	test.each(['EPERM', 'EBUSY', 'EACCES'])(
		'outlasts a virus scan that answers %s, and stays ranked',
		async (code) => {
			const ada = await world().local();
			await start(ada, solo);
			let refusals = 0;
			spyOnDisk('renameSync', (real, from, to) => {
				if (to.includes('playing') && refusals++ < 3) {
					throw Object.assign(new Error(code), {code, syscall: 'rename'});
				}

				real(from, to);
			});
			await fireAt(ada, 'a1');
			expect([refusals, ada.game.get().isSaved, ada.game.get().unranked]).toEqual([4, true, undefined]);
		},
	);
});

test("two copies of a game keep each other's pencil marks", async () => {
	const place = world();
	const [one, other] = [await place.local(), await place.local()];
	await start(one, {type: 'startSolo', rules: modes['classic-6']});
	await fireAt(one, 'a1');
	await start(other, {type: 'resume'});
	await act(one, 'note', {cell: cell('b1'), kind: 'water'});
	await act(other, 'note', {cell: cell('b2'), kind: 'suspect'});
	await act(one, 'note', {cell: cell('b1'), kind: null});
	await fireAt(other, 'a2');
	const {notes, waters} = await start(await place.local(), {type: 'resume'});
	expect([notes, waters[1].counters.fired]).toEqual([[{side: 0, cell: cell('b2'), kind: 'suspect'}], 2]);
});

test('paging through History lists a still folder once, and sees a game that ends afterwards', async () => {
	const place = world();
	const ada = await place.local();
	await playSolo(ada);
	const finished = path.join(place.folder, 'players/local/finished');
	fs.utimesSync(finished, 1000, 1000);
	const total = async () => (await ada.send({type: 'history', skip: 1, take: 1})).total;
	expect(await total()).toBe(1);
	const listing = vi.spyOn(fs, 'readdirSync');
	onTestFinished(() => listing.mockRestore());
	expect(await total()).toBe(1);
	expect(listing.mock.calls.flat()).not.toContain(finished);
	await playSolo(ada);
	expect(await total()).toBe(2);
});
