import {describe, expect, test} from 'vitest';
import {cellsOf} from '../../source/engine/fleet/fleet.ts';
import {printSpan} from '../../source/engine/notation/notation.ts';
import {parsePlacement} from '../../source/engine/notation/placement-line.ts';
import {modes} from '../../source/engine/rules/modes.ts';
import {parseBoard, parseFleet, parseRules, printFleetSetup} from '../../source/engine/rules/setup.ts';

const base = modes['classic-10'];
const keyOf = (change) => parseRules({...base, ...change}).key;

describe('rules', () => {
	test.each(Object.keys(modes))('%s parses to itself, whatever key it claims', (name) => {
		expect(parseRules({...modes[name], key: '../x'})).toEqual(modes[name]);
	});

	test("have one key whatever the ships' names and order, and another for each change to the play", () => {
		expect(keyOf({fleet: parseFleet('Tub 3,5,2,4,3')})).toBe('classic-10');
		const changes = [
			{},
			{rows: 9},
			{columns: 9},
			{apart: true},
			{sinking: 'wreck'},
			{repeat: 'free'},
			{remembersShots: false},
			{fleet: parseFleet('5,4,3,2,2')},
		];
		expect(new Set(changes.map(keyOf)).size).toBe(changes.length);
	});

	test('at their largest have a key that can name a file', () => {
		const fleet = parseFleet('1,'.repeat(15));
		const largest = {rows: 15, columns: 15, fleet, apart: true, sinking: 'silent', repeat: 'unwarned'};
		expect(keyOf({...largest, remembersShots: false})).toMatch(/^[a-z\d-]{1,64}$/);
	});

	test.each([
		[{rows: 3}, 'from 4 to 15'],
		[{columns: 9.5}, 'from 4 to 15'],
		[{fleet: []}, 'from 1 to 15 ships'],
		[{fleet: parseFleet('1,'.repeat(16))}, 'not 16'],
		[{fleet: parseFleet('0')}, 'from 1 to 8 cells'],
		[{rows: 4, columns: 4}, 'A ship of 5 cells cannot fit'],
		[{rows: 4, columns: 5}, undefined],
		[{rows: 4, columns: 5, apart: true}, 'with the ships apart'],
		[{fleet: parseFleet('Tub 2,tub 3')}, 'cannot share the name'],
		[{fleet: [{name: 'a\u001B[2J', letter: 'A', length: 2}]}, "A ship's name"],
		[{fleet: [{name: 'Hulk', letter: 'H', length: 2}]}, 'cannot stand for a ship'],
	])('with %j are refused for: %s', (change, cause) => {
		expect(parseRules({...base, ...change}).refused).toEqual(cause && expect.stringContaining(cause));
	});
});

test('a board is rows by columns', () => {
	expect(['9x7', '9 × 7', '９Ｘ７', '9 by 7'].map(parseBoard)).toEqual(
		new Array(4).fill({rows: 9, columns: 7}),
	);
	expect(parseBoard('9x').refused).toMatch(/not a board/);
});

test('a fleet takes the usual names, gives each name a letter, and reads back as it is printed', () => {
	const [unnamed, named] = ['4 3 3 2', 'Carrier 5, Canoe (1); Hulk: 2'].map(parseFleet);
	expect([unnamed, named].map((fleet) => fleet.map(({letter, name}) => `${letter} ${name}`))).toEqual([
		['B Battleship', 'C Cruiser', 'S Submarine', 'D Destroyer'],
		['C Carrier', 'A Canoe', 'U Hulk'],
	]);
	expect([unnamed, named].map(printFleetSetup).map(parseFleet)).toEqual([unnamed, named]);
	expect(parseFleet('4,big').refused).toMatch(/"big" is not a ship/);
});

test.each([
	'1x Battleship 5,2x Destroyer 4',
	'Battleship 5, 2 × Destroyer 4',
	'Battleship 5, Destroyer 4 (x2)',
	'Battleship 5;Destroyer 4 x2',
])('%j is three ships', (text) => {
	expect(parseFleet(text)).toEqual(parseFleet('Battleship 5,Destroyer 4,Destroyer 4'));
});

test('a number of ships may go with a bare length, and a name may look like one', () => {
	expect(parseFleet('4,2x3')).toEqual(parseFleet('4,3,3'));
	const fleet = [
		{name: '2x Tug', letter: 'T', length: 2},
		{name: '4x4 Van', letter: 'V', length: 3},
	];
	expect(parseFleet(printFleetSetup(fleet))).toEqual(fleet);
});

test.each([
	['Destroyer B2 across', 'Destroyer B2-B3'],
	['Aircraft Carrier F3 F7', 'Aircraft Carrier F3-F7'],
	['Cruiser J3-J1', 'Cruiser J1-J3'],
	['Battleship C3 vertical', 'Battleship C3-F3'],
	['Carrier: A 1 H', 'Aircraft Carrier A1-A5'],
	['Destroyer H5 right', 'Destroyer H5-H6'],
	['place my submarine at c3 up.', 'Submarine A3-C3'],
	['Cruiser J1-J4', 'Cruiser takes 3 cells in a line'],
	['Cruiser J1', 'Say which way Cruiser lies'],
	['Cruiser K1 down', 'K1 is off the board'],
	['canoe a1 down', '"canoe" is not a ship'],
	['a1', '"a1" is not a placement'],
])('the placement %j gives: %s', (line, wanted) => {
	const ship = parsePlacement(base, line);
	expect(ship.refused ?? `${ship.name} ${printSpan(cellsOf(ship))}`).toContain(wanted);
});
