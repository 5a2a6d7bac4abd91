import {isOnBoard, type Location} from '../../engine/location.ts';
import type {BoardSize} from '../../engine/rules.ts';
import type {Point, Size} from '../../terminal/terminal.ts';

/** A cell's size on screen. A height of 2 is one row with half a row above and below, to centre its mark. */
export type Scale = {readonly width: number; readonly height: 1 | 2 | 3};

export const smallestScale: Scale = {width: 3, height: 1};
const scales: readonly Scale[] = [{width: 7, height: 3}, {width: 5, height: 2}, smallestScale];

export const labelWidth = 3;

/** A board with its labels and its border. */
export function panelSize(board: BoardSize, {width, height}: Scale): Size {
	return {
		columns: labelWidth + board.columns * width + 3,
		rows: board.rows * height + (height === 2 ? 4 : 3),
	};
}

export function largestScale(board: BoardSize, room: Size): Scale {
	const fits = (scale: Scale): boolean => {
		const {columns, rows} = panelSize(board, scale);
		return columns <= room.columns && rows <= room.rows;
	};

	return scales.find(fits) ?? smallestScale;
}

export function centreOf({width, height}: Scale, {row, column}: Location): Point {
	return {x: labelWidth + column * width + (width - 1) / 2, y: 1 + row * height + (height === 1 ? 0 : 1)};
}

export function cellAt(board: BoardSize, {width, height}: Scale, {x, y}: Point): Location | undefined {
	const cell = {row: Math.floor((y - 1) / height), column: Math.floor((x - labelWidth) / width)};
	return isOnBoard(board, cell) ? cell : undefined;
}
