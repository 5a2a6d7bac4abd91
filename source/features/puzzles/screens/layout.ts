import type {BoardSize} from '../../../engine/rules/rules.ts';
import type {Size} from '../../../terminal/terminal.ts';
import {type Scale, scales, sizeOf, smallestScale} from '../../../ui/art/geometry.ts';
import {pageFor} from '../../../ui/components/screen.tsx';
import type {Puzzle} from '../rules/puzzle.ts';

/** A count of two digits, and the sign that it is met or broken. */
export const countColumns = 3;
/** The header and the keys. */
const frameRows = 2;
const [narrowestSide, widestSide] = [26, 44];
export const panelGap = 2;
const leastRowsBelow = 5;

export type PuzzleLayout = {
	readonly page: Size;
	readonly scale: Scale;
	/** The board with its labels and its counts. */
	readonly board: Size;
	/** The room for the fleet, the clock and the hints. */
	readonly panel: Size;
	readonly isPanelBeside: boolean;
};

/** At the smallest scale, counts of two digits would run together, so they are written downwards. */
export function countRows({columns}: Puzzle, scale: Scale): number {
	return scale === smallestScale && columns.some((count) => (count ?? 0) > 9) ? 2 : 1;
}

/** The board as large as leaves room for the panel beside it, or else under it. */
export function layOutPuzzle(window: Size, puzzle: Puzzle, size: BoardSize): PuzzleLayout {
	const room = {columns: window.columns - 2, rows: window.rows - frameRows};
	const boardAt = (scale: Scale): Size => {
		const {columns, rows} = sizeOf(size, scale);
		return {columns: columns + countColumns, rows: rows + countRows(puzzle, scale)};
	};

	const fits = (scale: Scale, beside: number, below: number): boolean =>
		boardAt(scale).columns + beside <= room.columns && boardAt(scale).rows + below <= room.rows;
	const isBesideAt = (scale: Scale): boolean => fits(scale, narrowestSide + panelGap, 0);
	const scale =
		scales.find((each) => each !== smallestScale && (isBesideAt(each) || fits(each, 0, leastRowsBelow))) ??
		smallestScale;
	const board = boardAt(scale);
	const isPanelBeside = isBesideAt(scale);
	const page = pageFor(window, {
		columns: board.columns + (isPanelBeside ? widestSide + panelGap : 0),
		rows: board.rows + frameRows + (isPanelBeside ? 1 : 2 * leastRowsBelow),
	});
	const panel = isPanelBeside
		? {columns: Math.min(widestSide, page.columns - board.columns - panelGap), rows: page.rows - frameRows}
		: {columns: page.columns, rows: page.rows - frameRows - board.rows};
	return {page, scale, board, panel, isPanelBeside};
}
