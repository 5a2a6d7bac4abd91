import fs from 'node:fs';
import {describe, expect, test} from 'vitest';
import {until} from '../../source/common/observable.ts';
import {lobbyOf} from '../../source/features/duels/lobby-store.ts';
import {battle, brisk, ended, liveChallenge, pair} from '../helpers/matches.ts';
import {filesIn} from '../helpers/scratch.ts';
import {act, fireAt, start, world} from '../helpers/world.ts';

const solo = {type: 'startSolo', rules: brisk.rules};
const follow = (session) => session.send({type: 'followLobby', isFollowing: true});
const challenge = (session, name) => session.send(liveChallenge(brisk, name));
const answer = (session, accepts) =>
	session.send({type: 'answer', offer: session.view('offer').get().id, accepts});
const said = (session) =>
	lobbyOf(session)
		.chat.get()
		.map(({name, text}) => `${name}: ${text}`);

async function gather(names, options) {
	const place = world(options);
	const sessions = {};
	for (const name of names) {
		const session = await place.keyed(name);
		sessions[name] = Object.assign(session, {told: []});
		session.listen(({reason}) => reason && session.told.push(reason));
	}

	return {...place, ...sessions};
}

describe('who is online', () => {
	test('is followed with ratings, and no two guests share a name', async () => {
		const {ada, bob, eve, guest} = await gather(['ada', 'bob', 'eve']);
		await follow(eve);
		await pair([ada, bob]);
		await act(bob, 'giveUp');
		await guest();
		await (await guest()).send({type: 'quickMatch'});
		await expect
			.poll(() =>
				eve
					.view('presence')
					.get()
					.online.map((person) => Object.values(person).join()),
			)
			.toEqual([
				'guest2 (guest),,waiting',
				'eve,1200,in the lobby',
				'ada,1216,online',
				'bob,1184,online',
				'guest,,online',
			]);
	});

	test('arrivals, chat and duels cost nothing to those who are not looking, and a crowd is told once a second', async () => {
		const updates = {};
		const onMessage = ({login}, message) => {
			updates[login] = (updates[login] ?? 0) + Number(message?.views !== undefined);
		};

		const names = Array.from({length: 25}, (_, index) => `p${index}`);
		const place = await gather(['idle', ...names], {onMessage});
		await Promise.all(names.map((name) => follow(place[name])));
		await place.clock.advance(1);
		const before = {...updates};
		for (let visit = 0; visit < 10; visit++) {
			await place.guest();
		}

		await place.p1.send({type: 'say', text: 'hello'});
		await pair([place.p2, place.p3], brisk);
		await place.clock.advance(1.4);
		await until(place.p0.view('presence'), ({online}) => online.length === 36);
		expect(updates.idle - before.idle).toBe(0);
		expect(updates.p0 - before.p0).toBeLessThanOrEqual(3);
	});

	test('a crowd hears chat one at a time, with room for keys between, and loses no line', async () => {
		const names = Array.from({length: 25}, (_, index) => `p${index}`);
		const place = await gather(names);
		await Promise.all(names.map((name) => follow(place[name])));
		await place.clock.advance(3);
		const heardBy = () => names.filter((name) => lobbyOf(place[name]).chat.get().length > 0).length;
		await place.p0.send({type: 'say', text: 'one'});
		await place.p0.send({type: 'say', text: 'two'});
		expect(heardBy()).toBe(1);
		await place.clock.advance(0.025);
		expect(heardBy()).toBe(6);
		await place.clock.advance(1);
		expect(
			names.map((name) =>
				lobbyOf(place[name])
					.chat.get()
					.map(({text}) => text)
					.join(),
			),
		).toEqual(names.map(() => 'one,two'));
	});
});

