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

test('review gives the latest finished game as JSON or text, and refuses an unfinished one', async () => {
	const game = home();
	await game.run('play --mode classic-6 --seed golden', [
		'c3',
		'c3',
		...everyCell('classic-6').filter((cell) => cell !== 'C3'),
	]);
	const [, unfinished] = /Game (\w+) is saved/.exec((await game.run('play', ['a1'])).stdout);

	const review = await game.json('review --json');
	expect(Object.keys(review)).toEqual(['id', 'mode', 'accuracy', 'luck', 'par', 'shots']);
	expect(review.shots.slice(0, 2)).toEqual([
		{
			cell: 'C3',
			result: 'hit',
			chance: 16_780 / 53_624,
			best: 'C3',
			bestChance: 16_780 / 53_624,
			grade: 'best',
		},
		expect.objectContaining({result: 'repeat', chance: 0, grade: 'blunder'}),
	]);
	expect(review.luck).toBeCloseTo(9 - review.shots.reduce((sum, {chance}) => sum + chance, 0));
	expect((await game.run(`review ${review.id}`)).stdout).toMatch(
		/^ +1 +C3 +hit +31\.3% +C3 +31\.3% +best$.*^Par: \d+ shots/ms,
	);
	expect(await game.run(`review ${unfinished}`)).toMatchObject({
		code: 1,
		stderr: expect.stringContaining('is unfinished'),
	});
});

test('simulate repeats for a seed, and shows a progress bar and a histogram on a terminal', async () => {
	const game = home();
	const words = 'simulate --mode classic-6 --level cadet,admiral --games 60 --seed x';
	const [cadet, admiral] = await game.json(`${words} --json`);
	expect(Object.keys(cadet)).toEqual(['level', 'games', 'mean', 'standardError', 'median']);
	expect(admiral.mean).toBeLessThan(cadet.mean);

	const screen = game.pty(words);
	await screen.exited;
	expect(screen.text).toMatch(
		new RegExp(`\\[#{30}\\] 100%.*cadet: mean ${cadet.mean.toFixed(2)} .*\\|#{30} \\d+`, 's'),
	);
});
