import fs from 'node:fs';
import path from 'node:path';
import {describe, expect, test, vi} from 'vitest';
import {everyCommand} from '../../scripts/harness/commands.ts';
import {until} from '../../source/common/observable.ts';
import {modes} from '../../source/engine/rules/modes.ts';
import {
	challenge,
	challenged,
	day,
	fireAll,
	hide,
	huntFor,
	hunting,
	listOf,
	rules,
} from '../helpers/correspondence.ts';
import {ended, fillableDisk, pair} from '../helpers/matches.ts';
import {act, start} from '../helpers/world.ts';

const needsOf = (...sessions) =>
	Promise.all(sessions.map(async (session) => (await listOf(session))[0].needs));
const resultsOf = (...sessions) =>
	Promise.all(sessions.map(async (session) => (await listOf(session))[0].result));
const openFiles = (folder) => fs.readdirSync(path.join(folder, 'correspondence'));

test('a duel is played in two visits, across restarts, and counts in the score but not the rating', async () => {
	const {ada, bob, id: game, restart, keyed, folder} = await challenged();
	expect(await needsOf(ada, bob)).toEqual(['fleet', 'answer']);
	expect((await bob.send({type: 'resume', game})).refused).toMatch(/waits for your answer/);
	const adasFleet = await hide(ada, {type: 'resume', game});
	await restart();
	const visit = await keyed('bob');
	const bobsFleet = await hide(visit, {type: 'acceptChallenge', game});
	await fireAll(visit, huntFor(adasFleet, 4));
	expect(visit.game.get()).toMatchObject({phase: 'waiting', ending: undefined});
	await restart();
	const back = await keyed('ada');
	await start(back, {type: 'resume'});
	await fireAll(back, huntFor(bobsFleet, 9));
	expect((await ended(back)).ending).toEqual({reason: 'sunk', winner: 1});
	await until(back.game, ({headToHead}) => headToHead?.wins.join() === '0,1');
	expect((await back.send({type: 'scores'})).ladder.top).toEqual([]);
	const later = await keyed('bob');
	expect(await listOf(later)).toMatchObject([{id: game, opponent: 'ada', result: 'won', isSeen: false}]);
	expect((await start(later, {type: 'resume', game})).waters.map(({counters}) => counters.fired)).toEqual([
		13, 18,
	]);
	expect((await later.work({type: 'review', game, side: 0})).review.shots).toHaveLength(18);
	expect(openFiles(folder)).toEqual([]);
});

test('a tie goes to whoever fires first, and in the rematch the other does', async () => {
	const {ada, bob, hunt} = await hunting();
	const {first} = ada.game.get().policy.duel;
	await hunt(bob, 3);
	await hunt(ada, 3);
	expect((await ended(bob)).ending.winner).toBe(first);
	expect(await act(bob, 'playAgain')).toBeUndefined();
	expect(await act(ada, 'playAgain')).toBeUndefined();
	expect(ada.game.get()).toMatchObject({
		id: bob.game.get().id,
		isAccepted: true,
		side: 1,
		policy: {duel: {first}},
	});
});

test("no command, and no update, tells anybody of the other's hunt", async () => {
	/** All that ada, and somebody who is not playing, hear and can ask while bob fires so many of these shots. */
	async function overheard(misses, shots) {
		const heard = [];
		const onMessage = ({login}, message) => login !== 'bob' && heard.push(message);
		const {ada, bob, fleets, id, keyed, clock} = await hunting({onMessage});
		const eve = await keyed('eve');
		await fireAll(ada, huntFor(fleets[1], 5).slice(0, 7));
		await new Promise(setImmediate);
		heard.length = 0;
		await clock.advance(60);
		await fireAll(bob, huntFor(fleets[0], misses).slice(0, shots));
		await (shots > 0 && act(bob, 'note', {cell: {row: 5, column: 5}, kind: 'water'}));
		await (shots > 0 && act(bob, 'leave'));
		expect(heard).toEqual([]);
		const answers = [];
		const view = ada.game.get();
		// These end the duel, are slow and have nothing to do with any duel, or tell who is at a game.
		const isLeftOut = (type) => /giveUp|Puzzle|[dD]rill/.test(type);
		for (const session of [eve, ada]) {
			for (const command of Object.values(everyCommand(view, id.slice(0, 6), rules)).filter(
				({type}) => !isLeftOut(type),
			)) {
				await session.send({type: 'resume', game: id});
				for (const side of 'side' in command ? [0, 1] : [undefined]) {
					answers.push([command.type, await session.send({...command, ...(side !== undefined && {side})})]);
				}

				answers.push(session.game.get());
			}
		}

		expect(answers.length).toBeGreaterThan(150);
		return answers;
	}

	const untouched = await overheard(0, 0);
	expect(await overheard(2, 6)).toEqual(untouched);
	expect(await overheard(1, 36)).toEqual(untouched);
});

