import {describe, expect, test} from 'vitest';
import {everyCell, seededShips} from '../../scripts/harness/fleets.ts';
import {arrange, cellsOf} from '../../source/engine/fleet.ts';
import {includesLocation} from '../../source/engine/location.ts';
import {modes} from '../../source/engine/modes.ts';
import {streakOf} from '../../source/play/daily.ts';
import {fitName, parseName} from '../../source/play/names.ts';
import {until} from '../../source/play/observable.ts';
import {isOwnTurn} from '../../source/play/seat.ts';
import {soloFigures} from '../../source/play/verdict.ts';
import {finish, fireAt, world} from '../helpers/world.ts';

const classic = {rules: modes['classic-6']};
const fired = (seat) => seat.get().waters[1].counters.fired;

/** Finishes the daily board, whose fleet a test world seeds with the date, in 17 shots and some misses. */
async function playDaily(session, day, misses) {
	const ships = seededShips('valencia', day).flat();
	const water = everyCell('valencia').filter((cell) => !ships.includes(cell));
	return finish(await session.games.openDaily(), [...water.slice(0, misses), ...ships]);
}

describe('saved games', () => {
	test('are listed latest first, are never replaced by a new one, and start with the first shot', async () => {
		const place = world();
		const session = await place.local();
		for (const mode of ['classic-6', 'fog', 'valencia']) {
			await fireAt(await session.games.startSolo({rules: modes[mode]}), 'a1');
			await place.clock.advance(1);
		}

		await session.games.startSolo(classic);
		const games = await (await place.local()).unfinished();
		expect(games.map(({title}) => title)).toEqual(['valencia', 'fog', 'classic-6']);
		await session.discard(games[1].id);
		expect((await session.unfinished()).map(({title}) => title)).toEqual(['valencia', 'classic-6']);
	});

	test('keep a hint, and the name that they were started under', async () => {
		const place = world();
		const seat = await (await place.local('visitor')).games.startSolo(classic);
		await seat.submit({type: 'hint'});
		await fireAt(seat, 'a1');
		expect((await (await place.local()).resume()).get()).toMatchObject({
			unranked: 'hints used',
			names: ['visitor'],
		});
	});
});

describe('two copies of one game', () => {
	async function twoCopies() {
		const place = world();
		const [first, second] = [await place.local(), await place.local()];
		const ahead = await first.games.startSolo(classic);
		await fireAt(ahead, 'a1');
		return {first, ahead, behind: await second.resume()};
	}

	test('the one behind catches up and keeps its shot', async () => {
		const {first, ahead, behind} = await twoCopies();
		await fireAt(ahead, 'a2');
		await fireAt(behind, 'a3');
		expect([fired(behind), fired(await first.resume())]).toEqual([3, 3]);
	});

	test("repeating the other's shot unknowingly costs nothing", async () => {
		const {ahead, behind} = await twoCopies();
		await fireAt(ahead, 'a2');
		expect([(await fireAt(behind, 'a2')).refused, fired(behind)]).toEqual(['A2: ALREADY GUESSED', 2]);
	});

	test('a game finished in one is scored once, and shown as over in the other', async () => {
		const {first, ahead, behind} = await twoCopies();
		await finish(ahead);
		await fireAt(behind, 'f6');
		expect(soloFigures(behind.get())).toEqual(soloFigures(ahead.get()));
		expect((await first.scoreboard.everything()).modes[1].own.played).toBe(1);
	});

	test('a game discarded in one does not come back through the other', async () => {
		const {first, ahead, behind} = await twoCopies();
		await first.discard(ahead.get().id);
		expect((await fireAt(behind, 'a2')).refused).toMatch(/discarded in another window/);
		expect(await first.unfinished()).toEqual([]);
	});
});

describe('high scores', () => {
	test('are best first, ties to the earlier, ten at most', async () => {
		const place = world();
		const games = [];
		for (let game = 0; game < 14; game++) {
			const session = await place.local(`game${game}`);
			const view = await finish(await session.games.startSolo({rules: modes.fog}));
			games.push({name: `game${game}`, shots: view.waters[1].counters.fired});
			expect(view.outcome.place.rank).toBe(games.filter(({shots}) => shots <= games.at(-1).shots).length);
			await place.clock.advance(1);
		}

		const {ranking, own} = (await (await place.local()).scoreboard.everything()).modes[4];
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
		const seat = await session.games.startSolo({...classic, ...options});
		expect(seat.get().unranked).toBe(reason);
		await finish(seat);
		expect((await session.scoreboard.rankings())[1].ranking.top).toEqual([]);
		expect((await session.history.page(0, 9)).total).toBe(1);
	});

	test('on a server give a player one place, and show their own rank below the ten', async () => {
		const place = world();
		for (let misses = 0; misses < 12; misses++) {
			await playDaily(await place.keyed(`p${misses}`), '2030-03-10', misses);
		}

		const last = await place.keyed('p11');
		const {top, below} = (await last.scoreboard.everything()).daily.ranking;
		expect([top.length, below.rank, below.shots]).toEqual([10, 12, 28]);

		const shots = [];
		for (let game = 0; game < 5; game++) {
			shots.push((await finish(await last.games.startSolo(classic))).waters[1].counters.fired);
		}

		await last.player.rename('renamed');
		expect((await last.scoreboard.rankings())[1].ranking.top).toMatchObject([
			{name: 'renamed', shots: Math.min(...shots)},
		]);
	});
});

