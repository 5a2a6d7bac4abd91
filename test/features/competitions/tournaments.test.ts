import fs from 'node:fs';
import path from 'node:path';
import {describe, expect, test} from 'vitest';
import {modes} from '../../../source/engine/rules/modes.ts';
import {breakSeconds, noShowMinutes} from '../../../source/features/competitions/protocol/tournaments.ts';
import {restartMinutes} from '../../../source/protocol/games/views.ts';
import {fireAll, hide, huntFor, listOf} from '../../helpers/correspondence.ts';
import {fillableDisk, pair} from '../../helpers/matches.ts';
import {names, withCup} from '../../helpers/tournaments.ts';
import {act} from '../../helpers/world.ts';

const four = names.slice(0, 4);
const noShow = noShowMinutes * 60;
const isPlaying = (session) => ['placing', 'battle'].includes(session.game.get()?.phase);
const playersIn = (rows) => rows.flatMap(({first, second}) => [first, second ?? []].flat()).sort();
const opponentOf = (name, rows) =>
	rows.map(({first, second}) => (first === name ? second : second === name && first)).find(Boolean);

describe('after the start, nobody has to do anything but play', () => {
	test.each([
		['swiss', 3],
		['knockout', 3],
		['round-robin', 5],
	])('a %s of five has %i rounds', async (format, rounds) => {
		const {cup, playRound, pairings, table, isFinished, sessions} = await withCup(names.slice(0, 5), {
			format,
		});
		const heard = [];
		sessions.ada.listen(({type, text}) => type === 'news' && heard.push(text.replace(/^Tournament /, '')));
		await cup('start');
		for (let round = 1; round <= rounds; round++) {
			expect(await isFinished()).toBe(false);
			const games = (await pairings(round)).filter(({second}) => second);
			const seats = games.map(({first, second}) =>
				[first, second].map((name) => sessions[name].game.get().id),
			);
			expect(seats).toEqual(games.map(({game}) => [game, game]));
			await playRound();
		}

		expect(await isFinished()).toBe(true);
		expect((await table())[0]).toMatch(/^1 ada/);
		expect(heard.at(-1)).toMatch(/^cup, won by ada: You came 1st of 5/);
	});

	test('anybody can watch, but a guest cannot join', async () => {
		const {cup, guest, pairings} = await withCup(four);
		const watcher = await guest();
		expect((await watcher.send({type: 'joinTournament', name: 'CUP'})).refused).toMatch(/needs a name/);
		await cup('start');
		const [{game, first, second}] = await pairings();
		await watcher.send({type: 'watch', game});
		expect(watcher.game.get().names).toEqual([first, second]);
	});

	test('a no-show loses after the wait, and is left out until they connect again', async () => {
		const {cup, sessions, connect, pass, playRound, pairings} = await withCup(names.slice(0, 6), {rounds: 3});
		sessions.ada.close();
		await cup('start');
		const opponent = opponentOf('ada', await pairings());
		for (const name of names.slice(1, 6).filter((other) => other !== opponent)) {
			await act(sessions[name], 'giveUp');
		}

		await pass(noShow - 1);
		expect(await pairings(2)).toEqual([]);
		await pass(1 + breakSeconds);
		expect(await pairings(1)).toContainEqual(expect.objectContaining({winner: opponent, game: null}));
		expect(playersIn(await pairings(2))).toEqual(names.slice(1, 6));
		await connect('ada');
		await playRound();
		expect(playersIn(await pairings(3))).toEqual(names.slice(0, 6));
	});

	test('whoever comes during the wait is brought to their board, and one in another duel is waited for', async () => {
		const {cup, sessions, connect, pass, settle} = await withCup(['ada', 'bob']);
		sessions.ada.close();
		await pair([sessions.bob, await connect('zoe')]);
		await cup('start');
		await pass(noShow - 1);
		await connect('ada');
		await pass(20);
		expect(isPlaying(sessions.ada)).toBe(false);
		await act(sessions.zoe, 'giveUp');
		await settle();
		expect(sessions.ada.game.get().names.toSorted()).toEqual(['ada', 'bob']);
	});

	test('with two no-shows in a knock-out, the next opponent has a bye', async () => {
		const {cup, sessions, pass, pairings, isFinished} = await withCup(four, {format: 'knockout'});
		sessions.ada.close();
		sessions.dee.close();
		await cup('start');
		await act(sessions.cy, 'giveUp');
		await pass(noShow);
		expect(await pairings(2)).toMatchObject([{first: 'bob', second: null, winner: 'bob'}]);
		expect(await isFinished()).toBe(true);
	});

	test('a void game is played again, and if nobody is left the tournament ends and says why', async () => {
		const {cup, sessions, pass, pairings, must, host} = await withCup(['ada', 'bob', 'cy'], {
			format: 'round-robin',
		});
		await cup('start');
		const [{game, first, second}] = await pairings();
		await host().offers.lobby.arranged.decide(game, undefined);
		await pass(0);
		expect(isPlaying(sessions[first]) && sessions[first].game.get().id).toBe((await pairings())[0].game);
		sessions[first].close();
		sessions[second].close();
		await pass(noShow);
		await pass(noShow);
		expect((await must('tournament list')).lines[0]).toMatch(
			/ended after round 1, since fewer than two players were left/,
		);
	});
});