describe('at the deadline', () => {
	test('a challenge lapses, though its fleet is hidden', async () => {
		const {ada, bob, id: game, pass} = await challenged();
		await hide(ada, {type: 'resume', game});
		await pass(3 * day - 1);
		expect(await resultsOf(ada, bob)).toEqual([undefined, undefined]);
		await pass(1);
		expect((await ended(ada)).ending).toEqual({reason: 'lapsed'});
		expect(await resultsOf(ada, bob)).toEqual(['void', 'void']);
		expect((await bob.send({type: 'acceptChallenge', game})).refused).toMatch(/No challenge/);
	});

	test('a duel in which one side hid no fleet is void, and the server ends it with nobody there', async () => {
		const {ada, bob, id: game, clock, folder, keyed} = await challenged();
		await hide(bob, {type: 'acceptChallenge', game});
		ada.close();
		bob.close();
		clock.skip(3 * day - 400);
		await clock.advance(400);
		await vi.waitFor(() => expect(openFiles(folder)).toEqual([]));
		expect(await resultsOf(await keyed('ada'), await keyed('bob'))).toEqual(['void', 'void']);
	});

	test.each(['a challenge', 'a tournament'])(
		'in %s, a second fleet that is hidden at the last minute leaves both twelve hours to hunt',
		async (origin) => {
			const {ada, bob, id, pass, host, folder, restart, withKey} = await challenged();
			const game = origin === 'a challenge' ? id : 'cup1';
			if (game !== id) {
				await ada.send({type: 'giveUp', game: id});
				const terms = {rules, house: 'standard', first: 0, pace: {days: 3}, arrangedFor: 'cup'};
				const players = await Promise.all(
					['ada', 'bob'].map(async (name) => (await host().storage.names.playerNamed(name)).id),
				);
				await host().offers.lobby.arranged.start({...terms, id: game, players});
			}

			const fleets = [await hide(ada, {type: 'resume', game})];
			await pass(3 * day - 600);
			fleets.push(await hide(bob, {type: game === id ? 'acceptChallenge' : 'resume', game}));
			await fireAll(bob, huntFor(fleets[0], 5));
			expect(openFiles(folder)).toHaveLength(1);
			await restart();
			await pass(11 * 60 * 60);
			const back = await withKey('ada');
			await start(back, {type: 'resume', game});
			await fireAll(back, huntFor(fleets[1], 0));
			expect((await ended(back)).ending).toEqual({reason: 'sunk', winner: 0});
		},
	);

	test('a fleet that is refused moves no deadline', async () => {
		const {bob, id: game, pass} = await challenged();
		await pass(3 * day - 600);
		const {dueBy} = await start(bob, {type: 'acceptChallenge', game});
		expect(await act(bob, 'place', {ships: []})).toHaveProperty('refused');
		await act(bob, 'shuffle');
		expect(bob.game.get().dueBy).toBe(dueBy);
	});

	test('whoever had those twelve hours, and fired no shot, loses', async () => {
		const {ada, bob, id: game, pass} = await challenged();
		const fleet = await hide(ada, {type: 'resume', game});
		await pass(3 * day - 600);
		await hide(bob, {type: 'acceptChallenge', game});
		await fireAll(bob, huntFor(fleet, 0));
		await pass(12 * 60 * 60 - 1);
		expect(await resultsOf(ada, bob)).toEqual([undefined, undefined]);
		await pass(1);
		expect(await resultsOf(ada, bob)).toEqual(['lost', 'won']);
	});

	test.each([
		[36, ['won', 'lost']],
		[5, ['void', 'void']],
	])(
		'with up to %i shots fired by one side, the results are %j, and a late shot is refused',
		async (shots, results) => {
			const {ada, bob, fleets, clock} = await hunting();
			await fireAll(ada, huntFor(fleets[1], 20).slice(0, shots));
			const cells = huntFor(fleets[0], 0);
			await fireAll(bob, cells.slice(0, -1));
			clock.skip(3 * day);
			expect(await act(bob, 'fire', {cells: cells.slice(-1)})).toEqual({refused: 'The game is over'});
			expect(await resultsOf(ada, bob)).toEqual(results);
		},
	);

	test('a full disk only puts the end off', async () => {
		const disk = fillableDisk('saveGame', 'saveDowntime');
		const {ada, bob, hunt, pass} = await hunting({disk});
		await hunt(ada, 0);
		disk.isFull = true;
		await pass(3 * day);
		expect((await act(bob, 'fire', {cells: [{row: 0, column: 0}]})).code).toBe('not-saved');
		disk.isFull = false;
		await pass(300);
		expect((await ended(bob)).ending).toEqual({reason: 'deadline', winner: 0});
	});
});

