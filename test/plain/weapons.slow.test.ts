import {expect, test} from 'vitest';
import {home} from '../helpers/scratch.ts';

const rules = '--mode classic-6 --weapons sonar:2,torpedo:1 --islands F6';
const everyCell = [...'ABCDEF'].flatMap((row) => [1, 2, 3, 4, 5, 6].map((column) => row + column));

test('a plain game takes weapons, counts missiles, and can be read by odds and reviewed', async () => {
	const game = home();
	const opening = ['sonar b2', 'F6', 'strike C3', 'Torpedo 6', 'torpedo A'];
	const begun = await game.run(`play ${rules}`, [...opening, 'status']);
	const [, heard] = /^SONAR B2: (\d)$/m.exec(begun.stdout);
	expect(begun.stdout).toContain('Error: F6 is an island\nError: These rules have no strike\nA6: ');
	expect(begun.stdout).toContain('Error: You have no torpedo left\nYou have fired 2 shots');
	expect(begun.stdout).toContain(`Sonar B2: ${heard} not yet hit\nWeapons: sonar 1, torpedo 0\n`);

	const odds = await game.json(`odds ${rules} --json`, begun.stdout);
	const square = odds.chances.slice(0, 3).flatMap((row) => row.slice(0, 3));
	expect(square.reduce((sum, chance) => sum + chance)).toBeCloseTo(Number(heard), 9);
	const [board] = /^ {3}1 {2}2.*?^Weapons.*?$/ms.exec(
		begun.stdout.slice(begun.stdout.lastIndexOf('   1  2')),
	);
	expect(await game.json(`odds ${rules} --json`, board)).toEqual(odds);
	expect((await game.run('odds --mode classic-6', begun.stdout)).stderr).toContain('--islands F6');

	const {stdout} = await game.run('resume', everyCell);
	const missiles = 2 + stdout.match(/^[A-F]\d: /gm).length;
	expect(stdout).toContain(`Guesses: ${missiles}\n`);
	expect(JSON.stringify(await game.json(`scores ${rules} --json`))).toContain(`"shots":${missiles},`);
	expect((await game.run('review')).stdout).toMatch(
		new RegExp(`1 +sonar B2 heard ${heard} .*\n +2 torpedo 6 +\\d hits? [^]*against ${missiles}\n`),
	);
});

test('the computer uses its weapons in a duel, and a hint may be one', async () => {
	const {stdout} = await home().run('duel --mode arsenal --level admiral --seed a', [
		'random',
		'hint',
		'sonar A1',
		'A1',
	]);
	expect(stdout).toMatch(/^Hint: (strike|torpedo) \w+$/m);
	expect(stdout).toMatch(/^admiral used (strike|torpedo) \w+\.\nEnemy [A-J]\d+: /m);
});

test('assist calls a weapon, and takes its answers one by one or together', async () => {
	const answers = ['strike B2', 'miss', 'F5 hit', 'B1 miss; B2 miss; B3 miss, C2 miss', 'sonar E2', '9', '2'];
	const {stdout} = await home().run('assist --mode classic-6 --weapons strike:1,sonar:1', answers);
	expect(stdout).toMatch(
		/\nUse strike B2\nAnd at B1\nError: The strike B2 comes to B1 next\nAnd at B1\n.*\nUse sonar E2\nError: That cannot be true.*\nUse sonar E2\nFire at /,
	);
});
