import {locationAt} from '../../../engine/location.ts';
import type {OpenPuzzleView} from '../../../protocol/puzzles/views.ts';
import {type Cell, isShip, neighbour} from '../../../puzzle/rules/puzzle.ts';
import {scatter} from '../../art/pixels.ts';
import type {Hull, Scene, Tile} from '../../art/scene.ts';
import type {Effect} from '../../board/effects.ts';
import {type HullTone, winTones} from '../../theme.ts';

export const shipGlyphs: Readonly<Record<string, string>> = {
	o: 'o',
	'<': '◄',
	'>': '►',
	'^': '▲',
	v: '▼',
	'+': '+',
	'#': '■',
};

/** Each straight run of ship cells whose direction is known. A lone cell that may lie either way has no hull. */
function findHulls({size, board}: OpenPuzzleView): (Omit<Hull, 'tone'> & {cells: Cell[]})[] {
	const symbols = board.grid.join('');
	const run = (cell: Cell | undefined, down: number): Cell[] =>
		cell !== undefined && isShip(symbols[cell])
			? [cell, ...run(neighbour(size, cell, down, 1 - down), down)]
			: [];
	return [...symbols].flatMap((symbol, cell) =>
		(['across', 'down'] as const).flatMap((direction) => {
			const [down, firsts, lasts] = direction === 'down' ? [1, '^', 'v'] : [0, '<o', '>o'];
			const cells = isShip(symbols[neighbour(size, cell, -down, down - 1) ?? -1]) ? [] : run(cell, down);
			const ends = {bow: firsts.includes(symbol), stern: lasts.includes(symbols[cells.at(-1) ?? -1] ?? '.')};
			return cells.length > 1 || (cells.length === 1 && (ends.bow || ends.stern))
				? {
						cells,
						direction,
						bow: locationAt(size, cell),
						length: cells.length,
						knownEnds: ends.bow && ends.stern ? undefined : ends,
					}
				: [];
		}),
	);
}

/** With `hasHullArt`, a hull shows its own shape, so only a given cell needs a character. */
export function puzzleScene(view: OpenPuzzleView, hasHullArt: boolean): Scene {
	const {size, puzzle, board, hint, ending} = view;
	const givens = puzzle.grid.join('');
	const lit = new Set(hint?.region);
	const broken = new Set(board.broken.flatMap(({cells}) => cells));
	const found = findHulls(view);
	const inHull = new Set(found.flatMap(({cells}) => cells));
	const hulls = found.map(({cells, ...hull}, index): Hull => {
		const tone: HullTone = ending ? (winTones[index % winTones.length] as HullTone) : 'ship';
		return {...hull, tone};
	});

	const tiles = [...board.grid.join('')].map((symbol, cell): Tile => {
		const isGiven = givens[cell] !== '.' && !ending;
		const glyph =
			symbol === '.' ? '·' : symbol === '~' ? (isGiven ? '≈' : '~') : (shipGlyphs[symbol] as string);
		if (lit.has(cell) && !ending) {
			return symbol === '.'
				? {symbol: '?', tone: 'suspect', shape: 'block'}
				: hint?.isMistake && !hint.isMade
					? {symbol: glyph, tone: 'aimed', shape: 'block', flanks: '??'}
					: {
							symbol: glyph,
							tone: isShip(symbol) ? 'selected' : 'suspect',
							shape: isShip(symbol) ? 'block' : 'ripple',
						};
		}

		if (broken.has(cell)) {
			return {symbol: glyph, tone: 'hit', shape: 'block', flanks: '!!'};
		}

		if (!isShip(symbol)) {
			return symbol === '.'
				? {symbol: glyph, tone: 'unknown', shape: 'block'}
				: {symbol: glyph, tone: isGiven ? 'pencil' : 'water', shape: 'none'};
		}

		return {
			symbol: hasHullArt && !isGiven ? ' ' : glyph,
			tone: 'ship',
			shape: inHull.has(cell) ? 'none' : 'block',
		};
	});
	return {board: size, tiles, hulls};
}

const fireworks = 12;

/** Fireworks, once the puzzle is solved. */
export function puzzleEffect({size, ending, milliseconds}: OpenPuzzleView): Effect {
	const sparks = Array.from({length: ending ? fireworks : 0}, (_, from) => ({
		from,
		cell: locationAt(size, Math.floor(scatter(from, milliseconds) * size.rows * size.columns)),
		tones: new Array(3).fill(winTones[from % winTones.length]),
	}));
	return {id: sparks.length, sparks};
}
