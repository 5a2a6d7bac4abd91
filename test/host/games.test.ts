import {describe, expect, test} from 'vitest';
import {dailyShips, everyCell} from '../../scripts/harness/fleets.ts';
import {soloFigures} from '../../source/client/text/results.ts';
import {until} from '../../source/common/observable.ts';
import {arrange, cellsOf} from '../../source/engine/fleet/fleet.ts';
import {includesLocation} from '../../source/engine/location.ts';
import {printLocation} from '../../source/engine/notation/notation.ts';
import {dailySea} from '../../source/engine/rules/daily.ts';
import {modes} from '../../source/engine/rules/modes.ts';
import {titleOf} from '../../source/engine/rules/setup.ts';
import {unfinishedLimit} from '../../source/host/games/own-games.ts';
import {isOwnTurn} from '../../source/protocol/games/views.ts';
import {streakOf} from '../../source/scoring/career.ts';
import {placeDraft} from '../helpers/matches.ts';
import {act, adjusted, finish, fireAt, playSolo, start, world} from '../helpers/world.ts';

const classic = {type: 'startSolo', rules: modes['classic-6']};
const daily = {type: 'openDaily'};
const fired = (session) => session.game.get().waters[1].counters.fired;
const unfinished = (session) => session.send({type: 'unfinished'});
const scores = (session) => session.send({type: 'scores'});

async function seated(opened, opening) {
	const session = await opened;
	await start(session, opening);
	return session;
}

/** Finishes the daily board in 17 shots and some misses. */
async function playDaily(session, day, misses) {
	const ships = dailyShips(day).flat();
	const taken = [...ships, ...dailySea(day).rules.islands.map(printLocation)];
	const water = everyCell('valencia').filter((cell) => !taken.includes(cell));
	return finish(await seated(session, daily), [...water.slice(0, misses), ...ships]);
}

describe('saved games', () => {
	test('are listed latest first, are never replaced by a new one, and start with the first shot', async () => {
		const place = world();
		const session = await place.local();
		for (const mode of ['classic-6', 'fog', 'valencia']) {
			await fireAt(await seated(session, {...classic, rules: modes[mode]}), 'a1');
			await place.clock.advance(1);
		}

		await start(session, classic);
		const games = await unfinished(await place.local());
		expect(games.map(({title}) => title)).toEqual(['valencia', 'fog', 'classic-6']);
		await session.send({type: 'giveUp', game: games[1].id});
		expect((await unfinished(session)).map(({title}) => title)).toEqual(['valencia', 'classic-6']);
	});

	test('keep a hint, and the name that they were started under', async () => {
		const place = world();
		const seat = await seated(place.local('visitor'), classic);
		await act(seat, 'hint');
		await fireAt(seat, 'a1');
		expect(await start(await place.local(), {type: 'resume'})).toMatchObject({
			unranked: 'hints used',
			names: ['visitor'],
		});
	});
});

describe('two copies of one game', () => {
	async function twoCopies() {
		const place = world();
		const ahead = await seated(place.local(), classic);
		await fireAt(ahead, 'a1');
		return {place, ahead, behind: await seated(place.local(), {type: 'resume'})};
	}

	test('the one behind catches up and keeps its shot', async () => {
		const {place, ahead, behind} = await twoCopies();
		await fireAt(ahead, 'a2');
		await fireAt(behind, 'a3');
		expect([fired(behind), fired(await seated(place.local(), {type: 'resume'}))]).toEqual([3, 3]);
	});

	test("repeating the other's shot unknowingly costs nothing", async () => {
		const {ahead, behind} = await twoCopies();
		await fireAt(ahead, 'a2');
		expect([(await fireAt(behind, 'a2')).refused, fired(behind)]).toEqual(['A2: ALREADY GUESSED', 2]);
	});

	test('a game finished in one is scored once, and shown as over in the other', async () => {
		const {ahead, behind} = await twoCopies();
		await finish(ahead);
		const figuresOf = (view) => soloFigures(view, 'missile', titleOf);
		expect(figuresOf(await finish(behind, ['f6']))).toEqual(figuresOf(ahead.game.get()));
		expect((await scores(ahead)).tables[1].own.played).toBe(1);
	});

	test('a game discarded in one does not come back through the other', async () => {
		const {ahead, behind} = await twoCopies();
		await act(ahead, 'giveUp');
		expect((await fireAt(behind, 'a2')).refused).toBe('The game is over');
		expect(await unfinished(ahead)).toEqual([]);
	});
});

describe('high scores', () => {
	test('are best first, ties to the earlier, ten at most', async () => {
		const place = world();
		const games = [];
		for (let game = 0; game < 14; game++) {
			const session = await place.local(`game${game}`);
			const view = await playSolo(session, modes.fog);
			games.push({name: `game${game}`, shots: view.waters[1].counters.fired});
			expect(view.outcome.place.rank).toBe(games.filter(({shots}) => shots <= games.at(-1).shots).length);
			await place.clock.advance(1);
		}

		const {ranking, own} = (await scores(await place.local())).tables[4];
		const shots = games.map((game) => game.shots);
		expect(new Set(shots).size).toBeLessThan(10);
		expect(ranking.top).toMatchObject(games.toSorted((a, b) => a.shots - b.shots).slice(0, 10));
		expect(own).toMatchObject({
			played: 14,
			best: Math.min(...shots),
			mean: shots.reduce((a, b) => a + b) / 14,
		});
	});

	test.each([
		[{seed: 'x'}, 'seeded'],
		[{reveal: true}, 'revealed'],
	])('leave out a game with %j', async (options, reason) => {
		const session = await world().local();
		expect((await start(session, {...classic, ...options})).unranked).toBe(reason);
		await finish(session);
		expect((await session.send({type: 'rankings'}))[1].ranking.top).toEqual([]);
		expect((await session.send({type: 'history', skip: 0, take: 9})).total).toBe(1);
	});

	test('on a server give a player one place, and show their own rank below the ten', async () => {
		const place = world();
		const played = [];
		for (let number = 0; number < 12; number++) {
			const session = await place.keyed(`p${number}`);
			await finish(await seated(session, daily));
			played.push({session, ...(await adjusted(session)).adjustedScore});
		}

		const {session: last, shots: fired} = played.sort((a, b) => a.adjustedShots - b.adjustedShots).at(-1);
		const {top, below} = (await scores(last)).daily.ranking;
		expect([top.length, below.rank, below.shots]).toEqual([10, 12, fired]);

		const shots = [];
		for (let game = 0; game < 5; game++) {
			shots.push((await playSolo(last)).waters[1].counters.fired);
		}

		await last.send({type: 'rename', name: 'renamed'});
		expect((await last.send({type: 'rankings'}))[1].ranking.top).toMatchObject([
			{name: 'renamed', shots: Math.min(...shots)},
		]);
	});
});

