import {expect, test} from 'vitest';
import {keys} from '../../scripts/harness/emulator.ts';
import {openApp} from '../helpers/app.tsx';
import {world} from '../helpers/world.ts';

const fleetRows = {ada: 'ABCDE', bob: 'FGHIJ'};

/** The rows of any board on which a ship that is afloat shows. */
const rowsWithShips = (text) =>
	[...text.matchAll(/\b([A-J])\b[^\w\n]+(?:H[^\w\n]+)?[a-z]\b/g)].map(([, row]) => row).join('');

/** Each ship goes by way of the last row, where it can only lie across. */
const along = (rows) => [...rows].map((row) => `j1${row}1\t`).join('');

/** Plays as far as the cover before the second turn. Who has the first is a matter of chance. */
async function afterFirstShot() {
	const place = world();
	const app = openApp(await place.local());
	await app.chooseOpponent('Friend');
	await app.choose('Name');
	await app.press(`${keys.ctrlU}bob\r`, /Name +bob/);
	await app.choose('classic-10');
	await app.shows(/Pass the keyboard to ada|ada: place your fleet/);
	const cover = await app.press(`y${along(fleetRows.ada)}\r`, 'Pass the keyboard to bob');
	expect(rowsWithShips(cover)).toBe('');
	const [, first] = /(\w+)'s turn/.exec(
		await app.press(`y${along(fleetRows.bob)}\ry${keys.right}`, 'Target  E6'),
	);
	const second = first === 'ada' ? 'bob' : 'ada';
	expect(rowsWithShips(app.screen.text)).toBe(fleetRows[first]);
	await app.press('c9s', /\[ \? \]/);
	await app.press(`${fleetRows[second][0]}1\r`, `Pass the keyboard to ${second}`);
	return {...place, ...app, first, second};
}

test("neither of two at one keyboard sees the other's fleet or pencil marks", async () => {
	const {first, second, ...app} = await afterFirstShot();
	expect(app.screen.text).toContain(`${first} ${fleetRows[second][0]}1: HIT`);
	expect(rowsWithShips(app.screen.text)).toBe('');

	// Only y lifts the cover.
	await app.press('\r a1\r?', 'Keys here');
	await app.press('q', `Pass the keyboard to ${second}`);
	const text = await app.press('y', `${second}'s turn`);
	expect(rowsWithShips(text)).toBe(fleetRows[second]);
	expect(text).toContain('Missiles 0 ');
	expect(text).not.toMatch(/\?(?! help)/);
});

test('the game is saved, and resumes behind the cover', async () => {
	const {first, second, ...app} = await afterFirstShot();
	await app.press('yq', 'Quit');
	const later = openApp(await app.local());
	await later.choose('Resume');
	expect(rowsWithShips(await later.shows(`Pass the keyboard to ${second}`))).toBe('');
	await later.press(
		'ya9\r',
		new RegExp(`Pass the keyboard to ${first}.*${second} A9: MISS.*${first} .1: HIT`, 's'),
	);
});
