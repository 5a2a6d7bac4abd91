// The chart: the route across the seven seas, from coast to coast.
import type {Size} from '../../../terminal/terminal.ts';
import {scatter} from '../../../ui/art/pixels.ts';
import type {Piece} from '../../../ui/piece.ts';
import type {Tone} from '../../../ui/theme.ts';
import {type Sea, seas} from '../seas.ts';
import type {Progress} from '../voyage.ts';

type Point = {readonly x: number; readonly y: number};

/** With fewer columns or rows than this, the seas go unnamed. */
const namedSize: Size = {columns: 70, rows: 5};

const sceneryTones: Readonly<Record<string, Tone>> = {'▲': 'land', '░': 'sand'};

/** Open water, with a ragged coast at each end. */
function groundAt({columns}: Size, x: number, y: number): Piece {
	const isWest = x < columns / 2;
	const fromEdge = isWest ? x : columns - 1 - x;
	const shore = Math.floor(columns / 36) + (Math.sin(y * 0.9 + (isWest ? 0 : 2)) > 0 ? 1 : 0) - 1;
	if (fromEdge < shore) {
		return {text: (x + y) % 2 === 0 ? '▲' : ' ', tone: 'land'};
	}

	if (fromEdge === shore) {
		return {text: '░', tone: 'sand'};
	}

	return {text: scatter(x, y) < 0.04 ? '~' : ' ', tone: 'water'};
}

/** The route tacks from side to side, which leaves each name the width of two seas. */
function placeOf({columns, rows}: Size, index: number, margin: number): Point {
	const inset = Math.round(columns / 9);
	return {
		x: Math.round(inset + (index * (columns - 1 - 2 * inset)) / (seas.length - 1)),
		y: index % 2 === 0 ? rows - 1 - margin : margin,
	};
}

/** One point for each column on the straight line from west to east, without its ends. */
function pointsBetween(from: Point, to: Point): Point[] {
	const points: Point[] = [];
	for (let x = from.x + 1; x < to.x; x++) {
		points.push({x, y: Math.round(from.y + ((to.y - from.y) * (x - from.x)) / (to.x - from.x))});
	}

	return points;
}

function routeTo({legs}: Progress, index: number): Piece {
	return index <= legs.length ? {text: '•', tone: 'sea'} : {text: '·', tone: 'label'};
}

function buoyOf({legs, ending}: Progress, index: number): Piece {
	if (index < legs.length) {
		return {text: ' ✓ ', tone: 'win1'};
	}

	if (index === legs.length && ending === 'lost') {
		return {text: ' × ', tone: 'hit'};
	}

	return index === legs.length && !ending
		? {text: `[${index + 1}]`, tone: 'selected'}
		: {text: ` ${index + 1} `, tone: 'unknown'};
}

export function chartRows(voyage: Progress, size: Size): Piece[][] {
	const {columns, rows} = size;
	const grid = Array.from({length: rows}, (_, y) =>
		Array.from({length: columns}, (_, x) => groundAt(size, x, y)),
	);
	const write = ({x, y}: Point, text: string, tone: Tone, tones: typeof sceneryTones = {}): void => {
		const pieces = [...text].map((glyph) => ({text: glyph, tone: tones[glyph] ?? tone}));
		grid[y]?.splice(x - Math.floor(pieces.length / 2), pieces.length, ...pieces);
	};

	const isNamed = columns >= namedSize.columns && rows >= namedSize.rows;
	const margin = isNamed ? Math.max(1, Math.floor(rows / 5)) : 0;
	const places = seas.map((_, index) => placeOf(size, index, margin));
	for (const [index, to] of places.entries()) {
		const {text, tone} = routeTo(voyage, index);
		for (const point of pointsBetween(places[index - 1] ?? to, to)) {
			write(point, text, tone);
		}
	}

	for (const [index, {name, scenery}] of seas.entries()) {
		const {x, y} = placeOf(size, index, margin);
		const {text, tone} = buoyOf(voyage, index);
		write({x, y}, text, tone);
		if (isNamed) {
			const outward = y === margin ? -1 : 1;
			write({x, y: y + outward}, ` ${name} `, index === voyage.legs.length ? 'sea' : 'label');
			write({x, y: rows - 1 - y}, scenery, 'water', sceneryTones);
		}
	}

	return grid;
}

/** A sea's islands and sandbanks, two columns to a cell. */
export function mapRows(sea: Sea, isLowTide: boolean): Piece[][] {
	const island: Piece = {text: '▲▲', tone: 'land'};
	const water: Piece = {text: '· ', tone: 'water'};
	const sandbank: Piece = isLowTide ? {text: '░░', tone: 'sand'} : water;
	const pieces: Readonly<Record<string, Piece>> = {'#': island, ':': sandbank};
	return sea.map.split(' ').map((line) => [...line].map((cell) => pieces[cell] ?? water));
}
