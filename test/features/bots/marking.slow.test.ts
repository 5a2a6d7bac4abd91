import fs from 'node:fs';
import path from 'node:path';
import {expect, test} from 'vitest';
import {seededShips} from '../../../scripts/harness/fleets.ts';
import {home, scratch} from '../../helpers/scratch.ts';
import {builtServer} from '../../helpers/server.ts';
import {arena, steady} from './helpers.ts';

const fleets = [0, 1, 2, 3, 4].map((game) => seededShips('classic-6', `s fleet ${game}`).flat());
/** Fires first at the cells that a friend has told it of. */
const told = `for (const known of ${JSON.stringify(fleets)}) {
	const order = [...new Set([...known, ...cells])];
	await sweep((cell) => console.log('Fire at ' + order[cells.indexOf(cell)]));
	console.log('GAME OVER');
	await read();
}`;

test('a bot that knows the fleets is suspect, and gains nothing once it has its own', async () => {
	const place = arena({told, steady});
	const shared = await place.play('--games 5 --seed s --no-separate-fleets');
	expect(shared.rows).toMatchObject({
		told: {mean: 9, suspect: true, rank: null},
		steady: {suspect: false, rank: 1},
	});
	expect(Object.keys(shared.rows)).toEqual(['steady', 'told']);
	expect(shared.stderr).toMatch(/^Warning: told is suspect.* 9\.00\.\n.*--no-separate-fleets\.\n$/);

	const separate = await place.play('--games 5 --seed s');
	expect([separate.stderr, separate.rows.told.suspect]).toEqual(['', false]);
	expect(separate.rows.told.mean).toBeGreaterThan(20);
});

test('a random seed is told, and repeats the separate fleets whichever other bots play', async () => {
	const {rows, stderr} = await arena({ada: steady, bob: steady}).play('--games 5');
	expect(stderr).toBe(`Played with --seed ${rows.bob.seed}\n`);
	const again = await arena({bob: steady}).play(`--games 5 --separate-fleets --seed ${rows.bob.seed}`);
	expect(again.rows.bob).toEqual(rows.bob);
});

test.skipIf(process.platform === 'win32')(
	'Ctrl+C gives the games that were finished, as partial',
	async () => {
		const stuck = `await sweep(); console.log('GAME OVER'); await read(); fs.writeFileSync('stuck', ''); await hang()`;
		const place = arena({stuck});
		const game = place.start('--json --games 50 --move-time 60 --level cadet');
		await expect.poll(() => place.read('stuck'), {timeout: 20_000}).toBe('');
		const {code, stdout, stderr} = await game.kill('SIGINT');
		expect([code, stderr]).toEqual([130, expect.stringMatching(/^Stopped, so the results are partial\.\n/)]);
		expect(JSON.parse(stdout).sort((a, b) => a.games - b.games)).toMatchObject([
			{level: 'stuck', games: 1, forfeits: 0, partial: true},
			{level: 'cadet', games: 50, partial: true},
		]);
	},
);

test('saved games hold both sides of the talk and the cause of a forfeit, and can be reviewed', async () => {
	const wild = `console.log('hello'); console.log('Fire at A1'); await read(); console.log('Fire at Z9'); await hang()`;
	const place = arena({steady, '../wild': wild});
	const {rows} = await place.play('--games 1 --seed hush --save games');
	const lost = 'games/%2e%2e%2fwild-1.json';
	expect(fs.readdirSync(path.join(place.folder, 'games'))).toEqual([path.basename(lost), 'steady-1.json']);
	expect(place.read(lost)).not.toContain('hush');
	expect(JSON.parse(place.read(lost))).toMatchObject({
		format: 1,
		lines: ['> hello', '> Fire at A1', expect.stringMatching(/^< (miss|hit)$/), '> Fire at Z9'],
		forfeit: {cause: expect.stringContaining('Z9 is off the board')},
	});

	const review = JSON.parse((await place.run('review', 'games/steady-1.json', '--json')).stdout);
	expect([review.finished, review.shots.length]).toEqual([true, rows.steady.mean]);
	expect(await place.run('review', lost)).toMatchObject({
		code: 0,
		stdout: expect.stringMatching(/^ +1 +A1 /m),
		stderr: expect.stringMatching(/^\.\.\/wild forfeited: it fired an illegal shot/),
	});
	expect((await place.run('history', '--json')).stdout).not.toContain('classic-6');
});

test('a second run keeps the saved games of the first', async () => {
	const place = arena({steady});
	await place.play('--games 1 --seed one --save games');
	const first = place.read('games/steady-1.json');
	const {stderr} = await place.play('--games 1 --seed two --save games');
	expect(stderr).toBe(`The games of an earlier run were moved to ${path.join('games', 'earlier-1')}\n`);
	expect(place.read('games/earlier-1/steady-1.json')).toBe(first);
	expect(place.read('games/steady-1.json')).not.toBe(first);
});

test.runIf(process.platform === 'linux')('the list of processes does not show the seed', async () => {
	const place = arena({});
	await place.play('--games 1 --seed hush', '--bot', `spy=cat /proc/$PPID/cmdline > seen`);
	expect(place.read('seen')).toMatch(/^battleship simulate\0+$/);
});

test('copies of one bot share a rank, below a better player', async () => {
	const copies = Object.fromEntries([...'abcdef'].map((name) => [name, steady]));
	const {rows} = await arena(copies).play('--games 30 --seed s --level captain');
	expect(Object.values(rows).map(({rank}) => rank)).toEqual([1, 2, 2, 2, 2, 2, 2]);
	expect(rows.a.mean).not.toBe(rows.b.mean);
	expect(Object.keys(rows.a).at(-1)).toBe('rank');
});

test('shots beside a wreck are left out of the review, which says so', async () => {
	const place = arena({steady});
	await place.play('--games 1 --seed s --save games --apart --sinking wreck');
	expect(await place.run('review', 'games/steady-1.json')).toMatchObject({
		code: 0,
		stderr: expect.stringMatching(/leaves out \d+ shots beside a wreck/),
	});
});

test('a folder that cannot be made is refused before any game', async () => {
	const place = arena({steady});
	place.write('taken', '');
	expect(await place.start('--save taken').run()).toEqual({
		code: 1,
		stdout: '',
		stderr: 'Error: Games cannot be saved in taken: a file is in the way of a folder\n',
	});
});

test.each([
	['{"format": 2}', 'from a newer version'],
	['A1 miss', 'not a game as simulate --save writes it'],
])('review refuses a file that holds %s', async (text, cause) => {
	const game = home();
	fs.writeFileSync(path.join(game.folder, 'a.json'), text);
	expect(await game.run('review a.json')).toMatchObject({code: 1, stderr: expect.stringContaining(cause)});
});

test('over SSH, what review is given is only ever the id of a game', async () => {
	const folder = scratch();
	const place = arena({steady});
	await place.play('--games 1 --save games');
	const server = await builtServer(folder);
	const file = path.join(place.folder, 'games/steady-1.json');
	const screen = await server.screen('ada', undefined, {command: `review ${file}`});
	await screen.shows('You have no finished game');
	expect(await screen.exited).toBe(1);
});
