import fs from 'node:fs';
import path from 'node:path';
import {expect, onTestFinished, test, vi} from 'vitest';
import {modes} from '../../../source/engine/rules/modes.ts';
import {adminIn, administered} from '../../helpers/admin.ts';
import {challenge, hide} from '../../helpers/correspondence.ts';
import {ended, pair, placeDraft} from '../../helpers/matches.ts';
import {scratch} from '../../helpers/scratch.ts';
import {act, adjusted, finish, fireAt, playSolo, start} from '../../helpers/world.ts';

const rules = modes['classic-6'];

/** Every file that holds the text, in its name or its content. */
function filesWith(folder, text) {
	return fs
		.readdirSync(folder, {recursive: true})
		.filter((file) => fs.statSync(path.join(folder, file)).isFile())
		.filter((file) => text.test(file + fs.readFileSync(path.join(folder, file), 'utf8')));
}

async function beginDuel(sessions) {
	await pair(sessions);
	await Promise.all(sessions.map(placeDraft));
	for (const cell of ['a1', 'a1', 'a2', 'a2', 'a3', 'a3']) {
		await fireAt(sessions[sessions[0].game.get().turn === sessions[0].game.get().side ? 0 : 1], cell);
	}
}

/** Zoë began as the nickname quokka, and has left her mark in every kind of file. */
async function busyServer() {
	const place = administered();
	const [zoe, bob] = [await place.withKey('key1', 'quokka'), await place.withKey('key2', 'bob')];
	await place.must('event create', {name: 'week1', games: 1, until: '7d', rules});
	await place.must('tournament create', {name: 'cup', format: 'swiss', rules});
	for (const session of [zoe, bob]) {
		await start(session, {type: 'openEvent', name: 'week1'});
		await finish(session);
		await adjusted(session);
		await session.send({type: 'joinTournament', name: 'cup'});
	}

	await place.must('rename', {name: 'QUOKKA', newName: 'Zoë "Z" Vance'});
	await place.must('class add', {name: '7A', players: ['Zoë "Z" Vance']});
	await place.order('rename', {name: 'bob', newName: 'Zoë "Z" Vance'});
	await beginDuel([zoe, bob]);
	await act(zoe, 'giveUp');
	await ended(bob);
	await hide(zoe, {type: 'resume', game: (await challenge(zoe, 'bob')).id});
	await place.must('tournament delete', {name: 'cup'});
	const table = path.join(place.folder, 'scores/classic-6.json');
	fs.writeFileSync(`${table}.damaged-1`, fs.readFileSync(table, 'utf8').slice(0, -9));
	return {...place, zoe, bob};
}

const herNames = /quokka|Zoë|Vance/i;

test('erasing leaves her names in no file, and her opponent keeps his win and his rating', async () => {
	const place = await busyServer();
	const bobsRow = async () => (await place.rows('players')).filter(({name}) => name !== 'Zoë "Z" Vance');
	const before = await bobsRow();
	expect(before).toMatchObject([{name: 'bob', duelsWon: 1, rating: expect.any(Number)}]);
	expect(filesWith(place.folder, herNames).length).toBeGreaterThan(8);
	place.zoe.close();
	await place.must('erase', {players: ['zoë "z" vance']});
	expect(filesWith(place.folder, herNames)).toEqual([]);
	expect(await bobsRow()).toEqual(before);
	expect((await place.rows('events')).map(({name}) => name)).toEqual(['bob']);
	expect((await place.rows('ladder')).map(({name}) => name)).toEqual(['bob']);
	expect((await place.rows('games')).find(({state}) => state === 'won')).toMatchObject({
		name: 'bob',
		opponent: '(erased)',
	});
	await place.must('restore', {name: 'cup'});
	expect(JSON.stringify(await place.rows('tournaments'))).not.toMatch(/key1|Vance/);
	const log = fs.readFileSync(path.join(place.folder, 'admin-orders.jsonl'), 'utf8').trim().split('\n');
	expect(log.map((line) => JSON.parse(line).order)).toContain('rename (erased) (erased)');
});

test('a duel that ends after the erasing writes no name, and her key comes back as a newcomer', async () => {
	const place = administered();
	const [zoe, bob] = [await place.withKey('key1', 'quokka'), await place.withKey('key2', 'bob')];
	await beginDuel([zoe, bob]);
	zoe.close();
	await place.must('erase', {players: ['quokka']});
	await place.clock.advance(600);
	await ended(bob);
	expect(filesWith(place.folder, herNames)).toEqual([]);
	const again = await place.withKey('key1', 'fresh');
	expect((await again.send({type: 'history', skip: 0, take: 5})).games).toEqual([]);
	expect((await place.rows('players')).map(({name}) => name)).toEqual(['bob', 'fresh']);
});

test('an erasing that is cut short at any write is finished by the next start', async () => {
	const place = administered();
	const [zoe, bob] = [await place.withKey('key1', 'quokka'), await place.withKey('key2', 'bob')];
	await playSolo(zoe);
	await adjusted(zoe);
	await beginDuel([zoe, bob]);
	await act(zoe, 'giveUp');
	await ended(bob);
	await place.must('mute', {name: 'quokka'});
	const rename = fs.renameSync;
	let left = Number.POSITIVE_INFINITY;
	const spy = vi.spyOn(fs, 'renameSync').mockImplementation((from, to) => {
		// The first server may still be indexing its games, and those writes are not the erasing's.
		const isCopy = !from.startsWith(place.folder);
		if (isCopy && from.includes('staging') && !from.includes('.tmp') && left-- <= 0) {
			throw Object.assign(new Error('cut short'), {code: 'EIO', syscall: 'rename', errno: -5});
		}

		rename(from, to);
	});
	onTestFinished(() => spy.mockRestore());
	let cuts = 0;
	for (let isCut = true; isCut; cuts++) {
		const folder = scratch();
		fs.cpSync(place.folder, folder, {recursive: true, filter: (file) => !file.endsWith('lock')});
		const copy = administered({folder});
		await copy.rows('players');
		left = cuts + 1;
		await copy.must('erase', {players: ['quokka']});
		isCut = left < 0;
		left = Number.POSITIVE_INFINITY;
		await copy.restart();
		expect(await copy.rows('players')).toMatchObject([{name: 'bob', duelsWon: 1}]);
		expect(filesWith(folder, herNames)).toEqual([]);
	}

	expect(cuts).toBeGreaterThan(4);
});

test("the command erases a player of a released version's folder, but with no terminal only by --yes", async () => {
	const home = scratch();
	const folder = path.join(home, 'data');
	fs.cpSync('test/fixtures/release-1.2.0/server', folder, {recursive: true});
	const classes = await adminIn(home, 'class', 'list', '--json');
	expect(JSON.parse(classes.stdout)).toEqual([{class: 'class', pupils: 1}]);
	const unasked = await adminIn(home, 'erase', 'Teacher');
	expect([unasked.code, unasked.stderr]).toEqual([1, expect.stringMatching(/ {2}Teacher\n.*add --yes/)]);
	expect((await adminIn(home, 'erase', 'bob', '--yes')).stderr).toMatch(/named by the authorized keys/);
	const names = /Teacher|\beve\b|Maximiliana/i;
	expect(filesWith(folder, names).length).toBeGreaterThan(1);
	expect(await adminIn(home, 'erase', 'Teacher', '--yes')).toMatchObject({code: 0, stderr: ''});
	expect(await adminIn(home, 'class', 'erase', 'class', '--yes')).toMatchObject({code: 0, stderr: ''});
	expect(filesWith(folder, names)).toEqual([]);
});
