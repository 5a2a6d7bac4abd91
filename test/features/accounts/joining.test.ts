import {describe, expect, test} from 'vitest';
import {choose} from '../../../scripts/harness/menus.ts';
import {modes} from '../../../source/engine/rules/modes.ts';
import {administered, newKey, realAdmin} from '../../helpers/admin.ts';
import {shrinkableDisk} from '../../helpers/disk.ts';
import {pair} from '../../helpers/matches.ts';
import {openPuzzle} from '../../helpers/puzzles.ts';
import {playSolo} from '../../helpers/world.ts';

const daily = {type: 'dailyPuzzle'};

async function seenBy(place, key) {
	const session = await place.withKey(key.id, 'stranger');
	const {solved, unfinished} = await session.send({type: 'puzzleOverview'});
	const {games} = await session.send({type: 'history', skip: 0, take: 50});
	const {name} = session.player.get();
	session.close();
	return {name, solved, begun: unfinished.length, games: games.length};
}

async function opens(place, pass) {
	const player = await place.playerOfPass(pass);
	return player && (await place.host().storage.names.namesOf([player]))[0];
}

describe('Add my key', () => {
	async function lab() {
		const place = administered();
		const {table} = await place.must('class import', {pupils: ['Ann', 'Ben']});
		const [ann, ben] = table.rows.map(({pass}) => pass);
		// A closed server would not let the new key in to make anything of its own.
		await place.must('access', {wanted: 'open'});
		return {place, ann, ben, key: newKey()};
	}

	test("refuses a lab computer's key once it is the first pupil's", async () => {
		const {place, ann, ben, key} = await lab();
		await place.withKey(key.id, 'lab');
		expect(await place.addMyKey(key.id, ann)).toBeUndefined();
		expect((await place.addMyKey(key.id, ben)).refused).toMatch(/That key belongs to Ann/);
		expect(await place.addMyKey(key.id, ann)).toBeUndefined();
		expect([await opens(place, ann), await opens(place, ben), (await seenBy(place, key)).name]).toEqual([
			'Ann',
			'Ben',
			'Ann',
		]);
	});

	test.each([
		['a game', (_, session) => playSolo(session)],
		['a puzzle', async (_, session) => (await openPuzzle(session)).mark('ship', 'a2')],
		['a pass', (place, _, key) => place.getPass(key.id)],
		['a label', (place, _, key) => place.list({[key.id]: 'cy'})],
		['a name from the admin', (place) => place.must('rename', {name: 'cy', newName: 'cy'})],
		['a mute from the admin', (place) => place.must('mute', {name: 'cy'})],
		['a second key', (place) => place.must('link', {name: 'cy', key: newKey().line})],
		['a duel under way', async (place, session) => pair([session, await place.withKey('rival')])],
		[
			'a place in a tournament',
			async (place, session) => {
				await place.must('tournament create', {name: 'cup', format: 'swiss', rules: modes['classic-6']});
				await session.send({type: 'joinTournament', name: 'cup'});
			},
		],
	])('refuses a key that has %s', async (_, use) => {
		const {place, ann, key} = await lab();
		await use(place, await place.withKey(key.id, 'cy'), key);
		expect((await place.addMyKey(key.id, ann)).refused).toMatch(/That key belongs to cy/);
	});
});

