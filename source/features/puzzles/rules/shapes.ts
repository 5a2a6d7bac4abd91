import {type Cell, type Grid, isShip, neighbour, range, type Size, toGrid} from './puzzle.ts';

/** Up, down, left and right, as rows down and columns to the right. */
export const sides = [
	[-1, 0],
	[1, 0],
	[0, -1],
	[0, 1],
] as const;

/** For each shape, the ways that its four sides can be: `#` where the ship goes on, `~` where it does not. */
export const sidesOfShape: Readonly<Record<string, readonly string[]>> = {
	o: ['~~~~'],
	'^': ['~#~~'],
	v: ['#~~~'],
	'<': ['~~~#'],
	'>': ['~~#~'],
	'+': ['##~~', '~~##'],
};

export const shapeNames: Readonly<Record<string, string>> = {
	o: 'a ship of one cell',
	'^': 'the top end of a ship',
	v: 'the bottom end of a ship',
	'<': 'the left end of a ship',
	'>': 'the right end of a ship',
	'+': 'the middle of a ship',
};

/** The shapes that the four cells beside a cell still allow it. The edge of the board counts as water. */
export function possibleShapes(size: Size, symbols: ArrayLike<string>, cell: Cell): string[] {
	const beside = sides.map(([down, right]) => symbols[neighbour(size, cell, down, right) ?? -1] ?? '~');
	const fits = (way: string): boolean =>
		beside.every((symbol, side) => symbol === '.' || isShip(symbol) === (way[side] === '#'));
	return Object.keys(sidesOfShape).filter((shape) => sidesOfShape[shape]?.some(fits));
}

/** Gives each `#` its shape, where the cells beside it leave only one. */
export function withShapes(size: Size, symbols: ArrayLike<string>): string[] {
	return Array.from(symbols, (symbol, cell) => {
		const [shape = symbol, other] = symbol === '#' ? possibleShapes(size, symbols, cell) : [];
		return other ? symbol : shape;
	});
}

/** The finished board that has ships in these cells and water in the rest. */
export function drawAnswer(size: Size, holdsShip: (cell: Cell) => boolean): Grid {
	const symbols = range(size.rows * size.columns).map((cell) => (holdsShip(cell) ? '#' : '~'));
	return toGrid(size, withShapes(size, symbols));
}
