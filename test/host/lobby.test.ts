import {describe, expect, test} from 'vitest';
import {describeEnding} from '../../source/client/text/results.ts';
import {deploy} from '../../source/engine/fleet/fleet.ts';
import {seededRandom} from '../../source/engine/random/random.ts';
import {lobbyOf} from '../../source/features/duels/lobby-store.ts';
import {battle, brisk, ended, fillableDisk, liveChallenge, pair, placeDraft} from '../helpers/matches.ts';
import {act, fireAt, start, world} from '../helpers/world.ts';

test('nobody is matched with themselves, and a private game is not listed or watchable', async () => {
	const place = world();
	const [ada, again, bob] = [await place.keyed('ada'), await place.keyed('ada'), await place.keyed('bob')];
	const heard = [];
	ada.listen((notification) => heard.push(notification));
	await ada.send({type: 'quickMatch'});
	await again.send({type: 'quickMatch'});
	expect([heard, ada.view('wait').get(), bob.view('lobby').get()]).toEqual([
		[{type: 'calledOff', reason: expect.stringMatching(/another window/)}],
		null,
		{waiting: ['ada'], hasChat: true},
	]);

	await ada.send(liveChallenge(brisk));
	const {code} = ada.view('wait').get();
	expect((await again.send({type: 'join', code})).refused).toMatch(/your own game/);
	expect((await bob.send({type: 'join', code: 'NOPE'})).refused).toBe('No game with that code');
	const {id} = await start(bob, {type: 'join', code});
	const watching = await (await place.guest()).send({type: 'watch', game: id});
	expect([bob.view('lobby').get().waiting, (await bob.send({type: 'who'})).games]).toEqual([[], []]);
	expect(watching.refused).toMatch(/^No duel that can be watched/);
});

test('when the time for placing runs out, the fleet stands as it was last legal', async () => {
	const place = world();
	const ada = await place.keyed('ada');
	await pair([ada, await place.guest()]);
	const legal = deploy(ada.game.get().rules, seededRandom('moved'));
	await act(ada, 'arrange', {ships: legal});
	await act(ada, 'arrange', {ships: legal.with(0, {...legal[0], bow: legal[1].bow})});
	await place.clock.advance(90);
	expect([ada.game.get().phase, ada.game.get().waters[0].fleet]).toEqual(['battle', legal]);
});

test.each([0, 1, 2, 3, 4, 6, 9, 14])(
	'giving up waiting %i steps after an opponent sets out leaves no game, or shows the game',
	async (steps) => {
		const place = world();
		const [ada, bob] = [await place.keyed('ada'), await place.keyed('bob')];
		const heard = [];
		ada.listen(({type}) => heard.push(type));
		await ada.send({type: 'quickMatch'});
		const arriving = bob.send({type: 'quickMatch'});
		for (let step = 0; step < steps; step++) {
			await undefined;
		}

		await Promise.all([ada.send({type: 'stopWaiting'}), arriving]);
		const isOn = bob.game.get() !== null;
		expect([ada.view('wait').get(), ada.game.get()?.id, heard.includes('seated')]).toEqual([
			null,
			bob.game.get()?.id,
			isOn,
		]);
		// Nor can the next thing that they choose take them from it unawares.
		const next = await ada.send({type: 'startSolo', rules: brisk.rules});
		expect(next?.refused).toBe(isOn ? 'Your opponent has come, so finish this duel first' : undefined);
	},
);

