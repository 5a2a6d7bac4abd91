// The board where a cell is one row high, or the terminal has no colours or no half blocks.
import {cellsOf} from '../../engine/fleet/fleet.ts';
import {cellIndex, locationAt} from '../../engine/location.ts';
import type {Piece} from '../piece.ts';
import type {Tone} from '../theme.ts';
import {centreOf, type Scale, sizeOf} from './geometry.ts';
import {pieceOf} from './pixels.ts';
import {type Hull, type Picture, type Scene, type Spark, type Tile, textOf} from './scene.ts';

/** The characters at the bow, amidships and at the stern: one each across, and a left and a right each down. */
type Outline = {readonly across: string; readonly down: readonly [string, string, string]};

const inBlocks: Outline = {across: '▗▆▌', down: ['▗▖', '▐▌', '▝▘']};
const inLines: Outline = {across: '<=]', down: ['/\\', '||', '\\/']};

const usualFlanks: Record<Tile['shape'], string | undefined> = {
	none: undefined,
	splash: '  ',
	ripple: '  ',
	block: '  ',
	fire: '**',
	land: '▲▲',
};

type Put = (x: number, y: number, piece: Piece) => void;

/** The bow's character, the stern's, or the one between. An end that is not known is drawn as if the ship went on. */
function sectionOf(
	{knownEnds = {bow: true, stern: true}}: Hull,
	isBow: boolean,
	isStern: boolean,
): 0 | 1 | 2 {
	if (isBow && knownEnds.bow) {
		return 0;
	}

	return isStern && knownEnds.stern ? 2 : 1;
}

function drawHull(
	scene: Scene,
	scale: Scale,
	hull: Hull,
	outline: Outline,
	ink: (text: string) => Piece,
	put: Put,
): void {
	const cells = cellsOf(hull).map((cell) => centreOf(scene.board, scale, cell));
	const [bow, stern] = [cells[0], cells.at(-1)];
	// At the smallest scale neighbours share the column between them, so an outline would run into the next ship's.
	const reach = scale.width === 2 ? 0 : 1;
	if (!bow || !stern) {
		return;
	}

	if (hull.direction === 'across' || (hull.length === 1 && !hull.knownEnds)) {
		for (let x = bow.x - reach; x <= stern.x + reach; x++) {
			put(x, bow.y, ink(outline.across.charAt(sectionOf(hull, x < bow.x, x > stern.x))));
		}

		return;
	}

	for (let y = bow.y; reach > 0 && y <= stern.y; y++) {
		const sides = outline.down[sectionOf(hull, y === bow.y, y === stern.y)];
		put(bow.x - 1, y, ink(sides.charAt(0)));
		put(bow.x, y, pieceOf(hull.tone));
		put(bow.x + 1, y, ink(sides.charAt(1)));
	}
}

/** The two characters either side of a tile's symbol, unless what is under it should show there. */
function flanksOf(
	{shape, flanks, ground}: Tile,
	spark: Spark | undefined,
	isOnHull: boolean,
): string | undefined {
	if (spark) {
		return spark.flanks;
	}

	if (flanks !== undefined || isOnHull) {
		return flanks;
	}

	return usualFlanks[shape] ?? (ground && '  ');
}

function lookOf({shape, tone}: Tile, spark: Spark | undefined, background: Tone): Omit<Piece, 'text'> {
	if (spark) {
		return {tone: spark.tone};
	}

	return shape === 'none' ? {tone, on: background} : {tone};
}

export function drawGlyphArt(scene: Scene, scale: Scale, sea: Tone, hasBlocks: boolean): Picture {
	const {board, tiles, hulls, sparks = []} = scene;
	const {columns, rows} = sizeOf(board, scale);
	const picture: Picture = Array.from({length: rows}, () => new Array<Piece>(columns).fill(pieceOf(sea)));
	const put: Put = (x, y, piece) => picture[y]?.splice(x, 1, piece);
	const under = new Map<number, Tone>();
	for (const hull of hulls) {
		const ink = (text: string): Piece =>
			hasBlocks ? {text, tone: hull.tone, below: sea} : {text, tone: hull.tone};
		drawHull(scene, scale, hull, hasBlocks ? inBlocks : inLines, ink, put);
		for (const cell of cellsOf(hull)) {
			under.set(cellIndex(board, cell), hull.tone);
		}
	}

	for (const [index, tile] of tiles.entries()) {
		const {x, y} = centreOf(board, scale, locationAt(board, index));
		const spark = sparks.findLast(({cell}) => cellIndex(board, cell) === index);
		const hull = under.get(index);
		const wanted = textOf(tile, flanksOf(tile, spark, hull !== undefined));
		const text = wanted.length <= scale.width ? wanted : tile.symbol;
		const look = lookOf(tile, spark, hull ?? tile.ground ?? sea);
		for (const [offset, character] of [...text].entries()) {
			put(x - (text.length >> 1) + offset, y, {text: character, ...look});
		}
	}

	return picture;
}
