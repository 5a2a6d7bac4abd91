// Most rows are the same as in the last render, or as another player's. Sharing them spares the painting, and the
// collector too, whose time goes on whatever is new and outlives a key.

import type {Row} from '../terminal/output/cells.ts';
import type {Piece} from './piece.ts';
import type {Theme} from './theme.ts';

/** The fields of some pieces, end to end. A piece itself may be a button, which would keep its screen in memory. */
type Fields = readonly (string | undefined)[];

type Painted = {readonly theme: Theme; readonly fields: Fields; readonly row: Row};

const fieldsEach = 4;

/** Rows by a hash of their pieces. A new one takes the place of any other, so the table never grows. Its size is a prime. */
const painted = new Array<Painted | undefined>(8191);

function mix(hash: number, value: number): number {
	return (Math.imul(hash, 31) + value) | 0;
}

/** The lengths of the tones' names are enough to tell most rows with the same text apart. */
function slotOf(pieces: readonly Piece[]): number {
	let hash = 0;
	for (const {text, tone, below = ''} of pieces) {
		hash = mix(mix(hash, tone.length), below.length);
		for (let index = 0; index < text.length; index++) {
			hash = mix(hash, text.charCodeAt(index));
		}
	}

	return (hash >>> 0) % painted.length;
}

function fieldsOf(pieces: readonly Piece[]): Fields {
	const fields = new Array<string | undefined>(fieldsEach * pieces.length);
	pieces.forEach(({text, tone, on, below}, index) => {
		const at = fieldsEach * index;
		fields[at] = text;
		fields[at + 1] = tone;
		fields[at + 2] = on;
		fields[at + 3] = below;
	});
	return fields;
}

function hasFields(pieces: readonly Piece[], fields: Fields): boolean {
	return (
		fields.length === fieldsEach * pieces.length &&
		pieces.every(({text, tone, on, below}, index) => {
			const at = fieldsEach * index;
			return (
				fields[at] === text && fields[at + 1] === tone && fields[at + 2] === on && fields[at + 3] === below
			);
		})
	);
}

/** The row that these pieces last gave, if it is still known, or else a new one. */
export function sharedRow(
	theme: Theme,
	pieces: readonly Piece[],
	make: (theme: Theme, pieces: readonly Piece[]) => Row,
): Row {
	const slot = slotOf(pieces);
	const known = painted[slot];
	if (known?.theme === theme && hasFields(pieces, known.fields)) {
		return known.row;
	}

	const row = make(theme, pieces);
	painted[slot] = {theme, fields: fieldsOf(pieces), row};
	return row;
}
