import {expect, test} from 'vitest';
import {keys} from '../../scripts/harness/emulator.ts';
import {openApp} from '../helpers/app.tsx';
import {world} from '../helpers/world.ts';

const fleetRows = {ada: 'ABCDE', friend: 'FGHIJ'};

/** The rows of any board on which a ship that is afloat shows. */
const rowsWithShips = (text) =>
	[...text.matchAll(/\b([A-J])\b[^\w\n]+(?:H[^\w\n]+)?[a-z]\b/g)].map(([, row]) => row).join('');

/** Each ship goes by way of the last row, where it can only lie across. */
const along = (rows) => [...rows].map((row) => `j1${row}1\t`).join('');

/** Plays as far as the second turn. Who has the first is a matter of chance. */
async function afterFirstShot() {
	const place = world();
	const app = openApp(await place.local());
	await app.chooseOpponent('Friend');
	await app.choose('Name');
	await app.press(`${keys.ctrlU}friend\r`, /Name +friend/);
	await app.choose('classic-10');
	await app.shows('Pass the keyboard to ada');
	expect(rowsWithShips(await app.press(`y${along(fleetRows.ada)}`, /› +Begin/))).toBe(fleetRows.ada);
	expect(rowsWithShips(await app.press('\r', 'Pass the keyboard to friend'))).toBe('');
	// Only y lifts the cover.
	await app.press('\r a1\r?', 'Keys here');
	await app.press('q', 'Pass the keyboard to friend');
	const battle = await app.press(`y${along(fleetRows.friend)}\r`, /'s turn/);
	expect(rowsWithShips(battle)).toBe('');
	const [, first] = /(\w+)'s turn/.exec(battle);
	const second = first === 'ada' ? 'friend' : 'ada';
	await app.press('c9s', /\[ \? \]/);
	await app.press(`${fleetRows[second][0]}1\r\r`, `${second}'s turn`);
	return {...place, ...app, first, second};
}

test('two at one keyboard take turns with no handover and no ship shown, and a bounced Enter takes no turn', async () => {
	const {first, second, ...app} = await afterFirstShot();
	const text = await app.shows(new RegExp(`${first} +${fleetRows[second][0]}1: HIT`));
	expect(rowsWithShips(text)).toBe('');
	expect(text).toMatch(/^(?=.*ada's waters)(?=.*friend's waters)(?=.*Missiles 0 )/s);
	expect(text).toMatch(/friend: D■/);
	await app.press('a9\r', new RegExp(`${first}'s turn.*${second} +A9: MISS`, 's'));
});

test('the game is saved, and resumes at the same turn with no ship shown', async () => {
	const {second, ...app} = await afterFirstShot();
	await app.press('q', 'Quit');
	const later = openApp(await app.local());
	await later.choose('Resume');
	expect(rowsWithShips(await later.shows(`${second}'s turn`))).toBe('');
});
