// The board where cells are square, and the terminal has colours and half blocks.

import type {Location} from '../../engine/location.ts';
import type {Point} from '../../terminal/terminal.ts';
import type {Piece} from '../paint.ts';
import type {Tone} from '../theme.ts';
import {centreOf, pixelsAbove, type Scale, sizeOf} from './geometry.ts';
import {hullShape} from './hull-art.ts';
import {halfOf, Pixels, pieceOf, type Shape, scatter} from './pixels.ts';
import {type Band, type Picture, type Scene, type Spark, type Tile, textOf} from './scene.ts';

// A cell's `radius` is the distance from its middle to the middle of its outermost pixels.

function ripple(radius: number, tone: Tone): Shape {
	const hasRing = radius > 2 && (tone === 'miss' || tone === 'fresh');
	return (x, y) => {
		const distance = Math.hypot(x, y);
		if (distance > radius + 0.5) {
			return undefined;
		}

		return hasRing && Math.abs(distance - radius + 1) < 0.45 ? 'ring' : tone;
	};
}

/** How far a fire reaches above its middle at `x`, which is different in each cell. */
function flameHeight(radius: number, seed: number, x: number): number {
	return radius + 1.9 - Math.abs(x) * (radius === 1 ? 0.3 : 0.75) - scatter(seed, Math.floor(2 * x)) * 1.5;
}

/** A fire in a cell too small for a round one. */
function smallFire(seed: number): Shape {
	return (x, y) => {
		const side = Math.abs(x);
		if (y > 1 || side >= (y === 1 ? 1 : 1.5)) {
			return undefined;
		}

		if (y >= -1) {
			return 'hit';
		}

		if (side < 0.5) {
			return y >= -2 ? 'glow' : undefined;
		}

		return -y <= flameHeight(1, seed, x) ? 'flame' : undefined;
	};
}

/** A round blaze with tongues that lick upwards. */
function fire(radius: number, seed: number): Shape {
	return (x, y) => {
		const distance = Math.hypot(x, y * (y < 0 ? 0.75 : 1)) / (radius + 0.5);
		const isInside = y < 0 ? -y <= flameHeight(radius, seed, x) && Math.abs(x) < radius + 0.5 : distance <= 1;
		if (!isInside) {
			return undefined;
		}

		if (distance <= 0.66) {
			return 'hit';
		}

		return distance <= 0.9 ? 'flame' : 'glow';
	};
}

function wave(radius: number, seed: number): Shape {
	const [left, height] = [(scatter(seed, 1) - 1) * radius, scatter(seed, 2) < 0.5 ? -radius : radius];
	return (x, y) => (y === height && x > left && x < left + radius ? 'wave' : undefined);
}

function shapeOf({shape, tone}: Tile, radius: number, seed: number): Shape | undefined {
	switch (shape) {
		case 'ripple':
			return ripple(radius, tone);
		case 'fire':
			return radius === 1 ? smallFire(seed) : fire(radius, seed);
		case 'block':
			return (x, y) => (Math.max(Math.abs(x), Math.abs(y)) < radius + 0.5 ? tone : undefined);
		case 'none':
			return tone === 'water' && radius > 1 && scatter(seed, 3) < 0.3 ? wave(radius, seed) : undefined;
	}
}

function ring({age, tone}: Spark, radius: number): Shape {
	return (x, y) => {
		const distance = Math.hypot(x, y) / (radius + 0.5);
		const isLit = age === 0 ? distance < 1.2 : Math.abs(distance - 0.9 - 0.45 * age) < 0.3;
		return isLit && (age < 2 || (Math.floor(x) + y) % 2 === 0) ? tone : undefined;
	};
}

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
		const shape = shapeOf(tile, radius, index);
		if (shape && !(scene.isLost && tile.tone === 'water')) {
			draw(cell, shape, reachOf(scale, 'tile'));
		}
	});

	for (const spark of sparks) {
		draw(spark.cell, ring(spark, radius), reachOf(scale, 'spark'));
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
	return isUpper ? pieceOf('sight', halfOf(piece, false)) : pieceOf(halfOf(piece, true), 'sight');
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
