import fs from 'node:fs';
import stringWidth from 'string-width';
import {describe, expect, test} from 'vitest';
import {dailyShips, everyCell, seededShips} from '../../scripts/harness/fleets.ts';
import {describeTimeLeft, localDailySeed, shareLines} from '../../source/client/text/daily.ts';
import {zonedDayOf} from '../../source/common/time-zones.ts';
import {endOfDay} from '../../source/engine/calendar.ts';
import {cellsOf} from '../../source/engine/fleet/fleet.ts';
import {printLocation} from '../../source/engine/notation/notation.ts';
import {dailySea} from '../../source/engine/rules/daily.ts';
import {fakeClock} from '../helpers/clock.ts';
import {act, adjusted, finish, fireAt, start, world} from '../helpers/world.ts';

const hour = 3600;
const timeZone = 'America/Los_Angeles';
const shipsOn = (day) => dailyShips(day).flat();
const dailyOf = async (session) => (await session.send({type: 'scores'})).daily;

/** A server hides each player's fleet at random, so there it is read from the `host`. */
async function playBoard(session, day, misses = 0, host = undefined) {
	const {policy, rules} = await start(session, {type: 'openDaily', day});
	const ships = host ? hiddenFrom(session, host) : shipsOn(policy.day);
	const land = rules.islands?.map(printLocation) ?? [];
	const water = everyCell('valencia').filter((cell) => !ships.includes(cell) && !land.includes(cell));
	return finish(session, [...water.slice(0, misses), ...ships]);
}

function hiddenFrom(session, host) {
	const {referee} = host.rooms.all.find(
		(room) => room.referee.record.contestants[0].name === session.player.get().name,
	);
	return referee.game.waters[1].fleet.flatMap(cellsOf).map(printLocation);
}

test.each([
	['UTC', '2030-03-10', '2030-03-11T00:00:00.000Z'],
	['America/Los_Angeles', '2030-03-10', '2030-03-11T07:00:00.000Z'],
	['America/Los_Angeles', '2030-11-03', '2030-11-04T08:00:00.000Z'],
	['Asia/Kathmandu', '2030-03-10', '2030-03-10T18:15:00.000Z'],
	['Pacific/Kiritimati', '2030-03-10', '2030-03-10T10:00:00.000Z'],
	['Etc/GMT+12', '2030-03-10', '2030-03-11T12:00:00.000Z'],
])('in %s, %s ends at %s', (zone, day, end) => {
	expect(new Date(endOfDay(zonedDayOf(zone), day)).toISOString()).toBe(end);
});

test('three days running in Los Angeles make a streak of three, which stays the best', async () => {
	const clock = fakeClock('2030-01-10T09:00:00-08:00');
	const ada = await world({clock, timeZone}).local();
	expect(describeTimeLeft(ada)).toBe('15 h 0 min');
	for (const [hours, misses] of [
		[0, 1],
		[35, 0],
		[13, 1],
	]) {
		await clock.advance(hours * hour);
		await playBoard(ada, undefined, misses);
	}

	expect(await dailyOf(ada)).toMatchObject({
		day: '2030-01-12',
		streak: 3,
		spread: [
			[17, 1],
			[18, 2],
		],
	});
	await clock.advance(62.5 * hour);
	await ada.send({type: 'today'});
	expect([ada.today.get().day, describeTimeLeft(ada)]).toEqual(['2030-01-14', '30 min']);
	expect(await dailyOf(ada)).toMatchObject({streak: 0, bestStreak: 3});
});

test.each([
	[12.5, undefined, 1],
	[14, 'too late', 0],
	[72, 'too late', 0],
])('a board begun at noon and finished %f hours later', async (hours, unranked, bestStreak) => {
	const place = world();
	const ada = await place.local();
	const {id} = await start(ada, {type: 'openDaily'});
	await fireAt(ada, shipsOn('2030-03-10')[0]);
	await place.clock.advance(hours * hour);
	const later = await place.local();
	await start(later, {type: 'resume', game: id});
	const view = await finish(later, shipsOn('2030-03-10').slice(1));
	expect([view.ending.reason, view.unranked, (await dailyOf(later)).bestStreak]).toEqual([
		'sunk',
		unranked,
		bestStreak,
	]);
});

