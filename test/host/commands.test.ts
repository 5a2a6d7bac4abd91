import fs from 'node:fs';
import path from 'node:path';
import {describe, expect, test} from 'vitest';
import {everyCommand} from '../../scripts/harness/commands.ts';
import {seededShips} from '../../scripts/harness/fleets.ts';
import {localDailySeed} from '../../source/client/text/daily.ts';
import {until} from '../../source/common/observable.ts';
import {cellsOf} from '../../source/engine/fleet/fleet.ts';
import {replay} from '../../source/engine/game/replay.ts';
import {printLocation} from '../../source/engine/notation/notation.ts';
import {isRefusal} from '../../source/engine/refusal.ts';
import {modes} from '../../source/engine/rules/modes.ts';
import {printPuzzlesText} from '../../source/features/puzzles/formats/text.ts';
import {longestSeed} from '../../source/protocol/games/commands.ts';
import {isOwnTurn} from '../../source/protocol/games/views.ts';
import {administered} from '../helpers/admin.ts';
import {challenge} from '../helpers/correspondence.ts';
import {battle, brisk, ended, liveChallenge, pair, placeDraft} from '../helpers/matches.ts';
import {filesIn} from '../helpers/scratch.ts';
import {act, answerWith, cell, finish, fireAt, playSolo, start, world} from '../helpers/world.ts';

const rules = modes['classic-6'];
const solo = {type: 'startSolo', rules};
const duel = {type: 'startDuel', rules, opponent: 'cadet', house: 'standard'};

/** These need one another's answers. */
async function solvePuzzles(session, done) {
	async function send(type, given) {
		const answer = await session.send({type, ...given});
		expect([type, answer?.refused]).toEqual([type, undefined]);
		done.add(type);
		return answer;
	}

	const making = {job: 1, choices: {level: 'easy', size: {rows: 6, columns: 6}}};
	const text = printPuzzlesText(await send('makePuzzles', {...making, count: 1}));
	await send('solvePuzzles', {job: 1, text, withSteps: true});
	await send('importPuzzle', {job: 1, text});
	await send('dailyPuzzle', {job: 1, day: '2030-03-04'});
	const {id} = await send('newPuzzle', making);
	await send('markPuzzle', {id, action: 'fillRow', cells: [cell('a1')]});
	await send('puzzleSettings', {showsBroken: false});
	await send('viewPuzzle', {id});
	for (const type of ['hintPuzzle', 'checkPuzzle', 'closePuzzle', 'resumePuzzle', 'discardPuzzle']) {
		await send(type, type === 'resumePuzzle' ? {id, job: 1} : {id});
	}
}

async function sailOneSea(session, done, host) {
	async function send(type, fields = {}) {
		const answer = await session.send({type, ...fields});
		expect([type, answer?.refused]).toEqual([type, undefined]);
		done.add(type);
		return answer;
	}

	const {id} = await send('beginVoyage', {seed: 'clone'});
	await send('sail', {id});
	const {record} = host.rooms.all.find((room) => room.id === session.game.get().id).referee;
	await finish(session, replay(record).waters[1].fleet.flatMap(cellsOf).map(printLocation));
	await send('voyageLuck', {job: 1, id});
	const {offers} = await send('beginVoyage', {seed: 'clone'});
	await send('chooseReward', {id, port: 1, reward: offers[0]});
	await send('discardVoyage', {id});
	await send('voyages');
	await send('voyageScores');
}

