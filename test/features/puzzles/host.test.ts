import fs from 'node:fs';
import {expect, test} from 'vitest';
import {printLink} from '../../../source/features/puzzles/formats/link.ts';
import {puzzleShareLines} from '../../../source/features/puzzles/text.ts';
import {directoryOf, saveAccounts} from '../../../source/storage/accounts/accounts-file.ts';
import {Documents} from '../../../source/storage/files/documents.ts';
import {cell} from '../../helpers/cells.ts';
import {fakeClock} from '../../helpers/clock.ts';
import {openPuzzle, smallLink} from '../../helpers/puzzles.ts';
import {filesIn} from '../../helpers/scratch.ts';
import {world} from '../../helpers/world.ts';

const day = 24 * 3600;
const monday = () => fakeClock('2027-01-04T12:00Z');
const daily = {type: 'dailyPuzzle'};
const overview = (session) => session.send({type: 'puzzleOverview'});

test('moves, undoing and the bookmark outlast the process, and the clock counts only while it is open', async () => {
	const {local, clock} = world();
	const session = await local();
	const first = await openPuzzle(session);
	await first.mark('water', 'b1', 'b2');
	await first.mark('bookmark');
	await first.mark('ship', 'a2');
	await first.mark('undo');
	await clock.advance(7);
	session.close();
	await new Promise(setImmediate);
	await clock.advance(day);

	const second = await openPuzzle(await local(), {type: 'resumePuzzle', id: first.view.id});
	expect(second.view).toMatchObject({milliseconds: 7000, board: {grid: ['<...', '~~..', '....', '....']}});
	expect((await second.mark('redo')).board.grid[0]).toBe('<>~.');
	expect((await second.mark('return')).board.grid.slice(0, 2)).toEqual(['<...', '~~..']);
	await clock.advance(1);
	expect(await second.mark('ship', 'a2', 'a4', 'd1')).toMatchObject({
		milliseconds: 8000,
		ending: {isRanked: false},
	});
	expect(await overview(await local())).toMatchObject({unfinished: [], solved: 1, bests: []});
});

test('a drag is one move, water goes round ships, and a given cell stays', async () => {
	const session = await world().local();
	await session.send({type: 'puzzleSettings', fillsWater: false});
	const open = await openPuzzle(session);
	await open.mark('cycle', 'a1');
	await open.mark('paint', 'a2');
	await open.mark('cycle', 'c2');
	await open.mark('paint', 'b2', 'a2');
	expect((await open.mark('paint', 'a3')).board.grid).toEqual(['<>~.', '.~..', '.~..', '....']);
	expect((await open.mark('undo')).board.grid).toEqual(['<>..', '....', '....', '....']);
	expect((await open.mark('fillColumn', 'c2')).board.grid).toEqual(['<>..', '.~..', '.~..', '.~..']);
	expect(await open.mark('water', 'a1', 'd4')).toEqual({refused: 'A1 is given, and cannot be changed'});
	expect(await open.mark('ship', 'e1')).toEqual({refused: 'That cell is not on the board'});
});

test('a hint comes in three presses and counts once, and nothing else tells of the answer', async () => {
	const sent = [];
	const open = await openPuzzle(await world({onMessage: (_, message) => sent.push(message)}).local());
	await open.mark('ship', 'd4');
	expect(await open.send('checkPuzzle')).toEqual({wrong: 1, message: '1 mark is wrong'});
	expect((await open.send('hintPuzzle')).hint).toMatchObject({
		isMistake: true,
		region: [15],
		reason: 'D4 is not a ship, so clear D4',
	});
	expect((await open.send('hintPuzzle')).board.grid[3]).toBe('....');
	const presses = await Promise.all([1, 2, 3].map(() => open.send('hintPuzzle')));
	expect(presses[0].hint).toEqual({isMistake: false, region: [4, 5, 6, 7]});
	expect(presses[1].hint.reason).toMatch(/^Row B/);
	expect(presses.map(({board, hints}) => [board.grid[1], hints])).toEqual([
		['~~..', 2],
		['~~..', 2],
		['~~~~', 2],
	]);
	expect(JSON.stringify(sent)).not.toMatch(/"answer"|"move"|<>~o/);
});

test('broken rules can be hidden, and stay so in the next puzzle', async () => {
	const {local} = world();
	const session = await local();
	const open = await openPuzzle(session);
	expect((await open.mark('ship', 'b2')).board.broken[0].message).toBe('A1 and B2 touch at a corner');
	await session.send({type: 'puzzleSettings', showsBroken: false});
	expect((await openPuzzle(await local())).view).toMatchObject({showsBroken: false, board: {broken: []}});
});

