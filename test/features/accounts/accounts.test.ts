import {describe, expect, test} from 'vitest';
import {modes} from '../../../source/engine/rules/modes.ts';
import {administered, newKey} from '../../helpers/admin.ts';
import {ended, pair, placeDraft} from '../../helpers/matches.ts';
import {act, adjusted, finish, fireAt, playSolo, start} from '../../helpers/world.ts';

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

	test('that looks like another gets a number, also after the other key is replaced', async () => {
		const place = administered();
		const names = async () => (await place.rows('players')).map(({name}) => name).sort();
		await place.list({one: 'Bob', two: 'B0b'});
		await playSolo(await place.withKey('one'));
		expect(await names()).toEqual(['B0b2', 'Bob']);
		await place.list({two: 'B0b'});
		await place.list({one: 'Bob', two: 'B0b'});
		expect(await names()).toEqual(['B0b2', 'Bob']);
	});

	test("that is a pupil's name or a word of the game's gets a number, and the log says so", async () => {
		const place = administered();
		const {table} = await place.must('class import', {pupils: ['Ada Okafor']});
		await place.list({one: 'ada okafor', two: 'You', three: 'Teacher'});
		await place.restart();
		const names = [];
		for (const key of ['one', 'two', 'three']) {
			names.push(nameOf(await place.withKey(key)));
		}

		expect(names).toEqual(['ada okafor2', 'You2', 'Teacher']);
		expect(nameOf(await place.keyed('pupil', await place.playerOfPass(table.rows[0].pass)))).toBe(
			'Ada Okafor',
		);
		expect(place.log).toContainEqual(expect.stringMatching(/the label You plays as You2/));
	});

	/** Each key plays one game under the first list. Gives whose each game is after each later list. */
	async function ownersAfter(first, ...lists) {
		const place = administered();
		const games = [];
		await place.list(first);
		for (const key of Object.keys(first)) {
			games.push((await playSolo(await place.withKey(key, `${key}-login`))).id);
		}

		const owners = [];
		for (const list of lists) {
			await place.list(list);
			const rows = await place.rows('games');
			owners.push(games.map((game) => rows.find(({id}) => id === game).name).join());
		}

		return owners;
	}

	test.each([
		['a chain of renames', {a: 'Sam', b: 'Samuel'}, {a: 'Sam K', b: 'Sam'}, 'Sam K,Sam', 'Sam,Samuel'],
		['a swap', {a: 'ada', b: 'bob'}, {a: 'bob', b: 'ada'}, 'bob,ada', 'ada,bob'],
		['a slip that joins two', {a: 'ada', b: 'bob'}, {a: 'ada', b: 'ada'}, 'ada,ada', 'ada,bob'],
		['parting Bob from bob', {a: 'Bob', b: 'bob'}, {a: 'Bob', b: 'Rob'}, 'Bob,Rob', 'Bob,Bob'],
		['taking one label off', {a: 'Eve', b: 'Eve'}, {a: 'Eve', b: undefined}, 'Eve,Eve2', 'Eve,Eve'],
		['taking a lost key out', {a: 'Eve', b: 'Eve'}, {b: 'Eve L'}, 'Eve L,Eve L', 'Eve,Eve'],
		["taking a leaver's name", {a: 'Sam', b: 'Samuel'}, {b: 'Sam'}, 'Sam2,Sam', 'Sam,Samuel'],
	])('leaves games with their keys through %s, and back', async (_, before, after, ...owners) => {
		expect(await ownersAfter(before, after, before)).toEqual(owners);
	});
});

