import {isRefusal, type Refusal, refuse} from '../../../engine/refusal.ts';
import type {Count, Level, Puzzle} from '../rules/puzzle.ts';
import {rowLetter} from '../rules/words.ts';
import {assemble, checkSize, type ReadPuzzle} from './limits.ts';
import {alphabetOf, readCells} from './symbols.ts';

function isWhole(value: unknown): value is number {
	return Number.isSafeInteger(value) && (value as number) >= 0;
}

function isCounts(value: unknown): value is Count[] {
	return Array.isArray(value) && value.every((count) => count === null || isWhole(count));
}

function readGrid(grid: unknown): {rows: string[]; doubt?: string} | Refusal {
	if (!Array.isArray(grid) || !grid.every((row) => typeof row === 'string')) {
		return refuse('"grid" must be a list with a text for each row');
	}

	const alphabet = alphabetOf(grid.join(''));
	const rows = grid.map((row, index) => {
		const read = readCells(row, alphabet);
		return 'fault' in read ? refuse(`In row ${rowLetter(index % 26)}, ${read.fault}`) : read.cells;
	});
	return rows.find(isRefusal) ?? {rows: rows as string[], doubt: alphabet.doubt};
}

/** Reads one parsed JSON object. It also checks a puzzle that comes from a file or a client. */
export function readPuzzleObject(value: unknown): ReadPuzzle | Refusal {
	const {rows, columns, fleet, grid} = (value ?? {}) as Record<string, unknown>;
	if (!isCounts(rows) || !isCounts(columns)) {
		return refuse(
			`"${isCounts(rows) ? 'columns' : 'rows'}" must be a list of whole numbers, with null for a hidden count`,
		);
	}

	if (fleet !== undefined && !(Array.isArray(fleet) && fleet.every(isWhole))) {
		return refuse('"fleet" must be a list with the length of each ship');
	}

	const read =
		checkSize({rows: rows.length, columns: columns.length}) ??
		readGrid(grid === undefined ? rows.map(() => '.'.repeat(columns.length)) : grid);
	return isRefusal(read) ? read : assemble(rows, columns, fleet, read.rows, read.doubt);
}

export function isJson(text: string): boolean {
	return /^\s*(\{|\[\s*[{\]])/.test(text);
}

/** The values in one object, an array, or one of those on each line. */
export function parseJson(text: string): unknown[] | Refusal {
	try {
		return [JSON.parse(text)].flat();
	} catch {
		const values: unknown[] = [];
		for (const [index, line] of text.split('\n').entries()) {
			try {
				values.push(line.trim() === '' ? [] : JSON.parse(line));
			} catch {
				const where =
					values.flat().length > 0 ? `Line ${index + 1} is` : 'The input begins like JSON, but is';
				return refuse(`${where} not valid JSON; look for a missing quote, comma or bracket`);
			}
		}

		return values.flat();
	}
}

/** An array with one item on each line, which is short enough to read and still easy to search. */
export function printJsonArray(items: readonly unknown[]): string {
	return `[\n${items.map((item) => JSON.stringify(item)).join(',\n')}\n]\n`;
}

/** The output of `puzzle make --json`. */
export function printPuzzlesJson(
	made: readonly {readonly puzzle: Puzzle; readonly level: Level | null}[],
): string {
	return printJsonArray(
		made.map(({puzzle: {rows, columns, fleet, grid}, level}) => ({rows, columns, fleet, grid, level})),
	);
}
