import {expect, test} from 'vitest';
import {bucketsOf} from '../../source/engine/histogram.ts';
import {count, parseLocation, printSigned} from '../../source/engine/notation/notation.ts';
import {modes} from '../../source/engine/rules/modes.ts';
import {parseShotLine} from '../../source/features/assist/shot-import/line.ts';
import {cell} from '../helpers/cells.ts';

test.each(['b5', 'B 5', 'b,5', 'B-5', '5b', '  b , 5 \r', '\uFEFFb5', 'Ｂ５', 'b\u00A05', 'b05'])(
	'%j is B5',
	(text) => {
		expect(parseLocation(modes.valencia, text)).toEqual({row: 1, column: 4});
	},
);

test.each([
	['k3', 'K3 is off the board (rows A-F, columns 1-6)'],
	['b7', 'B7 is off the board (rows A-F, columns 1-6)'],
	['b0', 'B0 is off the board (rows A-F, columns 1-6)'],
	['b5 c6', '"b5 c6" is not a cell; type a row letter and a column number, such as B5'],
	['\u001B[2J', '"[2J" is not a cell; type a row letter and a column number, such as B5'],
])('%j is refused', (text, sentence) => {
	expect(parseLocation(modes['classic-6'], text).refused).toBe(sentence);
});

test.each([
	['e5 MISS # opening', {location: cell('e5'), result: 'miss'}],
	['E5: HIT', {location: cell('e5'), result: 'hit'}],
	['E5: ALREADY GUESSED', {location: cell('e5'), result: 'repeat'}],
	['C8: HIT. YOU SANK MY Deland High School', {location: cell('c8'), result: 'sunk', ship: 4}],
	[
		'c8 sunk deland high school c8-c7',
		{location: cell('c8'), result: 'sunk', ship: 4, wreck: [cell('c7'), cell('c8')]},
	],
	['# a comment', undefined],
	['GAME OVER', undefined],
])('the shot line %j is read', (line, shot) => {
	expect(parseShotLine(modes.valencia, line)).toEqual(shot);
});

test.each([
	['C8 sunk Canoe', /"Canoe" is not a ship in valencia; choose Seminole/],
	['C8 sunk Deland High School C6-C8', /must be 2 cells in a line through C8/],
	['C8 sunk Deland High School B7-C8', /must be 2 cells/],
	['C8 splash', /not an answer/],
	['C8', /not a shot/],
])('the shot line %j is refused', (line, sentence) => {
	expect(parseShotLine(modes.valencia, line).refused).toMatch(sentence);
});

test('figures are printed as people read them', () => {
	expect([count(1, 'shot'), count(30_093_975_536, 'layout')]).toEqual(['1 shot', '30,093,975,536 layouts']);
	expect([1.26, -0.04, -2].map((value) => printSigned(value, 1))).toEqual(['+1.3', '0.0', '-2.0']);
});

test('a histogram has round buckets and loses no game', () => {
	expect(
		bucketsOf(
			new Map([
				[17, 1],
				[41, 2],
				[49, 3],
			]),
			5,
		),
	).toEqual([
		{from: 10, to: 19, games: 1},
		{from: 20, to: 29, games: 0},
		{from: 30, to: 39, games: 0},
		{from: 40, to: 49, games: 5},
	]);
});
