import {expect, test} from 'vitest';
import {keys} from '../../scripts/harness/emulator.ts';
import {everyCell, seededShips} from '../../scripts/harness/fleets.ts';
import {openApp, shots} from '../helpers/app.tsx';
import {markAt, openDuel, openSolo} from '../helpers/games.ts';
import {world} from '../helpers/world.ts';

const ships = seededShips('classic-6', 'golden');
const narrow = {columns: 40, rows: 20};

/** A game whose second shot is its first again. */
async function reviewOfARepeat(terminal) {
	const app = await openSolo({mode: 'classic-6', ...terminal});
	await app.press(shots(['c3', 'c3']), 'already');
	await app.press(`\r${shots(ships.flat().filter((cell) => cell !== 'C3'))}`, 'r review');
	await app.press('r', 'Verdict');
	await app.press(`a${keys.home}`, 'Shot 1 of');
	return app;
}

test('the end says what was luck, in figures that add up and that the review agrees with', async () => {
	const app = await openSolo({mode: 'classic-6', columns: 120, rows: 40});
	const text = await app.press(shots(ships.flat()), 'Good luck');
	const played = 9 + Number(/9 missiles: you beat 24\..*Good luck saved you (\d+) missiles/s.exec(text)[1]);
	await app.press('r', 'of 9');
	const [, adjusted] = /Without luck +([\d.]+)/.exec(await app.press('s', 'Numbers'));
	expect(Math.abs(adjusted - played)).toBeLessThanOrEqual(0.5);
});

test('a review gives the reason for a mistake, what was afloat, and on a key the ships', async () => {
	const app = await reviewOfARepeat();
	expect(await app.press(keys.right, 'Shot 2 of')).toMatch(
		/blunder.*You had fired there already.*Afloat D■■ S■■■ B■■■■/s,
	);
	await app.press('f', (text) => !text.includes('Each number'));
	expect(ships[0].map((cell) => markAt(app, cell)[1].toUpperCase())).toEqual(['D', 'D']);
	await app.press(`f${keys.end}`, /Afloat D×× S××× B■■■■/);
});

test('a narrow review shows the reason, and the figures on a key', async () => {
	const app = await reviewOfARepeat(narrow);
	await app.press(keys.right, /blunder.*You had fired there already/s);
	await app.press('s', /Without luck.*Best computer on this fleet +\d+.*Skill +[\d.]+%.*Lost to mistakes/s);
});

test.each([{}, narrow])('a mistake is retried without the map, and graded at once, in %j', async (size) => {
	const app = await reviewOfARepeat(size);
	const [, best] = /%,\s+at ([A-F]\d)/.exec(await app.press(keys.right, 'Shot 2 of'));
	expect(await app.press('r', /Retry.*Shot 2 /s)).not.toContain('Chance');
	await app.press('f6\r', /Not the best: F6.*Chance/s);
	await app.press('\r', 'Where would you fire?');
	await app.press(`${best}\r`, `Right: ${best}`);
	await app.press('q', 'Shot 2 of');
});

test('a game that was not finished is not held to par, and a duel judges the placing', async () => {
	const app = await openDuel({mode: 'classic-6'});
	await app.press('\ra1\r', /Missiles 1 /);
	await app.press('xy', 'You lose');
	await app.press('r', /Your fleet was .*needs/s);
	const text = await app.press('s', 'Numbers');
	expect(text).not.toMatch(/on this fleet|Without luck/);
});

test.each(['classic-10', 'sea-battle'])('no hint in %s is called a mistake', async (mode) => {
	const app = await openSolo({mode});
	for (let fired = 1; fired <= 8; fired++) {
		await app.press('t\r', new RegExp(`Missiles +${fired} `));
	}

	await app.press('xy', 'GAME OVER');
	await app.press('r', 'Flawless play');
});

/** Fires at the first cell that the position still has open. */
async function answer(app, number) {
	await app.shows(new RegExp(`^(?=.* ${number} of 10)(?=.*Where\\s)`, 's'));
	for (const cell of everyCell('classic-6')) {
		const text = await app.press(
			`${cell}\r`,
			new RegExp(`(Right|Not the best): ${cell}|${cell}.*(already|ALREADY)`),
		);
		if (text.includes('Chance')) {
			return text.includes('Right:');
		}
	}
}

test.each([{}, narrow])('a newcomer trains at once, and a round of ten is summed up, in %j', async (size) => {
	const app = openApp(await world().local(), {}, size);
	await app.choose('Practice', 'Shots');
	let right = 0;
	for (let number = 1; number <= 10; number++) {
		right += Number(await answer(app, number));
		// The Enter that fired, bouncing, leaves the verdict up.
		app.type('\r');
		expect(await app.press('?', 'Keys here')).toContain('Go on');
		await app.press('q', 'Chance');
		await app.press('\r', (text) => !text.includes('Chance'));
	}

	expect(await app.shows(`You got ${right} of 10 right.`)).toMatch(/Rating \d+.*Streak: \d+/s);
	await app.press('\r', ' 1 of 10');
	await app.press('q', /Shots +Rating \d+/);
});

test('a retry starts on a cell that has not been fired at', async () => {
	const app = await reviewOfARepeat();
	await app.press(keys.right, 'Shot 2 of');
	expect(await app.press('r', 'Retry')).toMatch(/Target {2}(B3|C2|C4|D3)/);
});
