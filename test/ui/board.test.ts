import {describe, expect, test} from 'vitest';
import {everyCell, seededShips} from '../../scripts/harness/fleets.ts';
import {openApp, shots} from '../helpers/app.tsx';
import {fillAt, markAt, narrow, openSolo, pointOf} from '../helpers/games.ts';

const ships = seededShips('valencia', 'golden');
const [pageUp, pageDown] = ['\u001B[5~', '\u001B[6~'];

describe('results', () => {
	test.each([
		[40, 20],
		[80, 24],
		[120, 40],
	])('at %i×%i a hit and a miss can be told apart under the cursor', async (columns, rows) => {
		const app = await openSolo({columns, rows});
		await app.press('a1\r', 'A1: MISS');
		const miss = [markAt(app, 'A1')[1], fillAt(app, 'A1')];
		await app.press('c7\r', 'C7: HIT');
		expect([miss[0], markAt(app, 'C7')[1]]).toEqual(['M', 'H']);
		expect(fillAt(app, 'C7')).not.toBe(miss[1]);
	});

	test('a hit is drawn in red of the 256 colours', async () => {
		const app = await openSolo({colours: '256', ...narrow});
		await app.press('c7\r', 'C7: HIT');
		const {x, y} = pointOf(app, 'C7');
		expect([app.screen.cell(x, y).isBgPalette(), fillAt(app, 'C7')]).toEqual([true, 160]);
	});

	test('in a classic mode the sinking shot is marked, and a wreck is drawn once it has only one place', async () => {
		const app = await openSolo({mode: 'classic-10', colours: 'none', ...narrow});
		await app.press(`${shots(['e5', 'f5'])}j10`, 'Target  J10');
		expect([markAt(app, 'E5'), markAt(app, 'F5')]).toEqual(['/H\\', '\\H/']);
		// A1 to A4 and A2 to A5 have both been hit, so the Battleship may lie on either.
		await app.press(`${shots(['a1', 'a2', 'a3', 'a5', 'a4'])}j9`, 'Target  J9');
		expect(['A1', 'A4', 'A5'].map((cell) => markAt(app, cell))).toEqual(['*H*', '×H×', '*H*']);
	});

	test('a hit flashes briefly without holding up keys, and then no timer is left', async () => {
		const app = await openSolo({settings: {animation: true}, ...narrow});
		await app.press(shots([ships[0][0]]), 'C7: HIT');
		expect(await app.press('j1', 'Target  J1')).toContain('*H*');
		await app.clock.advance(0.08);
		await app.shows('+H+');
		await app.clock.advance(0.08);
		await app.shows(':H:');
		await app.clock.advance(0.08);
		await app.shows('(H)');
		expect(app.clock.timers.size).toBe(0);
	});
});

describe('the odds', () => {
	test.each([
		[40, 20],
		[80, 24],
	])('at %i×%i no bracket or star of a mark touches a figure', async (columns, rows) => {
		const app = await openSolo({columns, rows, mode: 'classic-6', fired: ['c3', 'd4']});
		await app.press('o', 'Chance');
		for (const cell of ['D4', 'D3', 'D5', 'B2']) {
			const lines = (await app.press(cell, `Target  ${cell}`)).split('\n');
			const board = lines.filter((line) => /^ +[A-F] /.test(line)).map((line) => line.slice(0, 30));
			expect(board).toHaveLength(6);
			expect(board.join('\n')).not.toMatch(/[\])]\d|[\d*][[(]|\*\*/);
		}
	});

	test('a sure hit keeps its star', async () => {
		const app = await openSolo({fired: ships.flat().filter((cell) => cell !== 'J6')});
		await app.press('a1o', '100*');
	});
});

describe('pencil marks', () => {
	test('are saved with the game and leave it ranked, and the same key rubs one out', async () => {
		const app = await openSolo({ranked: true, ...narrow});
		await app.press('a1\rb2wc3sd4wwj9', 'Target  J9');
		const marks = (shown) => ['B2', 'C3', 'D4'].map((cell) => markAt(shown, cell).trim());
		expect(marks(app)).toEqual(['-', '?', '·']);

		const later = openApp(await app.local(), {}, narrow);
		await later.choose('Resume');
		expect(await later.shows('Missiles 1 ')).not.toContain('unranked');
		expect(marks(later)).toEqual(['-', '?', '·']);
	});

	test('come round on a right click, and give way to a shot', async () => {
		const app = await openSolo(narrow);
		const {x, y} = pointOf(app, 'B2');
		const rightClick = `\u001B[<2;${x + 1};${y + 1}M\u001B[<2;${x + 1};${y + 1}m`;
		await app.press(rightClick, /B +· +- /);
		await app.press(rightClick, /B +· +\? /);
		await app.press('b2\r', /B +· +\[M\]/);
	});
});

describe('the log', () => {
	test('scrolls back to the first shot, and a new shot brings it forward', async () => {
		const app = await openSolo({fired: everyCell('valencia').slice(0, 20)});
		const text = await app.shows('20 B10: ');
		expect(text).toContain('pgdn older');
		expect(text).not.toContain(' 1 A1: ');
		expect(await app.press(pageDown.repeat(3), ' 1 A1: MISS')).toContain('pgup newer');
		await app.press(pageUp.repeat(3), '20 B10: ');
		await app.press(`${pageDown}j1\r`, '21 J1: ');
	});

	test('names the ship in a sinking that has come down to its last row', async () => {
		const app = await openSolo({fired: [...ships[4], ...everyCell('valencia').slice(0, 7)]});
		await app.shows(/2 F9: HIT\. YOU SANK MY\n.* Deland High School\n enter fire/);
		await app.press('j1\r', /2 F9: SANK Deland High School\n enter fire/);
	});
});
