import type {Piece} from '../piece.ts';
import type {Tone} from '../theme.ts';
import type {Band, Picture, Shape} from './scene.ts';

/** Indexed by a bit mask of the filled quarters: 1 and 2 above, 4 and 8 below. */
const quarterBlocks = ' ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█';
export const upperHalf = 3;
export const lowerHalf = 12;

/** The few pieces that pictures are made of are shared, since a server holds hundreds of pictures. */
const pieces = new Map<Tone, Map<Tone, Piece[]>>();

function addPieces(ink: Tone, paper: Tone): Piece[] {
	const made = [...quarterBlocks].map((text) =>
		ink === paper ? {text: ' ', tone: ink} : {text, tone: ink, below: paper},
	);
	pieces.set(ink, (pieces.get(ink) ?? new Map<Tone, Piece[]>()).set(paper, made));
	return made;
}

/** A character with some quarters in one tone's fill and the rest in another's; by default, its two halves. */
export function pieceOf(ink: Tone, paper: Tone = ink, quarters = upperHalf): Piece {
	const known = pieces.get(ink)?.get(paper) ?? addPieces(ink, paper);
	return known[quarters] as Piece;
}

/** The tone on the left of a piece's upper or lower half. */
export function halfOf({text, tone, below = tone}: Piece, isUpper: boolean): Tone {
	return Math.max(0, quarterBlocks.indexOf(text)) & (isUpper ? 1 : 4) ? tone : below;
}

function commonest(a: Tone, b: Tone, c: Tone, d: Tone): Tone {
	if (a === b || a === c || a === d) {
		return a;
	}

	return b === c || b === d ? b : d;
}

function firstOther(paper: Tone, a: Tone, b: Tone, c: Tone, d: Tone): Tone {
	if (a !== paper) {
		return a;
	}

	if (b !== paper) {
		return b;
	}

	return c === paper ? d : c;
}

/** A character holds two colours, so a third is drawn in the rarer of those. */
function pieceFor(a: Tone, b: Tone, c: Tone, d: Tone): Piece {
	const paper = commonest(a, b, c, d);
	return pieceOf(
		firstOther(paper, a, b, c, d),
		paper,
		(a === paper ? 0 : 1) + (b === paper ? 0 : 2) + (c === paper ? 0 : 4) + (d === paper ? 0 : 8),
	);
}

type Bounds = {
	readonly left: number;
	readonly right: number;
	readonly top: number;
	readonly bottom: number;
};

/** A band of a canvas with four quarters to a character, each filled with a tone's background. */
export class Pixels {
	readonly #width: number;
	readonly #band: Band;
	readonly #tones: Tone[];
	/** How far from the middle of a column each of its halves is sampled. */
	readonly #spread: number;

	/** Without `hasQuarters`, only whole and half blocks are used. */
	constructor(columns: number, band: Band, tone: Tone, hasQuarters: boolean) {
		this.#band = band;
		this.#width = 2 * columns;
		this.#tones = new Array<Tone>(4 * columns * (band.bottom - band.top)).fill(tone);
		this.#spread = hasQuarters ? 0.25 : 0;
	}

	at(x: number, y: number): Tone | undefined {
		return this.#tones[(y - 2 * this.#band.top) * this.#width + 2 * x];
	}

	/** Draws a shape about a middle. The top row of text is kept for labels. */
	draw(middleX: number, middleY: number, {left, right, top, bottom}: Bounds, shape: Shape): void {
		const firstY = 2 * this.#band.top;
		const lastY = Math.min(middleY + bottom, 2 * this.#band.bottom - 1);
		const lastHalf = Math.min(2 * (middleX + right) + 1, this.#width - 1);
		for (let y = Math.max(2, firstY, middleY + top); y <= lastY; y++) {
			for (let half = Math.max(0, 2 * (middleX + left)); half <= lastHalf; half++) {
				const tone = shape((half >> 1) - middleX + (half & 1 ? this.#spread : -this.#spread), y - middleY);
				if (tone) {
					this.#tones[(y - firstY) * this.#width + half] = tone;
				}
			}
		}
	}

	toPicture(): Picture {
		const width = this.#width;
		const tones = this.#tones;
		const picture: Picture = new Array(this.#band.top);
		for (let start = 0; start < tones.length; start += 2 * width) {
			const row = new Array<Piece>(width / 2);
			for (let column = 0; column < row.length; column++) {
				const at = start + 2 * column;
				row[column] = pieceFor(
					tones[at] as Tone,
					tones[at + 1] as Tone,
					tones[at + width] as Tone,
					tones[at + width + 1] as Tone,
				);
			}

			picture.push(row);
		}

		return picture;
	}
}

/** A number from 0 to 1 that looks random, and is always the same for the same arguments. */
export function scatter(a: number, b: number): number {
	const mixed = Math.imul(Math.imul(a + 1, 0x9e3779b1) ^ Math.imul(b + 1, 0x85ebca6b), 0xc2b2ae35);
	return ((mixed ^ (mixed >>> 15)) & 0xffff) / 0x10000;
}
