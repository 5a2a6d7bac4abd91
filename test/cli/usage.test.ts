import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import {expect, test} from 'vitest';
import {version} from '../../package.json';
import {parseLocal} from '../../scripts/harness/command-lines.ts';
import {pipeGame} from '../../scripts/harness/piped-process.ts';
import {home, scratch} from '../helpers/scratch.ts';

test.each([
	[
		'play --mode chess',
		'"chess" is not a valid mode; choose valencia, classic-6, classic-8, classic-10, fog, sea-battle or arsenal.',
	],
	['duel --mode fog', 'choose valencia, classic-6, classic-8, classic-10, sea-battle or arsenal.'],
	['duel --level greedy', 'choose cadet, captain, admiral or nemesis.'],
	['simulate --level nemesis', 'choose cadet, captain, greedy or admiral.'],
	['play --daily 2026-02-30', '--daily takes a day such as 2026-01-31, or nothing, not "2026-02-30".'],
	['serve --time-zone Mars/Olympus', '"Mars/Olympus" is not a time zone'],
	['discard', 'The usage is "discard [options] <game>"'],
	[
		'fly',
		'"fly" is not a command; choose play, resume, duel, review, discard, forget, scores, history, train, voyage, puzzle, odds, assist, simulate, serve or admin.',
	],
	['scores --colour', '"--colour" is not an option of scores; choose --mode, --board,'],
	['play --mode --data-dir p', '--mode <mode> needs its value: valencia, classic-6,'],
	['odds –mode fog', `"–mode" has a word processor's dash; type --mode with plain hyphens.`],
	['review —json', 'type --json with plain hyphens.'],
	['puzzle --level tricky', 'choose easy, medium, hard or expert.'],
	['puzzle --board 16x16', "A puzzle's sides can be from 5 to 15, not 16x16."],
	['puzzle --daily --seed x', 'Choose only one of --daily,'],
	['puzzle make --json --html', 'not both'],
	['puzzle solve --fleet 3,2', 'puzzle solve takes only --steps and --json'],
	['resume a b', 'The usage is "resume [options] [game]"'],
	['play --daily --seed x', 'Choose --daily, or any of the rules, --seed and --reveal, but not both.'],
	['play --reveal --no-reveal', 'not both'],
	['duel --salvo --shoot-again', 'not both'],
	['serve --port 70000', '--port takes a whole number from 0 to 65535, not "70000".'],
	[`play --name ${'x'.repeat(21)}`, 'A name may be at most 20 columns wide.'],
])('"%s" exits 2 with one sentence', async (words, sentence) => {
	const {code, stdout, stderr} = await home().run(words);
	expect([code, stdout, stderr.split('\n').length]).toEqual([2, '', 2]);
	expect(stderr).toContain(sentence);
});

test('--help and --version answer on standard output', async () => {
	const game = home();
	expect(await game.run('--version')).toEqual({code: 0, stdout: `${version}\n`, stderr: ''});
	expect((await game.run('play --help')).stdout).toMatch(/--seed.*--data-dir/s);
});

test('a path may begin with ~ for the home folder', () => {
	const inHome = (name) => `${os.homedir()}/${name}`;
	expect(parseLocal(['--data-dir=~/a', '--scores-file=~b', 'odds', '~/c'])).toMatchObject({
		options: {dataDir: inHome('a'), scoresFile: '~b'},
		values: {file: inHome('c')},
	});
	expect(parseLocal(['review', '~/d.json']).values.game).toBe(inHome('d.json'));
});

test.runIf(process.platform === 'linux')(
	'a relative XDG_DATA_HOME is ignored, unless games are there already',
	async () => {
		const folder = scratch();
		const run = (words, input) =>
			pipeGame(words, folder, {XDG_DATA_HOME: 'near', BATTLESHIP_DATA_DIR: ''}).run(input);
		await run(['play'], 'a1\n');
		expect(fs.existsSync(path.join(folder, 'near'))).toBe(false);
		fs.renameSync(path.join(folder, '.local/share'), path.join(folder, 'near'));
		expect((await run(['history'], '')).stdout).toMatch(/unfinished +valencia/);
	},
);