describe('downtime puts a deadline back', () => {
	test('exactly, after a stop, and not for a duel that began later', async () => {
		const {ada, clock, host, restart, keyed, pass} = await challenged();
		const [{dueBy}] = await listOf(ada);
		await pass(day + 100);
		for (const down of [10 * day, 7]) {
			host().close();
			clock.stepWallClock(down);
			await restart();
		}

		const back = await keyed('ada');
		await challenge(back, 'bob');
		expect((await listOf(back)).map((entry) => entry.dueBy)).toEqual([
			dueBy + (10 * day + 7) * 1000,
			clock.now() + 3 * day * 1000,
		]);
	});

	test('by at most five minutes too much, after a kill', async () => {
		const disk = fillableDisk('saveDowntime');
		const {ada, clock, restart, keyed, pass} = await challenged({disk});
		const [{dueBy}] = await listOf(ada);
		await pass(day);
		await clock.advance(899);
		// A server that is killed writes nothing more.
		disk.isFull = true;
		clock.stepWallClock(10 * day);
		await restart();
		const [entry] = await listOf(await keyed('ada'));
		expect([entry.result, (entry.dueBy - dueBy) / 1000]).toEqual([undefined, 10 * day + 299]);
	});
});

describe('doubt about the clock decides nothing', () => {
	const year = 365 * day;
	const daysLeft = async ({keyed, clock}) => {
		const [{dueBy, result}] = await listOf(await keyed('bob'));
		return result ?? (dueBy - clock.now()) / 1000 / day;
	};

	test.each([year, -year])(
		'a start with the clock %i seconds out, which is then corrected',
		async (error) => {
			const place = await hunting();
			await place.hunt(place.ada, 0);
			await place.pass(day);
			place.clock.stepWallClock(error);
			await place.restart();
			expect(await daysLeft(place)).toBe(2);
			await place.pass(day);
			place.clock.stepWallClock(-error);
			expect(await daysLeft(place)).toBe(1);
			await place.restart();
			expect(await daysLeft(place)).toBe(1);
			await place.pass(day);
			expect(await daysLeft(place)).toBe('lost');
		},
	);

	test.each([
		['damaged', (file) => fs.writeFileSync(file, '{"form')],
		['deleted', (file) => fs.rmSync(file)],
		['far ahead', (file) => fs.writeFileSync(file, '{"format":1,"total":0,"runningAt":4000000000000}')],
		['far behind', (file) => fs.writeFileSync(file, '{"format":1,"total":0,"runningAt":1000}')],
	])('a downtime.json that is %s, after a long stop', async (_, spoil) => {
		const place = await hunting();
		await place.hunt(place.ada, 0);
		await place.pass(day);
		place.host().close();
		await new Promise(setImmediate);
		spoil(path.join(place.folder, 'downtime.json'));
		place.clock.stepWallClock(10 * day);
		await place.restart();
		expect(await daysLeft(place)).toBe(3);
	});
});

