import {expect, test} from 'vitest';
import {deploy} from '../../source/engine/fleet/fleet.ts';
import {viewEvidence} from '../../source/engine/game/view.ts';
import {seededRandom} from '../../source/engine/random/random.ts';
import {modes} from '../../source/engine/rules/modes.ts';
import {scales} from '../../source/ui/art/geometry.ts';
import {drawBoard, withCursor} from '../../source/ui/art/rows.ts';
import {withHeat} from '../../source/ui/board/heat.ts';
import {aimedTile, sceneOf, withNotes, withReach, withTiles} from '../../source/ui/board/scenes.ts';
import {chooseTheme} from '../../source/ui/palettes.ts';
import {placingScene} from '../../source/ui/screens/duel/arranging.ts';
import {heatTones} from '../../source/ui/theme.ts';
import {cell} from '../helpers/cells.ts';
import {fillAt, openSolo} from '../helpers/games.ts';

function luminance(colour) {
	const [red, green, blue] = colour
		.map((value) => value / 255)
		.map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4));
	return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** The ratio that the WCAG defines, from 1 to 21. */
function contrast(...colours) {
	const [darker, lighter] = colours.map(luminance).sort((a, b) => a - b);
	return (lighter + 0.05) / (darker + 0.05);
}

const fromHex = (hex) => [...Buffer.from(hex.slice(1), 'hex')];
const fromSgr = (parameters) => parameters.split(';').slice(2).map(Number);

/** The usual backgrounds that are hardest to read on. */
const backgrounds = {dark: '#1e1e1e', light: '#ffffff'};
const looks = [
	['auto', 'dark'],
	['auto', 'light'],
	['colour-blind', 'dark'],
	['colour-blind', 'light'],
].flatMap((look) => ['true', '256'].map((depth) => [...look, depth]));

/** Between them these have every mark, on every fill that it can stand on. */
function everyScene() {
	const rules = modes['sea-battle'];
	const fleet = deploy(modes['classic-10'], seededRandom('golden'));
	const shots = [
		{location: cell('j10'), result: 'miss'},
		{location: cell('a1'), result: 'hit'},
		{location: cell('e5'), result: 'hit'},
		{location: cell('f5'), result: 'sunk', ship: 0},
		{location: cell('j1'), result: 'miss'},
	];
	const waters = viewEvidence({rules: modes['classic-10'], shots});
	const shown = {...waters, fleet: fleet.with(0, {...fleet[0], sunk: true})};
	const allSunk = {...waters, fleet: fleet.map((ship) => ({...ship, sunk: true}))};
	const chances = Array.from({length: 100}, (_, index) => index / 100);
	const notes = [
		{cell: cell('h2'), kind: 'water'},
		{cell: cell('h4'), kind: 'suspect'},
	];
	const sonar = (at, count) => ({
		location: cell(at),
		result: 'sounding',
		count,
		use: {weapon: 'sonar', cell: cell(at)},
	});
	const armedRules = {...modes.arsenal, islands: [cell('c8'), cell('c9')]};
	const sounded = sceneOf(
		viewEvidence({rules: armedRules, shots: [sonar('h3', 2), sonar('h8', 0), ...shots]}),
	);
	const reaching = (scene) =>
		withReach(scene, armedRules, {weapon: 'torpedo', cell: cell('j1'), direction: 'across'});
	return [
		reaching(withNotes(sounded, notes)),
		reaching(withHeat(sounded, {chances, best: cell('j9')}, [])),
		withTiles(withNotes(sceneOf(waters), notes), [cell('h6')], () => aimedTile),
		withHeat(sceneOf(waters), {chances, best: cell('j9')}, []),
		sceneOf(
			viewEvidence({rules, shots: [{location: cell('c3'), result: 'sunk', ship: 9, wreck: [cell('c3')]}]}),
		),
		sceneOf(shown, {isLost: true}),
		sceneOf(allSunk),
		sceneOf(allSunk, {isWon: true}),
		placingScene(modes['classic-10'], fleet, fleet[4]),
	];
}

test.each(looks)('in the %s theme on %s at depth %s, all text reaches 4.5:1', (name, background, depth) => {
	const theme = chooseTheme(name, depth, background);
	const tones = ['muted', 'title', 'accent', 'good', 'bad', 'cursor', 'field', 'hit', 'label', ...heatTones];
	const ratios = tones.map((tone) => [
		tone,
		contrast(fromHex(theme[tone].color), fromHex(theme[tone].backgroundColor ?? backgrounds[background])),
	]);
	expect(ratios.filter(([, ratio]) => !(ratio >= 4.5))).toEqual([]);
});

test.each(looks)(
	'in the %s theme on %s at depth %s, every mark on a board reaches 3:1',
	(name, background, depth) => {
		const appearance = {theme: chooseTheme(name, depth, background), characters: 'unicode'};
		const cells = everyScene().flatMap((scene) =>
			scales.flatMap((scale) => withCursor(drawBoard(scene, scale, appearance), cell('b2')).flat()),
		);
		const marks = [...new Set(cells)].filter(({glyph}) => !/[ \u2580-\u259f]/.test(glyph));
		expect(marks.map(({glyph}) => glyph)).toEqual(expect.arrayContaining([...'MH~?+-*·[aA▲►‹']));
		const faint = marks.filter(
			({style}) => !(contrast(fromSgr(style.foreground), fromSgr(style.background)) >= 3),
		);
		expect(faint).toEqual([]);
	},
);

test.each(looks)(
	'in the %s theme on %s at depth %s, a miss is plain to read and quiet',
	(name, background, depth) => {
		const theme = chooseTheme(name, depth, background);
		const fillOf = (tone) => fromHex(theme[tone].backgroundColor);
		expect(contrast(fromHex(theme.miss.color), fillOf('miss'))).toBeGreaterThanOrEqual(4.5);
		expect(theme.miss.backgroundColor).not.toBe(theme.sea.backgroundColor);
		expect(contrast(fillOf('miss'), fillOf('sea'))).toBeLessThan(1.5);
	},
);

test.each([
	['auto', 'light'],
	['dark', 'dark'],
])('on a terminal that says it is light, the %s theme is %s', async (theme, wanted) => {
	const app = await openSolo({settings: {theme}, colours: '256'});
	await app.press('\u001B]11;rgb:ffff/ffff/dddd\u001B\\b2', 'Target  B2');
	expect(fillAt(app, 'E5')).toBe({light: 117, dark: 25}[wanted]);
});
