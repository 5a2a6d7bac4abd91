import fc from 'fast-check';
import {Profiler} from 'react';
import {expect, test} from 'vitest';
import {keys} from '../../scripts/harness/emulator.ts';
import {seededShips} from '../../scripts/harness/fleets.ts';
import {tipNames} from '../../source/engine/accounts/profile.ts';
import {modes} from '../../source/engine/rules/modes.ts';
import {scales} from '../../source/ui/art/geometry.ts';
import {drawBoard, withCursor} from '../../source/ui/art/rows.ts';
import {island, openWater} from '../../source/ui/art/scene.ts';
import {burst} from '../../source/ui/art/spark-art.ts';
import {weaponPictures} from '../../source/ui/art/weapon-art.ts';
import {paint} from '../../source/ui/paint.ts';
import {chooseTheme} from '../../source/ui/palettes.ts';
import {openApp, shots} from '../helpers/app.tsx';
import {start, world} from '../helpers/world.ts';

const board = {rows: 7, columns: 4};
const cell = fc.record({row: fc.nat(board.rows - 1), column: fc.nat(board.columns - 1)});
const tile = fc.constantFrom(
	openWater,
	{symbol: 'M', tone: 'miss', shape: 'splash'},
	island,
	{...openWater, ground: 'sounded', badge: {text: '3', tone: 'sonar'}},
	{symbol: '*', tone: 'heat5', shape: 'block', figure: '100*', badge: {text: '2', tone: 'sonar'}},
	{symbol: 'M', tone: 'miss', shape: 'ripple', flanks: '()'},
	{symbol: 'H', tone: 'hit', shape: 'fire'},
	{symbol: '+', tone: 'aimed', shape: 'block'},
	{symbol: '+', tone: 'aimed', shape: 'block', figure: '12%'},
);
const frames = Object.values(weaponPictures).flatMap((picture) => picture.frames(true, 'down'));
const spark = fc
	.tuple(cell, fc.constantFrom(...burst(['glow', 'flame', 'flame']), ...frames))
	.map(([at, frame]) => ({...frame, cell: at}));
const hull = (row, tone) => [{bow: {row, column: 1}, direction: 'down', length: 2, tone}];
const step = fc.record({
	cell,
	tile,
	sparks: fc.array(spark, {maxLength: 1}),
	hulls: fc.oneof(
		{weight: 5, arbitrary: fc.constant(hull(1, 'ship'))},
		fc.constantFrom([], hull(1, 'wreck'), hull(4, 'ship')),
	),
});

test('a board that is drawn over the last one is the board drawn afresh', () => {
	const look = fc.record({
		theme: fc.constantFrom(chooseTheme('dark', 'true'), chooseTheme('dark', 'none')),
		characters: fc.constantFrom('unicode', 'cp437', 'ascii'),
	});
	const holds = (scale, appearance, steps) => {
		let tiles = new Array(board.rows * board.columns).fill(openWater);
		let last = null;
		for (const {cell: at, tile: put, sparks, hulls} of steps) {
			tiles = tiles.with(at.row * board.columns + at.column, put);
			const scene = {board, tiles, hulls, sparks};
			last = drawBoard(scene, scale, appearance, last ?? undefined);
			const [ours, afresh] = [last, drawBoard(scene, scale, appearance)].map((drawn) =>
				withCursor(drawn, at),
			);
			expect(JSON.stringify(ours)).toBe(JSON.stringify(afresh));
		}
	};

	fc.assert(
		fc.property(fc.constantFrom(...scales), look, fc.array(step, {minLength: 3, maxLength: 6}), holds),
		{
			seed: 7,
			numRuns: 150,
		},
	);
});

test('a row has its own text and colours, whatever rows were painted before it', () => {
	const tone = fc.constantFrom('hit', 'sea', 'bad');
	// Aa and BB have the same hash.
	const piece = fc.record(
		{text: fc.constantFrom('Aa', 'BB', ''), tone, on: tone, below: tone},
		{requiredKeys: ['text', 'tone']},
	);
	const themes = ['dark', 'light'].map((name) => chooseTheme(name, 'true', undefined));
	const holds = (theme, pieces) => {
		const row = paint(theme, pieces);
		expect(paint(theme, structuredClone(pieces))).toBe(row);
		// No row was painted before in a new theme.
		expect(row).toEqual(paint({...theme}, pieces));
		paint(theme, pieces);
	};

	fc.assert(fc.property(fc.constantFrom(...themes), fc.array(piece, {maxLength: 2}), holds), {
		seed: 11,
		numRuns: 300,
	});
});

test('neither a cursor move nor an ordinary shot renders anything', async () => {
	const session = await world().local();
	await session.send({type: 'changeProfile', settings: {animation: false}, choices: {seenTips: tipNames}});
	await start(session, {type: 'startSolo', rules: modes.valencia, seed: 'golden'});
	let renders = 0;
	const around = (app) => (
		<Profiler id="app" onRender={() => renders++}>
			{app}
		</Profiler>
	);
	const app = openApp(session, {}, {around});
	await app.press('a1\r', 'A1: ');
	renders = 0;
	expect(await app.press(keys.down + keys.right, 'Target  B2')).toMatch(/B +· \[ · \]/);
	expect(renders).toBe(0);
	await app.press('\r', 'B2: ');
	expect(renders).toBe(0);
});

test('locally, the last shot is on its way to the screen before the tables are rewritten', async () => {
	const order = [];
	const disk = (transport) => (call) => {
		order.push(...(call.method === 'scoreGame' ? ['scored'] : []));
		return transport(call);
	};

	const session = await world({disk}).local();
	await start(session, {type: 'startSolo', rules: modes.valencia, seed: 'golden'});
	const cells = seededShips('valencia', 'golden').flat();
	const app = openApp(session);
	const feed = app.screen.feed.bind(app.screen);
	app.screen.feed = (text) => {
		order.push(...(text.includes('Guesses') ? ['drawn'] : []));
		feed(text);
	};

	await app.press(shots(cells), 'Guesses');
	await expect.poll(() => order).toEqual(['drawn', 'scored']);
});
