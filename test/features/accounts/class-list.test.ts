import {expect, test} from 'vitest';
import {decodeText} from '../../../source/common/text-files.ts';
import {parseClassList} from '../../../source/features/accounts/orders/classes/class-list.ts';
import {administered} from '../../helpers/admin.ts';

const both = ['Ada Okafor', 'Bo Müller'];

test.each([
	'Ada Okafor\n\nBo Müller\n',
	'1. Ada Okafor\r\n2) Bo Müller',
	'- Ada Okafor\n• Bo  Müller ',
	'Name\nAda Okafor\nBo Müller',
	'ID,Student,Email\n1,Ada Okafor,a@example.org\n2,Bo Müller,b@example.org',
	'Surname;First name;Year\nOkafor;Ada;7\nMüller;Bo;7',
	'Name,Surname\nAda,Okafor\nBo,Müller',
	'FIRST_NAME\tLAST_NAME\nAda\tOkafor\n\t\nBo\tMüller',
	'sep=,\nClass 7B, spring\n\nFull name,Year,\nAda Okafor,7,\n,,\n"Bo Müller",7,\n',
	'Class 7B\n\nPupils\nAda Okafor\nBo Müller',
	'Ada Okafor;\nBo Müller;',
	'```csv\nFirst name,Last name\nAda,Okafor\nBo,Müller\n```',
	'```text\nAda Okafor\nBo Müller\n```',
	'Name\n==========\nAda Okafor\n~~~\nBo Müller\n──────────',
	'+------+\nAda Okafor\nBo Müller\n+------+',
])('%j gives the same two pupils', (text) => {
	expect(parseClassList(text)).toEqual(both);
});

test.each([
	'"Okafor, Ada"\n"Müller, Bo"',
	'Okafor, Ada\nMüller, Bo',
	'Student,Year\n"Okafor, Ada",7\n"Müller, Bo",7',
	'Name\nOkafor, Ada\nMüller, Bo',
])('%j keeps each name with its comma', (text) => {
	expect(parseClassList(text)).toEqual(['Okafor, Ada', 'Müller, Bo']);
});

test.each([
	['Nr;Schüler;Jahr\n1;Ada;7', /choose one of "Nr", "Schüler" or "Jahr" with --column/],
	['Ada\nBo\n\nADA', /nobody was imported: lines 1 and 4 are each "Ada"/],
	[decodeText(Buffer.from('Ada\nBo Müller', 'latin1')), /Line 2 is not in UTF-8.*CSV UTF-8.*--encoding/],
	['Olga\nBo\n0lga', /nobody was imported: "Olga" on line 1 looks like "0lga" on line 3/],
	['Ada\nYou', /"You" on line 2 could be taken for one of the game's own words/],
	['guest', /"guest" on line 1 could be taken/],
	['\n,,\n', /no names/],
	['\n'.repeat(2 ** 21), /no names/],
	['a\n'.repeat(2 ** 20), /at most 1000/],
	[Array.from({length: 1001}, (_, index) => `Pupil ${index}`).join('\n'), /at most 1000/],
])('a list that will not do is refused by its cause (%#)', (text, cause) => {
	expect(parseClassList(text).refused).toMatch(cause);
});

test('a name may be an emoji', () => {
	expect(parseClassList('Ada\n🦊')).toEqual(['Ada', '🦊']);
});

test('--column and --encoding read what is otherwise refused', () => {
	expect(
		parseClassList(decodeText(Buffer.from('Nr;Schüler\n1;Bo Müller', 'latin1'), 'windows-1252'), 'schüler'),
	).toEqual(['Bo Müller']);
});

test('long names are kept apart on the screen and whole in the exports, and a second import adds only newcomers', async () => {
	const place = administered();
	const pupils = ['Maximiliana Featherstone', 'Maximiliana Featherstonehaugh', '<b>Bo</b>'];
	const {table} = await place.must('class import', {pupils});
	expect(table.rows).toEqual(
		pupils.map((name) => ({name, pass: expect.stringMatching(/^(\w{4}-){2}\w{4}$/)})),
	);
	expect([...(await place.host().storage.names.all()).values()].sort()).toEqual([
		'<b>Bo</b>',
		'Maximiliana Feather2',
		'Maximiliana Feathers',
	]);
	expect((await place.rows('players')).map(({name}) => name)).toEqual([pupils[2], pupils[0], pupils[1]]);
	const again = await place.must('class import', {pupils: [...pupils, '<i>Cy'], html: true});
	expect([again.lines[0].match(/<h2>.*?<\/h2>/g), again.warnings]).toEqual([
		['<h2>&#60;i&#62;Cy</h2>'],
		[expect.stringMatching(/^3 of these pupils/)],
	]);
});

test('a pupil whose name looks like an earlier one is passed over by name, and a shortened name looks like none', async () => {
	const place = administered();
	await place.must('class import', {pupils: ['Olga', 'Maximiliana Feathers']});
	const {table, warnings} = await place.must('class import', {pupils: ['0lga', 'MaximiIiana Featherstone']});
	expect([table.rows.length, warnings]).toEqual([
		1,
		[expect.stringMatching(/^0lga is a player already, or looks/)],
	]);
	expect((await place.rows('players')).map(({name}) => name)).toContain('MaximiIiana Featherstone');
});
