import path from 'node:path';
import {expect, test} from 'vitest';
import {parseLocal, parseRemote} from '../../../scripts/harness/command-lines.ts';
import {everyCell, seededShips} from '../../../scripts/harness/fleets.ts';
import {builtGame} from '../../../scripts/harness/game-process.ts';
import {pipeGame} from '../../../scripts/harness/piped-process.ts';
import {testWith} from '../../helpers/programs.ts';
import {home, scratch} from '../../helpers/scratch.ts';
import {arena, node, steady} from './helpers.ts';

test('a sweep scores just what the fleets give it, however it ends its lines and its games', async () => {
	const bots = {
		steady,
		silent: 'for (;;) { await sweep(); await read(); }',
		unaware: `for (let shot = 0; ; ) { console.log('Fire at ' + cells[shot++]); if (await read() === 'new') shot = 0; }`,
		once: `await sweep(); console.log('GAME OVER'); await sleep(20); process.exit();`,
		deaf: `console.log(cells.map((cell) => 'Fire at ' + cell).join('\\n')); process.exit();`,
		slowToStart: `await sleep(1500); ${steady}`,
		prompting: `for (;;) {
await sweep((cell) => process.stdout.write('Fire at ' + cell + '\\nResult? '));
process.stdout.write('GAME OVER\\nAgain? ');
await read();
}`,
		colourful: `for (;;) { await sweep((cell) => console.log('\\x1b[1;31mFire at \\x1b[0m' + cell + '\\x1b[m')); console.log('GAME OVER'); await read(); }`,
		remarking: `for (;;) { await sweep((cell) => console.log('debug: fire at F6\\nFire at ' + cell)); console.log('GAME OVER'); await read(); }`,
		chatty: `for (;;) {
			await sweep(async (cell) => {
				console.error('thinking');
				process.stdout.write('hm'.repeat(5000) + '\\r\\n\\ufeff fire A');
				await sleep(1);
				process.stdout.write('T ' + cell.toLowerCase() + ' \\r\\n');
			});
			console.log('Won!');
			await read();
		}`,
	};
	const {rows, stderr} = await arena(bots).play('--games 6 --seed s --move-time 1 --no-separate-fleets');
	const lastHits = [0, 1, 2, 3, 4, 5].map((game) => {
		const ships = seededShips('classic-6', `s fleet ${game}`).flat();
		return everyCell('classic-6').findLastIndex((cell) => ships.includes(cell)) + 1;
	});
	expect(stderr).toBe('');
	expect(rows.steady).toMatchObject({mean: lastHits.reduce((a, b) => a + b) / 6, games: 6, forfeits: 0});
	expect(rows).toEqual(Object.fromEntries(Object.keys(bots).map((name) => [name, rows.steady])));
});

test.each([
	['silent', /^(miss\n|hit\n)+new\n/],
	['name', /^sunk Submarine$/m],
	['wreck', /^sunk Submarine [A-F]\d-[A-F]\d$/m],
])('under %s rules a bot is told what a player would be, and never the seed', async (sinking, told) => {
	const spy = `
		fs.writeFileSync('given', JSON.stringify([process.argv, process.env]));
		fs.writeFileSync('rules', process.env.BATTLESHIP_RULES);
		process.stdin.on('data', (bytes) => fs.appendFileSync('input', bytes));
		${steady}`;
	const place = arena({spy}, {SEED: 'hush', npm_config_call: 'battleship simulate --seed hush', KEPT: 'yes'});
	await place.play(`--games 2 --seed hush --sinking ${sinking}`);
	expect(place.read('input')).toMatch(told);
	expect(place.read('given') + place.read('input')).not.toContain('hush');
	expect(place.read('given')).toContain('"KEPT":"yes"');
	expect(JSON.parse(place.read('rules'))).toMatchObject({
		rows: 6,
		columns: 6,
		apart: false,
		sinking,
		fleet: [{name: 'Destroyer', length: 2}, {length: 3}, {length: 4}],
	});
});

