import fs from 'node:fs';
import path from 'node:path';
import {describe, expect, test} from 'vitest';
import {everyCell, seededShips} from '../../scripts/harness/fleets.ts';
import cases from '../fixtures/odds-cases.json';
import {home, resultsIn} from '../helpers/scratch.ts';

describe('odds', () => {
	test.each(cases.map((known, index) => [index, known]))(
		'gives known case %i exactly',
		async (_, {mode, shots, layouts, counts}) => {
			expect(await home().json(`odds --mode ${mode} --json`, shots.join('\n'))).toMatchObject({
				layouts,
				counts,
			});
		},
	);

	test('reads a file, draws the map, and breaks a tie in reading order', async () => {
		const game = home();
		fs.writeFileSync(path.join(game.folder, 'shots.txt'), '# nothing yet\r\n\r\n');
		expect((await game.run('odds shots.txt')).stdout).toMatch(
			/30,093,975,536 layouts:\n.*\nA +8\.0 .*Best shot: E5 \(21\.4%\)\n$/s,
		);
		expect(await game.run('odds missing.txt')).toMatchObject({
			code: 1,
			stderr: expect.stringContaining('missing.txt cannot be read'),
		});
	});

	test("reads the plain game's result lines, or its whole output, and has no best shot at the end", async () => {
		const game = home();
		const {stdout} = await game.run('play --mode classic-6 --seed golden', [
			'a1',
			'a1',
			...seededShips('classic-6', 'golden').flat(),
		]);
		const odds = await game.json('odds --mode classic-6 --json', resultsIn(stdout).join('\n'));
		expect(odds).toMatchObject({layouts: 1, best: null});
		expect(await game.json('odds --mode classic-6 --json', stdout)).toEqual(odds);
		expect((await game.run('odds', stdout)).stderr).toContain(
			'this game is "classic-6"; choose that with --mode',
		);
	});

	test('takes any rules, and marks an estimate', async () => {
		const game = home();
		const {chances, ...odds} = await game.json('odds --mode sea-battle --json');
		expect(odds).toEqual({layouts: null, counts: null, exact: false, best: 'A3'});
		expect(chances[0][0]).toBeCloseTo(0.236_31, 2);
		expect((await game.run('odds --mode sea-battle')).stdout).toMatch(
			/estimated:\n.*A3 \(25\.\d%, estimated\)/s,
		);
		expect(await game.json('odds --board 4x5 --fleet 4,4 --apart --json', 'A1 hit\nA2 miss')).toMatchObject({
			exact: true,
			layouts: 6,
			best: 'B1',
		});
	});

	test('says which board and lengths it assumed', async () => {
		const {stdout} = await home().run('odds --mode classic-10', ['F4 hit', 'F5 hit', 'F6 sunk Destroyer']);
		expect(stdout).toMatch(
			/^Board assumed: 10x10; ships may touch.*\nFleet assumed.* Destroyer 2, Submarine 3/,
		);
	});

	test.each(['classic-6', 'valencia'])("reads the plain game's own %s board", async (mode) => {
		const game = home();
		const [first, second] = seededShips(mode, 'golden');
		const {stdout} = await game.run(`play --mode ${mode} --seed golden`, [...first, second[0], 'a6']);
		const board = stdout.slice(stdout.lastIndexOf('   1  2')).replace(/(Accuracy \d+%).*/s, '$1');
		const odds = await game.json(`odds --mode ${mode} --json`, board);
		expect(odds).toEqual(await game.json(`odds --mode ${mode} --json`, stdout));
	});

	test('refuses a grid that mixes its marks', async () => {
		expect(await home().run('odds --board 4 --fleet 3', ['HX..', '....', '....', '....'])).toEqual({
			code: 1,
			stdout: '',
			stderr: expect.stringContaining('both H and X'),
		});
	});

	test('answers a grid that counts from 0 in its own numbers', async () => {
		const grid = ['  0123', 'A XX..', 'B ....', 'C ....', 'D ....'];
		const {stdout, stderr} = await home().run('odds --board 4 --fleet 3', grid);
		expect([stdout, stderr]).toEqual([expect.stringMatching(/^ +0 +1 +2 +3$.*Best shot: A2 /ms), '']);
		expect((await home().json('odds --board 4 --fleet 3 --json', grid.join('\n'))).best).toBe('A2');
	});

	test('says when a grid cannot be true', async () => {
		const {code, stderr} = await home().run('odds --board 4 --fleet 3', ['XX..', '....', '..X.', '....']);
		expect([code, stderr]).toEqual([1, expect.stringContaining('The grid cannot be true')]);
	});

	test('names the first line that cannot be true', async () => {
		const {code, stderr} = await home().run('odds --mode classic-6', [
			'# corner',
			'A1 hit',
			'A2 miss',
			'',
			'B1 miss',
			'F6 miss',
		]);
		expect([code, stderr]).toEqual([1, expect.stringContaining('line 5, "B1 miss", cannot be true')]);
	});
});