describe('by days', () => {
	test('a round is a set of duels in the inboxes, and its deadline decides those that were not played', async () => {
		const {cup, sessions, connect, restart, clock, pass, pairings} = await withCup(names.slice(0, 6), {
			days: 2,
			rounds: 3,
		});
		await cup('start');
		const [played, half, missed] = await pairings();
		expect(Object.values(sessions).filter(isPlaying)).toEqual([]);
		expect(await listOf(sessions[played.first])).toMatchObject([
			{id: played.game, opponent: played.second, needs: 'fleet'},
		]);
		const resume = {type: 'resume', game: played.game};
		const fleets = [await hide(sessions[played.first], resume), await hide(sessions[played.second], resume)];
		await fireAll(sessions[played.first], huntFor(fleets[1], 5));
		await fireAll(sessions[played.second], huntFor(fleets[0], 2));
		await hide(sessions[half.first], {type: 'resume', game: half.game});
		await restart();
		clock.skip(2 * 24 * 3600);
		await pass(300);
		await expect
			.poll(async () => (await pairings(1)).map(({winner}) => winner))
			.toEqual([played.second, half.first, null]);
		await expect
			.poll(async () => playersIn(await pairings(2)))
			.toEqual([played.first, played.second, half.first].sort());
		await connect(missed.first);
		await cup('result', {winner: (await pairings(2))[0].first});
		expect(playersIn(await pairings(3))).toContain(missed.first);
	});

	test('a result by the admin ends the duel for both players', async () => {
		const {cup, sessions} = await withCup(['ada', 'bob'], {days: 2});
		await cup('start');
		await cup('result', {winner: 'bob'});
		await expect.poll(async () => (await listOf(sessions.ada))[0].result).toBe('lost');
	});

	test('an entrant whose account is joined to another is left with one duel', async () => {
		const {cup, list, connect, sessions, pairings} = await withCup(['ada', 'bob'], {days: 2});
		await connect('zoe');
		await cup('start');
		await list({zoe: 'zoe', ada: 'zoe'});
		const [{game}] = await pairings();
		expect((await listOf(sessions.zoe)).filter(({needs}) => needs)).toMatchObject([
			{id: game, opponent: 'bob'},
		]);
	});
});

