import {expect, test} from 'vitest';
import {click, keys} from '../../scripts/harness/emulator.ts';
import {helpPages} from '../../source/ui/screens/help/pages.ts';
import {localScreens, openApp} from '../helpers/app.tsx';
import {playSolo, world} from '../helpers/world.ts';

test.each([
	[80, 24],
	[40, 20],
	[131, 45],
])('every menu entry opens and closes at %i×%i', async (columns, rows) => {
	const app = openApp(await world().keyed('船長', 'ada'), {}, {columns, rows});
	const routes = {
		'New game': 'Sink a hidden fleet',
		Resume: 'No saved game',
		Daily: 'Puzzle waiting',
		Online: 'Quick match',
		Practice: 'Solve a puzzle',
		'High scores': 'No scores yet',

		Settings: 'Vim keys',
	};
	for (const [label, wanted] of Object.entries(routes)) {
		await app.choose(label);
		await app.shows((text) => text.includes(wanted) && !text.includes('Quit'));
		await app.press(keys.escape, 'Quit');
	}

	app.type(click(app.screen.find('Quit')));
	await app.ended;
	await app.screen.settled();
	expect(app.screen.isRestored).toBe(true);
});

test('a digit chooses an entry', async () => {
	const app = openApp(await world().local());
	expect(await app.press('12', 'Enemy waters')).toContain('Quick');
});

test('the help lists the keys in force, and its other pages scroll', async () => {
	const app = openApp(await world().local(), {}, {columns: 40, rows: 20});
	await app.press('?', 'A fleet is hidden');
	await app.press('q', 'Quit');
	await app.choose('New game');
	await app.press('?', /Keys here.*Move through the list/s);
	expect(await app.press(keys.left.repeat(5), '─ Duels ─')).not.toContain('Rating');
	await app.press(keys.down.repeat(40), 'Rating');
});

test('settings take effect at once and are remembered', async () => {
	const place = world();
	const app = openApp(await place.local());
	await app.choose('Settings', 'Name');
	await app.press(`${keys.ctrlU}船長x${keys.backspace}q?`, 'Name:  船長q?');
	await app.press(`\r${keys.down}${keys.right}${keys.right}`, /Name +船長q\?.*Theme +light/s);
	await app.choose('ASCII only');
	expect(await app.shows(/ASCII only +on/)).toMatch(/^[ -~\n]+$/);
	await app.choose('Mouse');
	await app.shows(/Mouse +off/);
	expect(app.screen.terminal.modes.mouseTrackingMode).toBe('none');
	expect((await place.local()).player.get()).toMatchObject({
		name: '船長q?',
		settings: {theme: 'light', ascii: true, mouse: false},
	});
});

test('a newcomer is firing at the classic fleet in two keys, and is one key from a duel', async () => {
	const app = openApp(await world().local());
	await app.shows(/New game +Classic · alone · beat a beginner's 63 missiles/);
	await app.press('\r\r', /Classic.*Aircraft Carrier.*To beat +63/s);
	await app.press(`q\r${keys.right}\r`, /Classic v cadet.*Place your fleet/s);
});

test('New game remembers the last choices, and the menu says what is under way', async () => {
	const place = world();
	const app = openApp(await place.local());
	await app.choose('New game', 'classic-8');
	await app.press('a1\rq', /New game +classic-8 · alone.*Resume +classic-8 · 1 missile so far/s);
	await app.chooseOpponent('Computer');
	await app.choose('Level', 'Level');
	await app.highlight('sea-battle');
	await app.shows(/Turns +again after a hit/);
	await app.choose('Turns', 'Turns', 'sea-battle');
	await place.clock.advance(60);
	await app.shows('Sea Battle v admiral');
	await app.press('\r', 'Your turn');

	const later = openApp(await place.local());
	await later.shows(/New game +Against admiral.*Resume +Your turn against admiral · 1 other game/s);
	await later.choose('New game');
	await later.shows(/Level +admiral.*Turns +a shot per ship.*› +Sea Battle/s);
	await later.press(keys.left, /› +classic-8/);
});

test("valencia's ship names are shown only once it has been chosen", async () => {
	const app = openApp(await world().local());
	await app.choose('New game');
	await app.highlight('valencia');
	expect(await app.shows('You see each ship')).not.toContain('Deland');
	await app.press('\r', 'Deland High School');
});

test('past games lead with the date, the rules and the result, and have no ids', async () => {
	const place = world();
	const {id, waters} = await playSolo(await place.local());
	const app = openApp(await place.local());
	const text = await app.openPastGames();
	expect(text).toMatch(new RegExp(`› +2030-03-10 12:00 +Quick +${waters[1].counters.fired} missiles`));
	expect(text).not.toMatch(new RegExp(`${id}|valencia|daily|duels`));
	app.resize(40, 20);
	await app.shows(/› +03-10 Quick +\d+ fired/);
});

test.each([80, 40])('no wrapped line of the help begins with a space, at %i columns', async (columns) => {
	const app = openApp(await world().local(), {}, {columns, rows: 40});
	await app.press('?', 'Goal');
	const pages = Object.assign({}, helpPages, ...localScreens.map(({help}) => help));
	for (const page of Object.keys(pages).slice(1)) {
		expect(await app.press(keys.right, `─ ${page} ─`)).not.toMatch(/│ {13}\S/);
	}
});

test('the main menu has room for both the daily board and the puzzle when the time left is at its longest', async () => {
	const place = world();
	await place.clock.advance(15 * 60);
	const app = openApp(await place.local());
	expect(await app.shows('Puzzle waiting')).toMatch(/Daily .*11 h 45 min left · Puzzle waiting/);
});
