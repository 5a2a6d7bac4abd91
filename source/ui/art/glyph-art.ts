// The board where a cell is one row high, or the terminal has no colours or no half blocks.
import {cellsOf} from '../../engine/fleet/fleet.ts';
import {cellIndex, locationAt} from '../../engine/location.ts';
import type {Piece} from '../paint.ts';
import type {Tone} from '../theme.ts';
import {centreOf, type Scale, sizeOf} from './geometry.ts';
import {pieceOf} from './pixels.ts';
import type {Hull, Picture, Scene} from './scene.ts';

/** The characters at the bow, amidships and at the stern: one each across, and a left and a right each down. */
type Outline = {readonly across: string; readonly down: readonly [string, string, string]};

const inBlocks: Outline = {across: '▗▆▌', down: ['▗▖', '▐▌', '▝▘']};
const inLines: Outline = {across: '<=]', down: ['/\\', '||', '\\/']};

const sparkFlanks = ['**', '++', '::'];

type Put = (x: number, y: number, piece: Piece) => void;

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

	const known = hull.knownEnds ?? {bow: true, stern: true};
	if (hull.direction === 'across' || (hull.length === 1 && !hull.knownEnds)) {
		for (let x = bow.x - reach; x <= stern.x + reach; x++) {
			put(
				x,
				bow.y,
				ink(outline.across.charAt(x < bow.x && known.bow ? 0 : x > stern.x && known.stern ? 2 : 1)),
			);
		}

		return;
	}

	for (let y = bow.y; reach > 0 && y <= stern.y; y++) {
		const sides = outline.down[y === bow.y && known.bow ? 0 : y === stern.y && known.stern ? 2 : 1];
		put(bow.x - 1, y, ink(sides.charAt(0)));
		put(bow.x, y, pieceOf(hull.tone));
		put(bow.x + 1, y, ink(sides.charAt(1)));
	}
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

	for (const [index, {symbol, tone, shape, flanks, figure}] of tiles.entries()) {
		const {x, y} = centreOf(board, scale, locationAt(board, index));
		const spark = sparks.find(({cell}) => cellIndex(board, cell) === index);
		const hull = under.get(index);
		const sides = spark
			? sparkFlanks[spark.age]
			: (flanks ?? (shape === 'none' || hull ? undefined : shape === 'fire' ? '**' : '  '));
		const text =
			scale.width === 2 ? symbol : (figure ?? (sides ? sides.charAt(0) + symbol + sides.charAt(1) : symbol));
		const look = spark ? {tone: spark.tone} : shape === 'none' ? {tone, on: hull ?? sea} : {tone};
		for (const [offset, character] of [...text].entries()) {
			put(x - (text.length >> 1) + offset, y, {text: character, ...look});
		}
	}

	return picture;
}