describe('a past board', () => {
	test('has its own fleet, is unranked, and can be played again', async () => {
		const ada = await world().local();
		const games = [await playBoard(ada, '2030-03-09'), await playBoard(ada, '2030-03-09', 1)];
		expect(games.map(({unranked, waters}) => [unranked, waters[1].counters.fired])).toEqual([
			['past board', 17],
			['past board', 18],
		]);
		expect(await dailyOf(ada)).toMatchObject({streak: 0, bestStreak: 0, spread: []});
	});

	test("is no way to look at a ranked board: not today's, a future one, or one under way", async () => {
		const place = world();
		const ada = await place.local();
		const refusal = async (day) => (await ada.send({type: 'openDaily', day})).refused;
		expect(await refusal('2030-03-11')).toBe(
			'There is no board for 2030-03-11; choose a day from 2025-01-01 to 2030-03-10',
		);
		expect(await refusal('2024-12-31')).toMatch(/^There is no board/);
		expect(await refusal('2030-02-30')).toMatch(/^"2030-02-30" is not a day/);
		expect((await start(ada, {type: 'openDaily', day: '2030-03-10'})).unranked).toBeUndefined();
		await fireAt(ada, 'a1');
		await place.clock.advance(12.5 * hour);
		const underWay = await start(await place.local(), {type: 'openDaily', day: '2030-03-10'});
		expect([underWay.unranked, underWay.waters[1].counters.fired]).toEqual([undefined, 1]);
	});

	test('that becomes today by a change of zone has been spent', async () => {
		const east = world({timeZone: 'Pacific/Kiritimati'});
		const ada = await east.local();
		await start(ada, {type: 'openDaily', day: '2030-03-10'});
		await act(ada, 'giveUp');
		const home = await world({folder: east.folder}).local();
		expect(await start(home, {type: 'openDaily'})).toMatchObject({phase: 'over', unranked: 'past board'});
	});
});

test('the result to share fits a small window in either form, however long the game', async () => {
	const place = world({serverName: 'Harbour Street Club!'});
	const share = async (name, misses, form) => {
		const session = await place.keyed(name);
		await playBoard(session, undefined, misses, place.host());
		return shareLines(session, await adjusted(session), form);
	};

	const heading = [
		'Battleship #1895, Harbour Street Club!',
		'20 shots, par 27, streak 1',
		expect.stringMatching(/^\d+\.\d without luck$/),
	];
	expect(await share('ada', 3, 'ascii')).toEqual([...heading, '...xx#xxxx#xxx#', 'xx#x#']);
	expect(await share('bob', 3, 'colour')).toEqual([
		...heading,
		expect.stringMatching(/^🟦🟦🟦🟧🟧🟥/),
		'🟧🟧🟥🟧🟥',
	]);
	const longest = await share('eve', 77, 'colour');
	expect([longest.length, Math.max(...longest.map((line) => stringWidth(line)))]).toEqual([7, 38]);
});

test('each weekday has its own sea from 2027-02-01, and earlier days keep their fleets', async () => {
	const ada = await world().local();
	const rulesOn = async (day) => (await start(ada, {type: 'openDaily', day})).rules;
	expect((await rulesOn('2027-01-31')).key).toBe('valencia');
	expect(dailyShips('2027-01-31')).toEqual(seededShips('valencia', localDailySeed('2027-01-31')));
	const week = [];
	for (const date of [1, 2, 3, 4, 5, 6, 7]) {
		week.push(await rulesOn(`2027-02-0${date}`));
	}

	expect(new Set(week.map(({islands}) => JSON.stringify(islands))).size).toBe(7);
	expect(new Set(week.map(({weapons}) => JSON.stringify(weapons))).size).toBe(7);
	expect(week.map(({rows, columns}) => rows * columns)).toEqual(Array(7).fill(100));
	expect(dailySea('2027-02-08').rules).toEqual(week[0]);
});

test("on a server no two players have one fleet, and the day's table goes by the score without luck", async () => {
	const place = world();
	const rows = [];
	const fleets = new Set();
	for (const [name, misses] of Object.entries({ada: 0, bob: 6, cy: 12, di: 18, ed: 24})) {
		const session = await place.keyed(name);
		await playBoard(session, undefined, misses, place.host());
		fleets.add(hiddenFrom(session, place.host()).join());
		const {adjustedScore, outcome} = await adjusted(session);
		rows.push({name, shots: 17 + misses, adjusted: adjustedScore.adjustedShots});
		rows.sort((a, b) => a.adjusted - b.adjusted);
		expect(outcome.place.rank).toBe(rows.findIndex((row) => row.name === name) + 1);
	}

	expect(fleets.size).toBe(5);
	expect((await dailyOf(await place.keyed('ada'))).ranking.top).toMatchObject(rows);
	fs.rmSync(`${place.folder}/daily`, {recursive: true});
	await place.restart();
	expect((await dailyOf(await place.keyed('ada'))).ranking.top).toMatchObject(rows);
});
