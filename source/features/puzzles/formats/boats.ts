import {quote, type Refusal, refuse} from '../../../engine/refusal.ts';
import {type Puzzle, range, sum, toGrid} from '../rules/puzzle.ts';
import {assemble, checkSize, mostReadShips, type ReadPuzzle, tooManyShips} from './limits.ts';

const symbols: Readonly<Record<string, string>> = {
	W: '~',
	T: '^',
	B: 'v',
	L: '<',
	R: '>',
	C: '+',
	S: 'o',
	V: '#',
};

export function isBoatsId(text: string): boolean {
	return /^\d+x\d+f\d/.test(text);
}

/** Reads a game id of Boats, such as `4x4f2,2,1:2,1,0,1,3,0,0,1,L`. */
export function readBoatsId(text: string): ReadPuzzle | Refusal {
	const [, width, height, longest, ships = '', data] =
		/^(\d+)x(\d+)f(\d+)[A-Za-z]*((?:,\d+)*):(.*)$/.exec(text) ?? [];
	if (data === undefined) {
		return refuse(`${quote(text)} is not a whole game id of Boats, which has a colon and then the counts`);
	}

	const size = {rows: Number(height), columns: Number(width)};
	const wrongSize = checkSize(size);
	if (wrongSize || Number(longest) > mostReadShips) {
		return wrongSize ?? tooManyShips;
	}

	const amounts = ships
		? ships.slice(1).split(',').map(Number)
		: range(Number(longest)).map((shorter) => Number(longest) - shorter);
	if (sum(amounts) > mostReadShips) {
		return tooManyShips;
	}

	const parts = data.split(',');
	const letters = /^[A-Za-z]*$/.test(parts.at(-1) ?? '') ? (parts.pop() as string) : '';
	const wrong = parts.find((part) => !/^(\d{1,3}|-)$/.test(part)) ?? /[^a-zWTBLRCSV]/.exec(letters)?.[0];
	if (wrong !== undefined) {
		return refuse(`${quote(wrong)} in the game id is neither a count nor a cell`);
	}

	if (parts.length !== size.rows + size.columns) {
		return refuse(`The game id has ${parts.length} counts, but its board needs ${size.rows + size.columns}`);
	}

	const area = size.rows * size.columns;
	const cells = letters
		.slice(0, area + 1)
		.replace(/./g, (letter) => symbols[letter] ?? '.'.repeat(Number.parseInt(letter, 36) - 9));
	if (cells.length > area) {
		return refuse('The game id has more cells than its board');
	}

	const counts = parts.map((part) => (part === '-' ? null : Number(part)));
	return assemble(
		counts.slice(size.columns),
		counts.slice(0, size.columns),
		amounts.flatMap((amount, index) => new Array<number>(amount).fill(index + 1)),
		toGrid(size, [...cells.padEnd(area, '.')]),
	);
}

export function printBoatsId({rows, columns, fleet, grid}: Puzzle): string {
	const amounts = range(Math.max(...fleet)).map(
		(index) => fleet.filter((length) => length === index + 1).length,
	);
	const counts = [...columns, ...rows].map((count) => count ?? '-');
	const cells = [...grid.join('')]
		.map((symbol) => Object.keys(symbols).find((letter) => symbols[letter] === symbol) ?? ' ')
		.join('')
		.trimEnd()
		.replace(/ {1,26}/g, (skipped) => (9 + skipped.length).toString(36));
	return `${columns.length}x${rows.length}f${amounts.length},${amounts.join()}:${counts.join()},${cells}`;
}
