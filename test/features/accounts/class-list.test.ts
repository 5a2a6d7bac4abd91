import path from 'node:path';
import {strToU8, zipSync} from 'fflate';
import {expect, test} from 'vitest';
import {decodeText} from '../../../source/common/text-files.ts';
import {readClassFile} from '../../../source/features/accounts/orders/classes/class-file.ts';
import {parseClassList} from '../../../source/features/accounts/orders/classes/class-list.ts';
import {workbookAsText} from '../../../source/features/accounts/orders/classes/workbook.ts';
import {administered} from '../../helpers/admin.ts';

const namesIn = (...given) => parseClassList(...given).pupils?.map(({name}) => name);
const both = ['Ada Okafor', 'Bo Müller'];

test.each([
	'Ada Okafor\n\nBo Müller\n',
	'1. Ada Okafor\r\n2) Bo Müller',
	'- Ada Okafor\n• Bo  Müller ',
	'Name\nAda Okafor\nBo Müller',
	'ID,Student,Email\n1,Ada Okafor,a@example.org\n2,Bo Müller,b@example.org',
	'Surname;First name;Year\nOkafor;Ada;7\nMüller;Bo;7',
	'First name,Last name (legal)\nAda,Okafor\nBo,Müller',
	'Name,Surname\nAda,Okafor\nBo,Müller',
	'FIRST_NAME\tLAST_NAME\nAda\tOkafor\n\t\nBo\tMüller',
	'sep=,\nClass 7B, spring\n\nFull name,Year,\nAda Okafor,7,\n,,\n"Bo Müller",7,\n',
	'Class 7B\n\nPupils\nAda Okafor\nBo Müller',
	'Ada Okafor;\nBo Müller;',
	'\u001B[1;32mAda Okafor\u001B[0m\n\u001B[31mBo Müller\u001B[m',
	'Class 7A register\nTeacher: Mr Jones\n\n1. Ada Okafor\n2. Bo Müller\nTotal: 2',
	'Class 7B\n1,Ada,Okafor,ao@example.org\n2,Bo,Müller,bm@example.org',
	'Name;Mr Jones\nNom;Prénom;Classe\nOkafor;Ada;7\nMüller;Bo;7',
	'Name,Email\nAda Okafor,ao@example.org\nBo Müller,\nAverage,',
	'```csv\nFirst name,Last name\nAda,Okafor\nBo,Müller\n```',
	'```text\nAda Okafor\nBo Müller\n```',
	'Name\n==========\nAda Okafor\n~~~\nBo Müller\n──────────',
	'+------+\nAda Okafor\nBo Müller\n+------+',
])('%j gives the same two pupils', (text) => {
	expect(namesIn(text)).toEqual(both);
});

test.each([
	'"Okafor, Ada"\n"Müller, Bo"',
	'Okafor, Ada\nMüller, Bo',
	'Student,Year\n"Okafor, Ada",7\n"Müller, Bo",7',
	'Name\nOkafor, Ada\nMüller, Bo',
])('%j keeps each name with its comma', (text) => {
	expect(namesIn(text)).toEqual(['Okafor, Ada', 'Müller, Bo']);
});

