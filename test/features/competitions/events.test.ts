import fs from 'node:fs';
import {describe, expect, test} from 'vitest';
import {modes} from '../../../source/engine/rules/modes.ts';
import {parseDeadline} from '../../../source/features/competitions/deadline.ts';
import {administered} from '../../helpers/admin.ts';
import {openApp} from '../../helpers/app.tsx';
import {fillableDisk} from '../../helpers/matches.ts';
import {filesIn} from '../../helpers/scratch.ts';
import {act, adjusted, finish, fireAt, start} from '../../helpers/world.ts';

const rules = modes['classic-6'];
const next = {type: 'openEvent', name: 'Spring'};
const everyCell = 36;
/** What a game counts as that was left after one shot. */
const [afterOneMiss, afterOneHit] = [1 + (9 * 36) / 10, 1 + (8 * 36) / 9];

async function spring(games = 2, options = {}) {
	const place = administered(options);
	const until = new Date(place.clock.now() + 3 * 86_400_000).toISOString();
	await place.must('event create', {name: 'spring', games, until, rules});
	return place;
}

async function play(session) {
	await start(session, next);
	await finish(session);
	return adjusted(session);
}

describe('an event', () => {
	test('ranks by mean adjusted shots, where a game discarded or missed is every cell', async () => {
		const place = await spring();
		const [ada, bob, cy, dee] = await Promise.all(['ada', 'bob', 'cy', 'dee'].map((id) => place.withKey(id)));
		const figure = async (session) => Math.min(everyCell, (await play(session)).adjustedScore.adjustedShots);
		const [first, second, third] = [await figure(ada), await figure(ada), await figure(bob)];
		expect((await ada.send(next)).refused).toBe('You have played your 2 games of spring');
		await start(bob, next);
		await act(bob, 'giveUp');
		await start(cy, next);
		await fireAt(cy, 'A1');
		await start(dee, next);

		const ended = [
			{name: 'ada', mean: (first + second) / 2, finished: 2, forfeited: 0},
			{name: 'bob', mean: (third + everyCell) / 2, finished: 1, forfeited: 1},
		]
			.sort((a, b) => a.mean - b.mean)
			.map(({mean, ...row}, index) => ({
				...row,
				rank: index + 1,
				meanAdjustedShots: expect.closeTo(mean, 1),
			}));
		expect(await place.rows('events')).toMatchObject([
			...ended,
			{name: 'cy', meanAdjustedShots: null, open: true},
		]);

		await place.must('event close', {name: 'spring'});
		await place.clock.advance(1);
		expect((await finish(cy)).unranked).toBe('too late');
		await adjusted(cy);
		const final = [
			...ended,
			{
				name: 'cy',
				meanAdjustedShots: expect.closeTo((afterOneHit + everyCell) / 2, 1),
				forfeited: 1,
				open: false,
			},
		];
		expect(await place.rows('events')).toMatchObject(final);
		expect((await cy.send(next)).refused).toBe('The event spring has closed');

		await place.restart();
		const derived = filesIn(place.folder, /^events|ledger/);
		expect(derived).toHaveLength(4);
		for (const file of derived) {
			fs.rmSync(file);
		}

		expect(await place.rows('events')).toMatchObject(final);
	});

	test('deals each player fleets of their own, with no hints, and one game for two windows', async () => {
		const place = await spring();
		const [ada, again, bob] = [
			await place.withKey('ada'),
			await place.withKey('ada'),
			await place.withKey('bob'),
		];
		const [view, same] = await Promise.all([start(ada, next), start(again, next)]);
		expect([same.id, view.waters[1].fleet, view.asksReveal]).toEqual([view.id, undefined, false]);
		expect((await act(ada, 'hint')).refused).toBeDefined();
		expect((await act(ada, 'reveal', {shown: true})).refused).toBeDefined();
		await fireAt(ada, 'A1');
		await place.restart();
		const back = await place.withKey('ada');
		expect((await start(back, next)).waters[1].counters.fired).toBe(1);
		bob.close();
		const fleets = [await finish(back), await play(await place.withKey('bob'))].map(
			({waters}) => waters[1].fleet,
		);
		expect(fleets[0]).not.toEqual(fleets[1]);
		expect((await (await place.guest()).send(next)).refused).toMatch(/needs a name/);
	});

	test('closes at its deadline, and gives a struck game back while it is open', async () => {
		const place = await spring(1);
		const ada = await place.withKey('ada');
		const {id} = await play(ada);
		await place.must('strike', {game: id});
		expect(await place.rows('events')).toEqual([]);
		expect(await start(ada, next)).toMatchObject({phase: 'battle', policy: {event: {number: 1}}});
		await fireAt(ada, 'A1');
		await place.clock.advance(3 * 86_400 + 1);
		expect((await finish(ada)).unranked).toBe('too late');
		expect(await place.rows('events')).toMatchObject([{meanAdjustedShots: afterOneMiss, open: false}]);
	});

	test('marks a game that was saved to its last shot and never scored', async () => {
		const disk = fillableDisk('scoreGame');
		const place = await spring(1, {disk});
		const ada = await place.withKey('ada');
		disk.isFull = true;
		await start(ada, next);
		await finish(ada);
		await place.restart();
		await place.must('event close', {name: 'spring'});
		expect(await place.rows('events')).toMatchObject([{finished: 1, forfeited: 0}]);
	});

	test('that is extended takes in a game that was left when it closed', async () => {
		const place = await spring(1);
		const ada = await place.withKey('ada');
		await start(ada, next);
		await fireAt(ada, 'A1');
		await act(ada, 'leave');
		await place.clock.advance(4 * 86_400);
		await place.must('event extend', {name: 'spring', until: '2099-01-01'});
		expect((await play(ada)).unranked).toBeUndefined();
		expect(await place.rows('events')).toMatchObject([{finished: 1, forfeited: 0, open: true}]);
	});

	test.each([
		[{name: 'SPRING'}, /called SPRING already/],
		[{until: '2001-01-01'}, /the end of 2001-01-01 UTC, has passed/],
		[{until: '20'}, /takes a day such as/],
		[{until: '13:00 pm'}, /takes a day such as/],
		[{until: 'friday'}, /takes a day such as/],
		[{until: '2031-02-30'}, /takes a day such as/],
		[{until: '9999-12-31'}, /takes a day such as/],
		[{name: '\u001B'}, /at least one visible/],
	])('is refused with %j', async (change, why) => {
		const order = {name: 'summer', games: 3, until: '2099-01-01', rules, ...change};
		expect((await (await spring()).order('event create', order)).refused).toMatch(why);
	});

	test.each([
		['2030-03-10', '2030-03-11T07:00:00.000Z'],
		['2030-03-10 01:30', '2030-03-10T09:30:00.000Z'],
		['2030-03-10 02:30', '2030-03-10T10:30:00.000Z'],
		['2030-03-10 9:30 pm', '2030-03-11T04:30:00.000Z'],
		['11:59 PM', '2030-03-11T06:59:00.000Z'],
		['11:30', '2030-03-10T18:30:00.000Z'],
		['9:30', '2030-03-11T16:30:00.000Z'],
		['12am', '2030-03-11T07:00:00.000Z'],
		['20m', '2030-03-10T18:20:00.000Z'],
		['1 day 2h', '2030-03-11T20:00:00.000Z'],
		['2030-03-10T09:00', '2030-03-10T16:00:00.000Z'],
		['2030-03-10T09:00:05+01:00', '2030-03-10T08:00:05.000Z'],
	])("takes %s by the server's clocks, on the day that they change", (text, time) => {
		const zone = 'America/Los_Angeles';
		expect(new Date(parseDeadline(text, zone, Date.parse('2030-03-10T18:00Z'))).toISOString()).toBe(time);
	});
});

test.each([
	[80, 24],
	[40, 20],
])(
	'at %ix%i the menu has the line of the day, and leads to standings that follow the play',
	async (columns, rows) => {
		const place = await spring();
		// A few minutes do not take a whole day off.
		await place.clock.advance(600);
		const app = openApp(await place.withKey('ada'), {}, {columns, rows});
		await app.shows(columns === 80 ? /Online +Events: spring · 3 days left/ : /Online +Events: 3 days left/);
		await place.must('motd', {text: 'Club night is on Friday'});
		await app.shows(/Settings[\s\S]*Club night is on Friday/);
		const bob = await place.withKey('bob');
		await bob.send({type: 'quickMatch'});
		await app.shows(/Online +. bob is waiting/);
		await bob.send({type: 'stopWaiting'});
		await app.choose('Online', 'Events');
		await app.shows('Nobody has a mark yet.');
		const {adjustedScore} = await play(bob);
		await app.shows(new RegExp(`1 bob +${Math.min(everyCell, adjustedScore.adjustedShots).toFixed(1)}`));
		await app.press('\r', 'Game 1 of 2 · spring');
	},
);