describe('orders', () => {
	test('a result ends the duel, and a correction leaves later pairings as they are', async () => {
		const {cup, sessions, pairings, order, table} = await withCup(four);
		await cup('start');
		const [one, two] = await pairings();
		await cup('result', {winner: one.second});
		expect(sessions[one.first].game.get().ending.winner).toBe(1);
		expect((await cup('result', {winner: two.first})).lines.at(-1)).toBe('Round 2 is paired.');
		const second = await pairings(2);
		expect((await cup('result', {winner: one.first, round: 1})).lines[0]).toMatch(
			/in place of the earlier result/,
		);
		expect(await pairings(2)).toEqual(second);
		expect((await table()).slice(0, 2).sort()).toEqual([`1 ${one.first} 1`, `1 ${two.first} 1`].sort());
		expect((await order('tournament result', {name: 'cup', winner: 'ada', round: 3})).refused).toMatch(
			/add --round 2/,
		);
	});

	test('a correction in a knock-out calls off the next game, and seats the true winner', async () => {
		const {cup, sessions, playRound, pass} = await withCup(four, {format: 'knockout'});
		await cup('start');
		await playRound();
		await cup('result', {winner: 'dee', round: 1});
		await pass(breakSeconds);
		expect(sessions.ada.game.get().ending.reason).toBe('void');
		expect(sessions.bob.game.get().names.toSorted()).toEqual(['bob', 'dee']);
	});

	test.each([
		['a withdrawal', ({cup}) => cup('withdraw', {player: 'ada'})],
		['leaving', ({sessions}) => sessions.ada.send({type: 'leaveTournament', name: 'cup'})],
		['a ban', ({must}) => must('ban', {name: 'ada'})],
	])('%s gives the game to the opponent', async (_, remove) => {
		const place = await withCup(four);
		await place.cup('start');
		const opponent = opponentOf('ada', await place.pairings());
		await remove(place);
		await place.playRound();
		expect((await place.pairings(1)).map(({winner}) => winner)).toContain(opponent);
		expect(playersIn(await place.pairings(2))).toEqual(four.slice(1));
	});

	test('a player who withdrew can join again, but not one whom the admin withdrew', async () => {
		const {cup, sessions} = await withCup(names.slice(0, 6), {rounds: 5});
		const send = (name, type) => sessions[name].send({type, name: 'cup'});
		await cup('start');
		await send('ada', 'leaveTournament');
		await cup('withdraw', {player: 'bob'});
		expect(await send('ada', 'joinTournament')).toBeUndefined();
		expect((await send('bob', 'leaveTournament')).refused).toMatch(/You are not in/);
		expect((await send('bob', 'joinTournament')).refused).toMatch(/The admin has withdrawn you/);
		await cup('add', {players: ['bob']});
		expect(sessions.bob.view('tournaments').get()[0].own.state).toBe('playing');
	});

	test('a new name is shown at once, whoever gave it', async () => {
		const {must, sessions} = await withCup(['ada', 'bob', 'cy']);
		const shown = async () =>
			(await sessions.cy.send({type: 'tournament', name: 'cup'})).standings.map(({name}) => name);
		sessions.ada.close();
		await must('rename', {name: 'ada', newName: 'Ada L'});
		await sessions.bob.send({type: 'rename', name: 'Robert'});
		expect(await shown()).toEqual(['Ada L', 'Robert', 'cy']);
	});

	test('two opponents who become one player hold nobody up', async () => {
		const {cup, list, playRound, pairings} = await withCup(four);
		await cup('start');
		const opponent = opponentOf('ada', await pairings());
		await list({ada: 'ada', [opponent]: 'ada'});
		await playRound();
		expect(playersIn(await pairings(2))).toEqual(four.filter((name) => name !== opponent));
	});

	test('an entrant whose account is joined to another plays on as that player', async () => {
		const {cup, list, connect, sessions, settle, pairings} = await withCup(['ada', 'bob']);
		await connect('zoe');
		await cup('start');
		await list({zoe: 'zoe', ada: 'zoe'});
		await settle();
		expect(playersIn(await pairings())).toEqual(['bob', 'zoe']);
		expect(isPlaying(sessions.zoe)).toBe(true);
	});

	test('an order that is refused has changed nothing', async () => {
		const disk = fillableDisk('saveTournament');
		const {order, connect, table, pairings, sessions} = await withCup(four, {rounds: 4}, {disk});
		await connect('zoe');
		const before = await table();
		const refusal = async (type, given) =>
			(await order(`tournament ${type}`, {name: 'cup', ...given})).refused;
		expect(await refusal('add', {players: ['zoe', 'nobody']})).toMatch(/No player is called "nobody"/);
		expect(await refusal('start')).toMatch(/4 players can play at most 3 rounds/);
		expect(await refusal('create', {name: 'CUP', format: 'swiss', rules: modes['classic-6']})).toMatch(
			/already/,
		);
		expect(await refusal('create', {name: 'mist', format: 'swiss', rules: modes.fog})).toMatch(
			/mark the shots/,
		);
		disk.isFull = true;
		expect(await refusal('start', {rounds: 3})).toMatch(/disk is full/);
		expect(await refusal('add', {players: ['zoe']})).toMatch(/disk is full/);
		expect([await table(), await pairings(), sessions.ada.game.get()]).toEqual([before, [], null]);
	});

	test('an export is refused while a result is unsaved, or a file is damaged', async () => {
		const disk = fillableDisk('saveTournament');
		const {cup, order, sessions, pass, folder} = await withCup(['ada', 'bob'], {}, {disk});
		await cup('start');
		disk.isFull = true;
		await act(sessions.bob, 'giveUp');
		expect((await order('export', {table: 'pairings'})).refused).toMatch(
			/yet to be saved, since the disk is full/,
		);
		disk.isFull = false;
		await new Promise(setImmediate);
		await pass(5);
		expect(sessions.ada.view('tournaments').get()[0].winners).toEqual(['ada']);
		const [file] = fs.readdirSync(path.join(folder, 'tournaments'));
		expect(JSON.parse(fs.readFileSync(path.join(folder, 'tournaments', file), 'utf8'))).toMatchObject({
			format: 2,
			system: 'swiss',
		});
		fs.writeFileSync(path.join(folder, 'tournaments', file), '{');
		expect((await order('export', {table: 'tournaments'})).refused).toMatch(/damaged-1 cannot be read/);
	});

	test('deleting a tournament calls off its games', async () => {
		const {cup, sessions, restart, rows} = await withCup(['ada', 'bob']);
		await cup('start');
		await cup('delete');
		expect([sessions.ada.game.get().ending.reason, sessions.ada.view('tournaments').get()]).toEqual([
			'void',
			[],
		]);
		await restart();
		expect(await rows('tournaments')).toEqual([]);
	});
});

