import {expect, test} from 'vitest';
import {clickHint, clickText, hintsOn} from '../../scripts/harness/clicks.ts';
import {click} from '../../scripts/harness/emulator.ts';
import {everyCell} from '../../scripts/harness/fleets.ts';
import {openApp} from '../helpers/app.tsx';
import {world} from '../helpers/world.ts';

/** An app that is only ever clicked on. */
async function openWithMouse(session, size = {}) {
	const app = openApp(session, {}, size);
	const screen = Object.assign(app.screen, {type: app.type});
	const then = (action) => async (text, wanted) => {
		app.pause();
		await action(screen, text);
		return app.shows(wanted);
	};

	await app.shows('New game');
	return {app, screen, entry: then(clickText), hint: then(clickHint)};
}

function pointOf(screen, [letter, ...digits]) {
	const lines = screen.text.split('\n');
	const header = lines.findIndex((line) => /1 +2 +3 +4/.test(line));
	const y = lines.findIndex((line, index) => index > header && line.trimStart().startsWith(letter));
	return {x: lines[header].indexOf(digits.join('')), y};
}

const sizes = [
	{columns: 80, rows: 24},
	{columns: 40, rows: 20},
];

test.each(sizes)(
	'clicks alone lead through a game to its review and back at $columns×$rows',
	async (size) => {
		const {app, screen, entry, hint} = await openWithMouse(await world().local(), size);
		await entry('New game', 'Quick');
		await entry('Quick', /Target +C3/);
		await hint('→', /Target +C4/);
		await hint('↑', /Target +B4/);
		await hint('x discard', '(y/N)');
		await hint('n no', 'enter fire');
		await hint('enter fire', 'B4: ');
		for (const cell of everyCell('classic-6').filter((each) => each !== 'B4')) {
			app.type(click(pointOf(screen, cell)).repeat(2));
			if ((await screen.shows(new RegExp(`${cell}: |r review`))).includes('r review')) {
				break;
			}
		}

		await hint('r review', (text) => text.includes('Review of'));
		await hint('? help', 'Keys here');
		await hint('q back', 'Review of');
		await hint('q back', 'r review');
		await hint('q menu', 'Quit');
		await entry('High scores', (text) => !text.includes('Quit'));
		await hint('q back', 'Quit');
		await clickHint(screen, 'q quit');
		await app.ended;
	},
);

test('a fleet is placed, and a text field is answered, by clicks', async () => {
	const {app, entry, hint} = await openWithMouse(await world().local(), sizes[1]);
	await entry('Settings', 'Theme');
	await entry('Name', 'esc cancel');
	await hint('ctrl+u clear', /Name: *\n/);
	await hint('esc cancel', 'enter choose');
	await hint('q back', 'Quit');
	await entry('New game', 'Alone');
	await hint('→', 'Duel the computer');
	await entry('Classic', 'Place your fleet');
	await hint('b5 bow', 'A number alone');
	const before = app.screen.text;
	await hint('s shuffle', (text) => text !== before);
	await hint('enter begin', "cadet's waters");
});

test('a narrow key line offers every hint that a wide one does', async () => {
	const offered = [];
	for (const size of [{columns: 160, rows: 50}, sizes[1]]) {
		const {screen, entry} = await openWithMouse(await world().local(), size);
		await entry('New game', 'Classic');
		await entry('Classic', 'enter fire');
		offered.push((await hintsOn(screen)).sort());
	}

	expect(offered[0]).toEqual(expect.arrayContaining(['x discard', 'w/s pencil', 'q menu']));
	expect(offered[1]).toEqual(offered[0]);
});

test('a double click on "enter fire" is one shot, as a bounced key is', async () => {
	const {app, screen, entry} = await openWithMouse(await world().local());
	await entry('New game', 'Classic');
	await entry('Classic', 'enter fire');
	app.pause();
	app.type(click(screen.find('enter fire')).repeat(2));
	expect(await app.shows('so it did nothing')).toMatch(/Missiles +1\b/);
});

test('between two rows, a report that gives the pixel aims at the nearer', async () => {
	const {app, screen, entry} = await openWithMouse(await world().local());
	await entry('New game', 'Classic');
	await entry('Classic', 'enter fire');
	const {x, y} = pointOf(screen, 'G5');
	app.type(`\u001B[<0;${x + 1};${y};50;70M`);
	await app.shows(/Target +G5/);
	app.type(`\u001B[<0;${x + 1};${y};50;30M`);
	await app.shows(/Target +F5/);
});
