import {expect, test} from 'vitest';
import {seededRandom} from '../../../../source/engine/random/random.ts';
import {finish} from '../../../../source/engine/task.ts';
import {printBoatsId} from '../../../../source/features/puzzles/formats/boats.ts';
import {printPuzzlesJson} from '../../../../source/features/puzzles/formats/json.ts';
import {printLink} from '../../../../source/features/puzzles/formats/link.ts';
import {isLink, readPuzzles} from '../../../../source/features/puzzles/formats/read.ts';
import {printSheet} from '../../../../source/features/puzzles/formats/sheet.ts';
import {
	printSolutionsJson,
	printSolutionsText,
} from '../../../../source/features/puzzles/formats/solutions.ts';
import {printPuzzlesText} from '../../../../source/features/puzzles/formats/text.ts';
import {importPuzzle, solvePuzzles} from '../../../../source/features/puzzles/jobs.ts';
import {makePuzzles} from '../../../../source/features/puzzles/making/make.ts';
import {solvePuzzle} from '../../../../source/features/puzzles/reasoning/solve.ts';
import {range, triangularFleet} from '../../../../source/features/puzzles/rules/puzzle.ts';
import {accepted, randomPuzzle, small, smallAnswer} from './helpers.ts';

const read = (text: string) => accepted(readPuzzles(text)).map(({puzzle}) => puzzle);
const solve = (text: string) =>
	accepted(readPuzzles(text)).map((one) => ({...one, solution: solvePuzzle(one.puzzle)}));
const clean = 'Fleet: 2 1 1\n< . . .  3\n. . . .  0\n. . . .  0\n. . . .  1\n2 1 0 1\n';
const json = JSON.stringify(small);

const typings = Object.entries({
	clean,
	'no spaces': 'fleet 211\n<...3\n....0\n....0\n....1\n2101',
	'counts above and on the left': 'FLEET = 1,1,2\n  2 1 0 1\n3 < . . .\n0 . . . .\n0 . . . .\n1 . . . .',
	'counts all round': 'Fleet: 2 1 1\n2101\n3<...3\n0....0\n0....0\n1....1\n2101',
	'the fleet below': '<... 3\n.... 0\n.... 0\n.... 1\nColumns: 2 1 0 1\n\nShips: 1x2, 2 x 1',
	'no fleet': clean.slice(13),
	'a title and a source': `Sunday 3.1.2027, \nNo. 12\nVol. 2\n____\n# Puzzle\nhttps://example.org/a.b\n----\n\n${clean}`,
	'a number as its title': `12\n${clean}`,
	'Windows line ends and a byte-order mark': `\ufeff${clean.replaceAll('\n', '\r\n')}`,
	'double spacing': clean.replaceAll('\n', '\n\n'),
	"a word processor's dots": 'Fleet: 2 1 1\n<… 3\n…. 0\n…. 0\n…. 1\n2101',
	'dashes for unknown cells': clean.replaceAll('.', '-'),
	'a spreadsheet': 'sep=;\n"Fleet:";2;1;1;\n"<";;;;3\n;;;;0\n;;;;0\n;;;;1\n2;1;0;1;\n;;;;',
	'a spreadsheet with counts on the left':
		'Fleet\t2\t1\t1\n\t2\t1\t0\t1\n3\t<\t\t\t\n0\t\t\t\t\n0\t\t\t\t\n1\t\t\t\t',
	'trailing commas': clean.replace(/ +/g, ', ').replaceAll('\n', ',\n'),
	'a Markdown table':
		'Fleet: 2 1 1\n| 2 | 1 | 0 | 1 | |\n|--|--|--|--|--|\n| < | | | | 3 |\n| | | | | 0 |\n| | | | | 0 |\n| | | | | 1 |',
	'named rows and columns':
		'Fleet: 2 1 1\n  1 2 3 4\nA < . . . 3\nB . . . . 0\nC . . . . 0\nD . . . . 1\n  2 1 0 1',
	'a box with blanks for cells': 'Fleet: 2 1 1\n+----+\n|<   |3\n|    |0\n|    |0\n|    |1\n+----+\n 2101',
	'a spaced box with named rows':
		'Fleet: 2 1 1\n  ┌─────────┐\nA │ <       │ 3\nB │         │ 0\nC │         │ 0\nD │         │ 1\n  └─────────┘\n    2 1 0 1',
	'a box with dots': 'Fleet: 2 1 1\n| < . . . | 3\n| . . . . | 0\n| . . . . | 0\n| . . . . | 1\n  2 1 0 1',
	JSON: json,
	'spread-out JSON with other fields': JSON.stringify({...small, fleet: [1, 2, 1], id: 7}, undefined, 2),
	'a game id of Boats': '4x4f2,2,1:2,1,0,1,3,0,0,1,L',
});

