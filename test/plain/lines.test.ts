import {describe, expect, test} from 'vitest';
import {everyCell} from '../../scripts/harness/fleets.ts';
import {modes} from '../../source/engine/rules/modes.ts';
import {PlainGame} from '../../source/plain/game/plain-game.ts';
import {playPlain} from '../../source/plain/game/play.ts';
import {home, resultsIn} from '../helpers/scratch.ts';
import {start, world} from '../helpers/world.ts';

// This seed hides ships at C6-D6, C1-C3 and E1-E4.
const golden = 'play --mode classic-6 --seed golden';
const board = /^ {3}1 {2}2/gm;

test('ships and salvos are read as people write them', async () => {
	const ships = ['Aircraft Carrier F3 F7', 'Cruiser J1-J3', 'Carrier: A 1 H', 'Battleship C3 vertical'];
	const {stdout} = await home().run('duel --salvo --level cadet --seed golden', [
		...ships,
		'Destroyer H5 right',
		'Submarine C10 down',
		'A3 A6 A7 A8 A9',
		'b1, b2, b3, b4, b5',
	]);
	expect(stdout).not.toContain('Error');
	expect(stdout).toMatch(/^A( {2}[aH]){5}( {2}[.M]){5}$/m);
	expect(stdout.match(/^[AB]\d(?=: )/gm).join(' ')).toBe('A3 A6 A7 A8 A9 B1 B2 B3 B4 B5');
});

test('fire, board, status and exit', async () => {
	const {stdout, code} = await home().run(`${golden} --quiet`, [
		'fire B 1',
		'c6',
		'd6',
		'e2',
		'status',
		'board',
		'exit',
		'a1',
	]);
	expect([code, resultsIn(stdout).length, stdout.match(board).length]).toEqual([0, 4, 1]);
	expect(stdout).toContain(`E2: HIT
You have fired 4 shots and made 3 hits.
Sunk: Destroyer (2).
Afloat: Submarine (3), Battleship (4).
Open hits: E2.
`);
	expect(stdout).toMatch(/^B1: MISS\n.*is saved/ms);
});

test('--quiet is remembered until it is turned off', async () => {
	const game = home();
	await game.run('play --plain --quiet');
	expect((await game.run('play', ['a1'])).stdout).not.toMatch(board);
	await game.run('play', ['quiet']);
	expect((await game.run('play', ['a1'])).stdout.match(board)).toHaveLength(2);
});

test('pencil marks are saved, can be rubbed out, and leave the game ranked', async () => {
	const game = home();
	const first = await game.run('play --mode classic-6', [
		'water a1 a2',
		'suspect A3',
		'unmark a2',
		'water z9',
	]);
	expect(first.stdout).toContain('Error: Z9 is off the board');
	const {stdout} = await game.run('resume', ['status', ...everyCell('classic-6')]);
	expect(stdout).toMatch(
		/^A {2}_ {2}\. {2}\? .*Marked as water: A1\.\nMarked as suspect: A3\..*Rank: 1 in/ms,
	);
});

test('discarding shows the fleet, but not that of the daily board', async () => {
	const game = home();
	expect((await game.run(golden, ['a1', 'discard'])).stdout).toContain(
		'The fleet was: Destroyer C6-D6, Submarine C1-C3, Battleship E1-E4.\nGame discarded.',
	);
	expect((await game.run('play --daily', ['a1', 'discard'])).stdout).toMatch(
		/Accuracy \d+%\nGame discarded\.\n$/,
	);
});

test('last brings back the fleet that was last placed under the same rules', async () => {
	const game = home();
	const duel = 'duel --mode classic-6 --level cadet --seed golden';
	const ships = ['Destroyer A1 across', 'Submarine B1 across', 'Battleship C1 across'];
	expect((await game.run(duel, ['last', ...ships])).stdout).toContain('Error: You have placed no fleet');
	expect((await game.run(duel, ['last'])).stdout).toMatch(
		/^A( {2}[dH]){2}.*\nB( {2}[sH]){3}.*\nC( {2}[bH]){4}/m,
	);
	expect((await game.run('duel', ['last'])).stdout).toContain('Error: You have placed no fleet');
});

