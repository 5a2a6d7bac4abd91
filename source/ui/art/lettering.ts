import type {Piece} from '../piece.ts';
import {type Tone, winTones} from '../theme.ts';

/** Five rows of pixels for each letter, with a space between rows. */
const wide: Readonly<Record<string, string>> = {
	A: '.###. #...# ##### #...# #...#',
	B: '####. #...# ####. #...# ####.',
	C: '.#### #.... #.... #.... .####',
	E: '##### #.... ####. #.... #####',
	H: '#...# #...# ##### #...# #...#',
	I: '### .#. .#. .#. ###',
	L: '#... #... #... #... ####',
	O: '.###. #...# #...# #...# .###.',
	P: '####. #...# ####. #.... #....',
	R: '####. #...# ####. #..#. #...#',
	S: '.#### #.... .###. ....# ####.',
	T: '##### ..#.. ..#.. ..#.. ..#..',
	V: '#...# #...# #...# .#.#. ..#..',
	Y: '#...# .#.#. ..#.. ..#.. ..#..',
};

const narrow: Readonly<Record<string, string>> = {
	' ': '. . . . .',
	0: '### #.# #.# #.# ###',
	1: '.#. ##. .#. .#. ###',
	2: '### ..# ### #.. ###',
	3: '### ..# .## ..# ###',
	4: '#.# #.# ### ..# ..#',
	5: '### #.. ### ..# ###',
	6: '### #.. ### #.# ###',
	7: '### ..# ..# ..# ..#',
	8: '### #.# ### #.# ###',
	9: '### #.# ### ..# ###',
	A: '.#. #.# ### #.# #.#',
	B: '##. #.# ##. #.# ##.',
	C: '.## #.. #.. #.. .##',
	D: '##. #.# #.# #.# ##.',
	E: '### #.. ##. #.. ###',
	H: '#.# #.# ### #.# #.#',
	I: '### .#. .#. .#. ###',
	L: '#.. #.. #.. #.. ###',
	M: '#...# ##.## #.#.# #...# #...#',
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

export const bannerHeight = 4;

/** A word in gold, under a string of flags in the colours of the ships. */
export function bannerRows(word: string, width: number): Piece[][] {
	const fits = (spell(word, fonts.wide)[0]?.length ?? 0) + 2 <= width;
	const letters = spell(word, fits ? fonts.wide : fonts.narrow);
	const flags = Array.from({length: width}, (_, x): Piece => {
		const tone = winTones[(x >> 1) % winTones.length] ?? 'selected';
		return {text: x % 2 === 0 ? '▼' : ' ', tone, below: 'banner'};
	});
	const centred = (text: string): string => text.padStart((width + text.length) >> 1).padEnd(width);
	const lines = inHalfBlocks(letters).map((text): Piece[] => [
		{text: centred(text), tone: 'selected', below: 'banner'},
	]);
	return [flags, ...lines];
}