describe('a code', () => {
	test('is taken by the first to come, while its owner is placing, and a file left by a kill does not bring it back', async () => {
		const {ada, bob, keyed, guest, folder, restart} = await challenged();
		const eve = await keyed('eve');
		const {id, code} = await challenge(ada, undefined);
		await start(ada, {type: 'resume', game: id});
		const file = path.join(
			folder,
			'correspondence',
			openFiles(folder).find((name) => name.startsWith(id)),
		);
		const before = fs.readFileSync(file);
		expect((await ada.send({type: 'join', code})).refused).toMatch(/your own game/);
		expect((await (await guest()).send({type: 'join', code})).refused).toMatch(/needs a name/);
		expect(await eve.send({type: 'preview', code})).toMatchObject({name: 'ada', days: 3});
		const answers = await Promise.all(
			[eve, bob].map((session) => session.send({type: 'join', code: code.toLowerCase()})),
		);
		expect(answers.map((answer) => answer === undefined)).toEqual([true, false]);
		await hide(ada, {type: 'resume', game: id});
		expect([ada.game.get().names, fs.existsSync(file)]).toEqual([['ada', 'eve'], false]);
		fs.writeFileSync(file, before);
		await restart();
		expect(await (await keyed('bob')).send({type: 'join', code})).toEqual({
			refused: 'No game with that code',
		});
		expect(await listOf(await keyed('eve'))).toMatchObject([{id, opponent: 'ada', needs: 'fleet'}]);
	});
});

