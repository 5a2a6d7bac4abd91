import type {TextProps} from 'ink';
import type {ThemeName} from '../engine/profile.ts';
import type {ColourDepth} from '../terminal/terminal.ts';

export type Look = Pick<
	TextProps,
	'color' | 'backgroundColor' | 'bold' | 'dimColor' | 'inverse' | 'underline'
>;

export const heatTones = ['heat0', 'heat1', 'heat2', 'heat3', 'heat4', 'heat5'] as const;

type TextTone = 'plain' | 'strong' | 'muted' | 'title' | 'accent' | 'good' | 'bad' | 'border';
type BoardTone = 'water' | 'miss' | 'hit' | 'wreck' | 'ship' | 'cursor' | 'aimed' | 'flash';
export type Tone = TextTone | BoardTone | (typeof heatTones)[number];
export type Theme = Readonly<Record<Tone, Look>>;

function on(color: string, backgroundColor: string): Look {
	return {color, backgroundColor};
}

function boldOn(color: string, backgroundColor: string): Look {
	return {color, backgroundColor, bold: true};
}

/** The sea turned inside out in another colour, which takes fewer bytes to switch to than two new colours. */
function litOn(color: string, sea: string): Look {
	return {color, backgroundColor: sea, inverse: true};
}

const white = '#ffffff';
const black = '#000000';

// Colours come from the 256-colour palette, so that they look the same at both depths. Text colours
// are mid-tones, which can be read whichever background the terminal really has.
const dark: Theme = {
	plain: {},
	strong: {bold: true},
	muted: {color: '#808080'},
	title: {color: '#0087d7', bold: true},
	accent: {color: '#d78700', bold: true},
	good: {color: '#00af5f'},
	bad: {color: '#ff5f5f'},
	border: {color: '#5f87af'},
	water: on('#87d7ff', '#005f87'),
	miss: on(white, '#5f87af'),
	hit: boldOn(white, '#d70000'),
	wreck: boldOn('#ffaf87', '#3a3a3a'),
	ship: on(black, '#bcbcbc'),
	cursor: litOn('#ffd700', '#005f87'),
	aimed: boldOn(black, '#ff8700'),
	flash: boldOn('#d70000', '#ffffd7'),
	heat0: on('#87afd7', '#00005f'),
	heat1: on('#afd7ff', '#005f87'),
	heat2: on(white, '#008787'),
	heat3: on(black, '#00af87'),
	heat4: on(black, '#87d787'),
	heat5: on(black, '#d7ffaf'),
};

const light: Theme = {
	...dark,
	muted: {color: '#6c6c6c'},
	title: {color: '#005faf', bold: true},
	accent: {color: '#af5f00', bold: true},
	good: {color: '#008700'},
	bad: {color: '#d70000'},
	water: on('#005f87', '#afd7ff'),
	cursor: on(black, '#ffd700'),
	miss: on('#00005f', '#d7ffff'),
	wreck: boldOn(white, '#585858'),
	ship: on(black, '#9e9e9e'),
	heat0: on('#5f87af', '#d7ffff'),
	heat1: on('#005f87', '#afd7ff'),
	heat2: on(black, '#87afff'),
	heat3: on(black, '#8787ff'),
	heat4: on(white, '#5f5fd7'),
	heat5: on(white, '#5f00af'),
};

// Blue against orange, and light against dark; never red against green.
const colourBlind: Theme = {
	...dark,
	good: {color: '#0087ff'},
	bad: {color: '#ff8700'},
	hit: boldOn(black, '#ff8700'),
	wreck: boldOn(white, '#262626'),
	ship: on(black, '#9e9e9e'),
	cursor: litOn(white, '#005f87'),
	aimed: boldOn(black, '#ffff5f'),
	flash: boldOn(black, '#ffff5f'),
	heat2: on(white, '#0087af'),
	heat3: on(black, '#5fafd7'),
	heat4: on(black, '#afd7d7'),
	heat5: on(black, '#ffffaf'),
};

const monochrome: Theme = {
	plain: {},
	strong: {bold: true},
	muted: {dimColor: true},
	title: {bold: true},
	accent: {bold: true},
	good: {},
	bad: {bold: true},
	border: {},
	water: {},
	miss: {},
	hit: {bold: true},
	wreck: {inverse: true, bold: true},
	ship: {inverse: true},
	cursor: {inverse: true},
	aimed: {bold: true, underline: true},
	flash: {inverse: true, bold: true},
	heat0: {dimColor: true},
	heat1: {dimColor: true},
	heat2: {},
	heat3: {},
	heat4: {bold: true},
	heat5: {bold: true, underline: true},
};

// Sixteen colours are too few to round the others to, so they have palettes of their own.
const basic: Theme = {
	...monochrome,
	title: {color: 'cyan', bold: true},
	accent: {color: 'yellow', bold: true},
	good: {color: 'green'},
	bad: {color: 'red'},
	border: {color: 'cyan'},
	water: on('whiteBright', 'blue'),
	miss: on('black', 'cyan'),
	hit: boldOn('whiteBright', 'red'),
	wreck: boldOn('whiteBright', 'black'),
	ship: on('black', 'white'),
	cursor: on('black', 'yellowBright'),
	aimed: boldOn('whiteBright', 'magenta'),
	flash: boldOn('red', 'whiteBright'),
	heat0: on('white', 'blue'),
	heat1: on('white', 'blue'),
	heat2: on('whiteBright', 'blue'),
	heat3: on('whiteBright', 'magenta'),
	heat4: on('black', 'green'),
	heat5: on('black', 'whiteBright'),
};

const themes: Record<ThemeName, {full: Theme; basic: Theme}> = {
	dark: {full: dark, basic},
	light: {
		full: light,
		basic: {...basic, title: {color: 'blue', bold: true}, accent: {color: 'magenta', bold: true}},
	},
	'colour-blind': {
		full: colourBlind,
		basic: {
			...basic,
			good: {color: 'cyan'},
			bad: {color: 'yellow'},
			hit: on('black', 'yellow'),
			cursor: on('black', 'whiteBright'),
		},
	},
	monochrome: {full: monochrome, basic: monochrome},
};

export function chooseTheme(name: ThemeName, colours: ColourDepth): Theme {
	return colours === 'none' ? monochrome : themes[name][colours === '16' ? 'basic' : 'full'];
}
