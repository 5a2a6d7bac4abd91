import {isOnBoard, type Location} from '../../engine/location.ts';
import {parseLocation, parseRow, printRow} from '../../engine/notation/notation.ts';
import {isRefusal, quote, type Refusal, refuse} from '../../engine/refusal.ts';
import type {BoardSize} from '../../engine/rules/rules.ts';
import {clamp, type Key, stepOf} from '../keys/key.ts';

/** The cursor, and a cell that is being typed. */
export type Aim = {
	readonly cursor: Location;
	readonly typed: string;
	/** Where the cursor was when the typing began, and goes back to if the cell is off the board. */
	readonly origin: Location;
	/** Why what has been typed is no cell. */
	readonly error?: Refusal;
	/** Set when a key was not understood, so that Enter fires nothing until a whole cell, an arrow or a click. */
	readonly doubt?: Refusal;
	/** What has followed half of a cell, as in `B 5` or `5,b`. */
	readonly gap?: string;
	/** The cursor was put here by a click, so another click fires. */
	readonly isClicked?: boolean;
};

const longestTyped = 5;

export function aimAt(cursor: Location): Aim {
	return {cursor, typed: '', origin: cursor};
}

export function middleOf({rows, columns}: BoardSize): Location {
	return {row: Math.floor((rows - 1) / 2), column: Math.floor((columns - 1) / 2)};
}

function notUnderstood(key: Key): Refusal {
	const shown = key === '"' ? `'"'` : quote(key);
	return refuse(`${key === '\ufffd' ? 'A key' : shown} was not understood; type the cell again, such as B5`);
}

export function isHalfTyped({typed}: Aim): boolean {
	return /^([a-z]|\d+)$/.test(typed);
}

/** Why the cursor may not be where the player means. */
export function problemOf({error, doubt, gap}: Aim): Refusal | undefined {
	// On some layouts a mark of punctuation is a digit without its Shift.
	return doubt ?? error ?? (gap && gap !== ' ' ? notUnderstood(gap) : undefined);
}

function follow(board: BoardSize, {origin, doubt}: Aim, typed: string): Aim {
	if (!/\d/.test(typed)) {
		const cell = {...origin, row: parseRow(typed)};
		return typed === '' || isOnBoard(board, cell)
			? {cursor: typed === '' ? origin : cell, typed, origin, doubt}
			: {cursor: origin, typed, origin, doubt: doubt ?? notUnderstood(typed)};
	}

	const isWhole = /[a-z]/.test(typed);
	const cell = parseLocation(board, isWhole ? typed : printRow(origin.row) + typed);
	return isRefusal(cell)
		? {cursor: origin, typed, origin, error: cell, doubt: isWhole ? cell : doubt}
		: {cursor: cell, typed, origin, doubt: isWhole ? undefined : doubt};
}

/** The aim after a key. `previous` is the key before it, which a command may have taken. */
export function aimWithKey(board: BoardSize, aim: Aim, key: Key, previous: Key | undefined): Aim {
	const {cursor, typed} = aim;
	const step = stepOf(key);
	if (step) {
		return aimAt({
			row: clamp(cursor.row + step.rows, 0, board.rows - 1),
			column: clamp(cursor.column + step.columns, 0, board.columns - 1),
		});
	}

	if (key === 'backspace') {
		return aim.gap ? {...aim, gap: undefined} : follow(board, aim, typed.slice(0, -1));
	}

	if (/^[ ,.:-]$/.test(key) && isHalfTyped(aim)) {
		return {...aim, gap: aim.gap && aim.gap !== ' ' ? aim.gap : key};
	}

	if (!/^[a-z\d]$/.test(key)) {
		return {...aimAt(cursor), doubt: aim.doubt ?? notUnderstood(key)};
	}

	return typeCharacter(board, aim, key, previous);
}

/** The aim after a letter or a digit, which carries on the cell that is being typed or begins another. */
function typeCharacter(board: BoardSize, aim: Aim, key: Key, previous: Key | undefined): Aim {
	const {cursor, typed} = aim;
	// A number straight after a command's letter, as in `s5`, was more likely a slip for some row.
	if (/\d/.test(key) && previous !== undefined && /^[a-z]$/.test(previous) && !typed.endsWith(previous)) {
		return follow(board, {...aim, origin: cursor}, previous + key);
	}

	const continues =
		typed !== '' && /^([a-z]\d+|\d+[a-z]?)$/.test(typed + key) && !(aim.gap && /^\d+$/.test(typed + key));
	return continues
		? follow(board, aim, (typed + key).slice(0, longestTyped))
		: follow(board, {...aim, origin: cursor}, key);
}
