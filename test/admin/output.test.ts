import fs from 'node:fs';
import path from 'node:path';
import {expect, test} from 'vitest';
import {builtGame} from '../../scripts/harness/game-process.ts';
import {PipedProcess, pipeGame} from '../../scripts/harness/piped-process.ts';
import {hashPass} from '../../source/features/accounts/passes.ts';
import {adminIn, administered, newKey} from '../helpers/admin.ts';
import {scratch} from '../helpers/scratch.ts';

function school() {
	const home = scratch();
	const at = (file) => path.join(home, file);
	fs.writeFileSync(at('class.txt'), 'Ada Okafor\nBen Lindqvist\n');
	const command = `umask 022; admin() { "${process.execPath}" "${builtGame}" admin --data-dir data "$@"; }`;
	return {
		home,
		at,
		read: (file) => fs.readFileSync(at(file), 'utf8'),
		mode: (file) => fs.statSync(at(file)).mode & 0o777,
		admin: (words) => adminIn(home, ...words.split(' ')),
		shell: (script) => new PipedProcess('sh', ['-c', `${command}; ${script}`], home).run(),
	};
}

const passesIn = (text) => text.match(/\b\w{4}-\w{4}-\w{4}\b/g);

test('passes work, are for their owner alone, replace nothing, and are never replaced or logged', async () => {
	const {shell, admin, read, mode, at} = school();
	await shell('admin class import class.txt --html --output slips.html; admin pass "Ada Okafor" > ada.txt');
	fs.writeFileSync(at('keys'), newKey().line);
	const kept = ['slips.html', 'ada.txt', 'class.txt', 'keys', 'data/roster.json'];
	const before = kept.map(read);
	const [[replaced, ben], [ada]] = before.map(passesIn);
	expect([replaced, ben, ada].map((pass) => before[4].includes(hashPass(pass)))).toEqual([false, true, true]);
	expect([mode('slips.html'), mode('ada.txt')]).toEqual([0o600, 0o600]);
	fs.symlinkSync('slips.html', at('link'));
	const answers = await Promise.all(
		[
			'class import class.txt --html --output slips.html',
			'class import class.txt --output class.txt',
			...['link', 'ada.txt', 'keys', 'data/roster.json'].map((file) => `export players --output ${file}`),
		].map(admin),
	);
	expect(answers).toMatchObject(
		answers.map(() => ({code: 1, stderr: expect.stringContaining('choose another name')})),
	);
	expect(kept.map(read)).toEqual(before);
	expect(read('data/admin-orders.jsonl').match(/"(class|pass).*"/g)).toEqual([
		'"class import 2 names"',
		'"pass Ada Okafor"',
	]);
});

test.runIf(fs.existsSync('/dev/full'))('passes that cannot be delivered change no account', async () => {
	const {shell, admin, read, at, home} = school();
	fs.writeFileSync(at('first.txt'), 'Cy\n');
	await admin('class import first.txt');
	const roster = read('data/roster.json');
	const toClosedPipe = (words) => {
		const command = pipeGame(['admin', '--data-dir', 'data', ...words.split(' ')], home);
		command.child.stdout.destroy();
		return command.run();
	};

	const answers = await Promise.all([
		shell('admin class import class.txt > /dev/full'),
		shell('admin pass Cy > /dev/full'),
		admin('class import class.txt --output nowhere/passes.csv'),
		toClosedPipe('class import class.txt'),
		toClosedPipe('pass Cy'),
	]);
	expect(answers).toMatchObject(
		answers.map(() => ({code: 1, stdout: '', stderr: expect.stringContaining('Nothing was changed')})),
	);
	expect(read('data/roster.json')).toBe(roster);
});

test('a list is read to the end of its pipe, and links and pipes are written through', async () => {
	const {shell, read, at, mode} = school();
	fs.writeFileSync(at('marks.csv'), 'old', {mode: 0o600});
	fs.symlinkSync('marks.csv', at('link'));
	const {stdout} = await shell(`mkfifo list pipe
		(printf 'Ben Li'; sleep 0.2; printf 'ndqvist\\nCy\\n') > list &
		cat pipe & admin class import list --output pipe; wait
		admin export ladder --output marks.csv; admin export players --output link`);
	expect(stdout).toMatch(/^name,pass\r\nBen Lindqvist,\S+\r\nCy,\S+\r\n$/);
	expect([fs.lstatSync(at('pipe')).isFIFO(), fs.lstatSync(at('link')).isSymbolicLink()]).toEqual([
		true,
		true,
	]);
	expect([read('marks.csv'), mode('marks.csv')]).toEqual([expect.stringContaining('Ben Lindqvist'), 0o600]);
});

test('of two imports at once, the second makes no account rather than some', async () => {
	const place = administered();
	const pupils = ['Ada', 'Ben'];
	const {table} = await place.must('class import', {pupils, isDraft: true});
	await place.must('class import', {pupils: ['Ben']});
	const late = await place.order('class import', {pupils, passes: table.rows.map(({pass}) => pass)});
	expect(late.refused).toMatch(/another order has just made/);
	expect(await place.rows('players')).toMatchObject([{name: 'Ben'}]);
});
