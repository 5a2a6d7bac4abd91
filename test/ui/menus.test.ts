import {expect, test} from 'vitest';
import {click, keys} from '../../scripts/harness/emulator.ts';
import {openApp} from '../helpers/app.tsx';
import {playSolo, world} from '../helpers/world.ts';

test.each([
	[80, 24],
	[40, 20],
	[131, 45],
])('every menu entry opens and closes at %i×%i', async (columns, rows) => {
	const app = openApp(await world().keyed('船長', 'ada'), {}, {columns, rows});
	const routes = {
		'New game': 'Choose the rules',
		Resume: 'No saved game',
		Daily: 'Daily 2030',
		Duel: 'Against the computer',
		Lobby: 'Quick match',
		Train: 'Train',
		'High scores': 'No scores yet',
		History: 'No finished games',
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
	expect(await app.press('12', 'Enemy waters')).toContain('classic-6');
});

test('the help lists the keys in force, and its other pages scroll', async () => {
	const app = openApp(await world().local(), {}, {columns: 40, rows: 20});
	await app.choose('Help');
	await app.shows('Move the cursor');
	await app.press('q', 'Quit');
	await app.choose('New game');
	await app.press('?', /Keys here.*Move through the list/s);
	expect(await app.press(keys.left.repeat(2), '─ Duels ─')).not.toContain('Rating');
	await app.press(keys.down.repeat(40), 'Rating');
});

test('settings take effect at once and are remembered', async () => {
	const place = world();
	const app = openApp(await place.local());
	await app.choose('Settings', 'Name');
	await app.press(`${keys.ctrlU}船長x${keys.backspace}q?`, 'Name:  船長q?');
	await app.press(`\r${keys.down}${keys.right}`, /Name +船長q\?.*Theme +light/s);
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

test('New game and Duel remember the last choices', async () => {
	const place = world();
	const app = openApp(await place.local());
	await app.choose('New game', 'classic-8');
	await app.press('q', 'Quit');
	await app.choose('Duel', 'Opponent', 'Rules');
	await app.highlight('Turns');
	const chosen = /Opponent +admiral.*Rules +sea-battle.*Turns +salvo/s;
	expect(app.screen.text).toMatch(/Turns +shoot again after a hit/);
	await app.press(keys.right, chosen);
	await app.choose('Start');
	await app.shows('sea-battle v admiral');

	const later = openApp(await place.local());
	await later.choose('New game');
	await later.shows(/› +classic-8/);
	await later.press('q', 'Quit');
	await later.choose('Duel');
	await later.shows(chosen);
});

test('History leads with the date, the rules and the result', async () => {
	const place = world();
	const {id, waters} = await playSolo(await place.local());
	const app = openApp(await place.local());
	await app.choose('History');
	await app.shows(new RegExp(`› +2030-03-10 12:00 +classic-6 +${waters[1].counters.fired} shots +${id}`));
	app.resize(40, 20);
	expect(await app.shows(/› +03-10 classic-6 +\d+ shots/)).not.toContain(id);
});
