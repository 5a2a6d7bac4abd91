import type {BoardSize} from '../../engine/rules/rules.ts';
import type {Size} from '../../terminal/terminal.ts';
import {largestScale, type Scale, scales, sizeOf, smallestScale} from '../art/geometry.ts';
import {useShell, useSize, useWatch} from '../context.ts';
import {clamp} from '../keys/key.ts';

const narrowestSide = 30;
/** Wide enough for the longest result. */
const widestSide = 48;
/** The header, the board's title and the keys. */
export const frameRows = 3;
/** With nothing beside a board: the fleet, the counters, a result or two and a message. */
const leastRowsBelow = 5;
/** A tall window, such as a phone's, adds the log. */
const mostRowsBelow = 16;

export type BoardLayout = {
	readonly page: Size;
	readonly scale: Scale;
	/** The board with its labels. */
	readonly board: Size;
	/** The column beside the board and its title; of no width where there is no room for one. */
	readonly side: Size;
	/** The rows left under the board. */
	readonly below: number;
	/** The board's title, and its rows down to the last mark. */
	readonly keptRows: number;
};

function roomIn(window: Size): Size {
	return {
		columns: window.columns - (window.columns > 80 || window.columns < 79 ? 2 : 1),
		rows: window.rows - frameRows,
	};
}

function layOut(
	window: Size,
	board: BoardSize,
	scale: Scale,
	wantedSide: number,
	rowsBelow: number,
): BoardLayout {
	const room = roomIn(window);
	const size = sizeOf(board, scale);
	const side = Math.min(wantedSide, room.columns - size.columns - 1);
	const hasSide = side >= narrowestSide;
	const wantedBelow = hasSide ? rowsBelow + 1 : Math.max(rowsBelow, mostRowsBelow);
	const rows = clamp(Math.max(24, size.rows + wantedBelow + frameRows), 0, window.rows);
	const columns = hasSide ? Math.max(size.columns + 1 + side, Math.min(room.columns, 78)) : room.columns;
	return {
		scale,
		board: size,
		page: {columns, rows},
		side: hasSide ? {columns: columns - size.columns - 1, rows: rows - 2 - rowsBelow} : {columns: 0, rows: 0},
		below: rows - frameRows - size.rows,
		keptRows: size.rows + (scale.height === 1 ? 1 : 0),
	};
}

/** One board, as large as leaves room for a column beside it and some rows under it, or else for a few rows alone. */
function layOutBoard(window: Size, board: BoardSize, rowsBelow = 0): BoardLayout {
	const {columns, rows} = roomIn(window);
	const beside = largestScale(board, {columns: columns - narrowestSide - 1, rows: rows - rowsBelow});
	const alone = largestScale(board, {columns, rows: rows - leastRowsBelow});
	// The smallest scale is hard to read, and not worth a column beside it.
	const scale = (beside === smallestScale ? undefined : beside) ?? alone ?? beside ?? smallestScale;
	return layOut(window, board, scale, widestSide, rowsBelow);
}

export type DuelLayout = BoardLayout & {
	/** The scale of the second board, at the top of the side; none where only one board fits. */
	readonly second: Scale | undefined;
	/** Whether the fleets and the log go under the first board, there being more room there than under the second. */
	readonly hasLogBelow: boolean;
};

/** The fleets, the counters and the last two results. */
const leastLogRows = 6;

/** The enemy's waters as large as they can be, with the player's own beside them and no larger. */
export function layOutDuel(window: Size, board: BoardSize): DuelLayout {
	const room = roomIn(window);
	for (const [index, scale] of scales.entries()) {
		const first = sizeOf(board, scale);
		const second = scales.slice(index, index + 3).find((smaller) => {
			const {columns, rows} = sizeOf(board, smaller);
			const fits =
				first.columns + 1 + Math.max(narrowestSide, columns) <= room.columns && first.rows <= room.rows;
			const isTooSmall = smaller === smallestScale && scale.height > 1;
			return (
				fits && !isTooSmall && room.rows - rows >= (smaller.height > 1 ? leastLogRows + 4 : leastLogRows - 1)
			);
		});
		if (second) {
			const layout = layOut(
				window,
				board,
				scale,
				Math.max(widestSide, sizeOf(board, second).columns),
				second === scale ? leastLogRows + 4 : 0,
			);
			const side = {...layout.side, rows: layout.page.rows - 2};
			return {
				...layout,
				side,
				second,
				hasLogBelow: layout.below >= side.rows - sizeOf(board, second).rows - 2,
			};
		}
	}

	const scale =
		largestScale(board, {columns: room.columns, rows: room.rows - leastRowsBelow}) ?? smallestScale;
	return {...layOut(window, board, scale, 0, leastRowsBelow), second: undefined, hasLogBelow: true};
}

/** Lays a board out in the window, and makes it smaller while messages would otherwise cover some of its rows. */
export function useLayout<Layout extends BoardLayout>(layOut: (window: Size) => Layout): Layout {
	const window = useSize();
	const messageRows = useWatch(useShell().messageRows);
	const usual = layOut(window);
	// The extra row is the key line, which is always shown.
	if (usual.keptRows + messageRows + 1 <= usual.page.rows) {
		return usual;
	}

	const smaller = layOut({...window, rows: window.rows - messageRows});
	// The two smallest scales have the same height, so a smaller window does not always give a shorter board.
	const best = smaller.keptRows < usual.keptRows ? smaller : usual;
	return {...best, page: {...best.page, rows: Math.min(window.rows, best.page.rows + messageRows)}};
}

export function useBoardLayout(board: BoardSize, rowsBelow = 0): BoardLayout {
	return useLayout((window) => layOutBoard(window, board, rowsBelow));
}
