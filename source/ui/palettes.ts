import type {ThemeName} from '../engine/accounts/profile.ts';
import type {Background, ColourDepth} from '../terminal/terminal.ts';
import {type Look, type Theme, winTones} from './theme.ts';

function on(color: string, backgroundColor: string): Look {
	return {color, backgroundColor};
}

function boldOn(color: string, backgroundColor: string): Look {
	return {color, backgroundColor, bold: true};
}

/** The cursor is the sea's colours in inverse video, which takes fewer bytes to switch to and from than new colours. */
function seaAndCursor(sea: string, cursor: string): Pick<Theme, 'sea' | 'cursor' | 'sight'> {
	return {sea: on(cursor, sea), cursor: {...on(cursor, sea), inverse: true}, sight: on(sea, cursor)};
}

function inOrder<Name extends string>(names: readonly Name[], looks: readonly Look[]): Record<Name, Look> {
	return Object.fromEntries(names.map((name, index) => [name, looks[index % looks.length]])) as Record<
		Name,
		Look
	>;
}

const white = '#ffffff';
const black = '#000000';

// These colours come from the 256-colour palette. The dark theme's text is in mid-tones, which can still be
// read on a light terminal that does not say what it is.
const dark: Theme = {
	plain: {},
	strong: {bold: true},
	muted: {color: '#8a8a8a'},
	title: {color: '#5f87ff', bold: true},
	accent: {color: '#d78700', bold: true},
	good: {color: '#00af5f'},
	bad: {color: '#ff5f5f'},
	border: {color: '#5f87af'},
	field: boldOn(white, '#005f87'),
	...seaAndCursor('#005faf', '#ffd700'),
	lostSea: on(white, '#005f87'),
	label: on('#d7d7ff', '#005faf'),
	water: on('#87d7ff', '#005faf'),
	unknown: on('#8787d7', '#00005f'),
	litWater: on('#d7d7ff', '#5f5faf'),
	pencil: boldOn('#ffffaf', '#005f87'),
	suspect: boldOn(white, '#875faf'),
	cleared: on('#afd7ff', '#005f87'),
	wave: on(white, '#0087af'),
	swell: on(white, '#005faf'),
	banner: on(white, '#00005f'),
	miss: on('#d7ffff', '#005f87'),
	fresh: boldOn(white, '#005f87'),
	shallows: on(black, '#0087d7'),
	sand: on(black, '#d7d787'),
	land: on('#121212', '#5faf5f'),
	wood: on(white, '#00875f'),
	sonar: boldOn(black, '#5fffd7'),
	sounded: on(white, '#005f5f'),
	reach: boldOn('#ffff87', '#5f5faf'),
	splash: on('#005faf', '#d7ffff'),
	hit: boldOn(white, '#d70000'),
	flame: boldOn(black, '#ff8700'),
	glow: boldOn('#af0000', '#ffd75f'),
	ship: on('#121212', '#bcbcbc'),
	selected: boldOn(black, '#ffd700'),
	hullEdge: on(white, '#808080'),
	fitting: on(black, '#eeeeee'),
	wreck: on('#eeeeee', '#6c6c6c'),
	sinker: boldOn('#ffd7af', '#6c6c6c'),
	wreckEdge: on(white, '#3a3a3a'),
	wreckFitting: on(black, '#9e9e9e'),
	aimed: boldOn(black, '#ff8700'),
	...inOrder(
		winTones,
		['#ffd75f', '#87d787', '#ffafaf', '#d7afff', '#87d7d7'].map((fill) => on('#121212', fill)),
	),
	heat0: on('#afd7ff', '#005f87'),
	heat1: on(white, '#005f5f'),
	heat2: on(white, '#00875f'),
	heat3: on(black, '#5faf5f'),
	heat4: on(black, '#afd75f'),
	heat5: on(black, '#d7ffd7'),
};

const lightText = {
	muted: {color: '#6c6c6c'},
	title: {color: '#005faf', bold: true},
	accent: {color: '#af5f00', bold: true},
	good: {color: '#008700'},
	bad: {color: '#d70000'},
} satisfies Partial<Theme>;

