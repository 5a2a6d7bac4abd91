import {describe, expect, test} from 'vitest';
import {modes} from '../../../source/engine/rules/modes.ts';
import {parseFleet, parseRules} from '../../../source/engine/rules/setup.ts';
import {parseShotList} from '../../../source/features/assist/shot-import/list.ts';
import {cell} from '../../helpers/cells.ts';

const boxed = modes['classic-10'];
const small = modes['classic-6'];
const [destroyer, submarine, battleship, cruiser, carrier] = [0, 1, 2, 3, 4];

const read = (rules, text) => parseShotList(rules, text.split('\n'));
const shotsIn = (rules, text) => read(rules, text).evidence?.shots ?? read(rules, text);
const shot = (name, result, more = {}) => ({location: cell(name), result, ...more});
const withFleet = (text) => parseRules({...boxed, fleet: parseFleet(text)});

describe('a line', () => {
	test.each([
		...['E5 - miss', '1. E5 miss', 'miss E5', 'E5 m', 'E5 missed', '12) e5 – Miss!', 'Turn 3: E5 -> miss'],
		...[
			'- E5 (miss)',
			'Missed at E5.',
			'miss: e5',
			'miss - E5',
			'3,E5,miss,',
			'"E5";"miss"',
			'E5\tO',
			'5 e miss',
		],
		...['E5=M', 'E5-miss', '4. miss E5', "E5 it's a miss", '1 E5 miss'],
	])('%j is a miss at E5', (line) => {
		expect(shotsIn(boxed, line)).toEqual([shot('e5', 'miss')]);
	});

	test.each([' 2 F6: HIT', 'F6 h', 'F6 X', 'hit F6', 'F6 hit, not sunk'])('%j is a hit at F6', (line) => {
		expect(shotsIn(boxed, line)).toEqual([shot('f6', 'hit')]);
	});

	test.each([
		['F7: You sunk my Destroyer!', {ship: destroyer}],
		['F7 hit and sunk Destroyer', {ship: destroyer}],
		['F7 hit, destroyer sunk', {ship: destroyer}],
		['sunk the Destroyer at F7', {ship: destroyer}],
		['F7 sunk Carrier', {ship: carrier}],
		['F7 sunk A', {ship: carrier}],
		['F7 sunk a sub', {ship: submarine}],
		['F7 sunk battle ship', {ship: battleship}],
		['F7 sunk Patrol Boat', {ship: destroyer}],
		['F7 sunk 4', {ship: battleship}],
		['F7 sunk 3', {among: [submarine, cruiser]}],
		['F7 sank a three-cell ship', {among: [submarine, cruiser]}],
		['F7 sunk', {among: [0, 1, 2, 3, 4]}],
		['F7 sunk F6-F7', {ship: destroyer, wreck: [cell('f6'), cell('f7')]}],
		['F7 sunk 2 (F6 to F7)', {ship: destroyer, wreck: [cell('f6'), cell('f7')]}],
	])('%j is a sinking', (line, told) => {
		expect(shotsIn(boxed, line)).toEqual([shot('f7', 'sunk', told)]);
	});

	test.each(['F6 hit Carrier', 'F6: Hit. Carrier.', 'F6 you hit my carrier', 'F6 hit (5)'])(
		'%j names the ship that was hit',
		(line) => {
			expect(shotsIn(boxed, line)).toEqual([shot('f6', 'hit', {among: [carrier]})]);
		},
	);

	test.each(['Miss Daisy', 'The Hit', 'Boat #2', 'My "Ship"!', 'B2-B3'])(
		'a ship may be called %j',
		(name) => {
			const rules = withFleet(`Boat #1 3,${name} 2`);
			expect(shotsIn(rules, `F7: HIT. YOU SANK MY ${name}`)).toEqual([shot('f7', 'sunk', {ship: 1})]);
		},
	);

	test.each(['A1 miss, B2 miss; C3 miss', 'A1 m B2 m C3 m', 'Misses: A1, B2 C3'])(
		'%j is three shots',
		(line) => {
			expect(shotsIn(boxed, line)).toEqual(['a1', 'b2', 'c3'].map((name) => shot(name, 'miss')));
		},
	);

	test.each([
		[modes.valencia, 'F7 sunk Battleship', '--mode classic-10'],
		[modes.valencia, 'F7 sunk Destroyer', '--mode classic-10'],
		[small, 'F6 sunk Carrier', '--mode classic-10'],
		[withFleet('Tug 2,Yacht 2'), 'F7 sunk Patrol Boat', 'could be Tug or Yacht'],
		[withFleet('Red Boat 2,Blue Boat 3'), 'F7 sunk boat', 'could be Red Boat or Blue Boat'],
		[boxed, 'F7 sunk 7', 'has a length of 7'],
		[boxed, 'F7 hit miss', 'not an answer'],
		[boxed, 'F7 hit?', 'not an answer'],
		[boxed, 'F7 no hit', 'not a ship'],
		[boxed, 'sunk Destroyer', 'write a cell'],
		[boxed, 'Enemy C3: MISS', 'not a shot'],
		[boxed, 'A1 miss\nmiss K1', 'line 2: K1 is off the board'],
	])('refusal %# names the cause', (rules, text, cause) => {
		expect(read(rules, text).refused).toContain(cause);
	});

	test('under silent rules a sinking is a hit, whatever the name', () => {
		expect(shotsIn(modes.fog, 'A1 sunk Miss Daisy')).toEqual([shot('a1', 'hit')]);
	});

	test('comments that look like rows or headers stay comments', () => {
		expect(shotsIn(small, '######\n# . . . . .\n# cell,result\nA1 miss')).toEqual([shot('a1', 'miss')]);
	});
});

