import fs from 'node:fs';
import path from 'node:path';
import {describe, expect, test} from 'vitest';
import {click, keys} from '../../scripts/harness/emulator.ts';
import {seededShips} from '../../scripts/harness/fleets.ts';
import {modes} from '../../source/engine/modes.ts';
import {seededRandom} from '../../source/engine/random.ts';
import {Assistant} from '../../source/play/assistant.ts';
import {openApp, shots} from '../helpers/app.tsx';
import {world} from '../helpers/world.ts';

const ships = seededShips('valencia', 'golden');

async function battle({mode = 'valencia', seed = 'golden', ranked = false, settings = {}, ...terminal} = {}) {
	const place = world();
	const session = await place.local();
	await session.player.changeSettings(settings);
	const seat = await session.games.startSolo({rules: modes[mode], seed: ranked ? undefined : seed});
	const app = openApp(session, {seat}, terminal);
	await app.shows('Target  A1');
	return {...app, ...place, session, seat};
}

describe('aiming', () => {
	test.each([
		[keys.down + keys.right + keys.right + keys.up + keys.up, 'A3'],
		['b5', 'B5'],
		['J10', 'J10'],
		['5b', 'B5'],
		['b 7', 'B7'],
		['b5c ', 'C5'],
		[`b11${keys.backspace}`, 'B1'],
		['\u001B[200~ c 7\n\u001B[201~', 'C7'],
	])('%j and Space fires at %s, with the real cursor on it', async (typed, cell) => {
		const app = await battle();
		await app.press(`${typed} `, new RegExp(`Target  ${cell}\\s+1 ${cell}: `));
		const {x, y} = app.screen.cursor;
		expect([x, y]).toEqual([3 + 3 * Number(cell.slice(1)), 4 + cell.charCodeAt(0) - 65]);
	});

	test.each(['k3', 'b11', 'b0', '11b'])(
		'%s shows the range, and the Enter after it fires nothing',
		async (typed) => {
			const app = await battle();
			await app.press(`${typed}\r`, /is off the board \(rows A-J, columns 1-10\)/);
			expect(await app.press('c2\r', 'C2: ')).toMatch(/Fired +1 /);
		},
	);

	test('a key with no meaning sends nothing', async () => {
		const app = await battle();
		const before = app.screen.received;
		await app.press(`z!\u001B[1;5P\t${keys.up}${keys.right}`, 'Target  A2');
		expect(app.screen.received.length - before.length).toBeLessThan(120);
	});

	test('with vim keys, hjkl move and capitals aim', async () => {
		const app = await battle({settings: {vim: true}});
		await app.press('jjlk', 'Target  B2');
		expect(await app.press('J3\r', 'J3: ')).toContain('Target  J3');
	});

	test.each([
		[80, 24],
		[120, 40],
		[170, 50],
	])('at %i×%i a click aims and a second click fires', async (columns, rows) => {
		const app = await battle({columns, rows});
		const point = {
			x: app.screen.find(' 7 ').x + 1,
			y: app.screen.text.split('\n').findIndex((line) => /^ +│ D /.test(line)),
		};
		expect(await app.press(click(point), 'Target  D7')).toMatch(/Fired +0 /);
		await app.press(click(point), 'D7: ');
	});
});

test('a hit flashes briefly without holding up keys, and then no timer is left', async () => {
	const app = await battle();
	await app.press(shots([ships[0][0]]), '*H*');
	await app.press('j1', 'Target  J1');
	await app.clock.advance(0.08);
	await app.shows('+H+');
	await app.clock.advance(0.08);
	await app.shows('(H)');
	expect(app.clock.timers.size).toBe(0);
});

test('the battle is playable at 40×20, says what it needs below that, and keeps its place', async () => {
	const app = await battle({columns: 40, rows: 20, settings: {animation: false}});
	expect(await app.press(shots(ships[4]), 'SANK Deland High School')).toMatch(
		/D ××.*Fired 2 {2}Hits 2.*enter fire · arrows move · \? help/s,
	);
	app.resize(39, 20);
	await app.shows(/needs a window of 40×20;\s+this one is 39×20/);
	app.resize(40, 20);
	await app.shows(`Target  ${ships[4][1]}`);
	await app.press(
		shots(ships.slice(0, 4).flat()),
		/GAME OVER\n Guesses: 17\n Efficiency: 100\.0%\n Rank: unranked \(seeded\)/,
	);
	await app.press('r', /Accuracy \d+% Luck \+[\d.]+ Par \d+/);
});

test('a terminal that stops reading gets one frame when it catches up', async () => {
	const app = await battle();
	const before = app.screen.received.length;
	app.setCongested(true);
	app.type(`${keys.ctrlL.repeat(30)}e5\r`);
	await expect.poll(() => app.seat.get().waters[1].counters.fired).toBe(1);
	expect(app.screen.received.length).toBe(before);
	app.setCongested(false);
	await app.shows('E5: ');
	expect(app.screen.received.slice(before).split('Enemy waters')).toHaveLength(2);
});