test.each(typings)('a puzzle is read from %s', (_, text) => {
	expect(read(text)).toEqual([small]);
});

test.each(typings.filter(([name]) => !name.startsWith('spread')))('several are read from %s', (_, text) => {
	expect(read(`${text}\n\n${text}\n${text}`)).toEqual([small, small, small]);
});

test('a puzz.link address is read, however it is pasted', () => {
	const path = 'battleship/6/5/4g1.0-0020.31h3t6.m0//c';
	const puzzle = {
		columns: [4, null, 1, null, 0, 0],
		rows: [2, 0, null, 3, 1],
		fleet: [3, 2, 2, 1, 1, 1],
		grid: ['..<...', '......', '.....o', '#.....', '..~...'],
	};
	for (const link of [path, `https://puzz.link/p?${path}`, `<http://pzv.jp/p.html?${path}>`]) {
		expect(read(`Try this: ${link}.`)).toEqual([puzzle]);
		expect(isLink(link)).toBe(true);
	}

	expect(['battleship/sunday.txt', '4x4f2.txt', 'puzzle.json'].filter(isLink)).toEqual([]);
});

test('a box whose marks lie anywhere has its one answer', () => {
	const boxed =
		'+------+\n|      |1\n|     v|1\n|<     |2\n|      |3\n|      |0\n|      |3\n+------+\n 211123';
	const [{puzzle, solution}] = solve(boxed);
	expect([puzzle.grid.slice(1, 3), solution.solutions]).toEqual([['.....v', '<.....'], 1]);
});

test('a fleet that a link spells out is read', () => {
	const link = 'battleship/6/6/g12h2g30g3gk0r3w/';
	expect(read(`${link}6/11g/11g/11g/21o/21o/31s`)).toEqual(read(`${link}/c`));
	expect(read(`${link}2/16vg/51v`)[0].fleet).toEqual([6, 5]);
});

test.each([
	['n . w m e 4\ns . . . . 1\n2 0 1 1 1', ['^.<+>', 'v....']],
	['News, week 1\nwmme. 4\n....N 1\n11111', ['<++>.', '....^']],
	['{"rows": [2], "columns": [1, 1], "grid": ["we"]}', ['<>']],
	['w w < > 2\nw . . . 0\n0 0 1 1', ['~~<>', '~...']],
])('the ends in %j are read by the compass, unless it has arrows', (text, grid) => {
	expect(read(text)[0].grid).toEqual(grid);
});

test('a lone w that leaves no answer is said to have been read as water', () => {
	const question = {text: clean.replace('<', 'w'), most: 1, limit: 1000, withSteps: false};
	const told = /; w was read as water, so write < if it is the west end of a ship/;
	expect(printSolutionsText(accepted(finish(solvePuzzles(question))), false)).toMatch(told);
	expect(finish(importPuzzle(question)).refused).toMatch(told);
});

test('every format gives back what was printed', () => {
	const random = seededRandom('formats');
	const made = range(60).map((run) => {
		const fleet = run % 4 === 0 ? [11, 6, 1] : triangularFleet(2 + (run % 4));
		return {...randomPuzzle(random, 12 + random(15), 12 + random(15), fleet), level: null};
	});
	const puzzles = made.map(({puzzle}) => puzzle);
	expect(read(printPuzzlesText(made))).toEqual(puzzles);
	expect(read(printPuzzlesJson(made))).toEqual(puzzles);
	expect(read(puzzles.map(printBoatsId).join('\n'))).toEqual(puzzles);
	expect(read(puzzles.map(printLink).join('\n'))).toEqual(puzzles);
	expect(puzzles.map(printLink).filter((link) => link.startsWith('https')).length).toBeGreaterThan(10);
});

