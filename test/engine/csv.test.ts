import {expect, test} from 'vitest';
import {decodeText, isKnownEncoding} from '../../source/common/text-files.ts';
import {parseCsv} from '../../source/engine/csv.ts';

const hasName = (fields) => fields.includes('Name');

test.each([
	'Name,Form\n"Okafor, Ada",7',
	'Name;Form\r\nOkafor, Ada;7\r\n;\r\n',
	'Autumn term, 2026\n\nName\tForm\rOkafor, Ada\t7',
	'sep=:\nName:Form\nOkafor, Ada:7',
	' "Name", "Form"\n"Okafor, Ada" , "7"',
])('%j is the same table', (text) => {
	expect(parseCsv(text, hasName).map(({fields}) => fields)).toEqual([
		['Name', 'Form'],
		['Okafor, Ada', '7'],
	]);
});

test('rows know their lines, past a quoted newline', () => {
	expect(parseCsv('sep=,\n\na,"b\nc"\n\nd,"e ""f"""')).toEqual([
		{line: 3, fields: ['a', 'b\nc']},
		{line: 6, fields: ['d', 'e "f"']},
	]);
});

test('a quote that is never closed is refused, and a text with no header has no rows', () => {
	expect(parseCsv('Name\nAda\n"Bob\nCy').refused).toMatch(/^line 3: a field opens with a quote/);
	expect(parseCsv('Ada\nBob', hasName)).toEqual([]);
});

test('bytes are read by their byte-order mark, or else by the named encoding', () => {
	const western = Buffer.from('Zoë', 'latin1');
	expect(decodeText(Buffer.from('\uFEFFZoë', 'utf16le').swap16(), 'windows-1251')).toBe('Zoë');
	expect([decodeText(western), decodeText(western, 'windows-1252')]).toEqual(['Zo\uFFFD', 'Zoë']);
	expect(['CP1251', 'Shift_JIS', 'klingon', 'iso-2022-kr'].filter(isKnownEncoding)).toEqual([
		'CP1251',
		'Shift_JIS',
	]);
});