const light: Theme = {
	...dark,
	...lightText,
	field: boldOn(black, '#afd7ff'),
	...seaAndCursor('#87d7ff', '#000087'),
	lostSea: on(black, '#afd7ff'),
	label: on('#303030', '#87d7ff'),
	water: on('#005faf', '#87d7ff'),
	unknown: on('#808080', white),
	litWater: on('#5f0087', '#afafff'),
	pencil: boldOn('#5f0087', '#d7ffff'),
	suspect: boldOn('#5f0087', '#ffd7ff'),
	cleared: on('#005f87', '#d7ffff'),
	wave: on(black, '#afffff'),
	swell: on(black, '#87d7ff'),
	miss: on('#00005f', '#5fafff'),
	fresh: boldOn(black, '#5fafff'),
	shallows: on(black, '#afffff'),
	sand: on(black, '#ffffaf'),
	sonar: boldOn(white, '#005f5f'),
	sounded: on(black, '#87ffd7'),
	reach: boldOn('#000087', '#ffffd7'),
	splash: on('#005faf', white),
	ship: on(black, '#a8a8a8'),
	heat0: on('#005f87', '#afd7ff'),
	heat1: on('#005f87', '#d7ffff'),
	heat2: on(black, '#d7d7ff'),
	heat3: on(black, '#d7afff'),
	heat4: on(black, '#d75fd7'),
	heat5: on(white, '#870087'),
};

// Blue against orange, and light against dark; never red against green.
const colourBlind: Theme = {
	...dark,
	good: {color: '#00afff'},
	bad: {color: '#ff8700'},
	...seaAndCursor('#005faf', white),
	hit: boldOn(black, '#ff8700'),
	flame: boldOn(black, '#ffd75f'),
	glow: boldOn(black, '#ffffaf'),
	sinker: boldOn('#ffff87', '#6c6c6c'),
	aimed: boldOn(black, '#ffff5f'),
	...inOrder(
		winTones,
		['#ffd75f', '#afd7ff', '#eeeeee', '#ffaf5f', '#87afd7'].map((fill) => on('#121212', fill)),
	),
	heat1: on(white, '#585858'),
	heat2: on(black, '#87875f'),
	heat3: on(black, '#afaf5f'),
	heat4: on(black, '#d7d75f'),
	heat5: on(black, '#ffffaf'),
};

const colourBlindOnLight: Theme = {
	...colourBlind,
	...lightText,
	good: {color: '#005fd7'},
	bad: {color: '#af5f00'},
};

// Full colour has the fine shades that water needs. The sea itself stays a colour of the palette, since every
// move of the cursor may have to name it, and those take fewer bytes.
const deepSea = {
	...seaAndCursor('#005f87', '#ffd700'),
	label: on('#d7d7ff', '#005f87'),
	water: on('#87d7ff', '#005f87'),
	lostSea: on(white, '#1c3f55'),
	swell: on(white, '#066a94'),
	wave: on(white, '#2484ab'),
	miss: on('#afd7ff', '#004566'),
	fresh: boldOn(white, '#004566'),
	pencil: boldOn('#ffffaf', '#005277'),
	cleared: on('#87afd7', '#005277'),
	heat0: on('#afd7ff', '#005277'),
	shallows: on(black, '#2497b0'),
	sand: on(black, '#dcc98c'),
	land: on('#121212', '#5d9c4c'),
	wood: on(white, '#3a7a3f'),
	sounded: on(white, '#00707a'),
	reach: boldOn('#ffff87', '#3a7fa8'),
	wreckEdge: on(white, '#4a3632'),
} satisfies Partial<Theme>;

const brightSea = {
	lostSea: on(black, '#b9cfdc'),
	swell: on(black, '#9adfff'),
	wave: on(black, '#c8efff'),
	miss: on('#00005f', '#66b9e8'),
	fresh: boldOn(black, '#66b9e8'),
	cleared: on('#005f87', '#78c8f3'),
	shallows: on(black, '#b4f2f0'),
	sand: on(black, '#f3e3a6'),
	land: on('#121212', '#74b35c'),
	wood: deepSea.wood,
	sounded: on(black, '#92ebdc'),
	wreckEdge: deepSea.wreckEdge,
} satisfies Partial<Theme>;

const whiteCursor = seaAndCursor('#005f87', white);