describe('undoing a join', () => {
	/** Bob has a key, a pass, a solved puzzle and a begun one. */
	async function joined({hasPlayed = false} = {}) {
		const [place, ada, bob] = [administered(), newKey(), newKey()];
		await playSolo(await place.withKey(ada.id, 'ada'));
		const session = await place.withKey(bob.id, 'bob');
		await (await openPuzzle(session, daily)).solveByHints();
		await (await openPuzzle(session)).mark('ship', 'a2');
		if (hasPlayed) {
			await playSolo(session);
		}

		session.close();
		const passes = [await place.getPass(ada.id), await place.getPass(bob.id)];
		await place.must('link', {name: 'ada', key: bob.line});
		async function expectParted(adasGames, bobsGames) {
			expect([await opens(place, passes[0]), await opens(place, passes[1])]).toEqual(['ada', 'bob']);
			expect([await seenBy(place, ada), await seenBy(place, bob)]).toEqual([
				{name: 'ada', solved: 0, begun: 0, games: adasGames},
				{name: 'bob', solved: 1, begun: 1, games: bobsGames},
			]);
			const {solvers} = (await openPuzzle(await place.withKey(bob.id), daily)).view;
			expect(solvers.listed).toMatchObject([{name: 'bob', isOwn: true}]);
			expect((await place.rows('players')).map(({name}) => name)).toEqual(['ada', 'bob']);
		}

		return {place, bob, passes, expectParted};
	}

	test.each([
		[false, undefined, 1, 0],
		[false, 'stay', 1, 0],
		[true, undefined, 1, 1],
		[true, 'stay', 2, 0],
	])(
		'gives back the pass, the name and the puzzles (games: %s, --games %s)',
		async (hasPlayed, games, ...counts) => {
			const {place, bob, expectParted} = await joined({hasPlayed});
			await place.must('unlink', {name: 'ada', key: bob.line, games});
			await expectParted(...counts);
		},
	);

	test('can give back the games later, if they were left by mistake', async () => {
		const {place, bob, expectParted} = await joined({hasPlayed: true});
		await place.must('unlink', {name: 'ada', key: bob.line, games: 'stay'});
		await place.must('link', {name: 'ada', key: bob.line});
		await place.must('unlink', {name: 'ada', key: bob.line, games: 'go'});
		await expectParted(1, 1);
	});

	test.each([1, 3])('is finished after a restart, if the disk fills after %i writes', async (room) => {
		const {place, bob, expectParted} = await joined({hasPlayed: true});
		const disk = shrinkableDisk();
		disk.room = room;
		await place.must('unlink', {name: 'ada', key: bob.line, games: 'stay'});
		disk.free();
		await place.restart();
		await place.host().directory.catchUp();
		await expectParted(2, 0);
	});

	test.each([undefined, 'stay'])('gives back a key that was added meanwhile (--games %s)', async (games) => {
		const {place, bob, passes} = await joined({hasPlayed: true});
		const laptop = newKey();
		expect(await place.addMyKey(laptop.id, passes[1])).toBeUndefined();
		await place.must('unlink', {name: 'ada', key: bob.line, games});
		expect((await seenBy(place, laptop)).name).toBe('bob');
	});

	test("works by either of the player's keys", async () => {
		const [place, first, second] = [administered(), newKey(), newKey()];
		await place.withKey('ada');
		await place.withKey(first.id, 'bob');
		const pass = await place.getPass(first.id);
		await place.must('link', {name: 'bob', key: second.line});
		await place.must('link', {name: 'ada', key: second.line});
		await place.must('unlink', {name: 'ada', key: first.line});
		expect([await opens(place, pass), (await seenBy(place, second)).name]).toEqual(['bob', 'bob']);
	});

	test('numbers a name that has been taken meanwhile', async () => {
		const {place, bob} = await joined();
		await place.withKey('other', 'b0b');
		await place.must('unlink', {name: 'ada', key: bob.line});
		expect((await place.rows('players')).map(({name}) => name)).toEqual(['ada', 'b0b', 'bob2']);
	});

	test('of a spare key leaves what it did for its player, and ends the pass that it asked for', async () => {
		const [place, ada, spare] = [administered(), newKey(), newKey()];
		await place.withKey(ada.id, 'ada');
		await place.withKey(spare.id, 'laptop');
		await place.must('link', {name: 'ada', key: spare.line});
		await (await openPuzzle(await place.withKey(spare.id))).solveByHints();
		const pass = await place.getPass(spare.id);
		const {lines} = await place.must('unlink', {name: 'ada', key: spare.line});
		expect([lines.at(-1), await opens(place, pass)]).toEqual([
			expect.stringMatching(/pass .* no longer works/),
			undefined,
		]);
		expect([await seenBy(place, ada), await seenBy(place, spare)]).toMatchObject([
			{name: 'ada', solved: 1},
			{name: 'laptop', solved: 0},
		]);
	});
});

test('a pass that a key asked for is shut out with that key', async () => {
	const [key, other] = [newKey(), newKey()];
	const server = await realAdmin({keys: [`player="ada" ${key.line}`]});
	const keyed = await server.screen('ada', key.secret);
	await choose(keyed, 'Settings', 'Get a pass');
	await keyed.shows('Make a pass?');
	keyed.type('y');
	const [pass] = (await keyed.shows('Write it down')).match(/\w{4}-\w{4}-\w{4}/);
	const guest = await server.screen('guest');
	await guest.shows(/pass/i);
	guest.type(`${pass}\r`);
	await guest.shows(/ada\n.*New game/s);

	server.setKeys([`player="ada" ${other.line}`]);
	await guest.shows(/key that asked for this pass/);
	const again = await server.screen('guest');
	await again.shows(/pass/i);
	again.type(`${pass}\r`);
	await again.shows(/key that asked for this pass/);
});
