import {expect, test} from 'vitest';
import {check} from '../../../../source/features/puzzles/rules/check.ts';
import type {Puzzle} from '../../../../source/features/puzzles/rules/puzzle.ts';
import {
	extendLastMove,
	givenMarks,
	newRecord,
	nextMark,
	play,
	redo,
	returnToBookmark,
	setBookmark,
	undo,
} from '../../../../source/features/puzzles/rules/record.ts';
import {viewPuzzle} from '../../../../source/features/puzzles/rules/view.ts';
import {withWaterRoundShips} from '../../../../source/features/puzzles/rules/water.ts';
import {at, small, smallAnswer} from './helpers.ts';

const emptyRecord = newRecord(small);
const open: Puzzle = {
	rows: [3, 0, 2, 0, 1],
	columns: [3, 2, 1, 0, 0],
	fleet: [3, 2, 1],
	grid: new Array(5).fill('.....'),
};
const view = (...rows: string[]) => viewPuzzle(open, rows.join('').padEnd(25, '.'));

test('a move sets several cells, and is undone and redone as one', () => {
	const record = play(small, emptyRecord, {ship: at(small, 'A2', 'A4'), water: at(small, 'A3')});
	expect(record.marks).toBe('##~#............');
	expect(undo(record).marks).toBe('#...............');
	expect(redo(undo(undo(record)))).toEqual(record);
	expect(redo(record)).toBe(record);
	const other = play(small, undo(record), {water: at(small, 'D4')});
	expect(redo(other).marks).toBe('#..............~');
});

test('a given cell, a cell off the board or a repeated mark makes no move', () => {
	expect(play(small, emptyRecord, {water: [0, -1, 16, 1.5], clear: [3]})).toBe(emptyRecord);
});

test('one key cycles a cell, and a drag is one move', () => {
	expect([0, 1, 2].map((cell) => nextMark('.~#', cell))).toEqual(['water', 'ship', 'clear']);
	const before = play(small, emptyRecord, {ship: [1]});
	const dragged = extendLastMove(small, play(small, before, {water: [4]}), {water: [5]});
	expect(dragged.marks).toBe('##..~~..........');
	expect(undo(dragged).marks).toBe(before.marks);
});

test('12,000 moves can all be undone, and a longer history loses its oldest moves but no mark', () => {
	let record = play(small, emptyRecord, {ship: [1]});
	const playOn = (moves) => {
		for (let move = 0; move < moves; move++) {
			record = play(small, record, move % 2 ? {clear: [15]} : {water: [15]});
		}
	};
	const undoAll = (from) => Array.from({length: 30_000}).reduce(undo, from);

	playOn(12_000);
	expect(undoAll(record).marks).toBe(emptyRecord.marks);
	playOn(10_000);
	expect(record.undos.length).toBeLessThanOrEqual(60_000);
	expect(undoAll(record).marks).toMatch(/^##\.{13}[.~]$/);
});

test('water is filled in at corners, beside a given end, and all round a ship that cannot grow', () => {
	const filled = (...rows) => withWaterRoundShips(open, rows.join('').padEnd(25, '.')).match(/.{5}/g);
	expect(filled('.....', '.....', '##...').slice(1, 4)).toEqual(['~~~..', '##...', '~~~..']);
	expect(filled('###..', '.....', '##...').slice(0, 3)).toEqual(['###~.', '~~~~.', '##~..']);
	expect(withWaterRoundShips(small, emptyRecord.marks)).toBe('#...~~..........');
});

test('the bookmark outlasts undoing past it, and returning can be undone', () => {
	const marked = setBookmark(play(small, emptyRecord, {ship: [1]}));
	const strayed = play(small, undo(marked), {water: [1, 2]});
	const returned = returnToBookmark(small, strayed);
	expect(returned.marks).toBe('##..............');
	expect(undo(returned).marks).toBe('#~~.............');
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
	expect(viewPuzzle(given, givenMarks(given)).fleet[2]).toEqual({length: 1, cells: [20]});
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
	expect(check(smallAnswer, givenMarks(small)).message).toBe('Nothing is wrong so far');
});

test('marking every ship solves the puzzle, and fills in the water', () => {
	expect(viewPuzzle(small, '##.#........#...')).toMatchObject({solved: true, grid: smallAnswer});
	expect(viewPuzzle(small, '##.#............').solved).toBe(false);
	expect(viewPuzzle(small, '##.#...........#').solved).toBe(false);
});
