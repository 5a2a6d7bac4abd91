import fs from 'node:fs';
import path from 'node:path';
import {MessageChannel} from 'node:worker_threads';
import {expect, onTestFinished, test, vi} from 'vitest';
import {serverParts} from '../../scripts/harness/features.ts';
import {modes} from '../../source/engine/rules/modes.ts';
import {layOut, openToOverwrite, overwrite} from '../../source/storage/files/sectors.ts';
import {gameFormat} from '../../source/storage/games/game-format.ts';
import {answerPort} from '../../source/storage/worker/port.ts';
import {callPort} from '../../source/storage/worker/thread.ts';
import {filesIn, scratch} from '../helpers/scratch.ts';
import {fireAt, start, world} from '../helpers/world.ts';

/** Three players in a game each, on a store that is reached as a server's thread is. Syncs aside wait in `held`. */
async function threePlayers({syncs = ['fsync', 'fdatasync'], firedAt = []} = {}) {
	const folder = scratch();
	const {port1: near, port2: far} = new MessageChannel();
	answerPort(
		far,
		{folder, scoresFile: path.join(folder, 'topTenScores.txt'), isServer: true},
		serverParts.stores,
	);
	const {answer, finish} = callPort(near);
	const disk = () => answer;
	const place = world({folder, disk});
	const players = await Promise.all(['ada', 'bob', 'cy'].map((name) => place.keyed(name)));
	for (const player of players) {
		await start(player, {type: 'startSolo', rules: modes['classic-10']});
		for (const cell of firedAt) {
			await fireAt(player, cell);
		}
	}

	const held = [];
	const spies = syncs.map((sync) => vi.spyOn(fs, sync).mockImplementation((_, done) => held.push(done)));
	onTestFinished(async () => {
		for (const spy of spies) {
			spy.mockRestore();
		}

		await finish();
		near.close();
	});
	const shown = () => players.map(({game}) => game.get().waters[1].counters.fired);
	return {folder, players, held, shown};
}

test('one move is saved while another is being synced, but none is shown before its sync and those ahead', async () => {
	const {folder, players, held, shown} = await threePlayers({firedAt: ['j10']});
	const shots = players.map((player) => fireAt(player, 'a1'));
	await expect.poll(() => held.length).toBe(3);
	expect(filesIn(folder, /playing/)).toHaveLength(3);
	await expect.poll(() => fs.readdirSync(path.join(folder, 'lock'))).toEqual([]);
	held[2](null);
	held[0](null);
	await shots[0];
	await new Promise((resolve) => setTimeout(resolve, 50));
	expect(shown()).toEqual([2, 1, 1]);
	held[1](null);
	expect([await Promise.all(shots), shown()]).toEqual([
		[undefined, undefined, undefined],
		[2, 2, 2],
	]);
});

test('a sync that fails refuses that move alone', async () => {
	const {players, held, shown} = await threePlayers({firedAt: ['j10']});
	const shots = players.map((player) => fireAt(player, 'a1'));
	await expect.poll(() => held.length).toBe(3);
	const failure = Object.assign(new Error('EIO'), {code: 'EIO', syscall: 'fsync'});
	for (const [index, done] of held.entries()) {
		done(index === 1 ? failure : null);
	}

	const refusals = (await Promise.all(shots)).map((answer) => answer?.refused);
	expect(refusals).toEqual([undefined, expect.stringMatching(/could not save.*EIO/), undefined]);
	expect(shown()).toEqual([2, 1, 2]);
});

const openGames = (folder) => filesIn(folder, /playing/).map((file) => path.resolve(folder, file));
const cells = [...'abcd'].flatMap((row) => [1, 2, 3, 4].map((column) => `${row}${column}`));

test('a first move is not shown before its file, its new folder and the one above are all synced', async () => {
	const {players, held, shown} = await threePlayers();
	const shot = fireAt(players[0], 'a1');
	await expect.poll(() => held.length).toBe(3);
	held[1](null);
	held[2](null);
	await new Promise((resolve) => setTimeout(resolve, 50));
	expect(shown()).toEqual([0, 0, 0]);
	held[0](null);
	await shot;
	expect(shown()).toEqual([1, 0, 0]);
});

test('a move is made in place, and a power cut that keeps any of its sectors leaves a game with every earlier move', async () => {
	const {folder, players} = await threePlayers({syncs: []});
	await fireAt(players[0], 'j10');
	const [file] = openGames(folder);
	const look = () => ({stats: fs.statSync(file), sectors: fs.readFileSync(file, 'latin1').match(/.{512}/g)});
	const shotsIn = (sectors) => gameFormat.decode(JSON.parse(sectors.join(''))).value.moves.length - 1;
	const kept = [];
	for (const [index, cell] of cells.entries()) {
		const before = look();
		await fireAt(players[0], cell);
		const after = look();
		expect(shotsIn(after.sectors)).toBe(index + 2);
		if (after.stats.ino === before.stats.ino) {
			const changed = [...after.sectors.keys()].filter((at) => after.sectors[at] !== before.sectors[at]);
			expect(changed.length).toBeLessThanOrEqual(2);
			for (const at of changed) {
				expect(shotsIn(before.sectors.with(at, after.sectors[at]))).toBeGreaterThanOrEqual(index + 1);
			}

			expect(after.stats.mtimeMs).toBeGreaterThan(before.stats.mtimeMs);
			kept.push(cell);
		}
	}

	expect(kept).toEqual(cells);
});

test('a change that a power cut could leave half made is not made in place', () => {
	const file = path.join(scratch(), 'file.json');
	const list = (length) => Array.from({length}, () => 'x'.repeat(100));
	const changes = (before, after) => {
		fs.writeFileSync(file, layOut(before, 'list'));
		const descriptor = openToOverwrite(file);
		const isChanged = overwrite(descriptor, layOut(after, 'list'));
		fs.closeSync(descriptor);
		expect(JSON.parse(fs.readFileSync(file, 'utf8'))).toEqual(isChanged ? after : before);
		return isChanged;
	};

	const game = {name: 'Zoë', list: list(6), time: 1};
	expect(changes(game, {...game, list: list(7), time: 2})).toBe(true);
	expect(changes(game, {...game, name: 'Zoé', time: 2})).toBe(false);
	expect(changes(game, {...game, name: 'Zoé', list: list(7)})).toBe(false);
	expect(changes(game, {...game, list: list(12)})).toBe(false);
	expect(changes(game, {...game, time: list(6)})).toBe(false);
	expect(changes({...game, time: list(6)}, game)).toBe(false);
});

test.each([
	['a hard link', (file, copy) => fs.linkSync(file, copy)],
	['a symbolic link', (file, copy) => [fs.renameSync(file, copy), fs.symlinkSync(copy, file)]],
])('a move changes no other file through %s', async (_, link) => {
	const {folder, players, shown} = await threePlayers({syncs: [], firedAt: ['j10']});
	for (const cell of cells.slice(0, 3)) {
		const copies = openGames(folder).map((file) => {
			const copy = path.join(scratch(), 'copy.json');
			link(file, copy);
			return [copy, fs.readFileSync(copy, 'utf8')];
		});
		await Promise.all(players.map((player) => fireAt(player, cell)));
		expect(copies.map(([copy]) => [copy, fs.readFileSync(copy, 'utf8')])).toEqual(copies);
	}

	expect(shown()).toEqual([4, 4, 4]);
});
