import {describe, expect, test} from 'vitest';
import {everyCell, seededShips} from '../../scripts/harness/fleets.ts';
import {home, resultsIn} from '../helpers/scratch.ts';

test('a whole game prints each result on a line of its own', async () => {
	const input = [
		'\uFEFF a 1 \r',
		'',
		'c,6',
		'D-6',
		'6d',
		'k3',
		'what',
		...seededShips('classic-6', 'golden').slice(1).flat(),
	];
	const {stdout, stderr, code} = await home().run('play --mode classic-6 --seed golden', input);
	expect(resultsIn(stdout).slice(0, 4)).toEqual([
		'A1: MISS',
		'C6: HIT',
		'D6: HIT. YOU SANK MY Destroyer',
		'D6: ALREADY GUESSED',
	]);
	expect(stdout).toContain(
		'\nError: K3 is off the board (rows A-F, columns 1-6)\nError: "what" is not a cell',
	);
	expect(stdout).toMatch(/^BATTLESHIP classic-6\n.*\nThis game is unranked \(seeded\)\.\n {3}1 {2}2/);
	expect(stdout.match(/^Fired /gm)).toHaveLength(12);
	const [released, added] = stdout.slice(stdout.lastIndexOf('   1  2')).split(/(?=^Good luck)/m);
	expect(added).toMatch(/^Good luck saved you \d+ shots\.\n$/);
	expect(released).toBe(`   1  2  3  4  5  6
A  M  .  .  .  .  .
B  .  .  .  .  .  .
C  H  H  H  .  .  H
D  .  .  .  .  .  H
E  H  H  H  H  .  .
F  .  .  .  .  .  .
Afloat: 0 ships
Fired 11  Hits 9  Misses 1  Accuracy 82%
GAME OVER
Guesses: 11
Efficiency: 81.8%
Rank: unranked (seeded)
`);
	expect([code, stderr]).toEqual([0, '']);
});

test.each([['quit\n'], ['Q\n'], ['']])('%j leaves the game saved and names its id', async (ending) => {
	const game = home();
	const {stdout, code} = await game.run('play', `b5\n${ending}`);
	const [, id] = /^Game (\w{8}) is saved/m.exec(stdout);
	await game.run('play --mode classic-8', 'a1\n');
	expect([code, (await game.run(`resume ${id}`, 'b5\n')).stdout]).toEqual([
		0,
		expect.stringMatching(/Fired 1 .*\nB5: ALREADY GUESSED\n/),
	]);
	expect((await game.run('resume', 'discard\n')).stdout).toMatch(/classic-8.*Game discarded/s);
	expect((await game.run('resume')).stdout).toContain(id);
});

test('with nothing saved, resume says so and starts a game; an unknown id is an error', async () => {
	const game = home();
	expect((await game.run('resume')).stdout).toMatch(/^No saved game to resume.*valencia.*was not kept/s);
	expect(await game.run('resume ../../x')).toMatchObject({
		code: 1,
		stderr: 'Error: You have no unfinished game with the id "../../x"\n',
	});
});

describe('showing the ships', () => {
	test('fog asks, and lists them at the start and after every shot', async () => {
		const {stdout} = await home().run('play --mode fog --seed golden', ['y', 'd5', 'd5']);
		expect(stdout.match(/^[a-e]\d (up|sunk).*/gm)).toEqual([
			'd5 up, e3 up, d3 up, c1 up, c2 up',
			...new Array(2).fill('d5 sunk, e3 up, d3 up, c1 up, c2 up'),
		]);
		expect(resultsIn(stdout)).toEqual(['D5: HIT', 'D5: HIT']);
	});

	test('a shot in place of the answer is a no, and --no-reveal skips the question', async () => {
		const game = home();
		expect((await game.run('play --mode fog', ['a1'])).stdout).toMatch(/Show the ships\?(?!.* up).*A1: /s);
		expect((await game.run('play --mode fog --no-reveal')).stdout).not.toContain('Show the ships');
	});

	test('--reveal works in any mode', async () => {
		expect((await home().run('play --mode classic-6 --seed golden --reveal')).stdout).toContain(
			'\nc6-d6 up, c1-c3 up, e1-e4 up\n',
		);
	});
});