describe('a table', () => {
	const shots = [shot('e5', 'miss'), shot('f6', 'hit'), shot('f7', 'sunk', {ship: destroyer})];

	test.each([
		'turn,cell,result,ship\n1,E5,miss,\n2,F6,hit,\n3,F7,sunk,Destroyer',
		'My game\n\n"Ship";"Result";"Square";"Notes"\n-;Miss;e5;"a; b"\n;Hit;f6;\n;;;\nDestroyer;Sunk;f7;',
		'Shot\tRow\tCol\tOutcome\n3\tF\t7\tsunk Destroyer\n2\tF\t6\thit\n1\tE\t5\tmiss',
		'| cell | result | sunk |\n|---|---|---|\n| E5 | miss | no |\n| F6 | hit | no |\n| F7 | hit | Destroyer |',
		'#,cell,result,ship,sunk\n1,E5,M,,false\n2,F6,H,,false\n3,F7,H,Destroyer,true',
		'```csv\nturn,cell,result\n#N/A,E5,miss\n# 2,A1,hit\n2,F6,hit\n3,F7,sunk 2\n```',
		'3 F7: HIT. YOU SANK MY Destroyer\n2 F6: HIT\n1 E5: MISS',
		'cell,result,note\nE5,miss,"then perhaps\nA1,hit"\nF6,hit,\nF7,sunk 2,',
		'sep=;\nGame;Cell;Result\n7;E5;miss\n;F6;hit\n7;F7;sunk 2',
	])('form %# gives its shots in order', (text) => {
		expect(shotsIn(boxed, text)).toEqual(shots);
	});

	test.each([
		['player,cell,result\nada,A1,miss\nbob,A1,hit', "line 3: the table holds more than one player's"],
		['game_id,cell,result\n1,A1,miss\n2,B1,hit', "line 3: the table holds more than one game's"],
		['cell,result,note\nA1,miss,"a\nb"\nK1,hit,', 'line 4: K1 is off the board'],
		['cell,result,note\nA1,miss,"a\nB1,hit,', 'line 2: a field opens with a quote'],
		['cell,result\nA1,miss,B2', 'line 2: "A1,miss,B2" has more fields'],
		['row,col,result\n5,5,miss', 'line 2: "5 5" is not a cell'],
	])('refusal %# names the cause', (text, cause) => {
		expect(read(boxed, text).refused).toContain(cause);
	});
});