describe('the daily board', () => {
	test('can be resumed, is played once, offers no hints, and builds a streak', async () => {
		const place = world();
		const session = await place.local();
		await fireAt(await seated(session, daily), dailyShips('2030-03-10')[0][0]);
		const resumed = await seated(place.local(), daily);
		expect([fired(resumed), (await act(resumed, 'hint')).refused]).toEqual([
			1,
			expect.stringMatching(/not offered/),
		]);

		await playDaily(session, '2030-03-10', 0);
		expect((await start(await place.local(), daily)).phase).toBe('over');
		await place.clock.advance(12 * 3600);
		await playDaily(session, '2030-03-11', 3);
		const {daily: today, tables} = await scores(session);
		expect([today.streak, today.ranking.top.map(({shots}) => shots), tables[0].ranking.top]).toEqual([
			2,
			[20],
			[],
		]);
	});

	test('is spent by discarding it, even unfired and in another copy, and then shows no ship', async () => {
		const place = world();
		const [session, other] = [await place.local(), await place.local()];
		const stale = await seated(other, daily);
		await act(await seated(session, daily), 'giveUp');
		expect((await fireAt(stale, 'a1')).refused).toBe('The game is over');
		const spent = await start(await place.local(), daily);
		expect([spent.phase, spent.waters[1].fleet]).toEqual(['over', undefined]);
	});

	test('a streak lasts through today, and ends with a missed day', () => {
		const days = ['2030-02-27', '2030-02-28', '2030-03-01'];
		expect(['2030-03-01', '2030-03-02', '2030-03-03'].map((today) => streakOf(days, today))).toEqual([
			3, 3, 0,
		]);
	});
});

describe('the computer', () => {
	async function computerShots(level, lastRow) {
		const session = await world().local();
		const rules = modes['classic-10'];
		const fleet = arrange(
			rules,
			[0, 2, 4, 6].map((row) => ({bow: {row, column: 3}, direction: 'across'})).toSpliced(0, 0, lastRow),
		);
		const seat = await seated(session, {
			type: 'startDuel',
			rules,
			opponent: level,
			house: 'standard',
			seed: 'same',
		});
		await act(seat, 'place', {ships: fleet});
		for (const cell of everyCell('classic-10').slice(0, 14)) {
			await until(seat.game, isOwnTurn);
			await fireAt(seat, cell);
		}

		await until(seat.game, isOwnTurn);
		return {shots: seat.game.get().waters[0].shots, moved: cellsOf(fleet[0])};
	}

	test.each(['cadet', 'captain', 'admiral'])(
		'as %s fires the same wherever an unhit ship lies',
		async (level) => {
			const here = await computerShots(level, {bow: {row: 9, column: 0}, direction: 'across'});
			const there = await computerShots(level, {bow: {row: 8, column: 9}, direction: 'down'});
			expect(
				here.shots.some(({location}) => includesLocation([...here.moved, ...there.moved], location)),
			).toBe(false);
			expect(there.shots).toEqual(here.shots);
		},
	);

	const duel = {...classic, type: 'startDuel', opponent: 'cadet', house: 'standard'};

	test('wins a discarded duel, which is counted even if hinted, but not if seeded; a rematch swaps the first turn', async () => {
		const session = await world().local();
		for (const {seed, isHinted} of [{}, {seed: 'x'}, {isHinted: true}]) {
			const {policy} = await start(session, {...duel, seed});
			await placeDraft(session);
			await (isHinted && act(session, 'hint'));
			await act(session, 'giveUp');
			await act(session, 'playAgain');
			expect(session.game.get().policy.duel.first).toBe(1 - policy.duel.first);
		}

		expect((await scores(session)).duels[0]).toEqual({against: 'cadet', wins: 0, losses: 2});
	});
});

test('a server refuses a new game past the limit, and keeps each guest apart', async () => {
	const place = world();
	const guest = await seated(place.guest(), classic);
	await fireAt(guest, 'a1');
	expect([(await unfinished(guest)).length, (await unfinished(await place.guest())).length]).toEqual([1, 0]);
	expect((await guest.send(daily)).refused).toMatch(/needs a name/);

	const windows = await Promise.all(
		Array.from({length: unfinishedLimit + 1}, () => seated(place.keyed('ada'), classic)),
	);
	const answers = await Promise.all(windows.map((window) => fireAt(window, 'a1')));
	expect(answers.map((answer) => answer?.refused)).toEqual([
		...new Array(unfinishedLimit).fill(undefined),
		expect.stringMatching(/too many unfinished/),
	]);
	expect((await windows[0].send(classic)).refused).toMatch(/finish or discard one first/);
});
