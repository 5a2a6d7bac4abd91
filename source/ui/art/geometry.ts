import {isOnBoard, type Location} from '../../engine/location.ts';
import type {BoardSize} from '../../engine/rules/rules.ts';
import type {Point, Size} from '../../terminal/terminal.ts';

/**
 * How far apart the cells are. From a height of 2 a cell is square, at two pixels to a row of text, and
 * shares a pixel of water with each neighbour.
 */
export type Scale = {readonly width: number; readonly height: number};

export const smallestScale: Scale = {width: 2, height: 1};
export const lineScale: Scale = {width: 3, height: 1};
/** Largest first. */
export const scales: readonly Scale[] = [
	...[5, 4, 3, 2].map((height) => ({width: 2 * height, height})),
	lineScale,
	smallestScale,
];

/** A wide board, or the smallest scale, has no column to spare at either side. */
export function marginOf(board: BoardSize, {width}: Scale): number {
	return width === 2 || (width === 3 && board.columns > 12) ? 0 : 1;
}

/** How many of a square cell's pixels lie above its mark. */
export function pixelsAbove({width}: Scale): number {
	return (width - 4) / 2;
}

/** Where a cell's mark stands. */
export function centreOf(board: BoardSize, scale: Scale, {row, column}: Location): Point {
	const {width, height} = scale;
	const left = height === 1 ? 2 + 2 * marginOf(board, scale) : 2 + height;
	const top = height <= 2 ? 1 : Math.ceil((pixelsAbove(scale) + 3) / 2);
	return {x: left + column * width, y: top + row * height};
}

/** A board with its labels. */
export function sizeOf(board: BoardSize, scale: Scale): Size {
	const {x, y} = centreOf(board, scale, {row: board.rows - 1, column: board.columns - 1});
	return scale.height === 1
		? {columns: x + 2 + marginOf(board, scale), rows: y + 1}
		: {columns: x + scale.height + 1, rows: y + Math.floor((scale.width - 1 - pixelsAbove(scale)) / 2) + 1};
}

export function largestScale(board: BoardSize, room: Size): Scale | undefined {
	return scales.find((scale) => {
		const {columns, rows} = sizeOf(board, scale);
		return columns <= room.columns && rows <= room.rows;
	});
}

export function cellAt(board: BoardSize, scale: Scale, {x, y}: Point): Location | undefined {
	const first = centreOf(board, scale, {row: 0, column: 0});
	const nearest = (offset: number, pitch: number): number => Math.floor(offset / pitch + 0.49);
	const cell = {row: nearest(y - first.y, scale.height), column: nearest(x - first.x, scale.width)};
	return y > 0 && isOnBoard(board, cell) ? cell : undefined;
}
