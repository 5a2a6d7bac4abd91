import {type Cell, isShip, type Puzzle} from './puzzle.ts';

/** A symbol for each cell in reading order, given cells included: `.` unknown, `~` water or `#` ship. */
export type Marks = string;

export type Mark = 'ship' | 'water' | 'clear';

/** The cells that one press, drag or hint sets. It is undone as a whole. */
export type Move = {readonly [mark in Mark]?: readonly Cell[]};

/** All that a player has done in a puzzle. */
export type PuzzleRecord = {
	readonly moves: readonly Move[];
	/** How many of the moves stand. The rest were undone, and can be redone. */
	readonly played: number;
	/** The marks to return to. */
	readonly bookmark?: Marks;
};

export const emptyRecord: PuzzleRecord = {moves: [], played: 0};

/** Past this many, the oldest moves are undone together, so that a saved puzzle cannot grow for ever. */
const mostMoves = 10_000;

const markSymbols = [
	['ship', '#'],
	['water', '~'],
	['clear', '.'],
] as const;

function apply(symbols: string[], move: Move, given: string): void {
	for (const [mark, symbol] of markSymbols) {
		for (const cell of move[mark] ?? []) {
			if (given[cell] === '.') {
				symbols[cell] = symbol;
			}
		}
	}
}

function moveBetween(before: Marks, after: ArrayLike<string>): Move {
	const move: {[mark in Mark]?: Cell[]} = {};
	for (const [mark, symbol] of markSymbols) {
		const cells = [...before].flatMap((old, cell) => (old !== symbol && after[cell] === symbol ? cell : []));
		if (cells.length > 0) {
			move[mark] = cells;
		}
	}

	return move;
}

export function marksOf(puzzle: Puzzle, {moves, played}: PuzzleRecord = emptyRecord): Marks {
	const given = puzzle.grid.join('');
	const symbols = [...given].map((symbol) => (isShip(symbol) ? '#' : symbol));
	for (const move of moves.slice(0, played)) {
		apply(symbols, move, given);
	}

	return symbols.join('');
}

/** Given cells, and cells off the board, are passed over. If nothing changes, the same record comes back. */
export function play(puzzle: Puzzle, record: PuzzleRecord, move: Move): PuzzleRecord {
	const before = marksOf(puzzle, record);
	const after = [...before];
	apply(after, move, puzzle.grid.join(''));
	if (after.join('') === before) {
		return record;
	}

	const moves = [...record.moves.slice(0, record.played), moveBetween(before, after)];
	if (moves.length > mostMoves) {
		moves.splice(0, 2, moveBetween(marksOf(puzzle), marksOf(puzzle, {moves, played: 2})));
	}

	return {...record, moves, played: moves.length};
}

/** Plays a move as part of the last one, so that a whole drag is undone at once. */
export function extendLastMove(puzzle: Puzzle, record: PuzzleRecord, move: Move): PuzzleRecord {
	const extended = play(puzzle, record, move);
	const start = undo(record);
	return extended === record
		? record
		: play(puzzle, start, moveBetween(marksOf(puzzle, start), marksOf(puzzle, extended)));
}

/** The mark that gives a cell this symbol. */
export function markOf(symbol: string | undefined): Mark {
	if (isShip(symbol)) {
		return 'ship';
	}

	return symbol === '~' ? 'water' : 'clear';
}

const markAfter: Readonly<Record<Mark, Mark>> = {clear: 'water', water: 'ship', ship: 'clear'};

/** What one key makes of a cell: water, then ship, then clear again. */
export function nextMark(marks: Marks, cell: Cell): Mark {
	return markAfter[markOf(marks[cell])];
}

export function undo(record: PuzzleRecord): PuzzleRecord {
	return record.played === 0 ? record : {...record, played: record.played - 1};
}

export function redo(record: PuzzleRecord): PuzzleRecord {
	return record.played === record.moves.length ? record : {...record, played: record.played + 1};
}

export function setBookmark(puzzle: Puzzle, record: PuzzleRecord): PuzzleRecord {
	return {...record, bookmark: marksOf(puzzle, record)};
}

/** Returning is itself a move, so it can be undone. With no bookmark, it returns to the start. */
export function returnToBookmark(puzzle: Puzzle, record: PuzzleRecord): PuzzleRecord {
	return play(puzzle, record, moveBetween(marksOf(puzzle, record), record.bookmark ?? marksOf(puzzle)));
}
