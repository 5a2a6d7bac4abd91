import type {Terminal} from '@xterm/xterm';

/** The window that the game is made for, and the smallest that it can use. */
const usual = {columns: 80, rows: 24};
const smallest = {columns: 40, rows: 20};
/** In pixels. */
const fontSizes = {largest: 22, readable: 12, least: 6};

/** The size of one character, in pixels. */
export function cellSize(terminal: Terminal): {width: number; height: number} {
	const {width = 0, height = 0} =
		terminal.element?.querySelector('.xterm-screen')?.getBoundingClientRect() ?? {};
	return {width: width / terminal.cols, height: height / terminal.rows};
}

/** Fills a box with the largest letters at which the usual window fits, or on a phone the smallest window. */
export function fitToBox(terminal: Terminal, box: HTMLElement): void {
	const roomAt = (fontSize: number): typeof usual => {
		terminal.options.fontSize = fontSize;
		const {width, height} = cellSize(terminal);
		return {columns: Math.floor(box.clientWidth / width), rows: Math.floor(box.clientHeight / height)};
	};

	const holds = (room: typeof usual, wanted: typeof usual): boolean =>
		room.columns >= wanted.columns && room.rows >= wanted.rows;
	const wanted = holds(roomAt(fontSizes.readable), usual) ? usual : smallest;
	let fontSize = fontSizes.largest;
	while (!holds(roomAt(fontSize), wanted) && fontSize > fontSizes.least) {
		fontSize--;
	}

	const {columns, rows} = roomAt(fontSize);
	if (Number.isFinite(columns + rows)) {
		terminal.resize(Math.max(columns, smallest.columns), Math.max(rows, smallest.rows));
	}
}