describe('the rule flags', () => {
	test('change the game, which gets a table of its own', async () => {
		const game = home();
		const flags = '--board 4x5 --fleet 3,2 --sinking silent';
		const {stdout} = await game.run(`play ${flags}`, everyCell('classic-6'));
		expect(stdout).toMatch(/^D( {2}\.){5}\nFleet: Cruiser \(3\), Destroyer \(2\)$.*Rank: 1 in 4x5 3,2$/ms);
		expect(stdout).not.toContain('SANK');
		expect(await game.json(`scores --json ${flags}`)).toMatchObject([{mode: '4x5-32-silent-free', rank: 1}]);
		expect(await game.json('scores --json --mode valencia')).toEqual([]);
		expect(await game.json(`scores --json ${flags} --apart`)).toEqual([]);
	});

	test('change a duel', async () => {
		const {stdout} = await home().run('duel --level cadet --board 5x7 --fleet 3,2 --apart', [
			'Cruiser A1 across',
			'Destroyer B4 across',
			'random',
			'f1',
		]);
		expect(stdout.match(/^Error: .*/gm)).toEqual([
			expect.stringContaining('touch'),
			expect.stringContaining('rows A-E, columns 1-7'),
		]);
	});

	test.each([
		['play --board 3x9', 'from 4 to 15'],
		['duel --fleet 9', 'from 1 to 8 cells'],
		['scores --board 4x4 --fleet 4,4,4 --apart', 'cannot fit'],
		['play --daily --apart', 'not both'],
	])('%s is refused with the cause', async (words, cause) => {
		expect(await home().run(words)).toMatchObject({code: 2, stderr: expect.stringContaining(cause)});
	});

	test("keep a ship's name as text", async () => {
		const game = home();
		const fleet = '__proto__ 1,$& (.*)\u001B[2J船 1';
		await game.run(['play', '--board', '4x4', '--fleet', fleet], ['water a1']);
		const {stdout, stderr} = await game.run('resume', everyCell('classic-6'));
		expect([stderr, stdout.match(/(?<=SANK MY ).*/g).sort()]).toEqual(['', ['$& (.*)[2J船', '__proto__']]);
	});
});

test('two at one keyboard see neither fleet on a board until the end, and can save and resume', async () => {
	const game = home();
	const first = await game.run('duel --name ada --friend bob --board 4x4 --fleet 2', [
		'Destroyer A1 across',
		'Destroyer D3 across',
		'status',
		'b2',
	]);
	expect(first.stdout).toMatch(/^ada, place .*\n{60,}bob, place .*\n{60,}/m);
	expect(first.stdout).not.toMatch(/^[A-D] .* d\b|Your fleet/m);

	const {stdout} = await game.run('resume', ['b2', 'a1', 'a1', 'a2', 'a2']);
	expect(stdout.slice(0, stdout.indexOf('SANK'))).not.toMatch(/^[A-D] .* d\b/m);
	expect(stdout).toMatch(/^GAME OVER\nbob wins\n/m);
});

test('each fleet typed at a shared keyboard is scrolled away, whoever fires first', async () => {
	const session = await world().local();
	const duel = {type: 'startDuel', rules: modes['classic-6'], opponent: 'friend', house: 'standard'};
	for (const firsts = new Set(); firsts.size < 2; ) {
		const view = await start(session, duel);
		const [typed, printed] = [['random', 'random'], []];
		const lines = {
			read: async () => typed.shift(),
			print: (...more) => printed.push(...more),
			wait: (work) => work,
		};
		await playPlain(new PlainGame(lines, session, view));
		expect(printed.join('\n').match(/, place .*\n{60,}/g)).toHaveLength(2);
		firsts.add(view.turn);
	}
});