describe('two keys that have played', () => {
	async function twoLaptops(options) {
		const place = administered(options);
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
			await adjusted(session);
			await place.clock.advance(1);
		}

		// A ladder is rebuilt in the order of the duels' times, so no two may end in one instant.
		for (const [winner, loser] of [
			[second, bob],
			[first, bob],
			[first, second],
		]) {
			await resignTo(winner, loser);
			await place.clock.advance(1);
		}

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
		expect(await place.host().storage.ratings.rivalry('bob', 'one')).toEqual({wins: 0, losses: 2});
		expect((await place.rows('players')).map(({name}) => name)).toEqual(['ada', 'bob']);
		// The duel between the two keys counts nowhere.
		expect((await place.rows('players'))[0]).toMatchObject({duelsWon: 2, duelsLost: 0, dailies: 1});
	}

	test('merge under one label, with every game and one place in each table', async () => {
		const made = await twoLaptops();
		const exportsOf = async ({rows}) => [
			await rows('games'),
			await rows('players'),
			await rows('ladder'),
			await rows('daily'),
		];
		const before = await exportsOf(made.place);
		await made.place.list({one: 'ada', two: 'ada'});
		await expectOnePlayer(made);
		expect(made.place.log).toContain('"ada2" is merged into "ada"');

		await made.place.list({one: undefined, two: undefined});
		expect(await exportsOf(made.place)).toEqual(before);
	});

	test('merge at the next start, if the last run ended first', async () => {
		const disk = (transport) => async (call) =>
			disk.isFull && call.method === 'runPendingOperations'
				? {cause: 'the disk is full', notices: []}
				: transport(call);
		const made = await twoLaptops({disk});
		disk.isFull = true;
		await made.place.list({one: 'ada', two: 'ada'});
		expect((await made.place.order('export', {table: 'players'})).refused).toMatch(
			/not be complete.*the disk is full/,
		);
		// Background work that comes between the join and its rebuild must leave the adjusted scores as they are.
		const {scoreAdjuster} = made.place.host();
		for (const account of ['two', 'one']) {
			scoreAdjuster.catchUp(account);
			await scoreAdjuster.caughtUp(account);
		}

		disk.isFull = false;
		await made.place.restart();
		await made.place.host().directory.catchUp();
		await expectOnePlayer({...made, bob: await made.place.withKey('bob')});
	});

	test("merge by the admin's link, which voids a duel that the second is in", async () => {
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

describe('a linked key', () => {
	async function linked({hasPlayed}) {
		const [place, first, second] = [administered(), newKey(), newKey()];
		await playSolo(await place.withKey(first.id, 'ada'));
		await (hasPlayed && playSolo(await place.withKey(second.id, 'spare')));
		await place.must('link', {name: 'ada', key: second.line});
		await playSolo(await place.withKey(second.id));
		const owners = async () => (await place.rows('games')).map(({name}) => name).sort();
		return {place, first, second, owners};
	}

	test('is listed, and takes its own games back when it is unlinked', async () => {
		const {place, second, owners} = await linked({hasPlayed: true});
		expect((await place.must('keys', {name: 'ada'})).lines).toEqual([expect.any(String), second.fingerprint]);
		expect(await owners()).toEqual(['ada', 'ada', 'ada']);
		await place.must('unlink', {name: 'ada', key: second.fingerprint});
		expect(await owners()).toEqual(['ada', 'spare', 'spare']);
		expect(nameOf(await place.withKey(second.id))).toBe('spare');
	});

	test('replaces a lost one, which then plays as a stranger and leaves its games', async () => {
		const {place, first, second, owners} = await linked({hasPlayed: false});
		await place.must('unlink', {name: 'ada', key: first.line});
		const thief = await place.withKey(first.id, 'ada');
		expect([nameOf(thief), await gamesOf(thief), await owners()]).toEqual(['ada2', [], ['ada', 'ada']]);
		expect((await place.must('keys', {name: 'ada'})).lines).toEqual([second.fingerprint]);
		expect((await place.order('unlink', {name: 'ada', key: first.line})).refused).toMatch(
			/not a key of ada's/,
		);
	});

	test("that was somebody else's can be given its games, even after it was unlinked without them", async () => {
		const {place, second, owners} = await linked({hasPlayed: false});
		await place.must('unlink', {name: 'ada', key: second.line});
		expect(await owners()).toEqual(['ada', 'ada']);
		await place.must('link', {name: 'ada', key: second.line});
		await place.must('unlink', {name: 'ada', key: second.line, games: 'go'});
		expect(await owners()).toEqual(['ada', 'ada2']);
	});

	test('may not bring a ban with it', async () => {
		const [place, key] = [administered(), newKey()];
		await place.withKey('ada');
		await place.withKey(key.id, 'rude');
		await place.must('ban', {name: 'rude'});
		expect((await place.order('link', {name: 'ada', key: key.line})).refused).toMatch(/banned, as rude's/);
		expect(nameOf(await place.withKey('ada'))).toBe('ada');
	});
});

test('a name that could be a player or a guest is refused, with both', async () => {
	const place = administered();
	await place.withKey('key', 'Ada');
	await place.guest('ada');
	for (const type of ['ban', 'kick']) {
		expect((await place.order(type, {name: 'ada'})).refused).toMatch(
			/could be Ada \(id key\) or "ada \(guest\)"/,
		);
	}

	expect((await place.must('ban', {name: 'Ada'})).lines[0]).toMatch(/^Ada is banned/);
});

test('a name that the admin gave stays until it is freed', async () => {
	const place = administered();
	const rude = await place.withKey('rude');
	await place.must('rename', {name: 'rude', newName: 'Teacher'});
	expect([nameOf(rude), (await rude.send({type: 'rename', name: 'rude'})).refused]).toEqual([
		'Teacher',
		"The name Teacher is fixed by the server's admin",
	]);
	await place.must('free', {name: 'Teacher'});
	await place.restart();
	const back = await place.withKey('rude');
	expect([nameOf(back), await back.send({type: 'rename', name: 'polite'})]).toEqual(['Teacher', undefined]);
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
		['Admin', /only be given by/],
		['TEACHER', /only be given by/],
		['tеacher', /only be given by/],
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