// The world passes each command, answer and update through structuredClone, and compares the copy.
test('every command is carried out from a structured clone, and so is its answer', async () => {
	const place = administered();
	const [ada, bob, eve] = [await place.keyed('ada'), await place.keyed('bob'), await place.guest()];
	const done = new Set();
	async function send(session, ...types) {
		for (const type of types) {
			const view = type === 'watch' ? ada.game.get() : session.game.get();
			const answer = await session.send(
				everyCommand(view, ada.view('wait').get()?.code, rules, session.view('offer').get()?.id)[type],
			);
			expect([type, answer?.refused]).toEqual([type, undefined]);
			done.add(type);
		}
	}

	await send(
		ada,
		'openDaily',
		'startSolo',
		'reveal',
		'note',
		'fire',
		'leave',
		'resume',
		'hint',
		'odds',
		'advise',
		'cancel',
	);
	await finish(ada);
	await send(
		ada,
		'review',
		'par',
		'retry',
		'playAgain',
		'startDuel',
		'shuffle',
		'arrange',
		'place',
		'giveUp',
	);
	await start(bob, {type: 'startSolo', rules: modes.arsenal});
	await send(bob, 'fireWeapon', 'giveUp');
	await send(ada, 'survival', 'par', 'awaitAdjustedScores', 'today', 'forgetDuels');
	await ada.send(liveChallenge(brisk));
	await send(bob, 'preview', 'join', 'rejoin', 'unfinished', 'giveUp');
	await send(ada, 'inbox', 'markRead', 'history', 'finished', 'rankings', 'scores', 'streak', 'rename');
	await send(ada, 'changeProfile', 'keepRules', 'quickMatch', 'waitInBackground', 'stopWaiting');
	await send(bob, 'followLobby', 'who', 'mute', 'challenge');
	await send(eve, 'answer', 'say', 'giveUp');
	await place.must('event create', {name: 'spring', games: 1, until: '2999-01-01', rules});
	await send(ada, 'overview', 'forms', 'joinEvent', 'standings', 'openEvent', 'leave');
	await send(bob, 'correspondence');
	expect(await ada.send({type: 'findOpponent', name: 'BOB'})).toBe('bob');
	done.add('findOpponent');
	for (const type of ['declineChallenge', 'acceptChallenge']) {
		const {id} = await challenge(ada, 'bob');
		expect(await bob.send({type, game: id})).toBeUndefined();
		done.add(type);
	}

	await send(bob, 'leave');
	await place.must('event delete', {name: 'spring'});
	await place.must('tournament create', {name: 'spring', format: 'swiss', rules});
	await send(bob, 'joinTournament', 'tournament', 'leaveTournament', 'puzzleOverview');
	await solvePuzzles(bob, done);
	await sailOneSea(bob, done, place.host());
	await pair([ada, bob]);
	await send(eve, 'watch');
	await start(eve, {...duel, opponent: 'friend'});
	await send(eve, 'takeOver', 'drill');
	await answerWith(eve, ({best}) => best, place);
	done.add('answerDrill');
	expect([...done].sort()).toEqual(Object.keys(everyCommand(null, '', rules)).sort());
});

/** Every place of a ship that can be reached from a value. */
function shipsIn(value, seen = new Set()) {
	if (typeof value !== 'object' || value === null || seen.has(value)) {
		return [];
	}

	seen.add(value);
	const inner = [
		...Object.values(value),
		...(value[Symbol.iterator] ? value : []),
		value.subscribe && value.get(),
	];
	return [
		...(value.bow ? [JSON.stringify([value.bow, value.direction])] : []),
		...inner.flatMap((part) => shipsIn(part, seen)),
	];
}

describe('a hidden fleet is in no message, and cannot be reached from a session', () => {
	function overhearing() {
		const heard = {};
		const onMessage = ({login}, message) => {
			heard[login] = [...(heard[login] ?? []), message];
		};

		/** Asks all that leaves the game running, and gives each ship that has been seen. */
		async function pry(session, login, game = session.game.get()) {
			const commands = everyCommand(game, undefined, rules);
			for (const type of [
				'odds',
				'advise',
				'review',
				'retry',
				'survival',
				'drill',
				'finished',
				'unfinished',
				'history',
				'scores',
				'inbox',
				'shuffle',
				'takeOver',
			]) {
				await session.send(commands[type]);
			}

			await session.send({...commands.review, side: 1});
			return new Set(shipsIn([heard[login], session]));
		}

		return {onMessage, pry};
	}

	test('in a solo game, even a hinted one, until it ends', async () => {
		const {onMessage, pry} = overhearing();
		const ada = await world({onMessage}).local();
		await start(ada, solo);
		await fireAt(ada, 'a1');
		await act(ada, 'hint');
		expect((await pry(ada, 'ada')).size).toBe(0);
		await act(ada, 'giveUp');
		expect((await pry(ada, 'ada')).size).toBe(3);
	});

	test('on a daily board that was given up, even by way of its review', async () => {
		const {onMessage, pry} = overhearing();
		const ada = await world({onMessage}).keyed('ada');
		await start(ada, {type: 'openDaily'});
		await fireAt(ada, 'a1');
		await act(ada, 'giveUp');
		expect((await pry(ada, 'ada')).size).toBe(0);
	});

	test('against the computer', async () => {
		const {onMessage, pry} = overhearing();
		const ada = await world({onMessage}).local();
		const {draft} = await start(ada, duel);
		await placeDraft(ada);
		await until(ada.game, isOwnTurn);
		await fireAt(ada, 'a1');
		expect(await pry(ada, 'ada')).toEqual(new Set(shipsIn(draft)));
	});

	test('between people, or for their watcher even at the end', async () => {
		const {onMessage, pry} = overhearing();
		const {mover, sessions, guest} = await battle(undefined, {onMessage});
		const eve = await guest('eve');
		await start(eve, {type: 'watch', game: mover.game.get().id});
		await fireAt(mover, 'a1');
		for (const [side, session] of sessions.entries()) {
			const own = new Set(shipsIn(session.game.get().waters[side].fleet));
			expect([own.size, await pry(session, session.player.get().name)]).toEqual([5, own]);
		}

		await act(mover, 'giveUp');
		await ended(eve);
		expect((await pry(eve, 'eve')).size).toBe(0);
	});
});