test('water round ships comes and goes with the ship, and with that off a hint at it is not counted', async () => {
	const session = await world().local();
	const open = await openPuzzle(session);
	expect((await open.mark('ship', 'd4')).board.grid).toEqual(['<...', '~~..', '..~.', '...#']);
	expect((await open.mark('clear', 'd4')).board.grid).toEqual(['<...', '~~..', '....', '....']);

	await session.send({type: 'puzzleSettings', fillsWater: false});
	await open.mark('fillRow', 'b1', 'c1');
	await open.mark('fillColumn', 'd3');
	await open.mark('clear', 'b1', 'b2');
	await open.mark('ship', 'a2');
	await open.send('hintPuzzle');
	expect(await open.send('hintPuzzle')).toMatchObject({
		hints: 0,
		hint: {reason: expect.stringMatching(/so B1 and B2 are water$/)},
	});
});

test('a supposition numbers its steps, and every hint lights each cell that it names and ends with what follows', async () => {
	const choices = {level: 'expert', size: {rows: 8, columns: 8}, seed: 'c'};
	const open = await openPuzzle(await world().local(), {type: 'newPuzzle', choices});
	const reasons = [];
	while (!open.view.ending) {
		await open.send('hintPuzzle');
		const {reason, region} = (await open.send('hintPuzzle')).hint;
		const named = reason
			.match(/[A-H]\d/g)
			.map(cell)
			.map(({row, column}) => row * 8 + column);
		expect(region).toEqual(expect.arrayContaining(named));
		expect(reason).toMatch(/, so [A-H]\d[^.]* (is|are) (ship|water)$/);
		reasons.push(reason);
		await open.send('hintPuzzle');
	}

	expect(reasons).toContainEqual(expect.stringMatching(/^If \w\d were .*, \(1\) /));
});

test('a puzzle stored as a list of moves opens with its marks, and all that could be undone or redone', async () => {
	const {local, folder} = world();
	await (await openPuzzle(await local())).mark('ship', 'a2');
	const [file] = filesIn(folder, /playing.*json$/);
	const record = {
		moves: [{ship: [1]}, {water: [15], clear: [1]}, {ship: [3]}],
		played: 2,
		bookmark: '##..............',
	};
	fs.writeFileSync(file, JSON.stringify({...JSON.parse(fs.readFileSync(file, 'utf8')), format: 1, record}));
	const open = await openPuzzle(await local());
	expect(open.view).toMatchObject({marks: '#..............~', hasBookmark: true});
	expect((await open.mark('redo')).marks).toBe('#..#...........~');
	await open.mark('undo');
	expect((await open.mark('undo')).marks).toBe('##..............');
});

test("a day's solvers are listed by hints and then as they finished, and each sees only their own time", async () => {
	const {keyed, clock} = world({clock: monday()});
	async function solve(name, seconds, takesHint) {
		const session = await keyed(name);
		const open = await openPuzzle(session, daily);
		const [{solution}] = await session.work({
			type: 'solvePuzzles',
			text: JSON.stringify(open.view.puzzle),
			withSteps: false,
		});
		if (takesHint) {
			await open.send('hintPuzzle');
		}

		await clock.advance(seconds);
		const cells = solution.answer.flatMap((text, row) =>
			[...text].flatMap((symbol, column) => (symbol === '~' ? [] : {row, column})),
		);
		return open.send('markPuzzle', {action: 'ship', cells});
	}

	await solve('cy', 5, true);
	await solve('ada', 300, false);
	const {listed} = (await solve('bob', 1, false)).solvers;
	expect(listed.map(({name, hints, milliseconds}) => [name, hints, milliseconds])).toEqual([
		['ada', 0, undefined],
		['bob', 0, 1000],
		['cy', 1, undefined],
	]);
});

test('two windows on one puzzle lose no move', async () => {
	const {local} = world();
	const [one, two] = [await openPuzzle(await local()), await openPuzzle(await local())];
	await one.mark('ship', 'a2');
	expect((await two.mark('ship', 'a4')).board.grid[0]).toBe('<>~o');
	expect((await one.mark('ship', 'd1')).ending).toBeDefined();
	expect((await two.mark('water', 'c1')).refused).toBe(
		'This puzzle has been solved or discarded in another window',
	);
});