describe('limits', () => {
	test('what cannot be played is refused, with the reason', async () => {
		const {ada, bob, guest, id: game, keyed} = await challenged();
		const refusals = [
			await challenge(ada, 'bob', {house: 'salvo'}),
			await challenge(ada, 'bob', {house: 'shoot-again'}),
			await challenge(ada, 'bob', {rules: modes.fog}),
			await challenge(ada, 'bob', {days: 15}),
			await challenge(ada, 'ADA'),
			await challenge(ada, 'nobody'),
			await challenge(await guest(), 'bob'),
			await ada.send({type: 'declineChallenge', game}),
			await ada.send({type: 'acceptChallenge', game}),
			await (await keyed('eve')).send({type: 'giveUp', game}),
			await bob.send({type: 'acceptChallenge', game: '../matches'}),
		];
		expect(refusals.map(({refused}) => refused)).toEqual(
			[
				/With salvo/,
				/With shoot-again/,
				/mark the shots/,
				/pace/,
				/yourself/,
				/has an account/,
				/needs a name/,
				/No challenge/,
				/No challenge/,
				/no unfinished/,
				/No challenge/,
			].map((pattern) => expect.stringMatching(pattern)),
		);
		expect(await needsOf(ada, bob)).toEqual(['fleet', 'answer']);
	});

	test('a player has twenty beside a live duel and arranged ones, and no result is dropped unseen', async () => {
		const {ada, bob, id, host, keyed, pass} = await challenged();
		await bob.send({type: 'acceptChallenge', game: id});
		const arranged = {
			players: ['ada', 'bob'],
			rules,
			house: 'standard',
			first: 0,
			pace: {days: 2},
			arrangedFor: 'cup, round 1',
		};
		await host().offers.lobby.arranged.start({...arranged, id: 'cup1'});
		for (let sent = 1; sent < 19; sent++) {
			await bob.send({type: 'acceptChallenge', game: (await challenge(ada, 'bob')).id});
		}

		const last = await Promise.all([challenge(ada, 'bob'), challenge(ada, undefined)]);
		expect(last.filter(({refused}) => /You have 20 duels/.test(refused))).toHaveLength(1);
		await challenge(bob, undefined);
		expect((await challenge(await keyed('eve'), 'ada')).refused).toMatch(/ada has 20 duels/);
		await host().offers.lobby.arranged.start({...arranged, id: 'cup2'});
		await act(bob, 'leave');
		await pair([ada, bob]);
		expect(ada.game.get().policy.match).toBeDefined();
		await act(ada, 'giveUp');
		await pass(3 * day);
		expect((await listOf(ada)).filter(({result, isSeen}) => result && !isSeen)).toHaveLength(22);
		expect(await ada.send({type: 'inbox'})).toHaveLength(23);
		expect(await host().offers.lobby.arranged.resultOf('cup2', 'bob')).toMatchObject({reason: 'void'});
	});

	test('a third challenge that comes to nothing is refused for a day, restart or not', async () => {
		const {ada, bob, id, restart, keyed, pass} = await challenged();
		await bob.send({type: 'declineChallenge', game: id});
		await ada.send({type: 'giveUp', game: (await challenge(ada, 'bob')).id});
		expect(await bob.send({type: 'inbox'})).toEqual([]);
		expect((await ada.send({type: 'inbox'})).map(({ending}) => ending.reason)).toEqual(['declined']);
		await restart();
		const back = await keyed('ada');
		expect((await challenge(back, 'bob')).refused).toMatch(/challenged enough/);
		await pass(day);
		expect((await challenge(back, 'bob')).opponent).toBe('bob');
	});

	test('a mute of somebody who is away lasts, for both kinds of challenge, until it is lifted', async () => {
		const {ada, bob, restart, keyed} = await challenged();
		ada.close();
		expect(await bob.send({type: 'mute', isMuted: true, name: 'Ada'})).toBeUndefined();
		await restart();
		const back = await keyed('ada');
		const refusal = {refused: 'bob is not taking your challenges'};
		expect(await challenge(back, 'bob')).toEqual(refusal);
		const later = await keyed('bob');
		expect(later.view('mutes').get().names).toEqual(['ada']);
		expect(
			await back.send({type: 'challenge', name: 'bob', rules, house: 'standard', pace: {turnSeconds: 15}}),
		).toEqual(refusal);
		await later.send({type: 'mute', isMuted: false, name: 'ada'});
		expect((await challenge(back, 'bob')).opponent).toBe('bob');
	});
});

describe('accounts', () => {
	test('a duel follows an account that is joined and parted, and is exported all along', async () => {
		const {ada, bob, id: game, hunt, list, withKey, rows} = await hunting();
		const exported = async () => (await rows('games')).map(({name, state}) => `${name} ${state}`).sort();
		await withKey('laptop');
		await list({laptop: 'robert', bob: 'robert'});
		bob.close();
		const joined = await withKey('laptop');
		await start(joined, {type: 'resume', game});
		await hunt(joined, 1);
		expect(await exported()).toEqual(['ada unfinished', 'robert unfinished']);
		await hunt(ada, 2);
		await ended(ada);
		expect(await resultsOf(ada, joined)).toEqual(['lost', 'won']);
		joined.close();
		await list({laptop: 'robert', bob: 'bob'});
		expect(await listOf(await withKey('bob'))).toMatchObject([{result: 'won', isSeen: false}]);
		expect(await exported()).toEqual(['ada lost', 'bob won']);
	});

	test('a duel is void once both sides are one player', async () => {
		const {ada, list, folder} = await hunting();
		await list({ada: 'ada', bob: 'ada'});
		expect((await ended(ada)).ending).toEqual({reason: 'void'});
		expect(openFiles(folder)).toEqual([]);
	});

	test('a banned player cannot be challenged, and their duel ends at its deadline', async () => {
		const {ada, hunt, must, pass} = await hunting();
		await must('ban', {name: 'bob'});
		expect((await challenge(ada, 'bob')).refused).toMatch(/not taking/);
		await hunt(ada, 9);
		await pass(3 * day);
		expect(await resultsOf(ada)).toEqual(['won']);
	});
});
