import type {Location} from '../../engine/location.ts';
import {printRow} from '../../engine/notation.ts';
import type {BoardSize} from '../../engine/rules.ts';
import type {Appearance} from '../context.ts';
import {type Piece, paint} from '../paint.ts';
import {labelWidth, type Scale} from './geometry.ts';
import type {Tile} from './tiles.ts';

export type Drawing = {readonly board: BoardSize; readonly tiles: readonly Tile[]; readonly scale: Scale};

function water(width: number): Piece {
	return {text: ' '.repeat(width), tone: 'water'};
}

function centred(text: string, width: number): string {
	return text.padStart(Math.floor((width + text.length) / 2)).padEnd(width);
}

function cellsOfRow({board, tiles, scale}: Drawing, row: number, cursor: Location | undefined): Piece[] {
	return (row < 0 ? [] : tiles.slice(row * board.columns, (row + 1) * board.columns)).map((tile, column) => {
		const isCursor = row === cursor?.row && column === cursor.column && tile.tone !== 'flash';
		const brackets = isCursor ? '[]' : (tile.brackets ?? '  ');
		const text =
			(isCursor ? undefined : tile.figure) ?? brackets.charAt(0) + tile.symbol + brackets.charAt(1);
		return {text: centred(text, scale.width), tone: isCursor ? 'cursor' : tile.tone};
	});
}

/** A row with no marks, whose upper half continues the cells above and whose lower half those below. */
function fillerRow({board, scale}: Drawing, above: readonly Piece[], below: readonly Piece[]): Piece[] {
	const cells = Array.from({length: board.columns}, (_, column): Piece => {
		const [upper, lower] = [above[column]?.tone ?? 'water', below[column]?.tone ?? 'water'];
		return upper === lower
			? {text: ' '.repeat(scale.width), tone: upper}
			: {text: '▀'.repeat(scale.width), tone: upper, below: lower};
	});
	return [water(labelWidth), ...cells, water(1)];
}

/** The screen rows that one row of the board takes. */
function band(
	drawing: Drawing,
	{theme, unicode}: Appearance,
	row: number,
	cursor: Location | undefined,
): string[] {
	const {board, scale} = drawing;
	const cells = cellsOfRow(drawing, row, cursor);
	const label: Piece = {
		text: centred(printRow(row), labelWidth),
		tone: row === cursor?.row ? 'cursor' : 'water',
	};
	const marks = paint(theme, [label, ...cells, water(1)]);
	if (scale.height === 1) {
		return [marks];
	}

	const canFill = theme.water.backgroundColor !== undefined && (unicode || scale.height === 3);
	const filler = (above: readonly Piece[], below: readonly Piece[]): string =>
		paint(theme, canFill ? fillerRow(drawing, above, below) : fillerRow(drawing, [], []));
	if (scale.height === 3) {
		return [filler(cells, cells), marks, filler(cells, cells)];
	}

	const seam = filler(cellsOfRow(drawing, row - 1, cursor), cells);
	return row === board.rows - 1 ? [seam, marks, filler(cells, [])] : [seam, marks];
}

/** A board's rows in colour, for any place of the cursor. Those that the cursor does not touch are drawn once. */
export function drawRows(
	drawing: Drawing,
	appearance: Appearance,
): (cursor: Location | undefined) => string[] {
	const {board, scale} = drawing;
	const bare = Array.from({length: board.rows}, (_, row) => band(drawing, appearance, row, undefined));
	const numbers = Array.from({length: board.columns}, (_, column) =>
		centred(String(column + 1), scale.width),
	);
	return (cursor) => {
		const lit = cursor?.column ?? board.columns;
		const rows = [
			paint(appearance.theme, [
				{text: ' '.repeat(labelWidth) + numbers.slice(0, lit).join(''), tone: 'water'},
				{text: numbers[lit] ?? '', tone: 'cursor'},
				{text: `${numbers.slice(lit + 1).join('')} `, tone: 'water'},
			]),
		];
		bare.forEach((untouched, row) => {
			const isTouched = row === cursor?.row || (scale.height === 2 && row - 1 === cursor?.row);
			rows.push(...(isTouched ? band(drawing, appearance, row, cursor) : untouched));
		});
		return rows;
	};
}
