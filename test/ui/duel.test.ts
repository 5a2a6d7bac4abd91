import {describe, expect, test} from 'vitest';
import {keys} from '../../scripts/harness/emulator.ts';
import {everyCell, seededShips} from '../../scripts/harness/fleets.ts';
import {cellsOf} from '../../source/engine/fleet/fleet.ts';
import {printLocation} from '../../source/engine/notation/notation.ts';
import {modes} from '../../source/engine/rules/modes.ts';
import {openApp, shots} from '../helpers/app.tsx';
import {markAt, narrow, openDuel} from '../helpers/games.ts';
import {placeDraft} from '../helpers/matches.ts';
import {act, start, world} from '../helpers/world.ts';

const fleet = seededShips('classic-6', 'golden').flat();

test('both boards, fleets, the counters and the last results fit 80×24', async () => {
	const app = await openDuel({mode: 'valencia'});
	const text = await app.press('\rj1\r', /cadet [A-J]\d+: .*You +J1: MISS/s);
	expect(text).toMatch(
		/cadet's waters.*Your waters.*Your turn.*Theirs S■■■ A■■■■■.*Yours +S.*Missiles 1 .*q back/s,
	);
	expect(await app.press('\r', 'J1: ALREADY GUESSED')).toMatch(/Your turn.*Missiles 1 /s);
});

test('a narrow window shows one board, and Tab swaps it', async () => {
	const app = await openDuel(narrow);
	expect(await app.press('\rj1\r', /cadet [A-J]\d+: .*\n You +J1: /)).not.toContain('Your waters');
	expect(app.screen.text).toContain('tab other board');
	await app.press('\t', 'Your waters');
	await app.press(keys.right, "cadet's waters");
});

test("the player's own fleet shows its damage, and the enemy's does not", async () => {
	const app = await openDuel({mode: 'classic-6'});
	const misses = everyCell('classic-6').filter((cell) => !fleet.includes(cell));
	let text = await app.press('\rc1\r', /cadet [A-F]\d: /);
	while (!/cadet [A-F]\d: HIT/.test(text)) {
		const cell = misses.shift();
		text = await app.press(shots([cell]), new RegExp(`Your turn.*You +${cell}: `, 's'));
	}

	expect(/Yours .*/.exec(text)[0].match(/\*/g)).toHaveLength(1);
	expect(text).toMatch(/Theirs \w■■ \w■■■ \w■■■■/);
});

test("a shot typed during the computer's pause waits for the turn, unless it is taken back", async () => {
	const app = await openDuel({computerPause: 500});
	const text = await app.press(`\r${shots(['j1', 'j2', 'j3'])}${keys.backspace}b9`, 'Target  B9');
	expect(text).toMatch(/cadet's turn.*Missiles 1 .* J +\(M\) +\+ +· /s);
	await expect.poll(() => app.clock.timers.size).toBe(1);
	await app.clock.advance(0.5);
	await app.shows(/cadet's turn.*You +J2: MISS/s);
	await expect.poll(() => app.clock.timers.size).toBe(1);
	await app.clock.advance(0.5);
	expect(await app.shows('Your turn')).toContain('Missiles 2 ');
});

describe('a salvo', () => {
	test('is aimed whole before any of it is answered, with an Enter that is called mark', async () => {
		const app = await openDuel({mode: 'classic-6', house: 'salvo'});
		const text = await app.press('\r', 'aim 3 shots');
		expect(text).toContain('enter mark');
		expect(text).not.toContain('enter fire');
		expect(await app.press(`${shots(['a1', 'a2'])}f6`, /Target {2}F6.*aim 1 more shot/s)).toMatch(
			/ A\W+\+\W+\+.*Missiles 0 /s,
		);
		await app.press(keys.backspace.repeat(3), 'aim 2 more shots');
		await app.press('a1\r', 'aim 3 shots');
		await app.press(shots(['a1', 'b1', 'c1']), 'Missiles 3 ');
		expect(['A1', 'B1', 'C1'].map((cell) => markAt(app, cell)[1])).toEqual(['M', 'M', 'H']);
	});

	test('is summed up in a narrow window', async () => {
		const app = await openDuel({house: 'salvo', ...narrow});
		const text = await app.press(`\r${shots(['e5', 'f5', 'j1', 'j2', 'c8'])}`, /cadet \d of 4 hit/);
		expect(text).toMatch(/You +3 of 5 hit, SANK THEIR Destroyer/);
	});
});

test('a win and a loss each say so, the end shows both fleets, and n is a rematch', async () => {
	const app = await openDuel({mode: 'classic-6', house: 'shoot-again'});
	expect(await app.press(`\r${shots(fleet)}`, 'You win')).toMatch(
		/^(?!.*GAME OVER).*▼ ▼ ▼.*SANK THEIR.*You sank the fleet in 9 missiles/s,
	);
	await app.press('n', 'Place your fleet');
	await app.press('\r', /Your turn.*cadet [A-F]\d: /s);
	await app.press('x', 'Resign this duel?');
	const text = await app.press('y', /You lose.*You resigned/s);
	const boards = text.split('\n').filter((line) => /^\W+[A-F]\W.*·/.test(line));
	expect(
		boards
			.map((line) => line.slice(0, 38))
			.join()
			.match(/\b[a-z]\b/g),
	).toHaveLength(9);
});

test('beating a level of the computer says so, and offers the next', async () => {
	// A world deals the same fleets each time, so a rehearsal shows where the ships will be.
	const opening = {type: 'startDuel', rules: modes['classic-6'], house: 'shoot-again', opponent: 'cadet'};
	const [rehearsal, session] = [await world().local(), await world().local()];
	await start(rehearsal, opening);
	await placeDraft(rehearsal);
	await act(rehearsal, 'giveUp');
	const cells = rehearsal.game.get().waters[1].fleet.flatMap(cellsOf).map(printLocation);
	await start(session, opening);
	const app = openApp(session);
	await app.press(`\r${shots(cells)}`, 'Level 1 of 4 is beaten: press n to take on captain.');
	await app.press('n', /v captain.*Place your fleet/s);
	await app.press('q', 'Quit');
	await app.chooseOpponent('Computer');
	await app.highlight('Level');
	await app.press(keys.left, 'cadet, 1 of 4 · beaten');
});