test('assist calls a whole game, refuses the impossible, and undoes', async () => {
	const assist = home().pipe('assist --mode classic-6');
	let said = 0;
	const say = async (line) => {
		await assist.prints(/\n$/);
		said = assist.stdout.length;
		assist.child.stdin.write(`${line}\n`);
		await expect.poll(() => assist.stdout.slice(said)).toMatch(/(Fire at \w+|GAME OVER)\n$/);
		return assist.stdout.slice(said);
	};

	const [opening] = await assist.prints(/Fire at \w+\n/);
	expect(await say('sunk Destroyer')).toMatch(new RegExp(`^Error: That cannot be true.*\n${opening}`));
	await say('A1 miss');
	let answer = await say('undo');
	expect(answer).toBe(opening);

	const ships = seededShips('classic-6', 'golden');
	const fired = [];
	while (answer !== 'GAME OVER\n') {
		const [, cell] = /^Fire at (\w+)\n$/.exec(answer);
		const ship = ships.findIndex((cells) => cells.includes(cell));
		fired.push(cell);
		answer = await say(
			ship === -1
				? 'miss'
				: ships[ship].every((own) => fired.includes(own))
					? `sunk ${['Destroyer', 'Submarine', 'Battleship'][ship]}`
					: 'HIT',
		);
	}

	expect(fired).toEqual(expect.arrayContaining(ships.flat()));
	expect(await say('new')).toMatch(/^Fire at/);
	expect((await assist.run()).code).toBe(0);
});

test.each(['odds', 'simulate'])('%s refuses rules that cannot be dealt', async (command) => {
	const {code, stderr} = await home().run(`${command} --board 4x4 --fleet 1,1,1,1,1 --apart`);
	expect([code, stderr]).toEqual([1, expect.stringContaining('cannot fit on a board of 4x4')]);
});

test('assist takes short answers, help, and sinkings without a name', async () => {
	const lines = ['help', 'A1 h', 'A2 sunk', 'h 3', 'm', 'undo', 'D4 sunk 1'];
	const {stdout} = await home().run('assist --board 4x4 --fleet 2,1 --apart', lines);
	expect(stdout).toMatch(
		/^Fire at \w+\nAnswer with miss.*Destroyer 2, Patrol Boat 1\n(Fire at \w+\n){3}Error: "h 3" is not an answer[^\n]*\n(Fire at \w+\n){3}GAME OVER\n$/s,
	);
});

test('review gives the latest finished game as JSON or text, and refuses an unfinished one', async () => {
	const game = home();
	await game.run('play --mode classic-6 --seed golden', [
		'c3',
		'c3',
		...everyCell('classic-6').filter((cell) => cell !== 'C3'),
	]);
	const [, unfinished] = /Game (\w+) is saved/.exec((await game.run('play', ['a1'])).stdout);

	const review = await game.json('review --json');
	expect(Object.keys(review)).toEqual([
		'id',
		'mode',
		'accuracy',
		'luck',
		'par',
		'finished',
		'adjustedShots',
		'luckInShots',
		'rough',
		'fleet',
		'shots',
		'shotsLost',
		'moments',
		'habit',
	]);
	expect(review.shots.slice(0, 2)).toEqual([
		{
			cell: 'C3',
			result: 'hit',
			chance: 16_780 / 53_624,
			best: 'C3',
			bestChance: 16_780 / 53_624,
			grade: 'best',
			reason: null,
			shotsLost: 0,
		},
		expect.objectContaining({result: 'repeat', chance: 0, grade: 'blunder'}),
	]);
	expect(review.luck).toBeCloseTo(9 - review.shots.reduce((sum, {chance}) => sum + chance, 0));
	expect((await game.run(`review ${review.id}`)).stdout).toMatch(
		/^ +1 +C3 +hit +31\.3% +best$.*^Par: \d+ shots/ms,
	);
	expect((await game.run('review')).stderr).toBe('');
	const screen = game.pty('review --plain', {rows: 80});
	await screen.exited;
	expect(screen.text).toMatch(/^Going over the shots \[#{30}\] 100% *\nReview of game/);
	expect(await game.run(`review ${unfinished}`)).toMatchObject({
		code: 1,
		stderr: expect.stringContaining('is unfinished'),
	});
});

test('simulate repeats for a seed, and shows a progress bar and a histogram on a terminal', async () => {
	const game = home();
	const words = 'simulate --mode classic-6 --level cadet,admiral --games 60 --seed x';
	const [cadet, admiral] = await game.json(`${words} --json`);
	expect(Object.keys(cadet)).toEqual([
		'level',
		'games',
		'mean',
		'standardError',
		'median',
		'partial',
		'seed',
	]);
	expect(admiral.mean).toBeLessThan(cadet.mean);

	const screen = game.pty(words);
	await screen.exited;
	expect(screen.text).toMatch(
		new RegExp(`\\[#{30}\\] 100%.*cadet: mean ${cadet.mean.toFixed(2)} .*\\|#{30} \\d+`, 's'),
	);
});
