import {describe, expect, test} from 'vitest';
import {deploy} from '../../source/engine/fleet.ts';
import {modes} from '../../source/engine/modes.ts';
import {seededRandom} from '../../source/engine/random.ts';
import {describeEnding} from '../../source/play/verdict.ts';
import {fireAt, world} from '../helpers/world.ts';

async function pair(place, sessions, choices) {
	const wait = choices
		? place.lobby.openPrivate(sessions[0].visitor, choices)
		: place.lobby.quickMatch(sessions[0].visitor);
	const second = choices
		? place.lobby.join(sessions[1].visitor, wait.code.toLowerCase())
		: place.lobby.quickMatch(sessions[1].visitor);
	return [await wait.seat, second];
}

async function battle(choices) {
	const place = world();
	const sessions = [await place.keyed('ada'), await place.keyed('bob')];
	const seats = await pair(place, sessions, choices);
	await Promise.all(seats.map((seat) => seat.submit({type: 'place', fleet: seat.get().draft})));
	const {turn} = seats[0].get();
	return {
		...place,
		sessions,
		seats,
		mover: seats[turn],
		waiter: seats[1 - turn],
		moverSession: sessions[turn],
	};
}

const brisk = {rules: modes['classic-6'], house: 'standard', turnSeconds: 15};

test('nobody is matched with themselves, and a private game is not listed or watchable', async () => {
	const place = world();
	const [ada, again, bob] = [await place.keyed('ada'), await place.keyed('ada'), await place.keyed('bob')];
	const first = place.lobby.quickMatch(ada.visitor);
	place.lobby.quickMatch(again.visitor);
	expect([(await first.seat).refused, place.lobby.get()]).toEqual([
		expect.stringMatching(/another window/),
		{waiting: ['ada'], games: []},
	]);

	const {code} = place.lobby.openPrivate(ada.visitor, brisk);
	expect(place.lobby.join(again.visitor, code).refused).toMatch(/your own game/);
	expect(place.lobby.join(bob.visitor, 'NOPE').refused).toBe('No game with that code');
	const {id} = place.lobby.join(bob.visitor, code).get();
	expect([place.lobby.get(), place.lobby.watch(id).refused]).toEqual([
		{waiting: [], games: []},
		'That game has ended',
	]);
});

test('when the time for placing runs out, the fleet stands as it was last legal', async () => {
	const place = world();
	const [seat] = await pair(place, [await place.keyed('ada'), await place.guest()]);
	const legal = deploy(seat.get().rules, seededRandom('moved'));
	seat.arrange(legal);
	seat.arrange(legal.with(0, {...legal[0], bow: legal[1].bow}));
	await place.clock.advance(90);
	expect([seat.get().phase, seat.get().waters[0].fleet]).toEqual(['battle', legal]);
});

describe('clocks', () => {
	test('a turn that runs out passes, and three in a row forfeit', async () => {
		const {clock, mover, waiter} = await battle(brisk);
		for (const cell of ['a1', 'a2']) {
			await clock.advance(14);
			expect((await fireAt(waiter, cell)).refused).toBe('It is not your turn');
			await clock.advance(1);
			expect(await fireAt(waiter, cell)).toBeUndefined();
		}

		await clock.advance(15);
		expect([describeEnding(mover.get()), clock.timers.size]).toEqual([
			'You let 3 turns in a row run out.',
			0,
		]);
	});

	test('a short clock does not cut the two minutes short, but a turn waits only once', async () => {
		const {clock, mover, waiter, moverSession} = await battle(brisk);
		mover.leave();
		await clock.advance(119);
		const back = await moverSession.resume();
		expect([back.get().phase, back.get().timeouts, back.get().deadline - clock.now()]).toEqual([
			'battle',
			[0, 0],
			15_000,
		]);
		back.leave();
		await clock.advance(15);
		expect(waiter.get().turn).toBe(waiter.get().side);
	});

	test('staying away forfeits', async () => {
		const {clock, mover, waiter} = await battle();
		mover.leave();
		await clock.advance(120);
		expect(describeEnding(waiter.get())).toMatch(/did not come back in time\. Rating \+16\./);
	});

	test('if both stay away the game is void and counts for nobody', async () => {
		const {clock, mover, waiter, sessions} = await battle();
		mover.leave();
		await clock.advance(30);
		waiter.leave();
		await clock.advance(119);
		expect(waiter.get().phase).toBe('battle');
		await clock.advance(1);
		const {ladder, duels} = await sessions[0].scoreboard.everything();
		expect([waiter.get().ending, ladder.top, duels.at(-1)]).toEqual([
			{reason: 'void'},
			[],
			{against: 'people', wins: 0, losses: 0},
		]);
	});
});

describe('ratings', () => {
	test('move for three quick matches a day between the same two keys', async () => {
		const place = world();
		const sessions = [await place.keyed('ada'), await place.keyed('bob')];
		const points = [];
		for (const wait of [0, 0, 0, 0, 24 * 3600]) {
			await place.clock.advance(wait);
			const seats = await pair(place, sessions);
			await Promise.all([seats[1].submit({type: 'resign'}), seats[1].submit({type: 'resign'})]);
			points.push(seats[0].get().outcome.points);
		}

		const {ladder, duels} = await sessions[0].scoreboard.everything();
		expect(points).toEqual([16, 15, 13, undefined, 12]);
		expect(ladder.top).toMatchObject([
			{name: 'ada', rating: 1256, wins: 4},
			{name: 'bob', rating: 1144, losses: 4},
		]);
		expect(duels.at(-1).wins).toBe(5);
	});

	test('do not move for a private game, a guest or a rematch', async () => {
		const place = world();
		const [ada, bob] = [await place.keyed('ada'), await place.keyed('bob')];
		const resigned = async (seats) => {
			await seats[1].submit({type: 'resign'});
			return seats;
		};

		await resigned(await pair(place, [ada, bob], brisk));
		await resigned(await pair(place, [ada, await place.guest()]));
		const rated = await resigned(await pair(place, [ada, bob]));
		const rematch = await resigned(await Promise.all(rated.map((seat) => seat.rematch())));
		expect(rematch[0].get().duel.first).toBe(1 - rated[0].get().duel.first);
		expect((await ada.scoreboard.everything()).ladder.top[0]).toMatchObject({rating: 1216, wins: 1});
	});
});

test("a restart voids a guest's duel, which nobody could come back to", async () => {
	const place = world();
	const seats = await pair(place, [await place.keyed('ada'), await place.guest()]);
	await seats[0].submit({type: 'place', fleet: seats[0].get().draft});
	place.lobby.close();

	const restarted = world({folder: place.folder});
	await restarted.lobby.restore();
	const ada = await restarted.keyed('ada');
	expect([await ada.unfinished(), (await ada.history.find()).progress]).toEqual([[], 'void']);
});