test('a warning stays up while the disk refuses', async () => {
	const app = await battle({ranked: true});
	fs.writeFileSync(path.join(app.folder, 'players/local/playing'), '');
	expect(await app.press('a1\rb2', 'Target  B2')).toMatch(
		/unranked \(not saved\).*A1: .*Warning: this game is not being saved/s,
	);
});

describe('odds', () => {
	test('ask first, then lay numbers, a legend and the chance under the cursor over the board', async () => {
		const app = await battle({ranked: true, colours: 'none'});
		await app.press('o', 'make this game unranked. Go on?');
		expect(await app.press('nb2', 'Target  B2')).not.toContain('unranked');
		const text = await app.press('oy', /Target {2}B2 +14\.3% +Chance {2}0 .* 21 {2}%/);
		expect(text).toMatch(/unranked \(hints used\).* E 17 18 20 21 21\*21 /s);
	});

	test('t aims at the best shot, and an Enter straight after it fires there', async () => {
		const app = await battle({mode: 'classic-6'});
		expect(await app.press('t\r', /1 [A-F]\d: /)).toContain('1 C3: ');
	});

	test('are not offered on the daily board, which ends with a result to share', async () => {
		const app = openApp(await world().local());
		await app.press('3o', 'Hints are not offered on the daily board');
		const text = await app.press(shots(seededShips('valencia', '2030-03-10').flat()), 'streak 1');
		expect(text).toMatch(
			/Rank: 1 on the daily board.*Battleship 2030-03-10: 17 shots, streak 1\n +xx#xxxx#xxx#xx#x#/s,
		);
		await app.press('q3', "already played today's board");
	});
});

test('a review steps through the shots, jumps to mistakes and sums up; History opens it again', async () => {
	const app = await battle({mode: 'classic-6'});
	await app.press(
		shots([
			'c3',
			'c3',
			...seededShips('classic-6', 'golden')
				.flat()
				.filter((cell) => cell !== 'C3'),
		]),
		'GAME OVER',
	);
	const text = await app.press('r', 'Shot 1 of');
	expect(text).toMatch(
		/Chosen C3 +31\.3%.*Best +C3 +31\.3%.*Grade +best.*Accuracy.*Luck.*Par +\d+ shots.*Costliest +shot \d/s,
	);
	await app.press('n', /Shot 2 of.*blunder: a repeat/s);
	await app.press(keys.left, 'Shot 1 of');
	await app.press(keys.end, /Shot (\d+) of \1 /);
	await app.press('qq6', /classic-6 +1\d shots\*/);
	await app.press('\r', 'Shot 1 of');
});

test('settings take effect at once and are remembered', async () => {
	const place = world();
	const app = openApp(await place.local());
	await app.press(`7\r${keys.ctrlU}船長x${keys.backspace}q?`, 'Name:  船長q?');
	await app.press(`\r${keys.down}${keys.right}`, /Name +船長q\?.*Theme +light/s);
	expect(await app.press(`${keys.down}\r`, /ASCII only +on/)).toMatch(/^[ -~\n]+$/);
	await app.press(`${keys.down.repeat(2)}\r`, /Mouse +off/);
	expect(app.screen.terminal.modes.mouseTrackingMode).toBe('none');
	expect((await place.local()).player.get()).toMatchObject({
		name: '船長q?',
		settings: {theme: 'light', ascii: true, mouse: false},
	});
});

test.each([
	[80, 24],
	[40, 20],
	[131, 45],
])('every menu entry opens and closes at %i×%i', async (columns, rows) => {
	const app = openApp(await world().local('船長'), {}, {columns, rows});
	const routes = {
		1: 'Choose the rules',
		2: 'No saved game',
		3: 'Daily 2030',
		4: 'Against the computer',
		5: 'No scores yet',
		6: 'No finished games',
		7: 'Preview',
		8: 'Move the cursor',
	};
	for (const [key, wanted] of Object.entries(routes)) {
		await app.press(key, wanted);
		await app.press(keys.escape, 'Quit');
	}

	await app.press(`5${keys.left}`, /captain +0 +0/);
	await app.press(`q?${keys.left}${keys.down.repeat(30)}`, 'Rating');
	await app.press('q', 'Quit');
	app.type(click(app.screen.find('Quit')));
	await app.ended;
	await app.screen.settled();
	expect(app.screen.isRestored).toBe(true);
});

test('the assistant takes answers for the cell under the cursor, and refuses impossible ones', async () => {
	const place = world();
	const assistant = await Assistant.start({
		rules: modes.valencia,
		level: 'admiral',
		solver: place.pool.solver(),
		random: seededRandom('x'),
	});
	const app = openApp(await place.local(), {assistant});
	await app.shows(/Fire at [EF][56] +30,093,975,536 layouts/);
	await app.press('a1s', 'No ship can sink at A1');
	await app.press('a1ha3ha2s', /Which ship sank.*Seminole State Ship A1-A3.*Deland High School A2-A3/s);
	await app.press('\r', /A +S +S +S .*A2: HIT\. YOU SANK MY Seminole State Ship/s);
	await app.press('u', (text) => !text.includes('A2: '));
	await app.press('a2mb1m', 'That cannot be true');
});
