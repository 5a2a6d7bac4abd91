import fs from 'node:fs';
import {expect, test} from 'vitest';
import {everyCell, seededShips} from '../../scripts/harness/fleets.ts';
import {pipeGame} from '../../scripts/harness/piped-process.ts';
import {home} from '../helpers/scratch.ts';

const sweep = everyCell('classic-6');

test('history lists every game with its figures, and discard gives one up', async () => {
	const game = home();
	expect((await game.run('history')).stdout).toBe('No games yet.\n');
	await game.run('play --mode classic-6', sweep);
	await game.run('play --mode classic-6', ['a1', 'a2']);
	const [open, done] = await game.json('history --json');
	const {adjustedShots, luckInShots} = await game.json('review --json');
	expect(open).toMatchObject({
		state: 'unfinished',
		finished: false,
		shots: 2,
		adjustedShots: null,
		luckInShots: null,
	});
	expect(done).toMatchObject({
		mode: 'classic-6',
		state: 'finished',
		finished: true,
		ranked: true,
		adjustedShots,
		luckInShots: expect.closeTo(luckInShots),
	});

	expect(await game.run(`discard ${open.id.toUpperCase()}`)).toEqual({
		code: 0,
		stdout: `Game ${open.id} discarded.\n`,
		stderr: '',
	});
	expect(await game.run(`discard ${done.id}`)).toMatchObject({
		code: 1,
		stderr: expect.stringContaining('no unfinished game'),
	});
	const {stdout} = await game.run('history');
	expect(stdout).toMatch(new RegExp(`^${open.id} .* 2 +- +discarded +classic-6$`, 'm'));
	expect(stdout).toContain(`classic-6: Form ${adjustedShots.toFixed(1)} over 1 game, 1 discarded\n`);
	expect(await game.json('scores --form --json')).toMatchObject([
		{mode: 'classic-6', form: adjustedShots, games: 1, discarded: 1},
	]);
});

test("history prints nulls for the release's games, and their figures if asked to wait", async () => {
	const game = home();
	fs.cpSync('test/fixtures/release-1.0.0/local', game.data, {recursive: true});
	const missing = async (flag = '') =>
		(await game.json(`history --json${flag}`)).filter(
			({finished, adjustedShots}) => finished && adjustedShots === null,
		).length;
	expect(await missing()).toBeGreaterThan(0);
	expect(await missing(' --wait')).toBe(0);
	expect(await missing()).toBe(0);
});

test('a review has the adjusted score, the fleet and reasons, and no par unless the fleet was sunk', async () => {
	const game = home();
	await game.run('play --mode classic-6 --seed golden', sweep);
	const review = await game.json('review --json');
	expect(review.shots.length + review.luckInShots).toBeCloseTo(review.adjustedShots);
	expect([review.finished, review.fleet.map(({cells}) => cells), review.fleet[0].name]).toEqual([
		true,
		seededShips('classic-6', 'golden'),
		'Destroyer',
	]);
	expect((await game.run('review')).stdout).toMatch(
		/blunder: You left a damaged ship, where D6 .*\nAdjusted: .*\nPar: .* play: .*\n(Around s|S)hot \d+: .*\nOne habit to change: /s,
	);

	await game.run('duel --mode classic-6 --level cadet', ['random', 'a1', 'resign']);
	expect(await game.json('review --json')).toMatchObject({
		finished: false,
		adjustedShots: null,
		luckInShots: null,
	});
	const {stdout} = await game.run('review');
	expect([/^Par|^Adjusted/m.test(stdout), /^Your fleet was /m.test(stdout)]).toEqual([false, true]);

	await game.run('play --daily', ['a1', 'discard']);
	expect((await game.json('review --json')).fleet).toBeNull();
	expect((await game.run('review')).stdout).not.toContain('The fleet was');
});

test('train grades each answer with the map, passes over bad lines, and sums up the round', async () => {
	const {stdout, code} = await home().run('train', [
		'k11',
		'a1 a2',
		'status',
		...everyCell('classic-10'),
		'n',
	]);
	const round = stdout.slice(0, stdout.indexOf('Another round?'));
	expect([code, round.match(/^(Right|Wrong): /gm).length, round.match(/^Chance of a ship/gm).length]).toEqual(
		[0, 10, 10],
	);
	expect(round).toMatch(
		/Position 1 of 10: searching, level 1\n.*Error: K11 is off the board.*\nError: Name one cell\nMisses: /s,
	);
	expect(round).toMatch(/^You got \d of 10 right\.\nWhat costs you most: /m);
});

test('nemesis says what it has noticed, until it is made to forget', async () => {
	const game = home();
	const fleet = ['Destroyer A1 across', 'Submarine A4 across', 'Battleship F1 across', 'resign'];
	const duel = async () =>
		(await game.run('duel --mode classic-6 --level nemesis', fleet)).stdout.split('\n').at(-2);
	const [first, , , fourth] = [await duel(), await duel(), await duel(), await duel()];
	expect([first, fourth]).toEqual([
		expect.stringMatching(/^Nemesis has noticed(?!.*same fleet)/),
		expect.stringMatching(/^Nemesis has noticed: you used the same fleet in 4 games/),
	]);
	expect((await game.run('forget')).stdout).toBe('Nemesis has forgotten your duels.\n');
	expect(await duel()).toBe(first);
});

test("the daily board is that of the machine's own day, or of a past one", async () => {
	const {folder, run} = home();
	const dayIn = async (TZ) =>
		/daily (\S+)/.exec((await pipeGame(['play', '--daily'], folder, {TZ}).run()).stdout)[1];
	// These two zones are 26 hours apart.
	expect((await dayIn('Pacific/Kiritimati')) > (await dayIn('Etc/GMT+12'))).toBe(true);
	expect((await run('play --daily 2025-01-02')).stdout).toMatch(
		/^BATTLESHIP daily 2025-01-02\n.*\nThis game is unranked \(past board\)/,
	);
	expect(await run('play --daily 2999-01-01')).toMatchObject({
		code: 1,
		stderr: expect.stringContaining('There is no board'),
	});
});