test.each([
	['', 'No puzzle was found'],
	['Dear diary', 'No puzzle was found'],
	[clean.replace('< .', '< x'), 'On line 2, "x" is not a cell'],
	[clean.replace('< .', '< \u001b'), 'On line 2, "" is not a cell'],
	[clean.replace('< .', '<'), 'Row A has 3 cells, but there are 4 column counts'],
	[clean.replace('  3', ''), 'Line 2 has no count'],
	[clean.replace('<', '2 <'), 'Line 2 has two counts, 2 and 3'],
	[clean.replace('2 1 0 1', '2 1 0'), 'Line 6 has 3 column counts, but the rows have 4 cells'],
	[clean.replace('2 1 0 1', ''), 'The grid on line 2 has no column counts'],
	[clean.replace('<', '2 2 0 0\n<'), 'Lines 2 and 7 give different column counts'],
	[clean.replace('2 1 1', '2 one 1'), '"one" is not the length of a ship'],
	[clean.replace('2 1 1', 'two, one, one'), '"two" is not the length of a ship'],
	[clean.replace('2 1 1', '999999999x1'), 'at most 100 ships'],
	[clean + clean.replace('< .', '<'), 'Puzzle 2: Row A has 3 cells'],
	[json.slice(0, -1), 'not valid JSON'],
	[`${json}\n{"rows"`, 'Line 2 is not valid JSON'],
	[json.replace('3', '-3'), '"rows" must be a list of whole numbers'],
	[json.replace('"<...",', ''), 'The grid has 3 rows, but there are 4 row counts'],
	[JSON.stringify({...small, fleet: []}), 'The fleet has no ships'],
	[JSON.stringify({...small, rows: new Array(27).fill(0)}), 'The board is 27x4'],
	['https://puzz.link/p?nurikabe/5/5/zk', 'a "nurikabe" puzzle'],
	['battleship/6/6/zz//p', 'fleet, "p", can hold bent ships'],
	['battleship/6/6/zz/2/11g/22s', '"22s", that is not straight'],
	['battleship/6/6/zz/1/31k', '"31k", that is not straight'],
	['battleship/6/6/zz/3/11g/21o', 'should list 3 ships, but lists 2'],
	['https://puzz.link/p?battleship/v:/6/6/g12h2g30g3gk0r3w//c', 'is to a variant'],
	['battleship/6/6/r7//c', 'corner of a bent ship'],
	['battleship/6/6/0312', 'cut short'],
	['battleship/6/6/0312//c', 'do not fit a board 6 wide and 6 high'],
	['battleship/99999/99999/z//c', 'its sides must be from 1 to 26'],
	['4x4f2,2,1:2,1,0,1,3,0,L', 'has 6 counts, but its board needs 8'],
	['4x4f2,2,1:2,1,0,1,3,0,0,1,zL', 'more cells than its board'],
	['4x4f2,999999999,1:2', 'at most 100 ships'],
])('%j is refused: %s', (text, cause) => {
	expect(readPuzzles(text)).toEqual({refused: expect.stringContaining(cause)});
});

test('too much input is refused', () => {
	expect(readPuzzles(' '.repeat(2_000_001))).toEqual({
		refused: expect.stringContaining('2,000,000 characters'),
	});
	expect(readPuzzles(`${json}\n`.repeat(10_001))).toEqual({
		refused: expect.stringContaining('10,000 puzzles'),
	});
});

test('make prints text and JSON', () => {
	expect(printPuzzlesText([{puzzle: small}])).toBe(clean);
	expect(JSON.parse(printPuzzlesJson([{puzzle: small, level: 'easy'}]))).toEqual([{...small, level: 'easy'}]);
});

test('solve prints each verdict, and names a fleet that it assumed', () => {
	expect(printSolutionsText(solve(clean + clean.slice(13).replace('3', '2')), false)).toBe(
		[
			'Puzzle 1: One answer, easy.',
			'< > ~ o  3',
			'~ ~ ~ ~  0',
			'~ ~ ~ ~  0',
			'o ~ ~ ~  1',
			'2 1 0 1',
			'',
			'Puzzle 2: No answer: the rows add up to 3, but the fleet has 4 cells.',
			'No fleet is given, so the usual one for 4x4 is assumed: 2 1 1.\n',
		].join('\n'),
	);
	expect(printSolutionsText(solve(clean), true)).toContain(
		'  1. Row B has a count of 0, so B1, B2, B3 and B4 are water.\n     water B1 B2 B3 B4\n',
	);
});

test('solve says where reasoning runs out', () => {
	const [one] = solve(clean);
	const solution = {...one.solution, level: null, steps: one.solution.steps.slice(0, 1)};
	expect(printSolutionsText([{...one, solution}], true)).toContain(
		'B4\nReasoning runs out here. The rest was found by search.\n< > ~ o',
	);
});

test('solve prints JSON', () => {
	expect(JSON.parse(printSolutionsJson(solve(clean), false))).toEqual([
		{solutions: 1, answer: smallAnswer, level: 'easy'},
	]);
	expect(JSON.parse(printSolutionsJson(solve(clean), true))[0].steps[0]).toEqual({
		cells: {B1: '~', B2: '~', B3: '~', B4: '~'},
		technique: 'full-line',
		reason: 'Row B has a count of 0, so B1, B2, B3 and B4 are water',
	});
});

test('the sheet has six puzzles to a page, and the answers after them', () => {
	const sheet = printSheet(
		accepted(finish(makePuzzles({seed: 'sheet', level: 'easy', size: {rows: 6, columns: 6}}, 7))),
	);
	const pages = sheet.split('<section>').slice(1);
	expect(pages.map((page) => page.split('<figure>').length - 1)).toEqual([6, 1, 7]);
	expect(pages[2]).toContain('<h1>Answers</h1>');
});
