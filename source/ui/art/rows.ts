import {type Location, locationAt} from '../../engine/location.ts';
import {printRow} from '../../engine/notation/notation.ts';
import type {Cell, Row} from '../../terminal/output/cells.ts';
import type {Appearance} from '../context.ts';
import {paint} from '../paint.ts';
import type {Piece} from '../piece.ts';
import type {Theme, Tone} from '../theme.ts';
import {changedBand} from './changes.ts';
import {centreOf, marginOf, type Scale, sizeOf} from './geometry.ts';
import {drawGlyphArt} from './glyph-art.ts';
import {drawPixelArt, frameInPixels} from './pixel-art.ts';
import type {Picture, Scene, Tile} from './scene.ts';

function addLabels(picture: Picture, {board}: Scene, scale: Scale, on: Tone): void {
	const write = (x: number, y: number, text: string): unknown =>
		picture[y]?.splice(
			x,
			text.length,
			...[...text].map((character) => ({text: character, tone: 'label' as const, on})),
		);
	for (let row = 0; row < board.rows; row++) {
		write(marginOf(board, scale), centreOf(board, scale, {row, column: 0}).y, printRow(row));
	}

	// At the smallest scale, numbers of two digits would run together.
	const step = scale.width === 2 && board.columns > 9 ? 2 : 1;
	for (let column = 0; column < board.columns; column += step) {
		const label = String(column + 1);
		write(centreOf(board, scale, {row: 0, column}).x - label.length + 1, 0, label);
	}
}

/** A badge is drawn in the middle of an empty cell, beside a mark, or under a figure if there is a row for it. */
function addBadges(picture: Picture, {board, tiles}: Scene, scale: Scale): void {
	for (let index = 0; index < tiles.length; index++) {
		const {badge, tone, figure} = tiles[index] as Tile;
		if (!badge) {
			continue;
		}

		const {x, y} = centreOf(board, scale, locationAt(board, index));
		const isUnder = figure !== undefined && scale.height > 1;
		const isWhole = tone === 'water' || figure !== undefined;
		const text = isWhole && scale.width > 2 ? `‹${badge.text}›` : badge.text;
		const left = isWhole ? x - (text.length >> 1) : x + 1;
		picture[isUnder ? y + 1 : y]?.splice(
			left,
			text.length,
			...[...text].map((character) => ({...badge, text: character})),
		);
	}
}

/** What the cursor of a small board writes, by how far each piece is from the middle of its cell. */
type Frame = readonly (readonly [offset: number, piece: Piece])[];

function brackets(left: number, right: number): Frame {
	return [
		[left, {text: '[', tone: 'cursor'}],
		[right, {text: ']', tone: 'cursor'}],
	];
}

/** Among the odds a bracket must not touch a neighbour's figure, or the two would read as one. */
function frameAmongFigures(tile: Tile, scale: Scale, isBlank: (offset: number) => boolean): Frame {
	const {symbol, tone, figure} = tile;
	if (scale.width === 3) {
		const text = figure && figure.length <= 3 ? figure.trimEnd() : `>${symbol}`;
		return [...text].map((character, index) => [index - 1, {text: character, tone: 'cursor'}]);
	}

	if (figure?.endsWith(' ') && isBlank(-3)) {
		return brackets(-2, 1);
	}

	const inside: Frame = figure ? [[0, {text: symbol, tone}]] : [];
	const overhang: Frame = isBlank(-2) ? [] : [[-2, {text: ' ', tone: 'sea'}]];
	return [...overhang, ...inside, ...brackets(-1, 1)];
}

/** The cursor of a small board: a bracket on each side of the cell, which takes few bytes to move. */
function frameInBrackets(
	bare: readonly Row[],
	{board, tiles, hasFigures}: Scene,
	scale: Scale,
	theme: Theme,
	cell: Location,
): readonly Row[] {
	const {x, y} = centreOf(board, scale, cell);
	const reach = scale.width < 4 ? 1 : 2;
	const row = bare[y]?.slice() ?? [];
	const tile = tiles[cell.row * board.columns + cell.column] as Tile;
	const isBlank = (offset: number): boolean => !/[!-~]/.test(row[x + offset]?.glyph ?? ' ');
	const isCrowded = hasFigures && (scale.width === 3 || scale.width === 4);
	const frame = isCrowded ? frameAmongFigures(tile, scale, isBlank) : brackets(-reach, reach);
	for (const [offset, piece] of frame) {
		row[x + offset] = paint(theme, [piece])[0] as Cell;
	}

	return bare.with(y, row);
}

/** A board in colour, with no cursor. */
export type DrawnBoard = {
	readonly scene: Scene;
	readonly scale: Scale;
	readonly appearance: Appearance;
	readonly bare: readonly Row[];
	/** Only the larger cursor needs the picture, which a server would otherwise hold for each player. */
	readonly picture: Picture | undefined;
};

/** Rows that are the same as on the `last` board are taken from it. */
export function drawBoard(scene: Scene, scale: Scale, appearance: Appearance, last?: DrawnBoard): DrawnBoard {
	const {theme, characters} = appearance;
	const before = last?.scale === scale && last.appearance === appearance ? last : undefined;
	if (before?.scene === scene) {
		return before;
	}

	const band = changedBand(before?.scene, scene, scale);
	const hasColours = theme.sea.backgroundColor !== undefined;
	const isInPixels = hasColours && characters !== 'ascii' && scale.height > 1;
	const sea = scene.isLost ? 'lostSea' : 'sea';
	const picture = isInPixels
		? drawPixelArt(scene, scale, band, sea, characters === 'unicode')
		: drawGlyphArt(scene, scale, sea, hasColours && characters === 'unicode');
	addLabels(picture, scene, scale, sea);
	addBadges(picture, scene, scale);
	const fresh = picture.slice(band.top, band.bottom);
	const patched = <Line>(old: readonly Line[] | undefined, lines: readonly Line[]): Line[] =>
		(old ?? []).slice(0, sizeOf(scene.board, scale).rows).toSpliced(band.top, lines.length, ...lines);
	return {
		scene,
		scale,
		appearance,
		bare: patched(
			before?.bare,
			fresh.map((row) => paint(theme, row)),
		),
		picture: isInPixels && scale.height > 2 ? patched(before?.picture, fresh) : undefined,
	};
}

/** The rows that the cursor does not touch stay the same objects. */
export function withCursor(
	{scene, scale, appearance: {theme}, bare, picture}: DrawnBoard,
	cursor: Location | undefined,
): readonly Row[] {
	if (!cursor || !picture) {
		return cursor ? frameInBrackets(bare, scene, scale, theme, cursor) : bare;
	}

	const framed = frameInPixels(picture, scene, scale, cursor);
	return bare.map((old, y) => {
		const row = framed.get(y);
		return row ? paint(theme, row) : old;
	});
}
