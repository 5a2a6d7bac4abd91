// A grid may number its columns from 0. Cells are then read and named in its own numbers.
import type {Location} from '../location.ts';
import {isRefusal, type Refusal, refuse} from '../refusal.ts';
import type {BoardSize, Rules} from '../rules/rules.ts';
import {parseLocation, printRow, tidy} from './notation.ts';

export type Numbering = {
	/** The number of the first column, which is 1 unless it is given. */
	readonly firstColumn?: number;
};
export type NumberedRules = Rules & Numbering;

export function printCell({firstColumn = 1}: Numbering, {row, column}: Location): string {
	return `${printRow(row)}${column + firstColumn}`;
}

export function parseCell(board: BoardSize & Numbering, text: string): Location | Refusal {
	if (board.firstColumn !== 0) {
		return parseLocation(board, text);
	}

	const cell = tidy(text).toUpperCase();
	const location = parseLocation(
		board,
		cell.replace(/\d+/, (column) => String(Number(column) + 1)),
	);
	return isRefusal(location)
		? refuse(`${cell} is off the grid (rows A-${printRow(board.rows - 1)}, columns 0-${board.columns - 1})`)
		: location;
}