test("two connections of one player see each other's shots, a rename and a setting at once", async () => {
	const place = world();
	const [one, other] = [await place.keyed('ada'), await place.keyed('ada')];
	await start(one, solo);
	await fireAt(one, 'a1');
	await start(other, {type: 'resume'});
	await fireAt(other, 'a2');
	await one.send({type: 'rename', name: 'Ада'});
	await other.send({type: 'changeProfile', settings: {vim: true}});
	for (const session of [one, other]) {
		expect(session.game.get()).toMatchObject({names: ['Ада'], waters: [{}, {counters: {fired: 2}}]});
		expect(session.player.get()).toMatchObject({name: 'Ада', settings: {vim: true}});
	}
});

describe('the referee trusts no front end', () => {
	test('the daily board cannot be revealed', async () => {
		const ada = await world().local();
		await start(ada, {type: 'openDaily'});
		expect((await act(ada, 'reveal', {shown: true})).refused).toBe('The ships cannot be shown now');
		expect(ada.game.get().waters[1].fleet).toBeUndefined();
	});

	test('a malformed move is refused, and the game is as it was', async () => {
		const place = world();
		const ada = await place.local();
		await start(ada, solo);
		await fireAt(ada, 'a1');
		const game = ada.game.get().id;
		for (const command of [
			...[0.5, Number.NaN, '1', -1, 6].map((row) => ({type: 'fire', game, cells: [{row, column: 0}]})),
			{type: 'fire', game, cells: [cell('a2')], side: 1},
			{type: 'fire', game: 'another', cells: [cell('a2')]},
			{type: 'place', game, ships: []},
			{type: 'timeout', game},
			{type: 'constructor'},
			{type: 'streak', day: '9999-99-99'},
			null,
		]) {
			expect([command, isRefusal(await ada.send(command))]).toEqual([command, true]);
		}

		const later = await place.local();
		expect([(await start(later, {type: 'resume'})).waters[1].counters.fired, later.notices.all()]).toEqual([
			1,
			[],
		]);
	});

	test("changed rules that claim a mode's key stay out of its table", async () => {
		const ada = await world().local();
		expect((await playSolo(ada, {...rules, rows: 4})).rules.key).toBe('4x6-432-name-counted');
		expect((await ada.send({type: 'rankings', rules}))[0].ranking.top).toEqual([]);
	});

	test('no seed deals a daily fleet', async () => {
		const ada = await world().local();
		const seed = localDailySeed('2030-03-10');
		const today = {type: 'startSolo', rules: modes.valencia, reveal: true};
		expect((await ada.send({...today, seed})).code).toBe('bad-command');
		for (const near of ['daily board 2030-03-10', seed.slice(0, longestSeed)]) {
			expect(seededShips('valencia', near)).not.toEqual(seededShips('valencia', seed));
		}
	});
});

test('an engine test loads no pty, by way of any helper', () => {
	const reached = new Set(filesIn('test/engine').map((file) => path.resolve(file)));
	for (const file of reached) {
		for (const [, name] of fs.readFileSync(file, 'utf8').matchAll(/from '([^']+)'/g)) {
			expect([file, name]).not.toEqual([file, 'node-pty']);
			if (name.startsWith('.')) {
				reached.add(path.resolve(path.dirname(file), name));
			}
		}
	}
});
