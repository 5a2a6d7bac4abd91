import fs from 'node:fs';
import path from 'node:path';
import {expect, test} from 'vitest';
import {cellsOf} from '../../../source/engine/fleet/fleet.ts';
import {replay} from '../../../source/engine/game/replay.ts';
import {allLocations, sameLocation} from '../../../source/engine/location.ts';
import {printLocation} from '../../../source/engine/notation/notation.ts';
import {modes} from '../../../source/engine/rules/modes.ts';
import {administered, realAdmin} from '../../helpers/admin.ts';
import {act, adjusted, finish, fireAt, start} from '../../helpers/world.ts';

const next = {type: 'openEvent', name: 'cup'};

async function cup(mode = 'classic-6', games = 1) {
	const place = administered();
	await place.list({ada: 'ada', bob: 'bob'});
	await place.must('event create', {name: 'cup', games, until: '1h', rules: modes[mode]});
	const rowOf = async (name) =>
		(await place.rows('events', {everyone: true})).find((row) => row.name === name);
	return {...place, rowOf, ada: await place.withKey('ada'), bob: await place.withKey('bob')};
}

/** Opens ada's game, and fires so many hits and misses. */
async function begin({ada, host}, hits, misses) {
	const {id, rules} = await start(ada, next);
	const {record} = host().rooms.all.find((room) => room.id === id).referee;
	const ships = replay(record).waters[1].fleet.flatMap(cellsOf);
	const water = allLocations(rules).filter((cell) => !ships.some((ship) => sameLocation(ship, cell)));
	for (const cell of [...ships.slice(0, hits), ...water.slice(0, misses)]) {
		await fireAt(ada, printLocation(cell));
	}

	return printLocation(ships.at(-1));
}

test.each(['left as it is', 'played on', 'finished', 'discarded'])(
	'16 of 17 hits in 39 shots at the bell count as 70, though the game is then %s',
	async (fate) => {
		const place = await cup('classic-10');
		const last = await begin(place, 16, 23);
		expect(await place.rowOf('ada')).toMatchObject({meanAdjustedShots: null});
		await place.clock.advance(3601);
		if (fate === 'played on') {
			await fireAt(place.ada, last === 'J10' ? 'J9' : 'J10');
		} else if (fate === 'finished') {
			await finish(place.ada, [last]);
		} else if (fate === 'discarded') {
			await act(place.ada, 'giveUp');
		}

		await place.restart();
		expect(await place.rowOf('ada')).toMatchObject({
			rank: 1,
			meanAdjustedShots: 70,
			finished: 0,
			forfeited: 0,
		});
		expect(await place.rowOf('bob')).toMatchObject({meanAdjustedShots: 100, forfeited: 1});
		const {ranking} = await (await place.withKey('ada')).send({type: 'standings', name: 'cup'});
		expect(ranking.top).toMatchObject([{name: 'ada', mean: 70}]);
	},
);

test('one pupil can be given longer, which nobody else sees or gets', async () => {
	const place = await cup();
	await place.clock.advance(3601);
	const {lines} = await place.must('event extend', {name: 'cup', until: '1d', player: 'ADA'});
	expect(lines[0]).toMatch(/^ada has until .* for cup\.$/);
	expect((await place.bob.send(next)).refused).toBe('The event cup has closed');
	expect(JSON.stringify(place.bob.view('events').get())).not.toContain('ada');
	expect(await place.rowOf('ada')).toMatchObject({meanAdjustedShots: null, open: true});

	await start(place.ada, next);
	expect((await finish(place.ada)).unranked).toBeUndefined();
	await adjusted(place.ada);
	await place.must('event close', {name: 'cup'});
	await place.restart();
	expect(await place.rowOf('ada')).toMatchObject({finished: 1, forfeited: 0, open: false});
	expect(await place.rows('games')).toMatchObject([{unranked: null}]);
});

test("a pupil's own deadline must be later than everybody's", async () => {
	const {order} = await cup();
	expect((await order('event extend', {name: 'cup', until: '5m', player: 'ada'})).refused).toMatch(
		/a later time/,
	);
});

test('an excused pupil has no mark and no rank, until that is undone', async () => {
	const place = await cup();
	await place.must('event close', {name: 'cup'});
	await place.must('event excuse', {name: 'cup', player: 'bob'});
	expect(await place.rowOf('bob')).toMatchObject({rank: null, meanAdjustedShots: null, forfeited: 0});
	await place.must('event excuse', {name: 'cup', player: 'bob', undo: true});
	expect(await place.rowOf('bob')).toMatchObject({meanAdjustedShots: 36});
});

test("whoever fires the solver's shots is suspect, and whoever sweeps the board is not", async () => {
	const place = await cup('classic-6', 4);
	const solver = place.pool.solver();
	for (let game = 0; game < 4; game++) {
		const {id, rules} = await start(place.ada, next);
		while (!place.ada.game.get().ending) {
			const {shots} = replay(place.host().rooms.all.find((room) => room.id === id).referee.record).waters[1];
			const {
				cells: [cell],
			} = await solver.ask('attack', {rules, shots, level: 'admiral', count: 1, weapons: [], seed: 'assist'});
			await fireAt(place.ada, printLocation(cell));
		}

		await adjusted(place.ada);
		await start(place.bob, next);
		await finish(place.bob);
		await adjusted(place.bob);
	}

	const [ada, bob] = [await place.rowOf('ada'), await place.rowOf('bob')];
	expect([ada.suspect, bob.suspect]).toEqual([true, false]);
	expect(ada.skill).toBeGreaterThan(90);
	expect(bob.skill).toBeLessThan(70);
});

test('the marks of a class have a row for each of its pupils, and a column for each of its events', async () => {
	const {admin, home} = await realAdmin();
	const order = async (words) => {
		const {stdout, stderr, code} = await admin(...words.split(' '));
		expect(code, stderr).toBe(0);
		return stdout;
	};
	fs.writeFileSync(path.join(home, 'a.csv'), 'Name,ID\nSam Lee,11\nAda Okafor,12\n');
	fs.writeFileSync(path.join(home, 'b.csv'), 'Name,ID\nBob Lind,21\n');
	await order('class import a.csv --class 7A');
	await order('class import b.csv --class 7B');
	for (const [name, words] of Object.entries({
		mean: '7A --mode classic-6',
		week2: 'all',
		theirs: '7B',
		open: '7A',
	})) {
		await order(`event create ${name} --games 1 --until 1d --class ${words}`);
		if (name !== 'open') {
			await order(`event close ${name}`);
		}
	}

	expect((await admin('event', 'excuse', 'week2', 'Sam Lee')).code).toBe(0);
	expect((await order('export marks --class 7a')).split('\r\n')).toEqual([
		'name,schoolId,mean (event),week2,open,mean',
		'Ada Okafor,12,36,100,,68',
		'Sam Lee,11,36,,,36',
		'',
	]);
	expect((await admin('export', 'marks')).stderr).toContain('There are several classes');
});