test('a move that cannot be saved is not shown, and a damaged file is set aside', async () => {
	let isFull = false;
	const disk = (transport) => (call) =>
		isFull && call.method === 'savePuzzle' ? {cause: 'the disk is full', notices: []} : transport(call);
	const {local, folder} = world({disk});
	const open = await openPuzzle(await local());
	isFull = true;
	expect((await open.mark('ship', 'a2')).refused).toBe('That could not be done: the disk is full');
	isFull = false;
	expect((await open.mark('water', 'c1')).board.grid).toEqual(['<...', '~~..', '~...', '....']);

	const [file] = filesIn(folder, /playing.*json$/);
	const stored = JSON.parse(fs.readFileSync(file, 'utf8'));
	expect(stored.format).toBe(2);
	fs.writeFileSync(file, JSON.stringify({...stored, answer: ['o']}));
	expect((await overview(await local())).unfinished).toEqual([]);
	expect(fs.existsSync(`${file}.damaged-1`)).toBe(true);
});

test('bests go by hints and then time, for puzzles that the game chose', async () => {
	const {local, clock} = world();
	const session = await local();
	const choices = {level: 'easy', size: {rows: 5, columns: 5}};
	const solve = async (more, milliseconds) => {
		const open = await openPuzzle(session, {type: 'newPuzzle', choices: {...choices, ...more}});
		const [{solution}] = await session.work({
			type: 'solvePuzzles',
			text: JSON.stringify(open.view.puzzle),
			withSteps: false,
		});
		await clock.advance(milliseconds / 1000);
		const cells = solution.answer.flatMap((text, row) =>
			[...text].flatMap((symbol, column) => (symbol === '~' ? [] : {row, column})),
		);
		return (await open.send('markPuzzle', {action: 'ship', cells})).ending;
	};

	await (await openPuzzle(session, {type: 'newPuzzle', choices})).solveByHints();
	expect(await solve({}, 9000)).toMatchObject({isNewBest: true, earlierBest: {milliseconds: 0}});
	expect(await solve({}, 9500)).toMatchObject({isNewBest: false});
	expect(await solve({seed: 'known'}, 1000)).toMatchObject({isRanked: false, isNewBest: false});
	expect((await overview(session)).bests).toMatchObject([{...choices, hints: 0, milliseconds: 9000}]);
});

// If this fails, the code is wrong and not the test: players of every release share these puzzles.
test('the daily puzzle is pinned, is solved once, and keeps a streak', async () => {
	const {local, clock} = world({clock: monday()});
	const session = await local();
	const links = [];
	for (const streak of [1, 2]) {
		const open = await openPuzzle(session, daily);
		links.push(printLink(open.view.puzzle).split('?battleship/')[1]);
		expect((await open.send('discardPuzzle')).refused).toMatch(/until its day is over/);
		await clock.advance(67);
		const solved = await open.solveByHints();
		expect(solved.ending.streak).toBe(streak);
		expect((await openPuzzle(session, daily)).view).toMatchObject({
			board: solved.board,
			milliseconds: 67_000,
			ending: {streak},
		});
		await clock.advance(day);
	}

	expect(links).toMatchInlineSnapshot(`
		[
		  "6/6/213220300403g3zq4h//c",
		  "7/7/32003110413011zzm6g//c",
		]
	`);
	const late = await (await openPuzzle(session, {...daily, day: '2026-12-28'})).solveByHints();
	expect(late.ending.streak).toBeUndefined();
	expect((await overview(session)).daily).toMatchObject({streak: 2, level: 'medium', result: undefined});
	expect((await session.work({...daily, day: '2027-01-07'})).refused).toMatch(
		/^There is no daily puzzle for 2027-01-07/,
	);
});

test('the result to share names no cell', () => {
	const view = {
		day: '2025-01-05',
		level: 'expert',
		size: {rows: 10, columns: 10},
		milliseconds: 3_847_900,
		hints: 0,
		ending: {streak: 3},
	};
	expect(puzzleShareLines(view, 'club')).toEqual([
		'Battleship puzzle #5, club',
		'Expert 10x10 in 1:04:07',
		'No hints, streak 3',
	]);
});

test("a server's daily puzzle follows its secret, and lists its solvers under their present names", async () => {
	const {keyed, guest, clock} = world({clock: monday(), dailySeed: (date) => `secret ${date}`});
	const [ada, bob] = [await keyed('ada'), await keyed('bob')];
	const [slow, quick] = [await openPuzzle(ada, daily), await openPuzzle(bob, daily)];
	expect(slow.view.puzzle).not.toEqual(
		(await openPuzzle(await world({clock: monday()}).local(), daily)).view.puzzle,
	);
	await quick.solveByHints();
	await bob.send({type: 'rename', name: 'robert'});
	await clock.advance(5);
	expect((await slow.solveByHints()).solvers).toMatchObject({
		total: 2,
		listed: [
			{name: 'robert', place: 1},
			{name: 'ada', isOwn: true},
		],
	});

	const visitor = await guest();
	expect((await visitor.work(daily)).refused).toMatch(/needs a name/);
	expect((await (await openPuzzle(visitor)).solveByHints()).isSaved).toBe(true);
});

