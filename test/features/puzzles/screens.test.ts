import {createElement} from 'react';
import {expect, onTestFinished, test} from 'vitest';
import {keys} from '../../../scripts/harness/emulator.ts';
import {WebScreen} from '../../../scripts/harness/web.ts';
import {PuzzleBoardScreen} from '../../../source/features/puzzles/screens/puzzle.tsx';
import {openApp} from '../../helpers/app.tsx';
import {openPuzzle} from '../../helpers/puzzles.ts';
import {hostedServer} from '../../helpers/server.ts';
import {world} from '../../helpers/world.ts';

async function openScreen(start, options) {
	const place = world();
	const session = await place.local();
	const open = await openPuzzle(session, start);
	const app = openApp(session, {above: createElement(PuzzleBoardScreen, {opened: open.view})}, options);
	await app.shows('Hints 0');
	const grid = async () => (await open.mark('clear')).board.grid;
	return {...place, session, app, grid};
}

/** With no colours, each mark on the screen is a character. */
const inCharacters = {colours: 'none', columns: 40, rows: 20};

/** The mouse's report of a cell, or with `beyond` of the count at the end of its row. */
function pointAt(app, cell, button = 0, beyond = false) {
	const lines = app.screen.text.split('\n');
	const y = lines.findIndex((line) => line.trimStart().startsWith(`${cell[0]} `));
	const x = beyond ? lines[y].search(/\d\D?$/) : lines[1].indexOf(cell[1]);
	return `\u001B[<${button};${x + 1};${y + 1}M`;
}

test('keys mark, undo, fill, check and finish a puzzle', async () => {
	const {app, grid, clock} = await openScreen();
	await app.press('b2\r\r', 'A1 and B2 touch at a corner');
	await app.press('v', '1 mark is wrong');
	await app.press(
		'!',
		(text) => text.includes('Broken rules are hidden') && !text.includes('touch at a corner'),
	);
	await app.press('uub-3|p', 'Bookmark set');
	expect(await grid()).toEqual(['<.~.', '~~~~', '..~.', '..~.']);
	await app.press('c1sz', 'Back at the bookmark');
	await app.press('a2s', '1 of 3 found');
	await clock.advance(65);
	await app.shows('Time 1:05');
	await app.press('a4sd1s', /SOLVED.*1:05, no hints.*c copies it.*Easy 4x4 in 1:05/s);
});

test('a click cycles, a drag paints and is undone whole, and a click on a count fills its line', async () => {
	const {app, grid} = await openScreen(undefined, inCharacters);
	await app.press(pointAt(app, 'C1') + pointAt(app, 'C4', 32), /C( +\[? ?~ ?\]?){4}/);
	await app.press(`u${pointAt(app, 'B1', 0, true)}`, /B( +~){4}/);
	await app.press(pointAt(app, 'D1', 2) + pointAt(app, 'A4') + pointAt(app, 'A4'), /A .*■/);
	expect(await grid()).toEqual(['<..#', '~~~~', '.~..', '#...']);
});

test('a hint lights its region, gives its reason, and then makes its move', async () => {
	const {app} = await openScreen(undefined, inCharacters);
	await app.press('t', /B( +\[? ?[~?] ?\]?){3} +\?.*Hints 1.*Look at the cells/s);
	await app.press('t', 'Row B');
	await app.press('t', /B( +\[? ?~ ?\]?){4}.*Hints 1/s);
});

test.each([
	[80, 24, 10],
	[40, 20, 10],
	[80, 24, 15],
	[40, 20, 15],
])('at %i×%i a board of %i is whole, and the reason for a hint can be read', async (columns, rows, side) => {
	const start = {type: 'newPuzzle', choices: {seed: 'reef', size: {rows: side, columns: side}}};
	const {app} = await openScreen(start, {columns, rows});
	const text = await app.press('tt', 'Hints 1');
	expect(text.match(/^ *[A-O].* \d[✓!]?( {2}.*)?$/gm).length).toBeGreaterThanOrEqual(side);
	await app.press(text.includes('tab more') ? '\t' : '', /makes\s+the\s+move/);
});

test('a puzzle is begun under Practice, comes back under Resume, and can be discarded there', async () => {
	const {local, clock} = world();
	const app = openApp(await local());
	await app.choose('Practice', 'Puzzles');
	await app.shows('Choose a board');
	await app.press(`${keys.right}\r`, 'Puzzle, medium 6x6');
	await app.press('t', 'Hints 1');
	await app.press('qqq', /Resume +puzzle 6x6/);
	await app.choose('Resume');
	await app.shows(/medium 6x6.*Hints 1/s);
	await app.press('q', 'High scores');
	await clock.advance(60);
	await app.choose('Daily', 'Puzzle');
	await app.shows(/Puzzle #\d+, expert 10x10/);
	await app.press('qq', /Resume .*1 other game/);
	await app.choose('Resume');
	await app.shows('Unfinished games');
	await app.press(keys.down, 'Puzzle: 0:00 so far, medium 6x6');
	await app.press('xy', (text) => !text.includes('medium') && text.includes('expert'));
});

test('holding the hint key solves a puzzle, and n starts another like it', async () => {
	const {app} = await openScreen({type: 'newPuzzle', choices: {level: 'easy', size: {rows: 5, columns: 5}}});
	expect(await app.press('t'.repeat(90), 'Your first easy 5x5')).not.toContain('This puzzle is solved');
	await app.press('n', /easy 5x5.*Hints 0/s);
});

test('puzzles are found under New game, and the water round ships is turned off in Settings or by a key', async () => {
	const app = openApp(await world().local());
	await app.choose('Settings', 'Puzzles');
	await app.shows(/Fill water round ships.* on/);
	await app.press('\r', /Fill water round ships.* off/);
	await app.press('qq', 'High scores');
	await app.choose('New game', 'Puzzles');
	await app.shows('Choose a board');
	await app.press('\r', 'Hints 0');
	await app.press('=', 'Water round ships is filled in');
});

test('the rules stay beside a daily puzzle that somebody has solved', async () => {
	const {keyed} = world();
	await (await openPuzzle(await keyed('ada'), {type: 'dailyPuzzle'})).solveByHints();
	const app = openApp(await keyed('bob'));
	await app.choose('Daily', 'Puzzle');
	await app.shows(/Find the fleet.*Solvers.*1 ada +\d+ hints/s);
});

test('no two buttons on a phone have the same name', async () => {
	const {webPort} = await hostedServer({web: {}});
	const tab = await WebScreen.open(webPort, {
		isTouchScreen: true,
		command: 'puzzle --board 5x5 --level easy',
	});
	onTestFinished(() => tab.drop());
	const names = () =>
		tab.client.messages.findLast(({type}) => type === 'controls')?.keys.map(({action}) => action);
	await expect.poll(names).toEqual(expect.arrayContaining(['fill row', 'fill column']));
	expect(names()).toEqual([...new Set(names())]);
});
