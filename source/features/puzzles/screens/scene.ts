import {locationAt} from '../../../engine/location.ts';
import type {BoardSize} from '../../../engine/rules/rules.ts';
import {type Scale, smallestScale} from '../../../ui/art/geometry.ts';
import {scatter} from '../../../ui/art/pixels.ts';
import type {Hull, Scene, Tile} from '../../../ui/art/scene.ts';
import {type Effect, fireworkFrames} from '../../../ui/board/effects.ts';
import {type HullTone, winTones} from '../../../ui/theme.ts';
import {type Cell, isShip, neighbour} from '../rules/puzzle.ts';
import {type HintView, type OpenPuzzleView, type SupposedMark, supposedMarks} from '../views.ts';

type Drawing = {
	readonly scale: Scale;
	/** A hull is drawn in pixels and shows its own shape, so only a given cell needs a character. */
	readonly hasHullArt: boolean;
};

const shipGlyphs: Readonly<Record<string, string>> = {
	o: 'o',
	'<': '◄',
	'>': '►',
	'^': '▲',
	v: '▼',
	'+': '+',
	'#': '■',
};

type FoundHull = Omit<Hull, 'tone'> & {cells: Cell[]};

/** For each direction: one step along it, and the symbols that close a ship at each end. */
const axes = {
	across: {rows: 0, columns: 1, bows: '<o', sterns: '>o'},
	down: {rows: 1, columns: 0, bows: '^', sterns: 'v'},
};

/** The straight run of ship cells that begins at a cell. A lone cell that may lie either way has no hull. */
function hullFrom(
	size: BoardSize,
	symbols: string,
	bow: Cell,
	direction: keyof typeof axes,
): FoundHull | undefined {
	const {rows, columns, bows, sterns} = axes[direction];
	const run = (cell: Cell | undefined): Cell[] =>
		cell !== undefined && isShip(symbols[cell]) ? [cell, ...run(neighbour(size, cell, rows, columns))] : [];
	const cells = run(bow);
	const stern = cells.at(-1);
	if (stern === undefined || isShip(symbols[neighbour(size, bow, -rows, -columns) ?? -1])) {
		return undefined;
	}

	const ends = {bow: bows.includes(symbols.charAt(bow)), stern: sterns.includes(symbols.charAt(stern))};
	if (cells.length === 1 && !ends.bow && !ends.stern) {
		return undefined;
	}

	return {
		cells,
		direction,
		bow: locationAt(size, bow),
		length: cells.length,
		knownEnds: ends.bow && ends.stern ? undefined : ends,
	};
}

function findHulls({size, board}: OpenPuzzleView): FoundHull[] {
	const symbols = board.grid.join('');
	return [...symbols].flatMap((_, cell) =>
		(['across', 'down'] as const).flatMap((direction) => hullFrom(size, symbols, cell, direction) ?? []),
	);
}

function shipTile(symbol: string, isGiven: boolean, isInHull: boolean, {hasHullArt}: Drawing): Tile {
	const tile = {symbol: hasHullArt && !isGiven ? ' ' : (shipGlyphs[symbol] as string), tone: 'ship'} as const;
	if (isInHull) {
		return {...tile, shape: 'none'};
	}

	return symbol === 'o'
		? {...tile, shape: 'ripple', flanks: hasHullArt ? undefined : '()'}
		: {...tile, shape: 'block'};
}

/** A cell with no hint on it and no rule broken. */
function plainTile(symbol: string, isGiven: boolean, isInHull: boolean, drawing: Drawing): Tile {
	if (symbol === '.') {
		// At the smallest scale a column of filled cells would read as a stripe.
		return drawing.scale === smallestScale
			? {symbol: '·', tone: 'label', shape: 'none'}
			: {symbol: '·', tone: 'unknown', shape: 'block'};
	}

	if (symbol === '~') {
		return {symbol: isGiven ? '≈' : '~', tone: isGiven ? 'pencil' : 'water', shape: 'none'};
	}

	return shipTile(symbol, isGiven, isInHull, drawing);
}

/** The smallest scale has room for only the last digit of a step. */
function supposedTile({label, isShip: isSupposedShip}: SupposedMark): Tile {
	const figure = `${label}${isSupposedShip ? '■' : '~'}`.padStart(3);
	return {symbol: label.slice(-1), figure, tone: isSupposedShip ? 'selected' : 'suspect', shape: 'block'};
}

function litTile(symbol: string, cell: Cell, {isMistake, trial}: HintView): Tile {
	const glyph = shipGlyphs[symbol] ?? symbol;
	if (trial) {
		const isBroken = trial.contradiction.region.includes(cell);
		return {symbol: symbol === '.' ? '·' : glyph, tone: isBroken ? 'aimed' : 'litWater', shape: 'block'};
	}

	if (symbol === '.') {
		return {symbol: '?', tone: 'suspect', shape: 'block'};
	}

	return isMistake
		? {symbol: glyph, tone: 'aimed', shape: 'block', flanks: '??'}
		: {symbol: glyph, tone: isShip(symbol) ? 'selected' : 'litWater', shape: 'block'};
}

export function puzzleScene(view: OpenPuzzleView, drawing: Drawing): Scene {
	const {size, puzzle, board, hint, ending} = view;
	const givens = puzzle.grid.join('');
	const broken = new Set(board.broken.flatMap(({cells}) => cells));
	// A small boat has a bow, and could be taken for an end, so until the finish a ship of one cell is round.
	const found = findHulls(view).filter(({length, knownEnds}) => ending || length > 1 || knownEnds);
	const inHull = new Set(found.flatMap(({cells}) => cells));
	const hulls = found.map(
		({cells, ...hull}, index): Hull => ({
			...hull,
			tone: ending ? (winTones[index % winTones.length] as HullTone) : 'ship',
		}),
	);
	const supposed = supposedMarks(hint?.trial);
	const tiles = [...board.grid.join('')].map((symbol, cell): Tile => {
		if (hint?.region.includes(cell) && !hint.isMade) {
			const mark = supposed.get(cell);
			return mark ? supposedTile(mark) : litTile(symbol, cell, hint);
		}

		return broken.has(cell)
			? {symbol: shipGlyphs[symbol] ?? symbol, tone: 'hit', shape: 'block', flanks: '!!'}
			: plainTile(symbol, givens[cell] !== '.' && !ending, inHull.has(cell), drawing);
	});
	return {board: size, tiles, hulls};
}

const fireworks = 12;

/** Fireworks, once the puzzle is solved. */
export function puzzleEffect({size, ending, milliseconds}: OpenPuzzleView): Effect {
	const sparks = Array.from({length: ending ? fireworks : 0}, (_, from) => ({
		from,
		cell: locationAt(size, Math.floor(scatter(from, milliseconds) * size.rows * size.columns)),
		frames: fireworkFrames(from),
	}));
	return {id: sparks.length, sparks};
}