test.each([
	[['--mode', 'classic-6']],
	[['--mode', 'fog']],
	[['--board', '4', '--fleet', 'ﬁn 2,fin 3']],
	[['--board', '5x6', '--fleet', '3,2,1,1', '--apart']],
	[['--board', '5', '--fleet', '3,2', '--sinking', 'silent']],
	[['--board', '5', '--fleet', 'U2 3,No #1 2,Near Miss 2', '--sinking', 'name']],
])('assist and the JavaScript starter play by %j', async (rules) => {
	const bots = [`ours=${node(builtGame, 'assist --plain')}`, `starter=${node('docs/bots/starter.mjs')}`];
	const words = [...rules, ...bots.flatMap((bot) => ['--bot', bot]), '--level', 'admiral', '--games', '20'];
	const {stdout, stderr} = await home().run(['simulate', ...words, '--seed', 's', '--json']);
	const rows = Object.fromEntries(JSON.parse(stdout).map((row) => [row.level, row]));
	expect([stderr, rows.ours.forfeits, rows.starter.forfeits]).toEqual(['', 0, 0]);
	// Assist breaks its ties at random, so the means are only near.
	expect(Math.abs(rows.ours.mean - rows.admiral.mean)).toBeLessThan(7 * rows.admiral.standardError);
});

testWith('python3')('the Python starter plays, as does a bot that never flushes', async () => {
	const unflushed = [
		'import sys',
		'n = 0',
		'while True:',
		'  sys.stdout.write(f"Fire at {chr(65 + n // 6)}{n % 6 + 1}\\n")',
		'  line = sys.stdin.readline() or sys.exit()',
		'  n = 0 if line.startswith("new") else n + 1',
	];
	const bots = [
		`starter=python3 "${path.resolve('docs/bots/starter.py')}"`,
		'unflushed=python3 unflushed.py',
	];
	const place = arena({steady});
	place.write('unflushed.py', unflushed.join('\n'));
	const {rows, stderr} = await place.play(
		'--games 100 --seed s --no-separate-fleets',
		...bots.flatMap((bot) => ['--bot', bot]),
	);
	expect([stderr, rows.unflushed]).toEqual(['', rows.steady]);
	expect(rows.starter.mean).toBeLessThan(rows.steady.mean);
});

test('assist prefers its own flags to BATTLESHIP_RULES, and refuses one that it cannot read', async () => {
	const assist = (...words) => pipeGame(['assist', ...words], scratch(), {BATTLESHIP_RULES: '{'}).run('help');
	expect((await assist('--board', '7x8')).stdout).toContain('Board assumed: 7x8');
	expect(await assist()).toMatchObject({
		code: 2,
		stderr: expect.stringContaining('BATTLESHIP_RULES does not'),
	});
});

test('bots and levels are ranked in a table or as CSV', async () => {
	const {start} = arena({'=1+1': steady, 'a,船': 'process.exit(1)'});
	const words = '--level captain --games 60 --seed s';
	expect((await start(words).run()).stdout).toMatch(
		/^Rank {2}Player +Mean {2}Std error {2}Median {2}Games {2}Forfeits\n +1 {2}captain .*\n +2 {2}=1\+1 .*\n +3 {2}a,船 {5}36\.00 +0\.00 +36 +60 +60\n$/m,
	);
	expect((await start(words, '--csv').run()).stdout).toMatch(
		/^\ufefflevel,games,mean,standardError,median,forfeits,suspect,partial,rank\r\ncaptain,60,.*,0,false,false,1\r\n'=1\+1,60,.*,0,false,false,2\r\n"a,船",60,36,0,36,60,false,false,3\r\n$/,
	);
});

test.each([
	['--bot ./bob', '--bot takes a name and a command'],
	['--bot bob=', '--bot takes a name and a command'],
	['--bot Admiral=x', '"Admiral" is the name of a level'],
	['--bot ada=x --bot ADA=y', '"ADA" is the name of another bot'],
	['--move-time 0', '--move-time takes seconds from 0.01 to 3600'],
	['--move-time soon', '--move-time takes seconds'],
	['--game-time 0', '--game-time takes seconds'],
	['--save games', 'are for bots'],
	['--json --csv', 'not both'],
])('simulate %s is refused', (words, sentence) => {
	expect(parseLocal(['simulate', ...words.split(' ')])).toMatchObject({
		code: 2,
		text: expect.stringContaining(sentence),
	});
});

test('no bot can be started over SSH', () => {
	expect(parseRemote('simulate --bot a=true')).toMatchObject({code: 2});
});
