/** Counted from zero: B5 is row 1, column 4. */
export type Location = {readonly row: number; readonly column: number};

export type BoardSize = {readonly rows: number; readonly columns: number};

/** A board with its islands, which are cells where no ship lies and nobody fires. */
export type Sea = BoardSize & {readonly islands?: readonly Location[]};

export function sameLocation(a: Location, b: Location): boolean {
	return a.row === b.row && a.column === b.column;
}

export function includesLocation(locations: readonly Location[], location: Location): boolean {
	return locations.some((other) => sameLocation(other, location));
}

export function isIsland({islands}: Sea, cell: Location): boolean {
	return islands !== undefined && includesLocation(islands, cell);
}

export function isOnBoard(board: BoardSize, {row, column}: Location): boolean {
	const isCell = Number.isInteger(row) && Number.isInteger(column);
	return isCell && row >= 0 && row < board.rows && column >= 0 && column < board.columns;
}

/** A cell's place in reading order. */
export function cellIndex(board: BoardSize, {row, column}: Location): number {
	return row * board.columns + column;
}

export function locationAt(board: BoardSize, index: number): Location {
	return {row: Math.floor(index / board.columns), column: index % board.columns};
}

/**
 * Cells in no order, each by its `cellIndex`. Where the order matters, as in a salvo, they are a list of
 * locations.
 */
export type CellSet = ReadonlySet<number>;

export function cellSetOf(board: BoardSize, locations: readonly Location[]): CellSet {
	return new Set(locations.map((location) => cellIndex(board, location)));
}

export function allLocations(board: BoardSize): Location[] {
	return Array.from({length: board.rows * board.columns}, (_, index) => locationAt(board, index));
}

/** Whether two cells are one, or meet at a side or a corner. */
export function touches(a: Location, b: Location): boolean {
	return Math.abs(a.row - b.row) <= 1 && Math.abs(a.column - b.column) <= 1;
}