describe('a challenge', () => {
	test('is shown in both windows, begins in the one that accepts, and is not rated', async () => {
		const {ada, bob, keyed} = await gather(['ada', 'bob']);
		await challenge(ada, 'BOB');
		const second = await keyed('bob');
		expect(bob.view('offer').get()).toMatchObject({opponent: 'ada', meeting: 'challenge', hasAgreed: false});
		await answer(second, true);
		expect([bob.view('offer').get(), bob.game.get(), second.game.get().id]).toEqual([
			null,
			null,
			ada.game.get().id,
		]);
		expect(ada.game.get().policy.match).toEqual({turnSeconds: 15, isPublic: false, forRating: false});
	});

	test('says why it cannot be made, and why it came to nothing', async () => {
		const {ada, bob, eve, kim, clock} = await gather(['ada', 'bob', 'eve', 'kim']);
		await challenge(ada, 'bob');
		const {id} = bob.view('offer').get();
		const refusals = [
			await challenge(eve, 'bob'),
			await challenge(ada, 'eve'),
			await challenge(eve, 'eve'),
			await challenge(eve, 'zed'),
		];
		await clock.advance(30);
		await challenge(ada, 'bob');
		refusals.push(await bob.send({type: 'answer', offer: id, accepts: true}));
		await pair([bob, eve]);
		refusals.push(await challenge(ada, 'eve'));
		await challenge(ada, 'kim');
		kim.close();
		expect(refusals.map(({refused}) => refused)).toEqual([
			'bob has another offer open; try again in a moment',
			'You have an offer of a duel open; settle that first',
			'You cannot challenge yourself',
			'Nobody named "zed" is online',
			'That offer is no longer open',
			'eve is in a duel',
		]);
		expect(ada.told).toEqual(['bob did not answer', 'bob has begun another duel', 'kim has left']);
		expect(ada.view('offer').get()).toBeNull();
	});

	test('cannot be used to pester', async () => {
		const {ada, guest, clock} = await gather(['ada']);
		async function pester(login) {
			const pest = await guest(login);
			const refusal = await challenge(pest, 'ada');
			pest.close();
			return refusal?.refused;
		}

		const enough = 'ada has been challenged enough for now; try again in 2 minutes';
		const answers = [];
		for (const login of 'aaabcd') {
			answers.push(await pester(login));
		}

		expect(answers).toEqual([undefined, undefined, enough, undefined, undefined, enough]);
		await clock.advance(120);
		const pest = await guest('a');
		await ada.send({type: 'mute', isMuted: true, name: 'a'});
		pest.close();
		expect([await pester('a'), await pester('b')]).toEqual(['ada is not taking your challenges', undefined]);
	});
});

describe('the queue', () => {
	test.each(['keyed', 'guest'])(
		'asks a %s player who is playing alone, and their game is kept',
		async (kind) => {
			const place = await gather(['bob']);
			const ada = await place[kind]('ada');
			await ada.send({type: 'quickMatch'});
			const {id} = await start(ada, solo);
			await fireAt(ada, 'a1');
			await place.bob.send({type: 'quickMatch'});
			expect([ada.game.get().id, place.bob.view('offer').get().hasAgreed]).toEqual([id, true]);
			await fireAt(ada, 'a2');
			await answer(ada, true);
			expect(ada.game.get().policy.match.forRating).toBe(kind === 'keyed');
			await act(ada, 'giveUp');
			const back = await start(ada, {type: 'resume', game: ada.putAside});
			expect([back.id, back.waters[1].counters.fired, ada.putAside]).toEqual([id, 2, undefined]);
		},
	);

	test('drops whoever does not answer, and pairs the next', async () => {
		const {ada, bob, eve, clock} = await gather(['ada', 'bob', 'eve']);
		await ada.send({type: 'quickMatch'});
		await ada.send({type: 'waitInBackground', isInBackground: true});
		await pair([bob, eve]);
		await clock.advance(30);
		expect([ada.told, ada.view('wait').get(), ada.view('lobby').get().waiting]).toEqual([
			['You did not answer in time, so you are waiting no longer'],
			null,
			[],
		]);
		expect(bob.game.get().names).toEqual(['bob', 'eve']);
	});

	test('keeps the place of one who began to play alone while the other was being asked', async () => {
		const {ada, bob, clock} = await gather(['ada', 'bob']);
		for (const session of [ada, bob]) {
			await session.send({type: 'quickMatch'});
			await session.send({type: 'waitInBackground', isInBackground: true});
		}

		await clock.advance(30);
		expect([bob.told, bob.view('lobby').get().waiting]).toEqual([
			['ada did not answer, so you are still waiting'],
			['bob'],
		]);
	});

	test('asks both, if the second has begun to play alone too', async () => {
		const {ada, bob} = await gather(['ada', 'bob']);
		for (const session of [ada, bob]) {
			await session.send({type: 'quickMatch'});
			await start(session, solo);
		}

		await answer(ada, true);
		expect([bob.game.get().policy.match, bob.view('offer').get().hasAgreed]).toEqual([undefined, false]);
		await answer(bob, true);
		expect(ada.game.get().id).toBe(bob.game.get().id);
	});
});

