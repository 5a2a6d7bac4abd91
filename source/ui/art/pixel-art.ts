// The board where cells are square, and the terminal has colours and half blocks.
import {type Location, locationAt} from '../../engine/location.ts';
import type {Point} from '../../terminal/terminal.ts';
import type {Tone} from '../theme.ts';
import {centreOf, pixelsAbove, type Scale, sizeOf} from './geometry.ts';
import {hullShape} from './hull-art.ts';
import {halfOf, Pixels, pieceOf, type Shape, scatter} from './pixels.ts';
import type {Picture, Scene, Spark, Tile} from './scene.ts';

// A cell's `radius` is the distance from its middle to the middle of its outermost pixels.

function ripple(radius: number): Shape {
	return (x, y) => {
		const distance = Math.hypot(x, y);
		return distance > radius + 0.5
			? undefined
			: radius > 2 && Math.abs(distance - radius + 1) < 0.45
				? 'ring'
				: 'miss';
	};
}

/** A round blaze with tongues that lick upwards, different in each cell. */
function fire(radius: number, seed: number): Shape {
	return (x, y) => {
		const tongue =
			radius + 1.9 - Math.abs(x) * (radius === 1 ? 0.3 : 0.75) - scatter(seed, Math.floor(2 * x)) * 1.5;
		if (radius === 1) {
			const isBody = y >= -1 && Math.abs(x) < (y < 1 ? 1.5 : y === 1 ? 1 : 0);
			return isBody
				? 'hit'
				: y < 0 && Math.abs(x) < 1.5 && (Math.abs(x) < 0.5 ? y >= -2 : -y <= tongue)
					? Math.abs(x) < 0.5
						? 'glow'
						: 'flame'
					: undefined;
		}

		const distance = Math.hypot(x, y * (y < 0 ? 0.75 : 1)) / (radius + 0.5);
		const isInside = y < 0 ? -y <= tongue && Math.abs(x) < radius + 0.5 : distance <= 1;
		return isInside ? (distance <= 0.66 ? 'hit' : distance <= 0.9 ? 'flame' : 'glow') : undefined;
	};
}

function wave(radius: number, seed: number): Shape {
	const [left, height] = [(scatter(seed, 1) - 1) * radius, scatter(seed, 2) < 0.5 ? -radius : radius];
	return (x, y) => (y === height && x > left && x < left + radius ? 'wave' : undefined);
}

function shapeOf({shape, tone}: Tile, radius: number, seed: number): Shape | undefined {
	switch (shape) {
		case 'ripple':
			return ripple(radius);
		case 'fire':
			return fire(radius, seed);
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

function paintPixels(scene: Scene, scale: Scale, sea: Tone, hasQuarters: boolean): Pixels {
	const {board, tiles, hulls, sparks = []} = scene;
	const {columns, rows} = sizeOf(board, scale);
	const pixels = new Pixels(columns, rows, sea, hasQuarters);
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
			radius + 1,
			hull.direction === 'across' ? {x: length, y: 0} : {x: 0, y: length},
		);
	}

	for (const [index, tile] of tiles.entries()) {
		const shape = shapeOf(tile, radius, index);
		if (shape && !(scene.isDusk && tile.tone === 'water')) {
			draw(locationAt(board, index), shape, radius + 1);
		}
	}

	for (const spark of sparks) {
		draw(spark.cell, ring(spark, radius), 3 * (radius + 1));
	}

	return pixels;
}

/** Each mark takes the colour behind it, which is that of the pixel in the middle of its cell. */
export function drawPixelArt(scene: Scene, scale: Scale, sea: Tone, hasQuarters: boolean): Picture {
	const pixels = paintPixels(scene, scale, sea, hasQuarters);
	const picture = pixels.toPicture();
	for (const [index, {symbol, tone, flanks, figure}] of scene.tiles.entries()) {
		const cell = locationAt(scene.board, index);
		const {x, y} = centreOf(scene.board, scale, cell);
		const on = pixels.at(x, middleOf(scene, scale, cell).y);
		const text = figure ?? (flanks ? flanks.charAt(0) + symbol + flanks.charAt(1) : symbol);
		const characters = [...text].map((character) => ({text: character, tone, on}));
		picture[y]?.splice(x - (characters.length >> 1), characters.length, ...characters);
	}

	return picture;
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
			// Four corners, as in a gunsight.
			if (
				old &&
				Math.max(Math.abs(x), Math.abs(y)) === reach &&
				Math.min(Math.abs(x), Math.abs(y)) >= reach / 2
			) {
				const isUpper = (middle.y + y) % 2 === 0;
				row[middle.x + x] = pieceOf(
					isUpper ? 'sight' : halfOf(old, true),
					isUpper ? halfOf(old, false) : 'sight',
				);
			}
		}
	}

	return rows;
}