describe('the daily board', () => {
	test('can be resumed, is played once, offers no hints, and builds a streak', async () => {
		const place = world();
		const session = await place.local();
		await fireAt(await session.games.openDaily(), seededShips('valencia', '2030-03-10')[0][0]);
		const resumed = await (await place.local()).games.openDaily();
		expect([fired(resumed), (await resumed.submit({type: 'hint'})).refused]).toEqual([
			1,
			expect.stringMatching(/not offered/),
		]);

		await playDaily(session, '2030-03-10', 0);
		expect((await (await place.local()).games.openDaily()).get().phase).toBe('over');
		await place.clock.advance(12 * 3600);
		await playDaily(session, '2030-03-11', 3);
		const {daily, modes: tables} = await session.scoreboard.everything();
		expect([daily.streak, daily.ranking.top.map(({shots}) => shots), tables[0].ranking.top]).toEqual([
			2,
			[20],
			[],
		]);
	});

	test('is spent by discarding it, even unfired and in another copy, and then shows no ship', async () => {
		const place = world();
		const [session, other] = [await place.local(), await place.local()];
		const stale = await other.games.openDaily();
		await session.discard((await session.games.openDaily()).get().id);
		expect((await fireAt(stale, 'a1')).refused).toBe('The game is over');
		const spent = (await (await place.local()).games.openDaily()).get();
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
		const seat = await session.games.startDuel({rules, level, house: 'standard', seed: 'same'});
		await seat.submit({type: 'place', fleet});
		for (const cell of everyCell('classic-10').slice(0, 14)) {
			await until(seat, isOwnTurn);
			await fireAt(seat, cell);
		}

		await until(seat, isOwnTurn);
		return {shots: seat.get().waters[0].shots, moved: cellsOf(fleet[0])};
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

	test('wins a discarded duel, which is counted unless seeded or hinted; a rematch swaps the first turn', async () => {
		const session = await world().local();
		for (const twist of [{}, {seed: 'x'}, {hint: true}]) {
			const seat = await session.games.startDuel({...classic, level: 'cadet', house: 'standard', ...twist});
			await seat.submit({type: 'place', fleet: seat.get().draft});
			await (twist.hint && seat.submit({type: 'hint'}));
			await session.discard(seat.get().id);
			expect((await seat.rematch()).get().duel.first).toBe(1 - seat.get().duel.first);
		}

		expect((await session.scoreboard.everything()).duels[0]).toEqual({against: 'cadet', wins: 0, losses: 1});
	});
});

describe('names', () => {
	test('may be in any script, lose their control characters and must fit 20 columns', () => {
		expect(
			['  Ада  Л ', '船'.repeat(10), 'a\u001B[31m\u202Eb\n', 'john.doe', '__proto__'].map(parseName),
		).toEqual(['Ада Л', '船'.repeat(10), 'a[31mb', 'john.doe', '__proto__']);
		expect(['船'.repeat(11), `a${'\u0323'.repeat(200)}`].map((name) => parseName(name).refused)).toEqual(
			new Array(2).fill('A name may be at most 20 columns wide'),
		);
		expect(parseName('\u0007 ').refused).toMatch(/at least one visible/);
		expect([fitName('船'.repeat(30), '2'), fitName('\u001B')]).toEqual([`${'船'.repeat(9)}2`, 'player']);
	});

	test('on a server belong to the first key, until it takes another', async () => {
		const place = world();
		const [first, second] = [await place.keyed('../Ada', 'key1'), await place.keyed('../ada', 'key2')];
		expect(second.player.get().name).toBe('../ada2');
		expect((await second.player.rename('../ADA')).refused).toBe('The name ../ADA belongs to another player');
		await first.player.rename('constructor');
		expect(await second.player.rename('../ada')).toBeUndefined();
		expect((await place.keyed('ignored', 'key1')).player.get().name).toBe('constructor');
	});
});

test('a server refuses a new game past the limit, and keeps nothing of a guest', async () => {
	const place = world({unfinishedLimit: 2});
	const guest = await place.guest();
	await fireAt(await guest.games.startSolo(classic), 'a1');
	expect([(await guest.unfinished()).length, (await (await place.guest()).unfinished()).length]).toEqual([
		1, 0,
	]);
	expect((await guest.games.openDaily()).refused).toMatch(/needs an SSH key/);

	const session = await place.keyed('ada');
	const seats = [
		await session.games.startSolo(classic),
		await session.games.startSolo(classic),
		await session.games.startSolo(classic),
	];
	const answers = await Promise.all(seats.map((seat) => fireAt(seat, 'a1')));
	expect(answers.map((answer) => answer?.refused)).toEqual([
		undefined,
		undefined,
		expect.stringMatching(/too many unfinished/),
	]);
	expect((await session.games.startSolo(classic)).refused).toMatch(/finish or discard one first/);
});
