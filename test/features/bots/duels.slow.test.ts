import fs from 'node:fs';
import path from 'node:path';
import {expect, test} from 'vitest';
import {testWith} from '../../helpers/programs.ts';
import {arena, steady} from './helpers.ts';

const placing = (...lines) =>
	`for (;;) { console.log(${JSON.stringify(lines.join('\n'))}); await sweep(); console.log('GAME OVER'); await read(); }`;
const atTop = placing('Place Destroyer A1 across', 'Place Battleship A3 across', 'place submarine B1 across');
const atBottom = placing(
	'Place Destroyer F1 across',
	'Place Battleship F3 across',
	'Place Submarine E1 across',
);

test('a fleet that a bot places decides its duels, and the loser is ready for the next', async () => {
	const {rows, stderr} = await arena({top: atTop, bottom: atBottom}).play('--duel --games 6 --seed x');
	expect(stderr).toBe('');
	expect(rows).toMatchObject({
		bottom: {rank: 1, wins: 6, games: 6, forfeits: 0, against: [{level: 'top', wins: 6}]},
		top: {rank: 2, wins: 0, games: 6, forfeits: 0},
	});
});

test('equal bots take turns to fire first, and share a rank', async () => {
	const {rows} = await arena({one: atTop, other: atTop}).play('--duel --games 4');
	expect(rows).toMatchObject({one: {rank: 1, wins: 2}, other: {rank: 1, wins: 2}});
});

test('a bot that places nothing meets every level, and the seed repeats the table', async () => {
	const play = () => arena({old: steady}).start('--duel --games 10 --seed x --level cadet,admiral').run();
	const {stdout} = await play();
	expect(stdout).toMatch(
		/^ +Player +v 1 +v 2 +v 3 +Wins +Games +Forfeits\n1 +admiral +- +\d+ +\d+ +\d+ +20 +0$/m,
	);
	expect(stdout).toMatch(/^\d +old .* 20 +0$/m);
	expect((await play()).stdout).toBe(stdout);
});

test.each([
	[placing('Place Destroyer A1 across'), 'Place each of the 3 ships once, or none'],
	[
		placing('Place Destroyer A1 across', 'Place Battleship A1 down', 'Place Submarine C3 across'),
		'placed its fleet wrongly',
	],
	['process.exit(3)', 'exited with code 3'],
])('a bot that cannot begin forfeits its duels, with the cause', async (script, cause) => {
	const {rows, stderr} = await arena({bad: script, good: steady}).play('--duel --games 8');
	expect(rows).toMatchObject({good: {wins: 8, forfeits: 0}, bad: {wins: 0, forfeits: 8}});
	expect(stderr).toContain(cause);
});

test('a weapon whose ship has sunk is answered "lost", at no cost', async () => {
	const late = `
		console.log('Place Submarine A1 across\\nPlace Destroyer F1 across\\nPlace Battleship F3 across');
		for (const cell of ['C1', 'C2', 'C3', 'C4']) { console.log('Fire at ' + cell); await read(); }
		console.log('Use sonar D4');
		fs.appendFileSync('heard', await read());
		for (const cell of cells.filter((cell) => !/C[1-4]/.test(cell))) { console.log('Fire at ' + cell); await read(); }`;
	const place = arena({late, sweeper: atBottom});
	const {rows} = await place.play('--duel --games 1 --weapons sonar:1');
	expect([place.read('heard'), rows.late.forfeits]).toEqual(['lost', 0]);
});

testWith('python3')('a folder of submissions plays, whatever its files are called', async () => {
	const place = arena({});
	const copy = (starter, file) => {
		fs.mkdirSync(path.dirname(path.join(place.folder, 'class', file)), {recursive: true});
		fs.copyFileSync(`docs/bots/${starter}`, path.join(place.folder, 'class', file));
	};
	copy('duellist.py', "O'Neil $(x).py");
	copy('starter.mjs', 'bob/main.mjs');
	copy('starter.py', 'bob/helper.py');
	copy('starter.py', 'notes.txt');
	const {stdout, stderr} = await place.run(
		...'simulate --duel --bots class --mode arsenal --games 6 --json'.split(' '),
	);
	expect(
		JSON.parse(stdout)
			.map(({level, games, forfeits}) => [level, games, forfeits])
			.sort(),
	).toEqual([
		["O'Neil $(x)", 6, 0],
		['bob', 6, 0],
	]);
	expect(stderr).toContain('"notes.txt" was passed over');
});
