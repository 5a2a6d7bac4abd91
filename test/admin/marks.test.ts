import fs from 'node:fs';
import path from 'node:path';
import {expect, test} from 'vitest';
import {describeForm} from '../../source/client/text/analysis.ts';
import {modes} from '../../source/engine/rules/modes.ts';
import {administered} from '../helpers/admin.ts';
import {shrinkableDisk} from '../helpers/disk.ts';
import {filesIn} from '../helpers/scratch.ts';
import {act, adjusted, cell, finish, fireAt, start} from '../helpers/world.ts';

const rules = modes['classic-6'];
const next = {type: 'openEvent', name: 'cup'};

async function cup() {
	const place = administered();
	await place.list({ada: 'ada', bob: 'bob', cy: 'cy'});
	await place.must('event create', {name: 'cup', games: 1, until: '1d', rules});
	const ada = await place.withKey('ada');
	await start(ada, next);
	const play = async () => {
		await finish(ada);
		await adjusted(ada);
		await ada.send({type: 'awaitAdjustedScores'});
	};
	const refusal = async (table) => (await place.order('export', {table})).refused;
	return {...place, ada, play, refusal};
}

test.each([1, 2, 3, 4, 5, 6])(
	'a disk with room for %i files at the last shot gives the true mark, or says that it cannot',
	async (room) => {
		const [place, disk] = [await cup(), shrinkableDisk()];
		const stop = place.ada.game.subscribe(() => {
			disk.room = place.ada.game.get().ending ? Math.min(disk.room, room - 1) : disk.room;
		});
		await place.play();
		stop();
		await place.clock.advance(2 * 86_400);
		const meanwhile = await place.order('export', {table: 'events'});
		disk.free();
		const rows = await place.rows('events');
		expect(rows).toMatchObject([{finished: 1, forfeited: 0}]);
		expect(meanwhile).toMatchObject(
			meanwhile.refused ? {refused: expect.stringMatching(/disk (is )?full/)} : {table: {rows}},
		);
	},
);

test("a damaged game keeps a closed event's mark, and is named", async () => {
	const place = await cup();
	await place.play();
	await place.must('event close', {name: 'cup'});
	const marks = await place.rows('events');
	const [file] = filesIn(place.folder, /finished/);
	fs.truncateSync(file, 50);
	await place.list({ada: 'ada', other: 'ada'});
	for (const _ of ['at once', 'after a restart']) {
		expect(await place.must('export', {table: 'events'})).toMatchObject({
			table: {rows: marks},
			warnings: [expect.stringContaining(`${file}.damaged-1 cannot be read`)],
		});
		expect(await place.refusal('games')).toContain(`${file}.damaged-1 cannot be read`);
		await place.restart();
	}

	fs.rmSync(filesIn(place.folder, /ledger/)[0]);
	expect(await place.refusal('events')).toContain(file);
});

test('damaged events are never exported as none', async () => {
	const place = await cup();
	fs.truncateSync(path.join(place.folder, 'club.json'), 20);
	await place.restart();
	expect(await place.refusal('events')).toMatch(/club.json.damaged-1 cannot be read; restore/);
	expect(await place.rows('players')).toHaveLength(3);
});

test('a pencil mark enters nobody, --everyone has the whole class, and equal marks share a rank', async () => {
	const place = await cup();
	const bob = await place.withKey('bob');
	await act(place.ada, 'note', {cell: cell('b2'), kind: 'water'});
	await start(bob, next);
	await act(bob, 'note', {cell: cell('b2'), kind: 'water'});
	await fireAt(bob, 'A1');
	await place.must('event close', {name: 'cup'});
	await place.must('event create', {name: 'other', games: 1, until: '1d', rules});
	expect(await place.rows('events')).toMatchObject([{name: 'bob'}]);
	expect(await place.rows('events', {event: 'CUP', everyone: true})).toMatchObject([
		// One miss, and the 9 × 36 / 10 shots that firing at random would still need.
		{event: 'cup', name: 'bob', rank: 1, meanAdjustedShots: 33.4, forfeited: 0},
		...['ada', 'cy'].map((name) => ({event: 'cup', name, rank: 2, meanAdjustedShots: 36, forfeited: 1})),
	]);
});

test('a game that an extension takes in is ranked after all', async () => {
	const place = await cup();
	await place.clock.advance(2 * 86_400);
	await place.play();
	expect(await place.rows('games')).toMatchObject([{unranked: 'too late'}]);
	await place.must('event extend', {name: 'cup', until: '1h'});
	expect([await place.rows('games'), await place.rows('events')]).toMatchObject([
		[{unranked: null}],
		[{finished: 1}],
	]);
	expect((await place.ada.send({type: 'rankings', rules}))[0].ranking.top).toMatchObject([{name: 'ada'}]);
});

test('an event that was closed stays closed when the clock is set back', async () => {
	const place = await cup();
	await fireAt(place.ada, 'A1');
	await place.must('event close', {name: 'cup'});
	place.clock.stepWallClock(-3600);
	await place.play();
	expect(await place.rows('events')).toMatchObject([{open: false, finished: 0, meanAdjustedShots: 33.4}]);
	expect((await (await place.withKey('bob')).send(next)).refused).toMatch(/has closed/);
});

test('a deleted event leaves its games, and every order is on record', async () => {
	const place = await cup();
	await place.play();
	await place.must('event delete', {name: 'cup'});
	await place.order('ban', {name: 'nobody'});
	expect([await place.rows('events'), await place.rows('games')]).toMatchObject([[], [{state: 'finished'}]]);
	const lines = fs.readFileSync(path.join(place.folder, 'admin-orders.jsonl'), 'utf8').trim().split('\n');
	expect(lines.map((line) => JSON.parse(line))).toMatchObject([
		{format: 1, order: 'event create cup 1 1d classic-6'},
		{order: 'event delete cup'},
		{order: 'ban nobody', refused: expect.stringMatching(/No player/)},
		{order: 'export events'},
		{order: 'export games'},
	]);
});

test('a hinted game is counted beside the discarded ones, and a spent daily board is logged once', async () => {
	const place = administered();
	const ada = await place.withKey('ada');
	await start(ada, {type: 'startSolo', rules});
	await act(ada, 'hint');
	await finish(ada);
	expect((await ada.send({type: 'forms'})).find(({key}) => key === rules.key).form).toMatchObject({
		games: 0,
		discarded: 0,
		hinted: 1,
	});
	expect(describeForm((await ada.send({type: 'forms'})).find(({form}) => form).form)).toBe(
		'No form yet, 0 discarded, 1 with hints',
	);
	for (const _ of ['played', 'looked at']) {
		await start(ada, {type: 'openDaily'});
		await finish(ada);
		await adjusted(ada);
		await act(ada, 'leave');
	}

	expect(place.log.filter((line) => line.startsWith('game 20300310 ended'))).toHaveLength(1);
});
