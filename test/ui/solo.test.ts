import fs from 'node:fs';
import path from 'node:path';
import {describe, expect, test} from 'vitest';
import {everyCell, seededShips} from '../../scripts/harness/fleets.ts';
import {cellsOf} from '../../source/engine/fleet/fleet.ts';
import {printLocation} from '../../source/engine/notation/notation.ts';
import {modes} from '../../source/engine/rules/modes.ts';
import {openApp, shots} from '../helpers/app.tsx';
import {fillAt, markAt, openSolo} from '../helpers/games.ts';
import {finish, playSolo, start, world} from '../helpers/world.ts';

const ships = seededShips('valencia', 'golden');

test.each([
	[30, /unranked \(not saved\).*A1: .*Warning: this game is not being saved/s],
	[24, /A1: .*^ +J .*Warning: this game is not being saved, and is unranked/ms],
])('a warning stays up while the disk refuses, in %i rows', async (rows, wanted) => {
	const app = await openSolo({ranked: true, rows});
	fs.writeFileSync(path.join(app.folder, 'players/local/playing'), '');
	expect(await app.press('a1\rb2', 'Target  B2')).toMatch(wanted);
});

describe('odds', () => {
	test('ask first, then lay numbers, a legend and the chance under the cursor over the board', async () => {
		const app = await openSolo({ranked: true, colours: 'none'});
		await app.press('o', 'make this game unranked. Go on?');
		expect(await app.press('nb2', 'Target  B2')).not.toContain('unranked');
		const text = await app.press('oy', /14\.3% +Target {2}B2.*Chance {2}0 .* 21 {2}%/s);
		expect(text).toMatch(/unranked \(hints used\).* E +17 +18 +20 +21 +21\* +21 /s);
	});

	test('t aims at the hinted shot, and an Enter straight after it fires there', async () => {
		const app = await openSolo({mode: 'classic-6'});
		await app.press('a1', 'Target  A1');
		const [, best] = /Target {2}(\w+)/.exec(await app.press('t', /Target {2}[B-E][2-5]/));
		expect(await app.press('a1t\r', /1 [A-F]\d: /)).toContain(`1 ${best}: `);
	});
});

describe('the end', () => {
	test('of a win gives the figures and tells each ship apart, and n starts the next game', async () => {
		const app = await openSolo({fired: ['a1', ...ships.flat().slice(0, -1)]});
		const text = await app.press(shots(ships.flat().slice(-1)), 'you beat');
		expect(text).toMatch(/Guesses: 18.*Efficiency: 94\.4%.*Rank: unranked \(seeded\)/s);
		expect(text).not.toContain('GAME OVER');
		expect(new Set(ships.map(([bow]) => fillAt(app, bow))).size).toBe(5);
		await app.press('n', /Target {2}E5.*Missiles +0 /s);
	});

	test('of a discarded game shows where the ships were', async () => {
		const app = await openSolo();
		await app.press('a1\rx', 'Discard this game? (y/N)');
		const text = await app.press('y', 'GAME OVER');
		expect(text).toMatch(/Air Force Academy.*J4-J8/);
		expect(text).not.toContain('Efficiency');
		expect(ships.map((cells) => cells.map((cell) => markAt(app, cell)[1]).join(''))).toEqual([
			'sss',
			'aaaaa',
			'vvvv',
			'eee',
			'dd',
		]);
	});

	test('of a personal best says so, and that of a worse game does not', async () => {
		// A world deals the same fleets each time, so a rehearsal shows where the second will be.
		const rehearsal = await world().local();
		await playSolo(rehearsal);
		const {rules, waters} = await playSolo(rehearsal);
		const session = await world().local();
		await playSolo(session);
		await start(session, {type: 'startSolo', rules});
		const app = openApp(session);
		const best = await app.press(shots(waters[1].fleet.flatMap(cellsOf).map(printLocation)), /Rank: 1 /);
		expect(best).toMatch(/Your best was.*Guesses: 9/is);

		await app.press('n', 'Target');
		await finish(session);
		expect(await app.shows(/Rank: [23] /)).not.toMatch(/Your best/);
	});
});

test('the first game gives a tip at the first shot, hit and sinking, and no later game does', async () => {
	const app = await openSolo();
	await app.shows(/Arrows aim, and Enter fires\. Win in under 63 missiles, a\s+beginner's\s+score/);
	expect(await app.press('a1\r', 'A1: ')).not.toContain('Arrows aim');
	await app.press(shots([ships[4][0]]), 'A hit! Ships lie');
	await app.press('?', 'Keys');
	await app.press('q', 'A hit! Ships lie');
	await app.press(shots([ships[4][1]]), 'Sunk! Each');

	const session = await app.local();
	await start(session, {type: 'startSolo', rules: modes.valencia, seed: 'golden'});
	const later = openApp(session);
	const screens = [await later.shows('Target')];
	for (const cell of ships[4]) {
		screens.push(await later.press(shots([cell]), `${cell}: `));
	}

	expect(screens.join()).not.toMatch(/Arrows aim|A hit!|Sunk!/);
});

test("the number to beat follows the player's games, and the end says whether it was beaten", async () => {
	const session = await world().local();
	const {fired} = (await playSolo(session)).waters[1].counters;
	await start(session, {type: 'startSolo', rules: modes['classic-6'], seed: 'golden'});
	const toBeat = Math.round((fired + 23.85) / 2);
	const app = openApp(session);
	await app.shows(new RegExp(`To beat +${toBeat}`));
	const fleet = seededShips('classic-6', 'golden').flat();
	await finish(session, [...everyCell('classic-6').filter((cell) => !fleet.includes(cell)), ...fleet]);
	const text = await app.shows(`36 missiles (to beat: ${toBeat}).`);
	expect(text).toContain('FLEET SUNK');
});
