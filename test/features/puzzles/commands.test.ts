import fs from 'node:fs';
import path from 'node:path';
import {expect, test} from 'vitest';
import {parseLocal, parseRemote} from '../../../scripts/harness/command-lines.ts';
import {makeKey} from '../../../scripts/harness/ssh.ts';
import {parsePuzzleLine} from '../../../source/features/puzzles/plain/commands.ts';
import {cell} from '../../helpers/cells.ts';
import {smallLink} from '../../helpers/puzzles.ts';
import {home, scratch} from '../../helpers/scratch.ts';
import {hostedServer, inLines} from '../../helpers/server.ts';

test('a puzzle is played in lines, left, resumed and solved', async () => {
	const game = home();
	const first = await game.run(`puzzle ${smallLink}`, [
		'ship b2',
		'check',
		'undo',
		'hint',
		'hint',
		'hint',
		'fire',
	]);
	expect(first.stdout).toMatch(
		/Marked: ship B2\n.*Broken: A1 and B2 touch at a corner.*1 mark is wrong.*Marked: clear B2/s,
	);
	expect(first.stdout).toMatch(
		/Hint: Look at row B\.\nAnother hint gives the reason.\nHint: Row B.*so B3 and B4 are water.*Marked: water B3 B4/s,
	);
	expect(first.stdout).toMatch(
		/Error: "fire" is not a command.*\nSaved. Carry on with: resume puzzle-\w{8}\n$/,
	);
	const second = await game.run('resume', ['ship a2 a4', 'ship d1']);
	expect(second.stdout).toMatch(/^B {2}~ {2}~ {2}~ {2}~ {3}0=$/m);
	expect(second.stdout).toMatch(
		/\nSOLVED\nTime: 0:\d\d, 1 hint\nBattleship puzzle\nEasy 4x4 in 0:\d\d\n1 hint\n$/,
	);
});

test('in lines the water round ships can be left to the player, which lasts', async () => {
	const game = home();
	const first = await game.run(`puzzle ${smallLink}`, ['autofill off', 'board']);
	expect(first.stdout).toMatch(/^B {2}~ {2}~ {2}\..*Autofill is off\..*^B {2}\. {2}\./ms);
	expect((await game.run(`puzzle ${smallLink}`)).stdout).toMatch(/^B {2}\. {2}\./m);
});

test('in lines a supposition is drawn on the board', async () => {
	const {stdout} = await home().run('puzzle --level expert --seed b', new Array(120).fill('hint'));
	expect(stdout).toMatch(/^[A-H] .*\?[#~]/m);
	expect(stdout).toMatch(/^[A-H] .*1[#~]/m);
});

test('what make prints can be solved from a UTF-16 file, and the same seed gives the same', async () => {
	const game = home();
	const words = 'puzzle make --level hard --board 7x9 --fleet 4,3,2,1 --seed reef --count 2';
	const file = path.join(scratch(), 'two.txt');
	fs.writeFileSync(file, `\ufeff${(await game.run(words)).stdout}`, 'utf16le');
	const solved = await game.json(`puzzle solve ${file} --json`);
	expect(solved).toMatchObject([
		{solutions: 1, level: 'hard'},
		{solutions: 1, level: 'hard'},
	]);
	const again = await game.run(`${words} --json`);
	expect(JSON.parse((await game.run('puzzle solve --json', [again.stdout])).stdout)).toEqual(solved);
	expect(await game.run('puzzle solve missing.txt')).toMatchObject({
		code: 1,
		stderr: expect.stringContaining('missing.txt cannot be read'),
	});
});

test.each([
	['ship B3, b 4', {action: 'ship', cells: ['b3', 'b4'].map(cell)}],
	['Water c3-c1 a1', {action: 'water', cells: ['c1', 'c2', 'c3', 'a1'].map(cell)}],
	['fill c', {action: 'fillRow', cells: [cell('c1')]}],
	['fill column 4', {action: 'fillColumn', cells: [cell('a4')]}],
	['fill 5', {refused: expect.stringContaining('one row or column')}],
	['clear', {refused: expect.stringContaining('Name the cells')}],
	['ship a1-a9', {refused: expect.stringContaining('A9')}],
])('the line "%s" is understood', (line, wanted) => {
	expect(parsePuzzleLine({rows: 4, columns: 4}, line)).toEqual(wanted);
});

test('a file can be named at the machine, and not over SSH', () => {
	expect(parseLocal(['puzzle', 'solve', 'a.txt']).values.request.source).toEqual({file: 'a.txt'});
	for (const line of ['puzzle a.txt', 'puzzle solve a.txt']) {
		expect(parseRemote(line)).toMatchObject({
			code: 2,
			text: expect.stringContaining('no file can be named here'),
		});
	}
});

test('over SSH a puzzle is played, and kept when the connection drops', async () => {
	const server = await hostedServer();
	const key = makeKey();
	const first = await inLines(await server.connect('ada', key), `puzzle ${smallLink}`);
	first.type('ship a2');
	await first.prints(/Marked: ship A2/);
	first.drop();
	const second = await inLines(await server.connect('ada', key), 'resume');
	second.type('ship a4 d1');
	await second.prints(/\nSOLVED\n/);
});