describe('a grid', () => {
	const rows = ['......', '.O....', '..XX..', '......', '##..O.', '......'];
	const spaced = (row) => [...row].join(' ');
	const labelled = rows.map((row, index) => `${'ABCDEF'[index]} ${spaced(row)}`);
	const dashed = rows.map((row) => row.replaceAll('.', '-').replaceAll('O', 'm').replaceAll('X', 'h'));
	const bare = rows.map((row) => [...row].map((symbol) => symbol.replace('.', '')));
	const sheet = [['', 1, 2, 3, 4, 5, 6], ...bare.map((row, index) => ['ABCDEF'[index], ...row])];
	const inBars = (fields) => `| ${fields.join(' | ')} |`;
	const mark = (name, result) => shot(name, result, {charted: 'mark'});
	const shots = [
		...[mark('b2', 'miss'), mark('c3', 'hit'), mark('c4', 'hit')],
		...[shot('e1', 'hit', {charted: 'wreck'}), shot('e2', 'hit', {charted: 'wreck'}), mark('e5', 'miss')],
	];

	test.each([
		[['  1 2 3 4 5 6', ...labelled]],
		[rows],
		[['# my game', ...rows.map(spaced), '']],
		[rows.map((row) => row.replaceAll('.', '·').replaceAll('O', 'm').replaceAll('X', 'H'))],
		[['+------+', ...labelled.map((row) => `${row.replaceAll(' ', ' | ').replaceAll('.', '~')} |`)]],
		[[',1,2,3,4,5,6', ...labelled.map((row) => row.replaceAll(' ', ',').replaceAll('.', ''))]],
		[labelled.map((row) => row.replaceAll(' ', '').replaceAll('.', '_'))],
		[
			sheet
				.slice(1)
				.map(([label, ...cells]) => `${label}|${cells.map((symbol) => symbol || ' ').join('|')}|`),
		],
		[sheet.map(inBars).toSpliced(1, 0, '|---'.repeat(7).concat('|'))],
		[bare.map(inBars)],
		[bare.map(String)],
		[dashed],
		[['--- My game ---', ...dashed.map((row, index) => `${'ABCDEF'[index]} ${row}`), '-------']],
		[['------', ...rows, '------']],
		[sheet.map((fields) => fields.map((field) => `"${field}"`).join(', '))],
		[sheet.map((fields) => `${fields.join(', ')},`)],
		[['sep=,', 'Home,,,,,,', ',,,,,,', ...sheet.map(String), ',,,,,,']],
		[sheet.with(0, ['Row', 1, 2, 3, 4, 5, 6]).map((fields) => fields.join(';'))],
		[sheet.map((fields) => `\t${fields.join('\t')}\t\t`)],
	])('form %# gives its marks', (lines) => {
		expect(shotsIn(small, lines.join('\n'))).toEqual(shots);
	});

	test('numbered rows under letters keep the names of their cells', () => {
		const lines = [
			'A B C D E F',
			...rows.map((_, row) => `${row + 1} ${rows.map((other) => other[row]).join(' ')}`),
		];
		expect(shotsIn(small, lines.join('\n'))).toEqual(expect.arrayContaining(shots));
	});

	test('a header may be ruled with dashes', () => {
		const rule = '|----|---|---|---|---|---|---|';
		const turned = rows.flatMap((_, row) => [inBars([row + 1, ...bare.map((other) => other[row])]), rule]);
		const text = [rule, '|----| A | B | C | D | E | F |', rule, ...turned].join('\n');
		expect(shotsIn(small, text)).toEqual(expect.arrayContaining(shots));
	});

	test.each([
		[labelled.with(2, 'C . . X h . .'), /both H and X, so X could be a hit or a miss/],
		[labelled.with(2, 'C . . × H . .'), /both H and X/],
		[labelled.with(1, 'B . M . . . .'), /both M and O, so O could be a miss or a ship/],
		[['  0 1 2 3 4 5', ...labelled.with(0, 'A . . . . . q')], /"q" at A5 is not a mark/],
		[['  0 1 2 3 4 5', ...labelled, 'A6 miss'], /A6 is off the grid \(rows A-F, columns 0-5\)/],
		[['  0 1 2 3 4 5', ...labelled, 'B1 hit'], /already shows B1 as a miss/],
	])('doubtful grid %# is refused with the cause', (lines, cause) => {
		expect(read(small, lines.join('\n')).refused).toMatch(cause);
	});

	test('shots beside a grid that counts from 0 are in its numbers', () => {
		const list = read(small, ['  0 1 2 3 4 5', ...labelled, 'A0 hit', '1a sunk Destroyer A0-A1'].join('\n'));
		expect(list).toMatchObject({
			firstColumn: 0,
			evidence: {
				shots: [...shots, shot('a1', 'hit'), shot('a2', 'sunk', {wreck: [{column: 0}, {column: 1}]})],
			},
		});
	});

	test('lines beside it name sunk ships and later shots', () => {
		const {evidence} = read(small, [...labelled, 'sunk Destroyer', 'B2 miss', 'C5 hit'].join('\n'));
		expect(evidence).toMatchObject({shots: [...shots, shot('c5', 'hit')], sunkOnGrid: [[destroyer]]});
	});

	test.each([
		[labelled.with(2, 'C . . X ! . .'), 'line 3: "!" at C4 is not a mark'],
		[labelled.with(2, 'C . . X . .'), 'line 3: this row of the grid has 5 cells'],
		[labelled.slice(0, 5), 'The grid is 5x6, but the classic-6 board is 6x6'],
		[sheet.map((fields, row) => `${fields},${row === 0 ? 7 : ''}`), 'The grid is 6x7'],
		[['------', ...rows.slice(1)], 'The grid is 5x6'],
		[['B2 mis', ...labelled], 'line 1: "mis" is not an answer'],
		[labelled.toReversed(), 'labelled A to F'],
		[[...labelled, 'B2 hit'], 'line 7: the grid already shows B2 as a miss'],
		[[...labelled, 'sunk'], 'line 7: beside a grid, give the name or length'],
		[[...labelled, 'Afloat: Destroyer (3)'], 'does not fit the classic-6 fleet'],
	])('refusal %# names the cause', (lines, cause) => {
		expect(read(small, lines.join('\n')).refused).toContain(cause);
	});
});

test("a plain game's output must be read by its own rules", () => {
	const rules = parseRules({...boxed, rows: 9, columns: 7, apart: true});
	const transcript = `BATTLESHIP ${rules.key}\nA . . . . . . .\nA1: MISS`;
	expect(shotsIn(rules, transcript)).toEqual([shot('a1', 'miss')]);
	expect(read(boxed, transcript).refused).toContain('--board 9x7 --fleet 5,4,3,3,2 --apart --sinking name');
});

test.each([
	['sonar B2 3'],
	['SONAR B2: 3'],
	['1. Sonar at b2 = 3'],
	['B2 sonar 3'],
	['cell,result', 'B2,sonar 3'],
	['cell;result', 'sonar B2;3'],
])('a sonar is read from %j, under rules that have none', (...lines) => {
	const {shots} = parseShotList(modes['classic-6'], lines).evidence;
	expect(shots).toMatchObject([{result: 'sounding', location: {row: 1, column: 1}, count: 3}]);
});
