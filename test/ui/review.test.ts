import {expect, test} from 'vitest';
import {keys} from '../../scripts/harness/emulator.ts';
import {seededShips} from '../../scripts/harness/fleets.ts';
import {shots} from '../helpers/app.tsx';
import {narrow, openDuel, openSolo} from '../helpers/games.ts';

const fleet = seededShips('classic-6', 'golden').flat();

test('a review steps through the shots and jumps to mistakes; History opens it again', async () => {
	const app = await openSolo({mode: 'classic-6'});
	await app.press(shots(['c3', 'c3', ...fleet.filter((cell) => cell !== 'C3')]), 'GAME OVER');
	expect(await app.press('r', 'Shot 1 of')).toMatch(/Chosen +C3 +31\.3%.*Best +C3 +31\.3%/s);
	await app.press('n', /Shot 2 of.*blunder.*C3 had already been fired at/s);
	await app.press(keys.left, 'Shot 1 of');
	await app.press(keys.end, /Shot (\d+) of \1\b/);
	await app.press('qq', 'Quit');
	await app.choose('History');
	await app.press('\r', 'Shot 1 of');
});

test('a review opens at 40×20', async () => {
	const app = await openSolo({mode: 'classic-6', ...narrow});
	expect(await app.press(`${shots(fleet)}r`, 'Shot 1 of 9')).toMatch(/Chosen C6 .*Best C3/);
});

test('either side of a duel can be reviewed', async () => {
	const app = await openDuel({mode: 'classic-6', house: 'shoot-again'});
	await app.press(`\r${shots(fleet)}`, 'GAME OVER');
	await app.press('r', /ada's shots.*Shot 1 of 9/s);
	await app.press('\t', /cadet's shots.*No shots were fired/s);
});