test('a duel shows both ratings and the score, and a private one can be opened to watchers', async () => {
	const {ada, bob, eve} = await gather(['ada', 'bob', 'eve']);
	await pair([ada, bob]);
	await act(bob, 'giveUp');
	await ended(ada);
	await pair([bob, ada], {...brisk, isPublic: true});
	await start(eve, {type: 'watch', game: 'ada'});
	const {headToHead: standing} = await until(eve.game, (game) => game.headToHead);
	expect(standing).toEqual({ratings: [1184, 1216], wins: [0, 1]});
});

describe('chat', () => {
	test('in a duel is between its players, restarts no clock, and is not stored', async () => {
		const {mover, waiter, guest, again, clock, folder} = await battle();
		const [eve, window] = [await guest('eve'), await again(mover)];
		await Promise.all([follow(eve), follow(window)]);
		await start(eve, {type: 'watch'});
		const {deadline} = mover.game.get().timing;
		await clock.advance(10);
		await act(waiter, 'say', {text: 'xyzzy'});
		expect((await act(eve, 'say', {text: 'try B5'})).refused).toBe('Watchers cannot talk to the players');
		await eve.send({type: 'say', text: 'try B6'});
		expect([said(mover), said(window), said(eve)]).toEqual([
			[`${waiter.player.get().name}: xyzzy`],
			[],
			['eve (guest): try B6'],
		]);
		expect(mover.game.get().timing.deadline).toBe(deadline);
		await fireAt(mover, 'a1');
		expect(filesIn(folder).filter((file) => fs.readFileSync(file, 'utf8').includes('xyzzy'))).toEqual([]);
	});

	test('is one printable line, limited in length and rate, and can be muted', async () => {
		const {ada, bob, clock} = await gather(['ada', 'bob']);
		await Promise.all([follow(ada), follow(bob)]);
		const say = async (text) => (await ada.send({type: 'say', text}))?.refused;
		await say('a\r\nB5: HIT\u001B[2J\u202e\u2028\u2800\u2800z');
		expect(said(bob)).toEqual(['ada: a B5: HIT[2J z']);
		expect([await say('x'.repeat(201)), await say('船'.repeat(101)), await say('\u200b ')]).toEqual([
			expect.stringContaining('at most 200'),
			expect.stringContaining('at most 200'),
			'There is nothing to say',
		]);
		for (const name of ['ada', undefined]) {
			await bob.send({type: 'mute', isMuted: true, name});
			await say('unheard');
			await bob.send({type: 'mute', isMuted: false, name});
			await say('heard');
		}

		expect(await say('sixth')).toContain('too fast');
		await clock.advance(2);
		await say('later');
		expect(said(bob).slice(1)).toEqual(['ada: heard', 'ada: heard', 'ada: later']);
	});

	test('can be turned off', async () => {
		const {mover} = await battle(undefined, {isChatOff: true});
		expect((await act(mover, 'say', {text: 'hello'})).refused).toBe('Chat is turned off on this server');
	});
});
