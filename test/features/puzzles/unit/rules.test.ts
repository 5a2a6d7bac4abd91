import {expect, test} from 'vitest';
import {check} from '../../../../source/features/puzzles/rules/check.ts';
import type {Puzzle} from '../../../../source/features/puzzles/rules/puzzle.ts';
import {
	emptyRecord,
	extendLastMove,
	marksOf,
	nextMark,
	play,
	redo,
	returnToBookmark,
	setBookmark,
	undo,
} from '../../../../source/features/puzzles/rules/record.ts';
import {viewPuzzle} from '../../../../source/features/puzzles/rules/view.ts';
import {at, small, smallAnswer} from './helpers.ts';

const open: Puzzle = {
	rows: [3, 0, 2, 0, 1],
	columns: [3, 2, 1, 0, 0],
	fleet: [3, 2, 1],
	grid: new Array(5).fill('.....'),
};
const view = (...rows: string[]) => viewPuzzle(open, rows.join('').padEnd(25, '.'));

test('a move sets several cells, and is undone and redone as one', () => {
	const record = play(small, emptyRecord, {ship: at(small, 'A2', 'A4'), water: at(small, 'A3')});
	expect(marksOf(small, record)).toBe('##~#............');
	expect(marksOf(small, undo(record))).toBe('#...............');
	expect(redo(undo(undo(record)))).toEqual(record);
	expect(redo(record)).toBe(record);
	const other = play(small, undo(record), {water: at(small, 'D4')});
	expect(marksOf(small, redo(other))).toBe('#..............~');
});

test('a given cell, a cell off the board or a repeated mark makes no move', () => {
	expect(play(small, emptyRecord, {water: [0, -1, 16, 1.5], clear: [3]})).toBe(emptyRecord);
});

test('one key cycles a cell, and a drag is one move', () => {
	expect([0, 1, 2].map((cell) => nextMark('.~#', cell))).toEqual(['water', 'ship', 'clear']);
	const before = play(small, emptyRecord, {ship: [1]});
	const dragged = extendLastMove(small, play(small, before, {water: [4]}), {water: [5]});
	expect(marksOf(small, dragged)).toBe('##..~~..........');
	expect(marksOf(small, undo(dragged))).toBe(marksOf(small, before));
});

test('past 10,000 moves the oldest are joined, and the marks stay', () => {
	const moves = [
		{ship: [1]},
		{water: [2]},
		...Array.from({length: 9998}, (_, index) => (index % 2 ? {clear: [3]} : {water: [3]})),
	];
	const record = play(small, {moves, played: moves.length}, {ship: [12]});
	expect([record.moves.length, record.moves[0]]).toEqual([10_000, {ship: [1], water: [2]}]);
	expect(marksOf(small, record)).toBe('##~.........#...');
});

test('the bookmark outlasts undoing past it, and returning can be undone', () => {
	const marked = setBookmark(small, play(small, emptyRecord, {ship: [1]}));
	const strayed = play(small, undo(marked), {water: [1, 2]});
	const returned = returnToBookmark(small, strayed);
	expect(marksOf(small, returned)).toBe('##..............');
	expect(marksOf(small, undo(returned))).toBe('#~~.............');
});

test('a ship cell takes its shape only once that is certain', () => {
	expect(view('##...').grid[0]).toBe('<#...');
	expect(view('##~..').grid[0]).toBe('<>~..');
	expect(view('.###.').grid[0]).toBe('.<+>.');
	expect(view('#~...').grid[0]).toBe('#~...');
	expect(view('#~...', '~....').grid[0]).toBe('o~...');
});

test('the fleet ticks off whole ships, given ones too', () => {
	expect(view('###..', '.....', '##...').fleet).toEqual([
		{length: 3, cells: [0, 1, 2]},
		{length: 2},
		{length: 1},
	]);
	const given = {...open, grid: open.grid.with(4, 'o....')};
	expect(viewPuzzle(given, marksOf(given)).fleet[2]).toEqual({length: 1, cells: [20]});
});

test('a count is open, met, passed or short', () => {
	const {rows} = view('#....', '#....', '~~~~.');
	expect(rows.map(({state}) => state)).toEqual(['open', 'passed', 'short', 'met', 'open']);
});

test.each([
	[['#....', '.#...'], 'A1 and B2 touch at a corner', [0, 6]],
	[['####.'], 'A1-A4 is longer than any ship', [0, 1, 2, 3]],
	[['####.'], 'Row A has 4 ship cells, but its count is 3', [0, 1, 2, 3]],
	[['~~~..'], 'Row A has no room left for its count of 3', [0, 1, 2]],
	[['##~..', '.....', '##~..'], 'The board has 2 ships of 2, but the fleet has 1', [0, 1, 10, 11]],
])('%j breaks a rule: %s', (rows, message, cells) => {
	expect(view(...rows).broken).toContainEqual(expect.objectContaining({message, cells}));
});

test('a wrong mark that breaks no rule shows only when it is checked', () => {
	const marks = '#...........~...';
	expect(viewPuzzle(small, marks).broken).toEqual([]);
	expect(check(smallAnswer, marks)).toEqual({wrong: 1, message: '1 mark is wrong'});
	expect(check(smallAnswer, marksOf(small)).message).toBe('Nothing is wrong so far');
});

test('marking every ship solves the puzzle, and fills in the water', () => {
	expect(viewPuzzle(small, '##.#........#...')).toMatchObject({solved: true, grid: smallAnswer});
	expect(viewPuzzle(small, '##.#............').solved).toBe(false);
	expect(viewPuzzle(small, '##.#...........#').solved).toBe(false);
});
