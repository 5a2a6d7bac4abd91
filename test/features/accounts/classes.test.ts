import path from 'node:path';
import {expect, test} from 'vitest';
import {readClassFile} from '../../../source/features/accounts/orders/classes/class-file.ts';
import {administered} from '../../helpers/admin.ts';
import {playSolo} from '../../helpers/world.ts';

function school() {
	const place = administered();
	const names = async (name) => (await place.must('class show', {name})).table.rows.map((row) => row.name);
	return {
		...place,
		import: (pupils, more) => place.must('class import', {pupils, ...more}),
		async classes() {
			const {rows} = (await place.must('class list')).table;
			return Object.fromEntries(
				await Promise.all(rows.map(async (row) => [row.class, await names(row.class)])),
			);
		},
		async signIn(pass) {
			const id = await place.playerOfPass(pass);
			return place.keyed(id, id);
		},
	};
}

const listed = async (file) =>
	(await readClassFile(path.join(import.meta.dirname, 'class-lists', file), [])).pupils;
const inClass = (className, ...names) => names.map((name) => ({name, className}));

test('namesakes with different ids are two pupils, and a name that is turned round is the same one', async () => {
	const place = school();
	await place.import(await listed('namesake-1.csv'));
	const second = await place.import(await listed('namesake-2.csv'));
	expect(second.table.rows.map(({name}) => name)).toEqual(['Sam Lee', 'Petra Novak']);
	expect(second.warnings).toEqual([expect.stringMatching(/^Sam Lee plays as Sam Lee2/)]);
	const third = await place.import([{name: 'Okafor, Ada', schoolId: '07002', className: '8C'}]);
	expect(third.table.rows).toEqual([]);
	expect(await place.classes()).toEqual({'7A': ['Sam Lee'], '8C': ['Ada Okafor', 'Petra Novak', 'Sam Lee']});
});

test('with no ids, a lone namesake in another class is somebody else', async () => {
	const place = school();
	await place.import(['Sam Lee', 'Ada', 'Bob'], {class: '7A'});
	await place.import(['Sam Lee', 'Cy'], {class: '8C'});
	expect((await place.import(['Sam Lee', 'Cy'], {class: '8c'})).table.rows).toEqual([]);
	expect(await place.classes()).toEqual({'7A': ['Ada', 'Bob', 'Sam Lee'], '8C': ['Cy', 'Sam Lee']});
	expect((await place.order('class import', {pupils: ['Dee']})).refused).toMatch(/"7A" or "8C" with --class/);
});

test("next year's list moves the whole school, and leaves the leavers in the old classes", async () => {
	const place = school();
	await place.import([...inClass('7A', 'Ada', 'Bob', 'Cy'), ...inClass('8A', 'Dee', 'Eve')]);
	const next = await place.import([...inClass('7A', 'Fay', 'Gus'), ...inClass('8A', 'Ada', 'Bob')]);
	expect(next.table.rows.map(({name}) => name)).toEqual(['Fay', 'Gus']);
	expect(await place.classes()).toEqual({
		'7A': ['Fay', 'Gus'],
		'8A': ['Ada', 'Bob'],
		'7A old': ['Cy'],
		'8A old': ['Dee', 'Eve'],
	});
	await place.must('class erase', {name: '8A old'});
	expect(Object.keys(await place.classes())).toEqual(['7A old', '7A', '8A']);
	expect((await place.rows('players')).map(({name}) => name)).toEqual(['Ada', 'Bob', 'Cy', 'Fay', 'Gus']);
});

test('an id that comes with quite another name is refused', async () => {
	const place = school();
	await place.import([{name: 'Ada Okafor', schoolId: '17'}]);
	const {refused} = await place.order('class import', {pupils: [{name: 'Petra Novak', schoolId: '17'}]});
	expect(refused).toMatch(/^Petra Novak has the id or address of Ada Okafor/);
});

test('a corrected name reaches the exports, but nobody who is playing is renamed', async () => {
	const place = school();
	const pupils = (surname) =>
		['Ada', 'Bob'].map((name) => ({name: `${name} ${surname}`, address: `${name}@x`}));
	const {rows} = (await place.import(pupils('Lee'))).table;
	await playSolo(await place.signIn(rows[0].pass));
	await place.import(pupils('Li'));
	expect((await place.must('class show', {name: 'class'})).table.rows).toMatchObject([
		{name: 'Ada Li', playsAs: 'Ada Lee', schoolId: 'Ada@x'},
		{name: 'Bob Li', playsAs: 'Bob Li'},
	]);
});

test('a nickname keeps its name at an import, and can be given to its pupil, games and all', async () => {
	const place = school();
	const nickname = await place.withKey('key', 'Noor');
	await playSolo(nickname);
	const {rows} = (await place.import(['Noor'])).table;
	expect(nickname.player.get().name).toBe('Noor');
	nickname.close();
	await place.must('class add', {name: 'class', players: ['Noor'], as: 'Noor2'});
	expect(await place.rows('players')).toMatchObject([
		{name: 'Noor', games: 1, id: await place.playerOfPass(rows[0].pass)},
	]);
});

test('a player whom the admin has named is the pupil of that name', async () => {
	const place = school();
	await playSolo(await place.withKey('key', 'shark'));
	await place.must('rename', {name: 'shark', newName: 'Noor Khan'});
	expect((await place.import(['Khan, Noor'])).table.rows).toEqual([]);
	expect(await place.rows('players')).toMatchObject([{name: 'Khan, Noor', games: 1, listed: true}]);
});

test('slips replace the passes of only those who have not played, unless told otherwise', async () => {
	const place = school();
	const [ada, bob] = (await place.import(['Ada', 'Bob'])).table.rows.map(({pass}) => pass);
	await playSolo(await place.signIn(ada));
	const works = (...passes) =>
		Promise.all(passes.map(async (pass) => Boolean(await place.playerOfPass(pass))));
	const {rows} = (await place.must('class slips', {name: 'class'})).table;
	expect([rows.length, await works(ada, bob, rows[0].pass)]).toEqual([1, [true, false, true]]);
	await place.must('class slips', {name: 'class', everyone: true});
	expect(await works(ada)).toEqual([false]);
});

test('a name that holds a real pass is refused', async () => {
	const place = school();
	const [{pass}] = (await place.import(['Ada'])).table.rows;
	expect((await place.order('class import', {pupils: [`Bo ${pass.replaceAll('-', '')}`]})).refused).toMatch(
		/holds a pass/,
	);
});