describe('clocks', () => {
	test('a turn that runs out passes, and three in a row forfeit', async () => {
		const {clock, mover, waiter} = await battle(brisk);
		for (const cell of ['a1', 'a2']) {
			await clock.advance(14);
			expect(await fireAt(waiter, cell)).toEqual({refused: 'It is not your turn', code: 'not-your-turn'});
			await clock.advance(1);
			expect(await fireAt(waiter, cell)).toBeUndefined();
		}

		await clock.advance(15);
		expect([describeEnding(await ended(mover)), clock.timers.size]).toEqual([
			'You let 3 turns in a row run out.',
			0,
		]);
	});

	test('a short clock does not cut the two minutes short, but a turn waits only once', async () => {
		const {clock, mover, waiter} = await battle(brisk);
		await act(mover, 'leave');
		await clock.advance(119);
		const {phase, timeouts, timing} = await start(mover, {type: 'resume'});
		expect([phase, timeouts, timing.deadline - clock.elapsed()]).toEqual(['battle', [0, 0], 15_000]);
		await act(mover, 'leave');
		await clock.advance(15);
		expect(waiter.game.get().turn).toBe(waiter.game.get().side);
	});

	test('setting the wall clock forward or back decides nothing', async () => {
		const {clock, mover, waiter, again} = await battle(brisk);
		waiter.close();
		clock.stepWallClock(180);
		await clock.advance(1);
		expect((await start(await again(waiter), {type: 'rejoin'})).phase).toBe('battle');
		clock.stepWallClock(-3600);
		await clock.advance(15);
		expect(mover.game.get().timeouts[mover.game.get().side]).toBe(1);
	});

	test('staying away forfeits, and whoever was away is told once, even after a restart', async () => {
		const {clock, mover, waiter, again, restart} = await battle();
		mover.close();
		await clock.advance(120);
		expect(describeEnding(await ended(waiter))).toMatch(/did not come back in time\. Rating \+16\./);
		await restart();
		const told = [];
		for (let visit = 0; visit < 2; visit++) {
			const back = await again(mover);
			await lobbyOf(back).inbox.fetch();
			told.push(lobbyOf(back).inbox.take());
			await lobbyOf(back).inbox.markSeen();
		}

		expect(told).toEqual([[expect.stringMatching(/while you were away\. You lose\. .* Rating -16\./)], []]);
	});

	test('if both stay away the game is void and counts for nobody', async () => {
		const {clock, mover, waiter} = await battle();
		await act(mover, 'leave');
		await clock.advance(30);
		await act(waiter, 'leave');
		await clock.advance(119);
		expect(await waiter.send({type: 'unfinished'})).toHaveLength(1);
		await clock.advance(1);
		const {ladder, duels} = await waiter.send({type: 'scores'});
		expect([lobbyOf(waiter).inbox.take(), ladder.top, duels.at(-1)]).toEqual([
			[expect.stringContaining('The game is void')],
			[],
			{against: 'people', wins: 0, losses: 0},
		]);
	});

	test('coming back past the limit loses, though the other has left since', async () => {
		const {clock, mover, waiter, again} = await battle();
		mover.close();
		await clock.advance(102);
		waiter.close();
		await clock.advance(88);
		const late = await again(mover);
		await late.send({type: 'rejoin'});
		expect(describeEnding(await ended(late))).toBe('You did not come back in time. Rating -16.');
	});

	test('after a restart that only one comes back from, the game is void in 15 minutes', async () => {
		const {clock, waiter, again, restart} = await battle();
		await restart();
		const back = await again(waiter);
		await back.send({type: 'rejoin'});
		await clock.advance(15 * 60 - 1);
		expect(back.game.get()).toMatchObject({phase: 'battle', timeouts: [0, 0], timing: {pause: 'restart'}});
		await clock.advance(1);
		expect([(await ended(back)).ending, (await back.send({type: 'scores'})).ladder.top]).toEqual([
			{reason: 'void'},
			[],
		]);
	});

	test('a shot refused for the disk stops the clock, which starts afresh once the disk is back', async () => {
		const disk = fillableDisk('saveGame');
		const {clock, mover} = await battle(undefined, {disk});
		await clock.advance(50);
		disk.isFull = true;
		expect((await fireAt(mover, 'a1')).code).toBe('not-saved');
		await clock.advance(600);
		expect(mover.game.get().timing).toMatchObject({pause: 'disk', deadline: undefined});
		disk.isFull = false;
		await clock.advance(5);
		const {timing, timeouts} = mover.game.get();
		expect([timing.deadline - clock.elapsed(), timeouts]).toEqual([60_000, [0, 0]]);
	});
});

describe('ratings', () => {
	test('move for three quick matches a day between the same two keys', async () => {
		const place = world();
		const [ada, bob] = [await place.keyed('ada'), await place.keyed('bob')];
		const points = [];
		for (const wait of [0, 0, 0, 0, 24 * 3600]) {
			await place.clock.advance(wait);
			await pair([ada, bob]);
			await Promise.all([act(bob, 'giveUp'), act(bob, 'giveUp')]);
			points.push((await ended(ada)).outcome.points);
		}

		const {ladder, duels} = await ada.send({type: 'scores'});
		expect(points).toEqual([16, 15, 13, undefined, 12]);
		expect(ladder.top).toMatchObject([
			{name: 'ada', rating: 1256, wins: 4},
			{name: 'bob', rating: 1144, losses: 4},
		]);
		expect(duels.at(-1).wins).toBe(5);
	});

	test('do not move for a private game, a guest or a rematch', async () => {
		const place = world();
		const [ada, bob, guest] = [await place.keyed('ada'), await place.keyed('bob'), await place.guest()];
		for (const [loser, choices] of [[bob, brisk], [guest], [bob]]) {
			await pair([ada, loser], choices);
			await act(loser, 'giveUp');
		}

		const {first} = (await ended(ada)).policy.duel;
		await Promise.all([act(ada, 'playAgain'), act(bob, 'playAgain')]);
		await act(bob, 'giveUp');
		expect((await ended(ada)).policy.duel.first).toBe(1 - first);
		expect((await ada.send({type: 'scores'})).ladder.top[0]).toMatchObject({rating: 1216, wins: 1});
	});
});

test("a restart voids a guest's duel, which nobody could come back to", async () => {
	const place = world();
	const before = await place.keyed('ada');
	await pair([before, await place.guest()]);
	await placeDraft(before);
	await place.restart();
	const ada = await place.keyed('ada');
	expect([await ada.send({type: 'unfinished'}), (await ada.send({type: 'finished'})).progress]).toEqual([
		[],
		'void',
	]);
});

test('a watcher follows the players to their rematch', async () => {
	const {sessions, guest} = await battle();
	const eve = await guest();
	await eve.send({type: 'watch'});
	await act(sessions[0], 'giveUp');
	for (const session of sessions) {
		await act(session, 'playAgain');
	}

	expect(eve.game.get()).toMatchObject({id: sessions[0].game.get().id, phase: 'placing', side: undefined});
});
