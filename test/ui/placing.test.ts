import {expect, test} from 'vitest';
import {click, keys} from '../../scripts/harness/emulator.ts';
import {openApp} from '../helpers/app.tsx';
import {narrow, openDuel, pointOf} from '../helpers/games.ts';
import {world} from '../helpers/world.ts';

const toCorner = keys.up.repeat(9) + keys.left.repeat(9);
const spansIn = (text) => text.match(/\b[A-J]\d+-[A-J]\d+/g);

test('ships move, rotate and shuffle; an overlap shows without colour and cannot be confirmed', async () => {
	const app = await openDuel({colours: 'none'});
	await app.press(toCorner, /Destroyer +A1-A2/);
	await app.press('R', /Destroyer +A1-B1/);
	expect(await app.press(`\t${toCorner}y`, /A +!X!.*Submarine +A1-A3 !/s)).toMatch(
		/Submarine overlaps Destroyer/,
	);
	await app.press('S', (shown) => !shown.includes('overlaps') && shown.includes('Place your fleet'));
	await app.press('\r', 'Your turn');
});

test('the mouse picks a ship up and drags it', async () => {
	const app = await openDuel();
	const [, bow] = /Aircraft Carrier +([A-J]\d+)/.exec(app.screen.text);
	await app.press(click(pointOf(app, bow)), /› 5 Aircraft/);
	const {x, y} = pointOf(app, 'A1');
	await app.press(`\u001B[<32;${x + 1};${y + 1}M`, /Aircraft Carrier +A1-/);
});

test('typing a cell puts the bow there, turning the ship if it must, and a number selects a ship', async () => {
	const app = await openDuel();
	await app.press('b1', /Destroyer +B1-B2/);
	await app.press('0', /Destroyer +B10-C10/);
	await app.press('4j2', /› 4 Cruiser +J2-J4/);
	expect(await app.press('b0', 'B0 is off the board')).toMatch(/Cruiser +J2-J4/);
});

test('five ships go along the rim in under 25 keys, and one key brings that fleet back', async () => {
	const app = await openDuel();
	const rim = ['A1-A2', 'A8-A10', 'J1-J4', 'D1-F1', 'E10-I10'];
	const typed = 'a1\ta8\tj1\td1r\te10';
	expect(app.screen.text).not.toContain('u last');
	expect(spansIn(await app.press(typed, 'E10-I10'))).toEqual(rim);
	expect(`${typed}y`.length).toBeLessThan(25);
	await app.press('y', 'Your turn');
	expect(spansIn(await app.press('xyn', 'u last'))).not.toEqual(rim);
	expect(spansIn(await app.press('u', 'E10-I10'))).toEqual(rim);
});

test('a bounced Enter neither confirms the fleet nor fires', async () => {
	const app = await openDuel();
	app.type('\r');
	expect(await app.shows('straight after the last Enter')).toContain('Place your fleet');
	expect(await app.press('a1 s\r\r', /Your turn.*straight after the last Enter/s)).toContain('Missiles 0 ');
});

test('ships that may not touch cannot be confirmed corner to corner', async () => {
	const app = await openDuel({mode: 'sea-battle'});
	expect(app.screen.text).toMatch(/Ships may\b.*\bnot touch/s);
	await app.press('7a18b2y', /touches.*move one before you begin/s);
});

test('a narrow window names the selected ship under the board', async () => {
	const app = await openDuel(narrow);
	expect(await app.press('\ta1', /› 2 Submarine +A1-A3/)).toMatch(/A ▗S▆▆S▆▆S▌/);
});

test.each([{}, narrow])(
	'once a ship has moved, Enter puts ships down, and begins only on Begin, in %o',
	async (size) => {
		const app = await openDuel(size);
		await app.press('a1\t\t\t\t\t', /› +Begin/);
		await app.press(`\t${keys.right}${keys.left}`, 'enter put down');
		await app.press('\r', /› 2 /);
		expect(await app.press('\r\r\r\r', /› +Begin/)).toContain('Place your fleet');
		await app.press('s', /› 1 /);
		await app.press('\r', 'Your turn');
	},
);

test('q goes back to New game while placing, and to the menu once the battle has begun', async () => {
	const app = openApp(await world().local());
	await app.chooseOpponent('Computer');
	await app.choose('classic-10');
	await app.shows('Place your fleet');
	expect(await app.press('q', 'Sea Battle')).not.toContain('Quit');
	await app.choose('classic-10');
	await app.shows('Place your fleet');
	await app.press('\r', 'Your turn');
	await app.press('q', 'Quit');
});
