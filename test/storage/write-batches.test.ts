import fs from 'node:fs';
import path from 'node:path';
import {MessageChannel} from 'node:worker_threads';
import {expect, onTestFinished, test, vi} from 'vitest';
import {serverParts} from '../../scripts/harness/features.ts';
import {modes} from '../../source/engine/rules/modes.ts';
import {answerPort} from '../../source/storage/worker/port.ts';
import {callPort} from '../../source/storage/worker/thread.ts';
import {filesIn, scratch} from '../helpers/scratch.ts';
import {fireAt, start, world} from '../helpers/world.ts';

/** Three players in a game each, on a store that is reached as a server's thread is. Syncs aside wait in `held`. */
async function threePlayers() {
	const folder = scratch();
	const {port1: near, port2: far} = new MessageChannel();
	answerPort(
		far,
		{folder, scoresFile: path.join(folder, 'topTenScores.txt'), isServer: true},
		serverParts.stores,
	);
	const {answer} = callPort(near);
	const disk = () => answer;
	const place = world({folder, disk});
	const players = await Promise.all(['ada', 'bob', 'cy'].map((name) => place.keyed(name)));
	for (const player of players) {
		await start(player, {type: 'startSolo', rules: modes['classic-10']});
	}

	const held = [];
	const spy = vi.spyOn(fs, 'fsync').mockImplementation((_, done) => held.push(done));
	onTestFinished(() => {
		spy.mockRestore();
		near.close();
	});
	const shown = () => players.map(({game}) => game.get().waters[1].counters.fired);
	return {folder, players, held, shown};
}

test('one move is saved while another is being synced, but none is shown before its sync and those ahead', async () => {
	const {folder, players, held, shown} = await threePlayers();
	const shots = players.map((player) => fireAt(player, 'a1'));
	await expect.poll(() => held.length).toBe(3);
	expect(filesIn(folder, /playing/)).toHaveLength(3);
	expect(fs.readdirSync(path.join(folder, 'lock'))).toEqual([]);
	held[2](null);
	held[0](null);
	await shots[0];
	await new Promise((resolve) => setTimeout(resolve, 50));
	expect(shown()).toEqual([1, 0, 0]);
	held[1](null);
	expect([await Promise.all(shots), shown()]).toEqual([
		[undefined, undefined, undefined],
		[1, 1, 1],
	]);
});

test('a sync that fails refuses that move alone', async () => {
	const {players, held, shown} = await threePlayers();
	const shots = players.map((player) => fireAt(player, 'a1'));
	await expect.poll(() => held.length).toBe(3);
	const failure = Object.assign(new Error('EIO'), {code: 'EIO', syscall: 'fsync'});
	for (const [index, done] of held.entries()) {
		done(index === 1 ? failure : null);
	}

	const refusals = (await Promise.all(shots)).map((answer) => answer?.refused);
	expect(refusals).toEqual([undefined, expect.stringMatching(/could not save.*EIO/), undefined]);
	expect(shown()).toEqual([1, 0, 1]);
});
