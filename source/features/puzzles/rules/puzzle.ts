/** How many ship cells a row or column holds, or `null` where the puzzle does not say. */
export type Count = number | null;

/**
 * A text for each row, with a symbol for each cell: `.` unknown, `~` water, `o` a ship of one cell,
 * `<` `>` `^` `v` the ends of a ship, `+` a middle, and `#` some part of a ship.
 */
export type Grid = readonly string[];

/** A fleet is hidden so that no two ships touch, even at a corner. This is also the JSON format. */
export type Puzzle = {
	readonly rows: readonly Count[];
	readonly columns: readonly Count[];
	/** The length of each ship, longest first. */
	readonly fleet: readonly number[];
	/** The cells that are given. */
	readonly grid: Grid;
};

export type Size = {readonly rows: number; readonly columns: number};

/** A cell's place in reading order, counted from zero. */
export type Cell = number;

/** A row or a column, counted from zero. */
export type Line = {readonly kind: 'row' | 'column'; readonly index: number};

export const levels = ['easy', 'medium', 'hard', 'expert'] as const;
export type Level = (typeof levels)[number];

export function sizeOf({rows, columns}: Puzzle): Size {
	return {rows: rows.length, columns: columns.length};
}

export function isShip(symbol: string | undefined): boolean {
	return symbol !== undefined && symbol !== '.' && symbol !== '~';
}

export function sum(numbers: readonly Count[]): number {
	return numbers.reduce<number>((total, number) => total + (number ?? 0), 0);
}

export function range(length: number): number[] {
	// `Array.from` takes ten times as long.
	const numbers: number[] = [];
	while (numbers.length < length) {
		numbers.push(numbers.length);
	}

	return numbers;
}

export function linesOf({rows, columns}: Size): Line[] {
	return [
		...range(rows).map((index): Line => ({kind: 'row', index})),
		...range(columns).map((index): Line => ({kind: 'column', index})),
	];
}

export function cellsOfLine({rows, columns}: Size, {kind, index}: Line): Cell[] {
	return kind === 'row'
		? range(columns).map((column) => index * columns + column)
		: range(rows).map((row) => row * columns + index);
}

export function countOf(puzzle: Puzzle, {kind, index}: Line): Count {
	return (kind === 'row' ? puzzle.rows : puzzle.columns)[index] ?? null;
}

/** The cell so many rows down and columns to the right, unless that is off the board. */
export function neighbour(size: Size, cell: Cell, down: number, right: number): Cell | undefined {
	const row = Math.floor(cell / size.columns) + down;
	const column = (cell % size.columns) + right;
	const isOnBoard = row >= 0 && row < size.rows && column >= 0 && column < size.columns;
	return isOnBoard ? row * size.columns + column : undefined;
}

/** Cuts the symbols of all cells into rows. */
export function toGrid({rows, columns}: Size, symbols: readonly string[]): Grid {
	return range(rows).map((row) => symbols.slice(row * columns, (row + 1) * columns).join(''));
}

/** One ship of the longest length, two of the next, and so on down to single cells. */
export function triangularFleet(longest: number): number[] {
	return range(longest).flatMap((shorter) => new Array<number>(shorter + 1).fill(longest - shorter));
}

/** The fleet that newspapers use for a board of this size. Daily puzzles depend on it. */
export function usualFleet({rows, columns}: Size): number[] {
	const area = rows * columns;
	if (area < 36) {
		return area < 25 ? [2, 1, 1] : [3, 2, 1, 1];
	}

	if (area < 64) {
		return triangularFleet(3);
	}

	return triangularFleet(area < 144 ? 4 : 5);
}
