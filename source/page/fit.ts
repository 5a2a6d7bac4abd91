import type {Terminal} from '@xterm/xterm';

type Room = {readonly columns: number; readonly rows: number};

const smallest: Room = {columns: 40, rows: 20};
/** In pixels. */
const fontSizes = {largest: 22, least: 6};
/** The windows in which a board of ten by ten takes a step in size, and the smallest letters that each is worth. */
const steps = [
	{columns: 140, rows: 46, leastFontSize: 16},
	{columns: 112, rows: 34, leastFontSize: 14},
	{columns: 80, rows: 24, leastFontSize: 12},
	// On a phone: square cells, and a few rows under them.
	{columns: 45, rows: 29, leastFontSize: 11},
];

/** The size of one character, in pixels. */
export function cellSize(terminal: Terminal): {width: number; height: number} {
	const {width = 0, height = 0} =
		terminal.element?.querySelector('.xterm-screen')?.getBoundingClientRect() ?? {};
	return {width: width / terminal.cols, height: height / terminal.rows};
}

/** Fills a box with the largest board that leaves the letters readable, and then the largest letters. */
export function fitToBox(terminal: Terminal, box: HTMLElement): void {
	const roomAt = (fontSize: number): Room => {
		terminal.options.fontSize = fontSize;
		const {width, height} = cellSize(terminal);
		return {columns: Math.floor(box.clientWidth / width), rows: Math.floor(box.clientHeight / height)};
	};

	const holds = (room: Room, wanted: Room): boolean =>
		room.columns >= wanted.columns && room.rows >= wanted.rows;
	const wanted = steps.find((step) => holds(roomAt(step.leastFontSize), step)) ?? smallest;
	let fontSize = fontSizes.largest;
	while (!holds(roomAt(fontSize), wanted) && fontSize > fontSizes.least) {
		fontSize--;
	}

	const {columns, rows} = roomAt(fontSize);
	if (Number.isFinite(columns + rows)) {
		terminal.resize(Math.max(columns, smallest.columns), Math.max(rows, smallest.rows));
	}
}
