import {Box, type DOMElement} from 'ink';
import {type ReactElement, useRef} from 'react';
import type {Location} from '../../engine/location.ts';
import {printRow} from '../../engine/notation.ts';
import type {BoardSize} from '../../engine/rules.ts';
import {Panel} from '../components/panel.tsx';
import {type Piece, Pieces} from '../components/pieces.tsx';
import {useAppearance} from '../context.ts';
import {usePointer, useRealCursor} from '../hooks/use-input.ts';
import type {Tone} from '../theme.ts';
import {cellAt, centreOf, labelWidth, panelSize, type Scale} from './geometry.ts';
import type {Tile} from './tiles.ts';

type Drawing = {
	readonly board: BoardSize;
	readonly tiles: readonly Tile[];
	readonly scale: Scale;
	readonly cursor?: Location;
};

function water(width: number): Piece {
	return {text: ' '.repeat(width), tone: 'water'};
}

function centred(text: string, width: number): string {
	return text.padStart(Math.floor((width + text.length) / 2)).padEnd(width);
}

function labelRow({board, scale, cursor}: Drawing): Piece[] {
	const labels = Array.from(
		{length: board.columns},
		(_, column): Piece => ({
			text: centred(String(column + 1), scale.width),
			tone: column === cursor?.column ? 'cursor' : 'water',
		}),
	);
	return [water(labelWidth), ...labels, water(1)];
}

function cellsOfRow({board, tiles, scale, cursor}: Drawing, row: number): Piece[] {
	return tiles.slice(row * board.columns, (row + 1) * board.columns).map((tile, column) => {
		const isCursor = row === cursor?.row && column === cursor.column && tile.tone !== 'flash';
		const [left, right] = isCursor ? '[]' : (tile.brackets ?? '  ');
		const text = (isCursor ? undefined : tile.figure) ?? left + tile.symbol + right;
		return {text: centred(text, scale.width), tone: isCursor ? 'cursor' : tile.tone};
	});
}

/** A row with no marks, whose upper half continues the cells above and whose lower half those below. */
function fillerRow({board, scale}: Drawing, above: readonly Piece[], below: readonly Piece[]): Piece[] {
	const cells = Array.from({length: board.columns}, (_, column): Piece => {
		const upper: Tone = above[column]?.tone ?? 'water';
		const lower: Tone = below[column]?.tone ?? 'water';
		return upper === lower
			? {text: ' '.repeat(scale.width), tone: upper}
			: {text: '▀'.repeat(scale.width), tone: upper, below: lower};
	});
	return [water(labelWidth), ...cells, water(1)];
}

function layOut(drawing: Drawing, hasColour: boolean, hasHalfBlocks: boolean): Piece[][] {
	const {board, scale, cursor} = drawing;
	const grid = Array.from({length: board.rows}, (_, row) => cellsOfRow(drawing, row));
	const seam = (row: number): Piece[] =>
		hasColour && hasHalfBlocks
			? fillerRow(drawing, grid[row - 1] ?? [], grid[row] ?? [])
			: fillerRow(drawing, [], []);
	const rows = grid.flatMap((cells, row) => {
		const label: Piece = {
			text: centred(printRow(row), labelWidth),
			tone: row === cursor?.row ? 'cursor' : 'water',
		};
		const marks = [label, ...cells, water(1)];
		if (scale.height === 3) {
			const filler = hasColour ? fillerRow(drawing, cells, cells) : fillerRow(drawing, [], []);
			return [filler, marks, filler];
		}

		return scale.height === 2 ? [seam(row), marks] : [marks];
	});
	return [labelRow(drawing), ...rows, ...(scale.height === 2 ? [seam(board.rows)] : [])];
}

type Props = Drawing & {
	readonly title: string;
	readonly titleTone?: Tone;
	/** Where the real cursor goes, if not to `cursor`. */
	readonly focus?: Location;
	onPoint?(cell: Location, isDrag: boolean): void;
};

/** Draws what it is told to and knows no rules, so that one board serves play, placing and review. */
export function Board({title, titleTone, focus, onPoint, ...drawing}: Props): ReactElement {
	const {board, scale, cursor} = drawing;
	const {theme, unicode} = useAppearance();
	const box = useRef<DOMElement>(null);
	const target = focus ?? cursor;
	useRealCursor(box, target && centreOf(scale, target));
	usePointer(box, (pointer) => {
		const cell = cellAt(board, scale, pointer);
		if (cell) {
			onPoint?.(cell, pointer.type === 'drag');
		}
	});

	return (
		<Panel title={title} tone={titleTone} width={panelSize(board, scale).columns} padding={0}>
			<Box ref={box} flexDirection="column">
				{layOut(drawing, theme.water.backgroundColor !== undefined, unicode).map((pieces, row) => (
					// biome-ignore lint/suspicious/noArrayIndexKey: rows never move
					<Pieces key={row} pieces={pieces} />
				))}
			</Box>
		</Panel>
	);
}
