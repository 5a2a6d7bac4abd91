import {isOnBoard, type Location} from '../../engine/location.ts';
import {parseLocation, parseRow, printRow} from '../../engine/notation.ts';
import {isRefusal, type Refusal} from '../../engine/refusal.ts';
import type {BoardSize} from '../../engine/rules.ts';
import {clamp, type Key, stepOf} from '../keyboard.ts';

/** The cursor, and a cell that is being typed. */
export type Aim = {
	readonly cursor: Location;
	readonly typed: string;
	/** Where the cursor was when the typing began, and goes back to if the cell is off the board. */
	readonly origin: Location;
	readonly error?: Refusal;
	/** One space has followed the row letter, as in `B 5`, where it must not fire. */
	readonly isSpaced?: boolean;
	/** The cursor was put here by a click, so another click fires. */
	readonly isClicked?: boolean;
};

const longestTyped = 5;

export function aimAt(cursor: Location): Aim {
	return {cursor, typed: '', origin: cursor};
}

function follow(board: BoardSize, origin: Location, typed: string): Aim {
	if (!/\d/.test(typed)) {
		// A letter past the last row means nothing until a number follows it.
		const cell = {...origin, row: parseRow(typed)};
		return {cursor: typed !== '' && isOnBoard(board, cell) ? cell : origin, typed, origin};
	}

	const cell = parseLocation(board, /[a-z]/i.test(typed) ? typed : printRow(origin.row) + typed);
	return isRefusal(cell) ? {cursor: origin, typed, origin, error: cell} : {cursor: cell, typed, origin};
}

/** The aim after a key, which is the same aim if the key is not for aiming. */
export function aimWithKey(board: BoardSize, aim: Aim, key: Key): Aim {
	const {cursor, typed, origin} = aim;
	const step = stepOf(key);
	if (step) {
		return aimAt({
			row: clamp(cursor.row + step.rows, 0, board.rows - 1),
			column: clamp(cursor.column + step.columns, 0, board.columns - 1),
		});
	}

	if (key === 'backspace') {
		return follow(board, origin, typed.slice(0, -1));
	}

	if (!/^[a-z\d]$/i.test(key)) {
		return aim;
	}

	const continues = /^([a-z]\d+|\d+[a-z]?)$/i.test(typed + key) && typed !== '';
	return continues ? follow(board, origin, (typed + key).slice(0, longestTyped)) : follow(board, cursor, key);
}
