// The board where cells are square, and the terminal has colours and half blocks.

import {cellIndex, isOnBoard, type Location} from '../../engine/location.ts';
import type {Point} from '../../terminal/terminal.ts';
import type {Piece} from '../piece.ts';
import type {Tone} from '../theme.ts';
import {centreOf, pixelsAbove, type Scale, sizeOf} from './geometry.ts';
import {hullShape} from './hull-art.ts';
import {halfOf, lowerHalf, Pixels, pieceOf, upperHalf} from './pixels.ts';
import {type Band, type Picture, type Scene, type Shape, type Tile, textOf} from './scene.ts';
import {addWaves} from './sea-art.ts';
import {tileShape} from './tile-art.ts';

/** The pixel in the middle of a cell. */
function middleOf(scene: Scene, scale: Scale, cell: Location): Point {
	const {x, y} = centreOf(scene.board, scale, cell);
	return {x, y: 2 * y - pixelsAbove(scale) + scale.height - 1};
}

/** In pixels from the middle of its cell. */
function reachOf({height}: Scale, what: 'tile' | 'spark'): number {
	return what === 'tile' ? height : 3 * height;
}

/** The rows that a tile or a spark in a cell can touch. */
export function bandAround(scene: Scene, scale: Scale, cell: Location, what: 'tile' | 'spark'): Band {
	const {y} = middleOf(scene, scale, cell);
	return {top: (y - reachOf(scale, what)) >> 1, bottom: ((y + reachOf(scale, what)) >> 1) + 1};
}

/** Visits the tiles that can touch a band, in reading order. */
function forTilesIn(
	band: Band,
	scene: Scene,
	scale: Scale,
	visit: (tile: Tile, cell: Location, index: number) => void,
): void {
	const {board, tiles} = scene;
	for (let row = 0; row < board.rows; row++) {
		const {top, bottom} = bandAround(scene, scale, {row, column: 0}, 'tile');
		for (let column = 0; top < band.bottom && bottom > band.top && column < board.columns; column++) {
			const index = row * board.columns + column;
			visit(tiles[index] as Tile, {row, column}, index);
		}
	}
}

function isLand({board, tiles}: Scene, cell: Location): boolean {
	return isOnBoard(board, cell) && tiles[cellIndex(board, cell)]?.shape === 'land';
}

function paintPixels(scene: Scene, scale: Scale, band: Band, sea: Tone, hasQuarters: boolean): Pixels {
	const {board, hulls, sparks = []} = scene;
	const pixels = new Pixels(sizeOf(board, scale).columns, band, sea, hasQuarters);
	const radius = scale.height - 1;
	const draw = (cell: Location, shape: Shape, reach: number, further = {x: 0, y: 0}): void => {
		const {x, y} = middleOf(scene, scale, cell);
		pixels.draw(
			x,
			y,
			{left: -reach, top: -reach, right: reach + further.x, bottom: reach + further.y},
			shape,
		);
	};

	forTilesIn(band, scene, scale, ({ground}, cell) => {
		if (ground) {
			draw(cell, () => ground, reachOf(scale, 'tile'));
		}
	});

	for (const hull of hulls) {
		const length = (hull.length - 1) * scale.width;
		draw(
			hull.bow,
			hullShape(hull, scale.width),
			reachOf(scale, 'tile'),
			hull.direction === 'across' ? {x: length, y: 0} : {x: 0, y: length},
		);
	}

	forTilesIn(band, scene, scale, (tile, cell, index) => {
		const shape = tileShape(tile, radius, index, (columns, rows) =>
			isLand(scene, {row: cell.row + rows, column: cell.column + columns}),
		);
		if (shape) {
			draw(cell, shape, reachOf(scale, 'tile'));
		}
	});

	for (const {cell, shape, tone} of sparks) {
		if (shape) {
			draw(cell, shape(radius, tone), reachOf(scale, 'spark'));
		}
	}

	return pixels;
}

/** Each mark takes the colour behind it, which is that of the pixel in the middle of its cell. */
export function drawPixelArt(
	scene: Scene,
	scale: Scale,
	band: Band,
	sea: Tone,
	hasQuarters: boolean,
): Picture {
	const pixels = paintPixels(scene, scale, band, sea, hasQuarters);
	const picture = pixels.toPicture();
	if (hasQuarters && sea === 'sea') {
		addWaves(picture, band, scene, scale);
	}

	forTilesIn(band, scene, scale, (tile, cell) => {
		const {x, y} = centreOf(scene.board, scale, cell);
		const row = picture[y];
		if (row) {
			const on = pixels.at(x, middleOf(scene, scale, cell).y);
			const text = textOf(tile, tile.flanks);
			for (let offset = 0; offset < text.length; offset++) {
				row[x - (text.length >> 1) + offset] = {text: text.charAt(offset), tone: tile.tone, on};
			}
		}
	});
	return picture;
}

/** The cursor is four corners, as in a gunsight. */
function isInCorner(x: number, y: number, reach: number): boolean {
	return Math.max(Math.abs(x), Math.abs(y)) === reach && Math.min(Math.abs(x), Math.abs(y)) >= reach / 2;
}

function withSight(piece: Piece, isUpper: boolean): Piece {
	// The cursor is always the foreground colour, so that moving it sends few changes of colour.
	const behind = halfOf(piece, !isUpper);
	const half = isUpper ? upperHalf : lowerHalf;
	return behind === 'sight' ? {text: '█', tone: 'sight', below: 'sea'} : pieceOf('sight', behind, half);
}

/** The rows of a picture that a frame of pixels around a cell changes, by their numbers. */
export function frameInPixels(
	picture: Picture,
	scene: Scene,
	scale: Scale,
	cell: Location,
): Map<number, Picture[number]> {
	const middle = middleOf(scene, scale, cell);
	const reach = scale.height;
	const rows = new Map<number, Picture[number]>();
	for (let y = -reach; y <= reach; y++) {
		const number = (middle.y + y) >> 1;
		const row = rows.get(number) ?? [...(picture[number] ?? [])];
		rows.set(number, row);
		for (let x = -reach; x <= reach; x++) {
			const old = row[middle.x + x];
			if (old && isInCorner(x, y, reach)) {
				row[middle.x + x] = withSight(old, (middle.y + y) % 2 === 0);
			}
		}
	}

	return rows;
}
