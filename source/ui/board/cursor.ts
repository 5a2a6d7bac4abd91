import {isOnBoard, type Location} from '../../engine/location.ts';
import {parseLocation, parseRow, printRow} from '../../engine/notation/notation.ts';
import {isRefusal, quote, type Refusal, refuse} from '../../engine/refusal.ts';
import type {BoardSize} from '../../engine/rules/rules.ts';
import {clamp, type Key, stepOf} from '../keys/key.ts';

/** Where the cursor is on a board, and the cell that is being typed. */
type Cursor = {
	readonly cell: Location;
	readonly typed: string;
	/** Where the cursor was when the typing began, and goes back to if the cell is off the board. */
	readonly origin: Location;
	/** Why what has been typed is no cell. */
	readonly error?: Refusal;
	/** Set when a key was not understood, so that Enter fires nothing until a whole cell, an arrow or a click. */
	readonly mistyped?: Refusal;
	/** What has followed half of a cell, as in `B 5` or `5,b`. */
	readonly gap?: string;
	/** The cursor was put here by a click, so another click fires. */
	readonly isClicked?: boolean;
};

const longestTyped = 5;

export function cursorAt(cell: Location): Cursor {
	return {cell, typed: '', origin: cell};
}

export function middleOf({rows, columns}: BoardSize): Location {
	return {row: Math.floor((rows - 1) / 2), column: Math.floor((columns - 1) / 2)};
}

function notUnderstood(key: Key): Refusal {
	const shown = key === '"' ? `'"'` : quote(key);
	return refuse(`${key === '\ufffd' ? 'A key' : shown} was not understood; type the cell again, such as B5`);
}

export function isHalfTyped({typed}: Cursor): boolean {
	return /^([a-z]|\d+)$/.test(typed);
}

/** Why the cursor may not be where the player means. */
export function problemOf({error, mistyped, gap}: Cursor): Refusal | undefined {
	// On some layouts a mark of punctuation is a digit without its Shift.
	return mistyped ?? error ?? (gap && gap !== ' ' ? notUnderstood(gap) : undefined);
}

/** Moves the cursor to as much of a cell as has been typed. */
function moveToTyped(board: BoardSize, {origin, mistyped}: Cursor, typed: string): Cursor {
	if (!/\d/.test(typed)) {
		const cell = {...origin, row: parseRow(typed)};
		return typed === '' || isOnBoard(board, cell)
			? {cell: typed === '' ? origin : cell, typed, origin, mistyped}
			: {cell: origin, typed, origin, mistyped: mistyped ?? notUnderstood(typed)};
	}

	const isWhole = /[a-z]/.test(typed);
	const cell = parseLocation(board, isWhole ? typed : printRow(origin.row) + typed);
	return isRefusal(cell)
		? {cell: origin, typed, origin, error: cell, mistyped: isWhole ? cell : mistyped}
		: {cell, typed, origin, mistyped: isWhole ? undefined : mistyped};
}

/** The cursor after a key. `previous` is the key before it, which a command may have taken. */
export function cursorAfterKey(
	board: BoardSize,
	cursor: Cursor,
	key: Key,
	previous: Key | undefined,
): Cursor {
	const {cell, typed} = cursor;
	const step = stepOf(key);
	if (step) {
		return cursorAt({
			row: clamp(cell.row + step.rows, 0, board.rows - 1),
			column: clamp(cell.column + step.columns, 0, board.columns - 1),
		});
	}

	if (key === 'backspace') {
		return cursor.gap ? {...cursor, gap: undefined} : moveToTyped(board, cursor, typed.slice(0, -1));
	}

	if (/^[ ,.:-]$/.test(key) && isHalfTyped(cursor)) {
		return {...cursor, gap: cursor.gap && cursor.gap !== ' ' ? cursor.gap : key};
	}

	if (!/^[a-z\d]$/.test(key)) {
		return {...cursorAt(cell), mistyped: cursor.mistyped ?? notUnderstood(key)};
	}

	return typeCharacter(board, cursor, key, previous);
}

/** The cursor after a letter or a digit, which carries on the cell that is being typed or begins another. */
function typeCharacter(board: BoardSize, cursor: Cursor, key: Key, previous: Key | undefined): Cursor {
	const {cell, typed} = cursor;
	// A number straight after a command's letter, as in `s5`, was more likely a slip for some row.
	if (/\d/.test(key) && previous !== undefined && /^[a-z]$/.test(previous) && !typed.endsWith(previous)) {
		return moveToTyped(board, {...cursor, origin: cell}, previous + key);
	}

	const continues =
		typed !== '' && /^([a-z]\d+|\d+[a-z]?)$/.test(typed + key) && !(cursor.gap && /^\d+$/.test(typed + key));
	return continues
		? moveToTyped(board, cursor, (typed + key).slice(0, longestTyped))
		: moveToTyped(board, {...cursor, origin: cell}, key);
}