test.each([
	['Nr;Zögling;Jahr\n1;Ada;7', /choose one of "Nr", "Zögling" or "Jahr" with --column/],
	['Ada\nBo\n\nADA', /nobody was imported: lines 1 and 4 are each "Ada"/],
	[decodeText(Buffer.from('Ada\nBo Müller', 'latin1')), /Line 2 is not in UTF-8.*CSV UTF-8.*--encoding/],
	['Olga\nBo\n0lga', /nobody was imported: "Olga" on line 1 looks like "0lga" on line 3/],
	['Ada\nYou', /"You" on line 2 could be taken for one of the game's own words/],
	['Ada\nBo yjnv-p6nw-sazz', /^The name on line 2 holds what looks like a pass/],
	['Ada Okafor;Maths\nBo Lind;Art', /choose one of 1 \("Ada Okafor"\) or 2/],
	['Name\nAda\n"Bob\nCy', /line 3: a field opens with a quote/],
	['guest', /"guest" on line 1 could be taken/],
	['\n,,\n', /no names/],
	['\n'.repeat(2 ** 21), /no names/],
	['a\n'.repeat(2 ** 20), /at most 1000/],
	[Array.from({length: 1001}, (_, index) => `Pupil ${index}`).join('\n'), /at most 1000/],
])('a list that will not do is refused by its cause (%#)', (text, cause) => {
	expect(parseClassList(text).refused).toMatch(cause);
});

test('a name may be an emoji', () => {
	expect(namesIn('Ada\n🦊')).toEqual(['Ada', '🦊']);
});

test('--column and --encoding read what is otherwise refused', () => {
	expect(
		namesIn(decodeText(Buffer.from('Nr;Zögling\n1;Bo Müller', 'latin1'), 'windows-1252'), ['zögling']),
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
		[expect.stringMatching(/^The class "class" gets 1 pupil/), expect.stringMatching(/^3 of these pupils/)],
	]);
});

const sample = (name) => path.join(import.meta.dirname, 'class-lists', name);

test.each([
	['canvas.csv', ['Okafor, Ada', 'Lind, Bob', 'Ruiz, Carla'], [2, 3, 7]],
	['classroom.csv', ['Ada Okafor', 'Bob Lind'], [2, 3]],
	['name-vorname.csv', ['Jonas Brandt', 'Elif Öztürk', 'Marie Weiß'], []],
	['two-columns.csv', ['Jonas Brandt', 'Elif Öztürk'], []],
	['no-header.csv', ['MOREAU Léa', 'PETIT Hugo', 'GARNIER Inès'], []],
	['lone-heading.csv', ['MOREAU Léa', 'PETIT Hugo'], []],
	['comma-in-heading.csv', ['Müller, Anna', 'Weber, Tim'], []],
	['oneroster.csv', ['Ada Okafor', 'Bob Lind'], [4, 5, 6]],
	['teams.csv', ['Ada Okafor', 'Bob Lind'], [1, 2, 3, 4, 5, 6, 8, 10, 14, 16, 17, 18]],
	['workbook.xlsx', ['Ada Okafor', 'Bob Lind'], []],
])('%s gives its pupils, and names the lines that are not', async (file, names, lines) => {
	const {pupils, passedOver} = await readClassFile(sample(file), []);
	expect(pupils.map(({name}) => name)).toEqual(names);
	expect(passedOver.map((sentence) => Number(/^Line (\d+)/.exec(sentence)[1]))).toEqual(lines);
});

test('--column can be repeated, and takes numbers without losing the first pupil', async () => {
	const first = async (file, columns) => (await readClassFile(sample(file), columns)).pupils[0].name;
	expect(await first('two-columns.csv', ['Nachname', 'Vorname'])).toBe('Brandt Jonas');
	expect(await first('no-header.csv', ['2', '1'])).toBe('Léa MOREAU');
});

test("row numbers and a family's address identify nobody", () => {
	expect(parseClassList('ID,Name,Email\n1,Ada Lee,lee@example.org\n2,Bo Lee,lee@example.org').pupils).toEqual(
		[{name: 'Ada Lee'}, {name: 'Bo Lee'}],
	);
});

test.each([
	['unpacks to too much', new Uint8Array(17 * 2 ** 20), /too large/],
	[
		'has a far cell',
		strToU8('<sheetData><row><c r="XFD1048576"><v>1</v></c></row></sheetData>'),
		/too large/,
	],
	['is some other archive', strToU8('hello'), /cannot be read as an .xlsx/],
])('a workbook that %s is refused', async (_, sheet, cause) => {
	expect((await workbookAsText(zipSync({'xl/worksheets/sheet1.xml': sheet}, {level: 1}))).refused).toMatch(
		cause,
	);
});