test.each([
	['lost', (file) => fs.rmSync(file)],
	['damaged', (file) => fs.writeFileSync(file, '{"solv')],
])("a day's %s list of solvers is rebuilt, by the next to solve or to look", async (_, spoil) => {
	const game = world({clock: monday()});
	const names = async (name) => {
		const {solvers} = await (await openPuzzle(await game.keyed(name), daily)).solveByHints();
		return solvers.listed.map((solver) => solver.name);
	};

	const spoilList = () => spoil(`${game.folder}/puzzles/${fs.readdirSync(`${game.folder}/puzzles`)[0]}`);
	await names('zoe');
	await game.clock.advance(5);
	const halfway = await openPuzzle(await game.keyed('bob'), daily);
	spoilList();
	expect((await halfway.solveByHints()).solvers.total).toBe(2);
	spoilList();
	await game.clock.advance(5);
	expect(await names('zoe')).toEqual(['zoe', 'bob']);
	expect(await names('ada')).toEqual(['zoe', 'bob', 'ada']);
});

test("a new day's puzzle opens without a search of every player, and its lost list is still rebuilt", async () => {
	const game = world({clock: monday()});
	const solve = async (name) =>
		(await (await openPuzzle(await game.keyed(name), daily)).solveByHints()).solvers;
	const lists = () => fs.readdirSync(`${game.folder}/puzzles`).sort();
	await (await game.keyed('zoe')).send({type: 'scores'});
	await solve('zoe');
	await game.clock.advance(24 * 60 * 60);
	expect((await openPuzzle(await game.keyed('ada'), daily)).view.solvers.total).toBe(0);
	// A search would have left its result.
	expect(lists()).toHaveLength(1);
	await solve('bob');
	fs.rmSync(`${game.folder}/puzzles/${lists()[1]}`);
	expect((await solve('cy')).listed.map(({name}) => name).sort()).toEqual(['bob', 'cy']);
});

test('joining two accounts shows the puzzles of both, and parting gives each its own back', async () => {
	const game = world({clock: monday()});
	const [ada, bob] = [await game.keyed('ada'), await game.keyed('bob')];
	await (await openPuzzle(ada, daily)).solveByHints();
	await (await openPuzzle(bob, daily)).solveByHints();
	await (await openPuzzle(bob)).mark('ship', 'a2');
	const link = async (links) => {
		const documents = new Documents(game.folder, expect.fail);
		saveAccounts(documents, {...directoryOf(documents).list, links});
		await game.restart();
	};

	await link([{account: 'bob', into: 'ada', hadGames: true}]);
	const joined = await game.keyed('ada');
	expect(await overview(joined)).toMatchObject({solved: 2, daily: {streak: 1}});
	expect((await openPuzzle(joined, daily)).view.solvers.total).toBe(1);
	expect((await (await openPuzzle(joined)).mark('ship', 'a4')).board.grid[0]).toBe('<>~o');

	await link([]);
	expect(await overview(await game.keyed('ada'))).toMatchObject({solved: 1, unfinished: []});
	const parted = await game.keyed('bob');
	expect((await openPuzzle(parted)).view.board.grid[0]).toBe('<>~o');
	expect((await openPuzzle(parted, daily)).view.solvers.total).toBe(2);
});

test('what cannot be played, and too much work on a server, are refused', async () => {
	const session = await world().keyed('ada');
	const refusal = async (command) => (await session.work(command)).refused;
	const large = JSON.stringify({rows: new Array(16).fill(0), columns: [0], fleet: [1]});
	expect(await refusal({type: 'importPuzzle', text: large})).toMatch(
		/up to 15x15 can be played, and this one is 16x1/,
	);
	expect(await refusal({type: 'importPuzzle', text: smallLink.replace(':2', ':3')})).toMatch(
		/the columns add up to 5/,
	);
	expect(await refusal({type: 'importPuzzle', text: `${smallLink} ${smallLink}`})).toMatch(/holds 2 puzzles/);
	expect(await refusal({type: 'makePuzzles', count: 25})).toBe(
		'From 1 to 24 puzzles can be made at once, not 25',
	);
	expect(await refusal({type: 'solvePuzzles', withSteps: false, text: `${smallLink}\n`.repeat(25)})).toMatch(
		/^At most 24/,
	);
});