describe('restarts', () => {
	test('after a restart, players are waited for longer', async () => {
		const {cup, sessions, restart, pass, isFinished, connect} = await withCup(['ada', 'bob']);
		sessions.ada.close();
		await cup('start');
		await restart();
		await connect('bob');
		await pass(restartMinutes * 60 - 1);
		expect(await isFinished()).toBe(false);
		await pass(1);
		expect(sessions.bob.view('tournaments').get()[0].winners).toEqual(['bob']);
	});

	/** A disk that takes so many writes and then nothing more, as when its process is killed. */
	function dyingDisk() {
		const disk = (transport) => {
			let isDead = false;
			return async (call) => {
				isDead ||= /^(save|score)/.test(call.method) && disk.writesLeft-- === 0;
				disk.hasDied ||= isDead;
				return isDead ? {cause: 'the server was killed', notices: []} : transport(call);
			};
		};

		return Object.assign(disk, {writesLeft: -1, hasDied: false});
	}

	/** Ada's games are decided by the admin, and the others are played. Gives whether the server was killed on the way. */
	async function playWithKill(format, writes) {
		const disk = dyingDisk();
		const {order, restart, connect, sessions, pass, pairings, table, rows} = await withCup(
			four,
			{format},
			{disk},
		);
		const seen = new Map();
		let wasKilled = false;
		disk.writesLeft = writes;
		for (let step = 0; step < 20; step++) {
			if (disk.hasDied) {
				[wasKilled, disk.hasDied] = [true, false];
				await restart();
				for (const name of four) {
					await (await connect(name)).send({type: 'rejoin'});
				}
			}

			await pass(breakSeconds);
			const view = await sessions.ada.send({type: 'tournament', name: 'cup'});
			for (const {game, players} of view.rounds.flat()) {
				seen.set(game, players.map(({name}) => name).join());
			}

			const next = view.rounds.at(-1)?.find(({state}) => state === 'playing');
			const [winner, loser] = next?.players.map(({name}) => name).sort() ?? [];
			if (view.stage === 'open') {
				await order('tournament start', {name: 'cup'});
			} else if (next) {
				await (winner === 'ada'
					? order('tournament result', {name: 'cup', winner})
					: act(sessions[loser], 'giveUp'));
			} else if (view.stage === 'finished' && !disk.hasDied) {
				break;
			}
		}

		disk.writesLeft = -1;
		const games = await pairings();
		expect(games.map(({game, first, second}) => [game, `${first},${second}`])).toEqual([...seen]);
		expect(games.map(({winner}) => winner)).toEqual(
			games.map(({first, second}) => [first, second].sort()[0]),
		);
		expect(games).toHaveLength(format === 'swiss' ? 4 : 3);
		expect((await table())[0]).toBe('1 ada 2');
		expect(Object.values(sessions).filter(isPlaying)).toEqual([]);
		expect(await rows('games')).toHaveLength(games.length * 2);
		return wasKilled;
	}

	test.each(['swiss', 'knockout'])(
		'a %s that is killed before any one write pairs no round twice, and loses no result',
		async (format) => {
			let writes = 0;
			while (await playWithKill(format, writes)) {
				writes++;
			}

			expect(writes).toBeGreaterThan(12);
		},
	);
});
