import type {Placement} from '../../engine/fleet/placement.ts';
import type {Location} from '../../engine/location.ts';
import type {BoardSize} from '../../engine/rules/rules.ts';
import type {Piece} from '../piece.ts';
import type {HullTone, Tone} from '../theme.ts';

/** What stands in one cell. */
export type Tile = {
	readonly symbol: string;
	readonly tone: Tone;
	/** With `none` the symbol stands on whatever is there: the sea, or a hull. */
	readonly shape: 'none' | 'splash' | 'ripple' | 'fire' | 'block' | 'land';
	/** Two characters that stand either side of the symbol. */
	readonly flanks?: string;
	/** Three or four characters that stand in for the symbol, where there is room. */
	readonly figure?: string;
	/** Fills the whole cell under everything else, so that neighbours join into one area. */
	readonly ground?: Tone;
	/** A character that stays beside the symbol, whatever else is in the cell. */
	readonly badge?: Piece;
};

/** A tile's characters, where a cell has room for three. */
export function textOf({symbol, figure}: Tile, flanks: string | undefined): string {
	return figure ?? (flanks ? flanks.charAt(0) + symbol + flanks.charAt(1) : symbol);
}

export type Hull = Placement & {
	readonly length: number;
	readonly tone: HullTone;
	/** Set for part of a ship, which may go on past an end that is not known. */
	readonly knownEnds?: {readonly bow: boolean; readonly stern: boolean};
};

/** The tone of a point, if it has one, given its offset from some middle. A unit is a column wide and half a row high. */
export type Shape = (x: number, y: number) => Tone | undefined;

/** One frame of an animation in one cell. */
export type SparkFrame = {
	readonly tone: Tone;
	/** Where the board is drawn in characters: the two that stand either side of the cell's symbol. */
	readonly flanks: string;
	/** Where it is drawn in pixels: its shape in a cell of some radius. It may reach a cell and a half away. */
	readonly shape?: (radius: number, tone: Tone) => Shape;
};

export type Spark = SparkFrame & {readonly cell: Location};

/** All that a board draws. It says nothing of rules, so that one board serves play, placing and review. */
export type Scene = {
	readonly board: BoardSize;
	/** In reading order. */
	readonly tiles: readonly Tile[];
	readonly hulls: readonly Hull[];
	readonly sparks?: readonly Spark[];
	/** After a loss the sea is drawn darker. */
	readonly isLost?: boolean;
	/** The cells are full of figures, which the cursor must keep clear of. */
	readonly hasFigures?: boolean;
};

/** Some rows of text: from `top`, and short of `bottom`. */
export type Band = {readonly top: number; readonly bottom: number};

/** A picture as rows of single characters. One that was drawn for a band has holes for the other rows. */
export type Picture = Piece[][];

export const openWater: Tile = {symbol: '·', tone: 'water', shape: 'none'};
export const island: Tile = {symbol: '▲', tone: 'land', shape: 'land'};