test('scores are JSON in the promised shape', async () => {
	const game = home();
	const {stdout} = await game.run(
		['play', '--mode', 'classic-6', '--name', 'john.doe\u001B'],
		everyCell('classic-6'),
	);
	const shots = Number(/Guesses: (\d+)/.exec(stdout)[1]);
	expect(stdout).toContain('Rank: 1 in classic-6');
	expect(await game.json('scores --json')).toEqual([
		{
			mode: 'classic-6',
			rank: 1,
			name: 'john.doe',
			shots,
			efficiency: expect.closeTo(900 / shots),
			date: expect.stringMatching(/^\d{4}-\d\d-\d\dT[\d:.]+Z$/),
		},
	]);
	expect(await game.json('scores --json --mode fog')).toEqual([]);
});

test('the first hint asks, and the game stays unranked', async () => {
	const game = home();
	const {stdout} = await game.run('play', ['hint', 'n', 'hint', 'y', 'odds', 'a1']);
	expect(stdout.match(/Go on\?/g)).toHaveLength(2);
	expect(stdout).toMatch(/Hint: E5 \(21\.4%\).*over 30,093,975,536 layouts/s);
	expect((await game.run('resume')).stdout).toContain('unranked (hints used)');
});

test('the daily board is the same in any folder, ends with a result that names no cell, and is played once', async () => {
	const [one, other] = [home(), home()];
	const [first, second] = [
		await one.run('play --daily', everyCell('valencia')),
		await other.run('play --daily', everyCell('valencia')),
	];
	expect(resultsIn(second.stdout)).toEqual(resultsIn(first.stdout));
	expect(first.stdout).toMatch(
		/Rank: 1 on the daily board\n.*\nBattleship #\d+\n\d+ shots, par \d+, streak 1\n\d+\.\d without luck\n[.x#\n]+$/,
	);
	expect(await one.run('play --daily', ['a1'])).toMatchObject({
		code: 1,
		stderr: expect.stringContaining('already played'),
	});
});

describe('a duel', () => {
	test('is placed by lines, saved, resumed and won', async () => {
		const game = home();
		const placing = [
			'Destroyer B2 across',
			'submarine a2 down',
			'Submarine F6 down',
			'canoe a1 down',
			'Submarine D4 down',
			'Battleship A1 across',
		];
		const first = await game.run('duel --mode classic-6 --level cadet --seed golden', [
			...placing,
			'c6',
			'c6',
		]);
		expect(first.stdout.match(/^Error: \w* ?.{12}/gm)).toEqual([
			'Error: Submarine overlaps Des',
			'Error: Submarine leaves the b',
			'Error: "canoe" is n',
		]);
		expect(first.stdout).toMatch(/^C6: HIT\nEnemy [A-F]\d: (MISS|HIT)\n.*^C6: ALREADY GUESSED$/ms);

		const {stdout, code} = await game.run('resume', seededShips('classic-6', 'golden').flat().slice(1));
		expect([code, stdout]).toEqual([0, expect.stringContaining('\nGAME OVER\nYou win\n')]);
	});

	test('takes a salvo as one line, and can be resigned', async () => {
		const {stdout} = await home().run('duel --salvo --seed golden', [
			'random',
			'a1',
			'j1; j2;J3 ; j4; j5',
			'resign',
		]);
		expect(stdout).toContain('Error: Aim at 5 cells this turn, not 1');
		expect(stdout).toMatch(/\nJ1: MISS\n(J\d: MISS\n){4}(Enemy .*\n){5}Your waters.*GAME OVER\nYou lose\n/s);
	});

	test('given up before the fleet is placed is no loss', async () => {
		const game = home();
		expect((await game.run('duel', ['discard'])).stdout).toContain('Game discarded.');
		expect((await game.run('review')).stderr).toContain('no finished game');
	});
});
