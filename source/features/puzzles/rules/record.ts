import {type Cell, isShip, type Puzzle} from './puzzle.ts';

/** A symbol for each cell in reading order, given cells included: `.` unknown, `~` water or `#` ship. */
export type Marks = string;

export type Mark = 'ship' | 'water' | 'clear';

/** The cells that one press, drag or hint sets. It is undone as a whole. */
export type Move = {readonly [mark in Mark]?: readonly Cell[]};

/**
 * Moves as one text, such as `4#5~ 12.`: a word for each, of the cells that it sets and their symbols. A text is
 * copied and saved so quickly that a move costs the same however many came before.
 */
type History = string;

/** All that a player has done in a puzzle. */
export type PuzzleRecord = {
	readonly marks: Marks;
	/** What takes back each move that stands, the latest last. */
	readonly undos: History;
	/** What makes each undone move again, the next last. */
	readonly redos: History;
	/** The marks to return to. */
	readonly bookmark?: Marks;
};

/** In characters: at least 12,000 moves of one cell. Older moves cannot be undone, so that a file cannot grow for ever. */
const longestHistory = 60_000;

const markSymbols = [
	['ship', '#'],
	['water', '~'],
	['clear', '.'],
] as const;

export function givenMarks(puzzle: Puzzle): Marks {
	return puzzle.grid.join('').replace(/[^.~]/g, '#');
}

export function newRecord(puzzle: Puzzle): PuzzleRecord {
	return {marks: givenMarks(puzzle), undos: '', redos: ''};
}

/** Given cells, and cells off the board, are passed over. */
function marksAfter(puzzle: Puzzle, marks: Marks, move: Move): Marks {
	const given = puzzle.grid.join('');
	const symbols = [...marks];
	for (const [mark, symbol] of markSymbols) {
		for (const cell of move[mark] ?? []) {
			if (given[cell] === '.') {
				symbols[cell] = symbol;
			}
		}
	}

	return symbols.join('');
}

/** Adds the move that leads from one set of marks to another. */
function push(history: History, from: Marks, to: Marks): History {
	const move = [...to].map((symbol, cell) => (symbol === from[cell] ? '' : `${cell}${symbol}`)).join('');
	return history === '' ? move : `${history} ${move}`;
}

/** Makes a history's last move, and gives the rest of it. */
function pop(history: History, marks: Marks): {readonly rest: History; readonly marks: Marks} {
	const start = history.lastIndexOf(' ') + 1;
	const moved = new Map(
		[...history.slice(start).matchAll(/(\d+)(\D)/g)].map(([, cell, symbol]) => [Number(cell), symbol]),
	);
	return {
		rest: history.slice(0, Math.max(0, start - 1)),
		marks: [...marks].map((symbol, cell) => moved.get(cell) ?? symbol).join(''),
	};
}

/** If nothing changes, the same record comes back. */
function moveTo(record: PuzzleRecord, marks: Marks): PuzzleRecord {
	if (marks === record.marks) {
		return record;
	}

	const undos = push(record.undos, marks, record.marks);
	const excess = undos.length - longestHistory;
	return {
		...record,
		marks,
		undos: excess > 0 ? undos.slice(undos.indexOf(' ', excess) + 1) : undos,
		redos: '',
	};
}

export function play(puzzle: Puzzle, record: PuzzleRecord, move: Move): PuzzleRecord {
	return moveTo(record, marksAfter(puzzle, record.marks, move));
}

/** Plays a move as part of the last one, so that a whole drag is undone at once. */
export function extendLastMove(puzzle: Puzzle, record: PuzzleRecord, move: Move): PuzzleRecord {
	const marks = marksAfter(puzzle, record.marks, move);
	return marks === record.marks ? record : moveTo(undo(record), marks);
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
	if (record.undos === '') {
		return record;
	}

	const {rest, marks} = pop(record.undos, record.marks);
	return {...record, marks, undos: rest, redos: push(record.redos, marks, record.marks)};
}

export function redo(record: PuzzleRecord): PuzzleRecord {
	if (record.redos === '') {
		return record;
	}

	const {rest, marks} = pop(record.redos, record.marks);
	return {...record, marks, undos: push(record.undos, marks, record.marks), redos: rest};
}

export function setBookmark(record: PuzzleRecord): PuzzleRecord {
	return {...record, bookmark: record.marks};
}

/** Returning is itself a move, so it can be undone. With no bookmark, it returns to the start. */
export function returnToBookmark(puzzle: Puzzle, record: PuzzleRecord): PuzzleRecord {
	return moveTo(record, record.bookmark ?? givenMarks(puzzle));
}

/** The record of a list of moves, of which the first `played` stand and the rest were undone. */
export function replay(puzzle: Puzzle, moves: readonly Move[], played: number): PuzzleRecord {
	let marks = givenMarks(puzzle);
	let undos = '';
	for (const move of moves) {
		const next = marksAfter(puzzle, marks, move);
		undos = push(undos, next, marks);
		marks = next;
	}

	return moves.slice(played).reduce(undo, {marks, undos, redos: ''});
}
