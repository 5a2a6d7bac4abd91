import fs from 'node:fs';
import path from 'node:path';
import fc from 'fast-check';
import {describe, expect, test} from 'vitest';
import {modes} from '../../source/engine/rules/modes.ts';
import {emptyRoster, playerOf, withLabels} from '../../source/scoring/accounts.ts';
import {administered, newKey} from '../helpers/admin.ts';
import {ended, pair, placeDraft} from '../helpers/matches.ts';
import {act, adjusted, finish, fireAt, playSolo, start} from '../helpers/world.ts';

const rules = modes['classic-6'];
const nameOf = (session) => session.player.get().name;
const gamesOf = async (session) => (await session.send({type: 'history', skip: 0, take: 50})).games;
const topTen = async (session) =>
	(await session.send({type: 'rankings', rules}))[0].ranking.top.map(({name}) => name);

async function resignTo(winner, loser) {
	await pair([winner, loser]);
	await Promise.all([winner, loser].map(placeDraft));
	await act(loser, 'giveUp');
	return ended(winner);
}

describe('a label', () => {
	test('makes its keys one player, with a name that is fixed and reserved', async () => {
		const place = administered();
		await place.list({laptop: 'Ada L', desktop: 'ada l'});
		const early = await place.withKey('other', 'Ada L');
		await playSolo(await place.withKey('laptop'));
		const ada = await place.withKey('desktop');
		expect([nameOf(ada), nameOf(early), (await gamesOf(ada)).length]).toEqual(['Ada L', 'Ada L2', 1]);
		expect((await ada.send({type: 'rename', name: 'queen'})).refused).toMatch(/Ada L is fixed/);
		expect((await place.order('rename', {name: 'Ada L', newName: 'x'})).refused).toMatch(
			/change player="Ada L"/,
		);
	});

	test('takes its name from whoever had it, and leaves them their games', async () => {
		const place = administered();
		const squatter = await place.withKey('first', 'ada');
		await playSolo(squatter);
		await place.list({second: 'ada'});
		expect([nameOf(squatter), await topTen(squatter)]).toEqual(['ada2', ['ada2']]);
		expect(await gamesOf(await place.withKey('second'))).toEqual([]);
	});

	test('keeps the games of a key that has played, through a corrected spelling and a lost key', async () => {
		const place = administered();
		await playSolo(await place.withKey('old', 'student7'));
		await place.list({old: 'adda'});
		await place.list({old: 'ada'});
		await place.list({});
		await place.restart();
		await place.list({fresh: 'ada'});
		const ada = await place.withKey('fresh');
		expect([nameOf(ada), (await gamesOf(ada)).length, await topTen(ada)]).toEqual(['ada', 1, ['ada']]);
	});

	test('that looks like another keeps its name while its key is replaced', async () => {
		const place = administered();
		await place.list({one: 'Bob', two: 'B0b'});
		await place.list({two: 'B0b'});
		expect((await place.rows('players')).map(({name}) => name).sort()).toEqual(['B0b', 'Bob']);
	});

	test('that moves between two listed players merges nobody', async () => {
		const place = administered();
		await place.list({one: 'ada', two: 'bob'});
		await playSolo(await place.withKey('one'));
		await place.list({one: 'bob', two: 'ada'});
		const [bob, ada] = [await place.withKey('one'), await place.withKey('two')];
		expect([nameOf(bob), (await gamesOf(bob)).length, nameOf(ada), (await gamesOf(ada)).length]).toEqual([
			'bob',
			0,
			'ada',
			1,
		]);
	});

	test('in any series of lists gives its keys one player of their own, and loses nobody', () => {
		const keys = ['a', 'b', 'c', 'd'];
		const list = fc.array(fc.constantFrom('ada', 'bob', 'cy', undefined), {minLength: 4, maxLength: 4});
		const property = fc.property(fc.array(list, {maxLength: 6}), fc.subarray(keys), (lists, first) => {
			const played = new Set(first);
			let [roster, made] = [emptyRoster, 0];
			for (const names of lists) {
				const labels = [...new Set(names.filter(Boolean))].map((name) => ({
					name,
					keys: keys.filter((_, index) => names[index] === name),
				}));
				const newcomers = {hasPlayed: (id) => played.has(id), freshId: () => `new${made++}`};
				roster = withLabels(roster, labels, newcomers);
				const players = labels.map((label) => [...new Set(label.keys.map((key) => playerOf(roster, key)))]);
				expect(new Set(players.flat()).size).toBe(labels.length);
				expect(players.flat()).toHaveLength(labels.length);
				for (const {from} of roster.pendingOperations) {
					played.delete(from);
				}

				const reachable = [
					...keys.map((key) => playerOf(roster, key)),
					...roster.labels.map(({player}) => player),
				];
				expect([...played].filter((id) => !reachable.includes(id))).toEqual([]);
				expect(roster.pendingOperations.filter(({from}) => reachable.includes(from))).toEqual([]);
				roster = {...roster, pendingOperations: []};
				players.flat().map((id) => played.add(id));
				expect(withLabels(roster, labels, newcomers)).toEqual(roster);
			}
		});
		fc.assert(property, {seed: 13, numRuns: 500});
	});
});