/** Each theme of 256 colours, as it is in full colour. */
const inFullColour = new Map<Theme, Theme>([
	[dark, {...dark, ...deepSea}],
	[light, {...light, ...brightSea}],
	[colourBlind, {...colourBlind, ...deepSea, ...whiteCursor}],
	[colourBlindOnLight, {...colourBlindOnLight, ...deepSea, ...whiteCursor}],
]);

const monochrome: Theme = {
	plain: {},
	strong: {bold: true},
	muted: {dimColor: true},
	title: {bold: true},
	accent: {bold: true},
	good: {},
	bad: {bold: true},
	border: {},
	cursor: {inverse: true},
	...inOrder(
		[
			'sea',
			'lostSea',
			'wave',
			'swell',
			'banner',
			'shallows',
			'sand',
			'wood',
			'land',
			'sounded',
			'sight',
			'hullEdge',
			'fitting',
			'wreckEdge',
			'wreckFitting',
			'label',
			'ship',
		],
		[{}],
	),
	...inOrder(['water', 'unknown', 'cleared', 'miss', 'wreck'], [{dimColor: true}]),
	...inOrder(['field', 'litWater', 'pencil', 'suspect', 'fresh', 'splash'], [{bold: true}]),
	reach: {inverse: true, dimColor: true},
	...inOrder(['hit', 'flame', 'glow', 'selected'], [{inverse: true, bold: true}]),
	...inOrder(['sinker', 'aimed', 'sonar'], [{bold: true, underline: true}]),
	...inOrder(winTones, [{bold: true}]),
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
	// The Linux console has no bright backgrounds.
	...seaAndCursor('blue', 'yellow'),
	...inOrder(['lostSea', 'wave', 'swell', 'shallows', 'sounded', 'label'], [on('white', 'blue')]),
	...inOrder(['land', 'wood'], [on('black', 'green')]),
	sand: on('black', 'yellow'),
	sonar: on('black', 'cyan'),
	reach: boldOn('whiteBright', 'magenta'),
	water: on('cyan', 'blue'),
	...inOrder(['unknown', 'banner'], [on('white', 'black')]),
	litWater: boldOn('whiteBright', 'magenta'),
	pencil: boldOn('yellowBright', 'blue'),
	suspect: on('black', 'cyan'),
	field: boldOn('whiteBright', 'blue'),
	cleared: on('white', 'blue'),
	miss: on('white', 'blue'),
	fresh: boldOn('whiteBright', 'blue'),
	splash: on('black', 'cyan'),
	hit: boldOn('whiteBright', 'red'),
	flame: on('black', 'red'),
	glow: on('black', 'yellow'),
	...inOrder(['ship', 'hullEdge'], [on('black', 'white')]),
	fitting: on('black', 'cyan'),
	selected: on('black', 'yellow'),
	...inOrder(['wreck', 'wreckEdge', 'wreckFitting'], [on('white', 'black')]),
	sinker: boldOn('redBright', 'black'),
	aimed: boldOn('whiteBright', 'magenta'),
	...inOrder(
		winTones,
		['yellow', 'green', 'white', 'magenta', 'cyan'].map((fill) => on('black', fill)),
	),
	heat0: on('white', 'blue'),
	heat1: on('white', 'blue'),
	heat2: on('whiteBright', 'blue'),
	heat3: on('whiteBright', 'magenta'),
	heat4: on('black', 'green'),
	heat5: on('black', 'white'),
};

const themes: Record<Exclude<ThemeName, 'auto'>, {full: Theme; basic: Theme}> = {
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
			flame: on('black', 'yellow'),
			glow: on('black', 'white'),
			...seaAndCursor('blue', 'white'),
		},
	},
	monochrome: {full: monochrome, basic: monochrome},
};

export function chooseTheme(name: ThemeName, colours: ColourDepth, background: Background = 'dark'): Theme {
	const chosen = name === 'auto' ? background : name;
	const {full, basic} = themes[colours === 'none' ? 'monochrome' : chosen];
	if (colours === '16') {
		return basic;
	}

	const theme = full === colourBlind && background === 'light' ? colourBlindOnLight : full;
	return colours === 'true' ? (inFullColour.get(theme) ?? theme) : theme;
}
