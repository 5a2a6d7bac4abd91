import {describe, expect, test} from 'vitest';
import {click, keys} from '../../scripts/harness/emulator.ts';
import {openApp, shots} from '../helpers/app.tsx';
import {narrow, openSolo, paste, pointOf} from '../helpers/games.ts';
import {world} from '../helpers/world.ts';

const echo = 'straight after the last Enter';

describe('a shot goes where it was meant', () => {
	test.each([
		['\r', 'E5'],
		[`${keys.down}${keys.right}${keys.right}${keys.up}${keys.up} `, 'D7'],
		[`${keys.up.repeat(9)}${keys.left.repeat(9)}\r`, 'A1'],
		['b5 ', 'B5'],
		['J10\r', 'J10'],
		['5b\r', 'B5'],
		['b 7\r', 'B7'],
		['b,7\r', 'B7'],
		['b5c\r', 'C5'],
		['ｂ３\r', 'B3'],
		['7 c\r', 'C7'],
		[`b11${keys.backspace}\r`, 'B1'],
		['иb3\r', 'B3'],
		[paste(' c 7\n'), 'C7'],
	])('%j fires once, at %s, with the real cursor on it', async (typed, cell) => {
		const app = await openSolo(narrow);
		expect(await app.press(typed, `1 ${cell}: `)).toMatch(new RegExp(`Target  ${cell}\\s.*Missiles 1 `, 's'));
		expect(app.screen.cursor).toEqual(pointOf(app, cell));
	});

	test('with vim keys, hjkl move and capitals aim', async () => {
		const app = await openSolo({settings: {vim: true}});
		await app.press('jjlk', 'Target  F6');
		expect(await app.press('J3\r', 'J3: ')).toContain('Target  J3');
	});

	test.each([
		[80, 24],
		[120, 40],
		[170, 50],
	])('at %i×%i a click aims and a second click fires', async (columns, rows) => {
		const app = await openSolo({columns, rows});
		const point = pointOf(app, 'D7');
		expect(await app.press(click(point), 'Target  D7')).toMatch(/Missiles +0 /);
		await app.press(click(point), 'D7: ');
	});
});

describe('or nowhere', () => {
	const offBoard = 'is off the board (rows A-J, columns 1-10)';
	test.each([
		['k3', offBoard],
		['b11', offBoard],
		['b0', offBoard],
		['11b', offBoard],
		['и3', '"и" was not understood'],
		['В3', '"В" was not understood'],
		['b"', `'"' was not understood`],
		['b-', '"-" was not understood'],
		[paste('b5\nnonsense\n'), 'is not a cell'],
	])('Enter after %j fires nothing and says why', async (typed, reason) => {
		const app = await openSolo();
		expect(await app.press(`${typed}\r`, 'Nothing was fired')).toContain(reason);
		expect(await app.press('c2\r', 'C2: ')).toMatch(/Missiles +1 /);
	});

	test('Alt with Backspace or a full stop does nothing', async () => {
		const app = await openSolo();
		await app.press(`b5\u001B${keys.backspace}\u001B.\r`, '1 B5: ');
		expect(app.screen.text).toContain('Enemy waters');
	});

	test('a key with no meaning sends nothing', async () => {
		const app = await openSolo();
		const before = app.screen.received;
		await app.press(`z!\u001B[1;5P\t${keys.right}`, 'Target  E6');
		expect(app.screen.received.length - before.length).toBeLessThanOrEqual(64);
	});
});

describe('Enter', () => {
	test('that started the program fires nothing', async () => {
		const app = await openSolo();
		app.type('\r');
		expect(await app.shows(echo)).toMatch(/Missiles +0 /);
	});

	test('that opened the game fires nothing by bouncing', async () => {
		const app = openApp(await world().local());
		await app.choose('New game');
		expect(await app.press('\r\r', echo)).toMatch(/Enemy waters.*Missiles +0 /s);
	});

	test('fires once however long it is held, and a repeat counts only after a second press', async () => {
		const app = await openSolo({mode: 'classic-10'});
		await app.press('j1\r', '1 J1: MISS');
		// A held key waits before it starts to repeat.
		for (const milliseconds of [660, ...new Array(10).fill(100)]) {
			app.pause(milliseconds);
			app.type('\r');
		}

		app.type(keys.right);
		expect(await app.shows('Target  J2')).toMatch(/Missiles +1 /);
		expect(await app.press('j1\r', 'You have fired at J1 already')).toMatch(/Missiles +1 /);
		await app.press(`${keys.up}${keys.down}\r${keys.right}`, /Target {2}J2.*Missiles +1 /s);
		await app.press('j1\r', 'You have fired at J1 already');
		await app.press('\r', /Missiles +2 .*2 J1: ALREADY GUESSED/s);
	});

	test.each([
		['typed ahead', shots(['b5', 'c6'])],
		['pasted', paste('b5\rc6\r')],
	])('fires each of the shots that are %s', async (_, typed) => {
		const app = await openSolo();
		app.type(typed);
		await app.shows(/Missiles +2 .*2 C6: .*1 B5: /s);
	});
});

test('commands work with Caps Lock on', async () => {
	const app = await openSolo({mode: 'classic-6', ...narrow});
	await app.press('B2S', /B +· +\[\?\]/);
	await app.press('O', 'Chance');
	await app.press('A1\rXY', 'GAME OVER');
	await app.press('R', 'Verdict');
	await app.press('QQ', 'Quit');
});
