import type {BoardSize} from '../../engine/rules.ts';
import type {Size} from '../../terminal/terminal.ts';
import {pageFor} from '../components/screen.tsx';
import {largestScale, panelSize, type Scale, smallestScale} from './geometry.ts';

const narrowestSide = 39;
const usualSide = 41;
/** Side panels are this tall, even beside a small board. */
const sideRows = 13;
/** The header, a blank row, the status line and the keys. */
const frameRows = 4;
const mostRowsBelow = 9;

export type BoardLayout = {
	readonly page: Size;
	readonly scale: Scale;
	/** The width of the panels beside the board; 0 where there is no room for them. */
	readonly side: number;
	/** The rows left under the board. */
	readonly below: number;
};

/** One board, as large as leaves room for panels beside it and some rows under it. */
export function layOutBoard(window: Size, board: BoardSize, leastRowsBelow: number): BoardLayout {
	const isWide = window.columns - 2 >= panelSize(board, smallestScale).columns + 1 + narrowestSide;
	const scale = largestScale(board, {
		columns: window.columns - 2 - (isWide ? narrowestSide + 1 : 0),
		rows: window.rows - frameRows - leastRowsBelow - (isWide ? 0 : 2),
	});
	const panel = panelSize(board, scale);
	const top = isWide ? Math.max(panel.rows, sideRows) : panel.rows;
	const page = pageFor(window, {
		columns: panel.columns + 1 + usualSide,
		rows: scale.height === 1 ? 0 : top + frameRows + mostRowsBelow,
	});
	return {
		page,
		scale,
		side: isWide ? page.columns - panel.columns - 1 : 0,
		below: page.rows - top - frameRows + (page.rows < 24 ? 1 : 0),
	};
}

/** Wide enough for the longest result. */
const logPanelWidth = 49;

/** The solo screen. Beside a board that has grown tall, the results move from under it to its side. */
export function layOutSolo(window: Size, board: BoardSize): BoardLayout & {readonly logRows: number} {
	const scale = largestScale(board, {
		columns: window.columns - 3 - logPanelWidth,
		rows: window.rows - frameRows - 2,
	});
	const panel = panelSize(board, scale);
	const logRows = panel.rows - sideRows - 2;
	if (logRows < 4) {
		return {...layOutBoard(window, board, 4), logRows: 0};
	}

	const page = pageFor(window, {
		columns: panel.columns + 1 + logPanelWidth,
		rows: panel.rows + frameRows + 2,
	});
	return {page, scale, side: logPanelWidth, below: page.rows - panel.rows - frameRows, logRows};
}

export type DuelLayout = Omit<BoardLayout, 'side'> & {
	/** The width of each board's half. */
	readonly column: number;
	/** There is room for one board only. */
	readonly isNarrow: boolean;
};

/** A fleet line and the counters need this much, however small the board. */
const narrowestHalf = 36;

/** Two boards side by side, each with its fleet, counters and results beneath. */
export function layOutDuel(window: Size, board: BoardSize, results: number): DuelLayout {
	const room = window.columns - 2;
	const isNarrow = room < 2 * Math.max(narrowestHalf, panelSize(board, smallestScale).columns) + 1;
	const scale = largestScale(board, {
		columns: isNarrow ? room : Math.floor((room - 1) / 2),
		rows: window.rows - frameRows - 3 - results,
	});
	const panel = panelSize(board, scale);
	const page = pageFor(window, {columns: 2 * panel.columns + 2, rows: panel.rows + frameRows + 7});
	const column = isNarrow ? page.columns : Math.floor((page.columns - 1) / 2);
	return {page, scale, column, isNarrow, below: page.rows - panel.rows - frameRows + 1};
}
