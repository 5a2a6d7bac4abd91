import {expect, test} from 'vitest';
import {modes} from '../../../source/engine/rules/modes.ts';
import {administered} from '../../helpers/admin.ts';
import {withCup} from '../../helpers/tournaments.ts';
import {act, adjusted, finish, start} from '../../helpers/world.ts';

const cup = {name: 'cup', games: 1, until: '1d', rules: modes['classic-6']};

test('a deleted event comes back with its marks and its PIN, after a restart too', async () => {
	const place = administered();
	await place.must('event create', cup);
	const {projector} = await place.must('pin', {name: 'cup', lock: false});
	const ada = await place.withKey('ada');
	await start(ada, {type: 'openEvent', name: 'cup'});
	await finish(ada);
	await adjusted(ada);
	const marks = await place.rows('events');
	await place.must('event delete', {name: 'cup'});
	await place.restart();
	expect([await place.rows('events'), await place.host().offers.logins.canAnybodySignIn()]).toEqual([
		[],
		false,
	]);
	expect((await place.order('restore', {name: 'cap'})).refused).toMatch(/has been deleted; choose cup$/);
	expect((await place.order('tournament restore', {name: 'cup'})).refused).toMatch(/^No tournament/);
	await place.must('restore', {name: 'CUP'});
	expect([marks.length, await place.rows('events')]).toEqual([1, marks]);
	expect((await place.must('projector', {name: 'cup'})).projector.pin).toMatchObject({
		digits: projector.pin.digits,
		isLocked: false,
	});
	expect((await place.order('restore', {name: 'cup'})).refused).toMatch(/has been deleted$/);
});

test('of several with one name the latest comes back first, and a name that is taken needs another', async () => {
	const place = administered();
	for (const games of [1, 2]) {
		await place.must('event create', {...cup, games});
		await place.must('event delete', {name: 'cup'});
	}

	await place.must('tournament create', {name: 'cup', format: 'swiss', rules: cup.rules});
	expect((await place.order('restore', {name: 'cup'})).refused).toMatch(/another name with --as/);
	await place.must('tournament delete', {name: 'cup'});
	expect((await place.must('restore', {name: 'cup', newName: 'duels'})).lines).toEqual([
		'The tournament duels is back.',
		expect.stringMatching(/^Another called cup/),
	]);
	await place.must('restore', {name: 'cup'});
	await place.must('restore', {name: 'cup', newName: 'first'});
	await place.restart();
	expect((await place.must('event list')).table.rows).toMatchObject([
		{name: 'cup', games: 2},
		{name: 'first', games: 1},
	]);
	expect((await place.must('tournament list')).table.rows).toMatchObject([{name: 'duels'}]);
});

test.each([{}, {days: 2}])(
	'a tournament under way (%j) keeps its results, and replays the rest',
	async (pace) => {
		const place = await withCup(['ada', 'bob', 'cy', 'dee'], {rounds: 1, ...pace});
		await place.cup('start');
		const [won, open] = await place.pairings();
		const resign = async (name, {game}) => {
			await start(place.sessions[name], {type: 'resume', game});
			await act(place.sessions[name], 'giveUp');
			await place.settle();
		};

		await resign(won.second, won);
		await place.cup('delete');
		place.sessions[open.first].close();
		await place.pass(7 * 86_400);
		await place.must('restore', {name: 'cup'});
		await place.pass(3600);
		await place.connect(open.first);
		await place.settle();
		const pairings = await place.pairings();
		expect(pairings).toEqual([
			{...won, winner: won.first, result: 'played'},
			{...open, game: expect.not.stringMatching(open.game)},
		]);
		await resign(open.second, pairings[1]);
		expect([await place.isFinished(), (await place.pairings())[1].winner]).toEqual([true, open.first]);
	},
);
