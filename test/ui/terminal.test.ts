import {describe, expect, test} from 'vitest';
import {keys} from '../../scripts/harness/emulator.ts';
import {seededShips} from '../../scripts/harness/fleets.ts';
import {themeNames} from '../../source/engine/accounts/profile.ts';
import {busyGauge} from '../../source/server/busy-gauge.ts';
import {shots} from '../helpers/app.tsx';
import {narrow, openSolo, pointOf} from '../helpers/games.ts';

const ships = seededShips('valencia', 'golden');

/** The bytes of each move on a walk, whose steps are written as `left E4`. */
async function bytesOfMoves(app, walk) {
	const sizes = [];
	for (const [way, cell] of walk.split(', ').map((step) => step.split(' '))) {
		const before = Buffer.byteLength(app.screen.received);
		app.type(keys[way]);
		await app.screen.shows(`Target  ${cell} `);
		sizes.push(Buffer.byteLength(app.screen.received) - before);
	}

	return sizes;
}

describe('a cursor move at 80×24 is at most 64 bytes', () => {
	test.each(themeNames.flatMap((theme) => ['true', '256'].map((colours) => [theme, colours])))(
		'over open water, in the %s theme and %s colour',
		async (theme, colours) => {
			const app = await openSolo({settings: {theme}, colours});
			await app.press('j9', 'Target  J9');
			const walk = 'right J10, up I10, left I9, up H9, left H8, down I8, right I9';
			expect(Math.max(...(await bytesOfMoves(app, walk)))).toBeLessThanOrEqual(64);
		},
	);

	async function bytesPastHulls(colours) {
		const app = await openSolo({colours});
		await app.press(shots([...ships[4], 'e7', 'e8']), '4 E8: ');
		const walk =
			'left E7, left E6, down F6, right F7, right F8, right F9, right F10, up E10, left E9, down F9, left F8';
		const past = await bytesOfMoves(app, walk);
		const [offBow] = await bytesOfMoves(app, 'down G8');
		return {past, offBow};
	}

	test.each(['true', '256'])('after a shot, and past a hit and a wreck, in %s colour', async (colours) => {
		const {past, offBow} = await bytesPastHulls(colours);
		expect(Math.max(...past)).toBeLessThanOrEqual(64);
		expect(offBow).toBeLessThanOrEqual(75);
	});

	// Over budget: the two cells that the brackets uncover each need colours of their own.
	test.fails('off the bow of a wreck', async () => {
		expect((await bytesPastHulls('256')).offBow).toBeLessThanOrEqual(64);
	});
});

test('an idle battle sends nothing and leaves no timer', async () => {
	const app = await openSolo({settings: {animation: true}});
	const before = app.screen.received;
	expect(app.clock.timers.size).toBe(0);
	await app.clock.advance(3600);
	await app.shows('Target  E5');
	expect(app.screen.received).toBe(before);
});

test('a busy server draws a shot without its animation', async () => {
	let [active, idle] = [0, 0];
	const app = await openSolo({settings: {animation: true}, isCrowded: busyGauge(() => ({active, idle}))});
	[active, idle] = [900, 100];
	await app.press('a1\r', 'A1: ');
	expect(app.clock.timers.size).toBe(0);
	[active, idle] = [1000, 1000];
	await app.press('a2\r', 'A2: ');
	expect(app.clock.timers.size).toBe(1);
});

test('the board is laid out anew as the window changes', async () => {
	const app = await openSolo();
	const pitch = () => pointOf(app, 'A2').x - pointOf(app, 'A1').x;
	await app.press('b7\r', 'B7: ');
	const usual = pitch();
	app.resize(160, 50);
	await app.shows((text) => text.trimEnd().split('\n').length > 40 && text.includes('1 B7: '));
	expect(pitch()).toBeGreaterThan(usual);
	expect(app.screen.cursor).toEqual(pointOf(app, 'B7'));
	app.resize(40, 20);
	await app.shows('Missiles 1  Hits 0');
	expect(pitch()).toBeLessThan(usual);
});

test('the battle is playable at 40×20, says what it needs below that, and keeps its place', async () => {
	const app = await openSolo(narrow);
	expect(await app.press(shots(ships[4]), /YOU SANK MY\s+Deland High School/)).toMatch(
		/Missiles 2 {2}Hits 2.*D××.*enter fire · ←↑↓→ move · \? help/s,
	);
	app.resize(39, 20);
	await app.shows(/needs a window of 40×20;\s+this one is 39×20/);
	app.resize(40, 20);
	await app.shows(`Target  ${ships[4][1]}`);
	await app.press(
		shots(ships.slice(0, 4).flat()),
		/VICTORY.*Guesses: 17.*Efficiency: 100\.0%.*Rank: unranked \(seeded\)/s,
	);
});

test('a terminal that stops reading gets one frame when it catches up', async () => {
	const app = await openSolo();
	const before = app.screen.received.length;
	app.setCongested(true);
	app.type(`${keys.ctrlL.repeat(30)}e5\r`);
	await expect.poll(() => app.session.game.get().waters[1].counters.fired).toBe(1);
	expect(app.screen.received.length).toBe(before);
	app.setCongested(false);
	await app.shows('E5: ');
	expect(app.screen.received.slice(before).split('Enemy waters')).toHaveLength(2);
});
