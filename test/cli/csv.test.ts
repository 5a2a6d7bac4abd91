import {expect, test} from 'vitest';
import {csvText} from '../../source/cli/io/csv.ts';

test('gives a header and rows, in the order of the columns', () => {
	const rows = [
		{won: true, name: 'ada', luck: -1.5, other: 1},
		{name: 'bob', luck: null},
	];
	expect(csvText(['name', 'luck', 'won'], rows)).toBe('name,luck,won\r\nada,-1.5,true\r\nbob,,\r\n');
	expect(csvText(['name'], [])).toBe('name\r\n');
});

test.each([
	['a,b', '"a,b"'],
	['say "hi"', '"say ""hi"""'],
	['two\nlines', '"two\nlines"'],
	['a;=1+1', '"a;=1+1"'],
	['=1+1', "'=1+1"],
	['+1', "'+1"],
	['-1', "'-1"],
	['@SUM(A1,A2)', `"'@SUM(A1,A2)"`],
	['\t=1', `"'\t=1"`],
	['\r=1', `"'\r=1"`],
	['1+1=2', '1+1=2'],
	['', '""'],
])('keeps %j as text', (name, field) => {
	expect(csvText(['name'], [{name}])).toBe(`name\r\n${field}\r\n`);
});

test('has a byte-order mark only where Excel would otherwise misread it', () => {
	expect(csvText(['name'], [{name: 'Zoë'}])).toBe('\uFEFFname\r\nZoë\r\n');
});