describe('two keys that have played', () => {
	async function twoLaptops(options) {
		const place = serverSetup(options);
		const [first, second, bob] = [
			await place.withKey('one', 'ada'),
			await place.withKey('two', 'ada'),
			await place.withKey('bob'),
		];
		for (const session of [second, first]) {
			await playSolo(session);
			await adjusted(session);
			await start(session, {type: 'openDaily'});
			await finish(session);
			await place.clock.advance(1);
		}

		await resignTo(second, bob);
		await resignTo(first, bob);
		await resignTo(first, second);
		await start(second, {type: 'startSolo', rules});
		await fireAt(second, 'A1');
		for (const session of [first, second]) {
			session.close();
		}

		return {place, bob, firstDaily: (await place.rows('daily')).find(({name}) => name === 'ada2')};
	}

	async function expectOnePlayer({place, bob, firstDaily}) {
		const ada = await place.withKey('two');
		const scores = await ada.send({type: 'scores'});
		expect(await gamesOf(ada)).toHaveLength(7);
		expect(await ada.send({type: 'unfinished'})).toMatchObject([{shots: 1}]);
		expect(await topTen(bob)).toEqual(['ada']);
		expect(scores.tables.find(({key}) => key === rules.key)).toMatchObject({
			own: {played: 2},
			form: {games: 2},
			formTable: {top: [{name: 'ada', games: 2}]},
		});
		// The second attempt at the daily board is kept, and counts for nothing.
		expect(await place.rows('daily')).toEqual([{...firstDaily, rank: 1, name: 'ada'}]);
		expect(await place.rows('ladder')).toEqual([
			{rank: 1, name: 'ada', rating: 1231, wins: 2, losses: 0},
			{rank: 2, name: 'bob', rating: 1169, wins: 0, losses: 2},
		]);
		expect((await gamesOf(bob)).map(({title}) => title)).toEqual(new Array(2).fill('classic-10 v ada'));
		expect(await place.accounts().storage('rivalry', 'bob', 'one')).toEqual({wins: 0, losses: 2});
		expect((await place.rows('players')).map(({name}) => name)).toEqual(['ada', 'bob']);
		expect(fs.readdirSync(path.join(place.folder, 'players')).sort()).toEqual(['bob', 'one']);
	}

	test('merge under one label, with every game and one place in each table', async () => {
		const made = await twoLaptops();
		await made.place.list({one: 'ada', two: 'ada'});
		await expectOnePlayer(made);
		expect(made.place.log).toContain('"ada2" is merged into "ada"');
	});

	test('merge at the next start, if the last run ended first', async () => {
		const disk = (transport) => async (call) =>
			disk.isFull && call.method === 'runPendingOperations'
				? {cause: 'the disk is full', notices: []}
				: transport(call);
		const made = await twoLaptops({disk});
		disk.isFull = true;
		await made.place.list({one: 'ada', two: 'ada'});
		expect(made.place.log.at(-1)).toMatch(/could not be taken in: the disk is full/);
		disk.isFull = false;
		await made.place.restart();
		await made.place.accounts().change((storage) => storage('roster'));
		await expectOnePlayer({...made, bob: await made.place.withKey('bob')});
	});

	test("merge by the host's link, which voids a duel that the second is in", async () => {
		const [place, key] = [administered(), newKey()];
		const [ada, spare, bob] = [
			await place.withKey('ada'),
			await place.withKey(key.id, 'spare'),
			await place.withKey('bob'),
		];
		await playSolo(spare);
		await pair([spare, bob]);
		const {lines} = await place.must('link', {name: 'ADA', key: `${key.line} a comment`});
		expect(lines).toEqual([
			`The key ${key.fingerprint} plays as ada.`,
			"It has played as spare, whose games are now ada's.",
		]);
		expect([(await ended(bob)).ending.reason, (await gamesOf(ada)).length]).toEqual(['void', 2]);
	});
});

describe('a new name', () => {
	test.each([
		['\u2800', /at least one visible/],
		['ada\u2800', /belongs to another/],
		['a d a', /belongs to another/],
		['аdа', /belongs to another/],
		['ＡＤＡ', /belongs to another/],
		['ВОВ', /belongs to another/],
		['b0b', /belongs to another/],
		['ada (guest)', /the game's own words/],
		['zed（Guest）', /the game's own words/],
		['You', /the game's own words/],
		['Уоu', /the game's own words/],
		['admiral', /the game's own words/],
	])('cannot be %j', async (name, why) => {
		const place = administered();
		const [, , eve] = [await place.withKey('ada'), await place.withKey('bob'), await place.withKey('eve')];
		await place.restart();
		eve.close();
		expect((await (await place.withKey('eve')).send({type: 'rename', name})).refused).toMatch(why);
	});

	test('from a login is held to the same rules', async () => {
		const place = administered();
		const logins = ['ada', 'аdа', 'You', 'ada (guest)', '\u2800', 'José', 'Jose'];
		const names = [];
		for (const [index, login] of logins.entries()) {
			names.push(nameOf(await place.withKey(`key${index}`, login)));
		}

		expect(names).toEqual(['ada', 'аdа2', 'You2', 'player-key3', 'player', 'José', 'Jose']);
	});

	test('taken during a game leaves the old one to another key, in the tables and in History', async () => {
		const place = administered();
		const [ada, bob, eve] = [
			await place.withKey('ada'),
			await place.withKey('bob'),
			await place.withKey('eve'),
		];
		await resignTo(ada, bob);
		await start(ada, {type: 'startSolo', rules});
		await fireAt(ada, 'A1');
		await place.must('rename', {name: 'ada', newName: 'countess'});
		await eve.send({type: 'rename', name: 'ada'});
		await finish(ada);
		await playSolo(eve);
		expect((await topTen(bob)).sort()).toEqual(['ada', 'countess']);
		expect((await gamesOf(bob))[0].title).toBe('classic-10 v countess');
		expect((await place.rows('ladder'))[0].name).toBe('countess');
		expect(place.log).toEqual(expect.arrayContaining(['"ada" is now "countess"', '"eve" is now "ada"']));
	});
});
