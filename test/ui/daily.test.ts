import {expect, test} from 'vitest';
import {keys} from '../../scripts/harness/emulator.ts';
import {dailyShips} from '../../scripts/harness/fleets.ts';
import {openApp, shots} from '../helpers/app.tsx';
import {act, adjusted, finish, playSolo, start, world} from '../helpers/world.ts';

const fleetOf = (day) => dailyShips(day).flat();

async function finishedDaily(terminal) {
	const place = world();
	const app = openApp(await place.local(), {}, terminal);
	await app.choose('Daily', 'Board');
	await app.shows(/To beat +27.*27 missiles, the best\s+computer's\s+average/s);
	await app.press('o', 'Hints are not offered on the daily');
	await app.press(shots(fleetOf('2030-03-10')), '17 missiles, par 27, streak 1');
	return {...place, ...app};
}

function clipboardOf({screen}) {
	const [, encoded] = screen.received.split('\u001B]52;c;');
	return Buffer.from(encoded.split('\u0007')[0], 'base64').toString();
}

test.each([
	[{}, '🟧🟧🟥🟧🟧🟧🟧🟥🟧🟧🟧🟥🟧🟧🟥\n🟧🟥'],
	[{columns: 40, rows: 20}, '🟧🟧🟥🟧🟧🟧🟧🟥🟧🟧🟧🟥🟧🟧🟥\n🟧🟥'],
	[{columns: 40, rows: 20, unicode: false}, 'xx#xxxx#xxx#xx#\nx#'],
])('the result shows whole, and one key copies it, in %j', async (terminal, grid) => {
	const app = await finishedDaily(terminal);
	const text = await app.press('c', 'Copied');
	const lines = clipboardOf(app).trimEnd().split('\n');
	expect(lines).toEqual([
		'Battleship #1895',
		'17 missiles, par 27, streak 1',
		expect.stringMatching(/^\d+\.\d without luck$/),
		...grid.split('\n'),
	]);
	expect(lines.filter((line) => !text.replaceAll(' ', '').includes(line.replaceAll(' ', '')))).toEqual([]);
	expect(text).toMatch(/Rank: 1 on the daily board/s);
});

test('where the result covers the board, Tab shows the board', async () => {
	const app = await finishedDaily({columns: 40, rows: 20});
	expect(await app.shows(/luck/i)).not.toMatch(/^ *J /m);
	await app.press('\t', /^ *J /m);
});

test('the board is played once, and High scores has the streaks', async () => {
	const app = await finishedDaily();
	expect(app.screen.text).not.toMatch(/Eskimo|Deland|Seminole/);
	await app.press('q', /Daily +Done in 17 · streak 1/);
	await app.choose('Daily', 'Board');
	expect(await app.shows("already played today's board")).toContain('you beat 27');
	await app.press('q', 'Quit');
	await app.choose('High scores');
	await app.shows(/Daily #1895.*Played +1\s.*Streak +1\s.*Best streak +1\s.*Sun [· ]+■/s);
});

test('a past board is played unranked', async () => {
	const app = await finishedDaily();
	await app.press('p', /2030-03-09 +#1894/);
	await app.press(keys.right, /› +2030-02-23/);
	await app.press('\r', /Daily 2030-02-23.*unranked/);
	await app.press(shots(fleetOf('2030-02-23')), /Battleship #1880.*17 missiles.*unranked/s);
});

test.each([80, 40])('the menu says how long is left, with no timer, at %i columns', async (columns) => {
	const place = world();
	const app = openApp(await place.local(), {}, {columns});
	await app.shows('12 h 0 min left');
	expect(place.clock.timers.size).toBe(0);
	await place.clock.advance(11.5 * 3600);
	await app.press(keys.down, /\D30 min left/);
	await place.clock.advance(3600);
	await app.press(keys.down, '23 h 30 min left');
});

test("History gives a game's time by the clock that turns the board, and a daily board fills no other table", async () => {
	const session = await world({timeZone: 'Asia/Kolkata'}).local();
	await start(session, {type: 'openDaily'});
	await finish(session);
	await adjusted(session);
	await act(session, 'leave');
	const app = openApp(session);
	await app.openPastGames();
	expect(await app.shows('2030-03-10 17:30')).not.toContain('UTC');
	expect(await app.press(keys.right, 'Streak')).not.toMatch(/valencia|Played +0/);
});

test('a game keeps its time in History after the clocks have changed', async () => {
	const place = world({timeZone: 'Europe/London'});
	await playSolo(await place.local());
	await place.clock.advance(60 * 86_400);
	const app = openApp(await place.local());
	await app.openPastGames();
	expect(await app.shows('2030-03-10')).toContain('2030-03-10 12:00');
});
