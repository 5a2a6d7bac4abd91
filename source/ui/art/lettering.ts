import type {Piece} from '../paint.ts';
import type {Tone} from '../theme.ts';

/** Five rows of pixels for each letter, with a space between rows. */
const wide: Readonly<Record<string, string>> = {
	A: '.###. #...# ##### #...# #...#',
	B: '####. #...# ####. #...# ####.',
	E: '##### #.... ####. #.... #####',
	H: '#...# #...# ##### #...# #...#',
	I: '### .#. .#. .#. ###',
	L: '#... #... #... #... ####',
	P: '####. #...# ####. #.... #....',
	S: '.#### #.... .###. ....# ####.',
	T: '##### ..#.. ..#.. ..#.. ..#..',
};

const narrow: Readonly<Record<string, string>> = {
	' ': '. . . . .',

	B: '##. #.# ##. #.# ##.',
	C: '.## #.. #.. #.. .##',
	D: '##. #.# #.# #.# ##.',

	E: '### #.. ##. #.. ###',

	I: '### .#. .#. .#. ###',
	L: '#.. #.. #.. #.. ###',
	N: '#..# ##.# #.## #..# #..#',
	O: '.#. #.# #.# #.# .#.',
	R: '##. #.# ##. #.# #.#',
	S: '.## #.. .#. ..# ##.',
	T: '### .#. .#. .#. .#.',
	V: '#.# #.# #.# #.# .#.',
	W: '#...# #...# #.#.# ##.## #...#',
	Y: '#.# #.# .#. .#. .#.',
};

export const fonts = {wide, narrow};

/** A word as rows of pixels, in which `#` is lit. */
export function spell(word: string, font: Readonly<Record<string, string>>): string[] {
	return [0, 1, 2, 3, 4].map((row) => [...word].map((letter) => font[letter]?.split(' ')[row]).join('.'));
}

/** Two rows of pixels to a row of text. */
export function inHalfBlocks(pixels: readonly string[]): string[] {
	const glyph = (upper: string, lower: string | undefined): string =>
		' ▄▀█'.charAt((upper === '#' ? 2 : 0) + (lower === '#' ? 1 : 0));
	return pixels
		.filter((_, row) => row % 2 === 0)
		.map((upper, pair) => [...upper].map((pixel, x) => glyph(pixel, pixels[pair * 2 + 1]?.[x])).join(''));
}

/** A word in letters three rows high. */
export function headlineRows(word: string, tone: Tone): Piece[][] {
	const letters = spell(word, fonts.narrow);
	const blankAbove = '.'.repeat(letters[0]?.length ?? 0);
	return inHalfBlocks([blankAbove, ...letters]).map((text) => [{text, tone}]);
}
