import fs from 'node:fs';
import path from 'node:path';
import {expect, test} from 'vitest';
import {adminIn, newKey} from '../helpers/admin.ts';
import {scratch} from '../helpers/scratch.ts';

test('escapes and changes of direction in an order stay text, on the screen and in the log', async () => {
	const home = scratch();
	const odd = 'a\u001B[2J\u009B\u202Eb';
	const spelt = 'a<U+001B>[2J<U+009B><U+202E>b';
	await adminIn(home, 'motd', odd);
	const answers = await Promise.all(
		[
			['link', 'ada', odd],
			['backup', odd],
		].map((words) => adminIn(home, ...words)),
	);
	const log = fs.readFileSync(path.join(home, 'data/admin-orders.jsonl'), 'utf8');
	expect(answers.map(({stdout, stderr}) => stdout + stderr)).toEqual(
		new Array(2).fill(expect.stringContaining(spelt)),
	);
	expect(JSON.parse(log.split('\n')[0]).order).toBe(`motd ${spelt}`);
});

test('check-keys stops after a screenful of faults, and says nothing of keys that it has not seen', async () => {
	const home = scratch();
	fs.writeFileSync(path.join(home, 'keys'), `${'junk\n'.repeat(1000)}${newKey().line}\n`);
	const lines = (await adminIn(home, 'check-keys', 'keys')).stdout.trimEnd().split('\n');
	expect(lines.slice(19)).toEqual([
		'line 20 admits nobody: it holds no public key',
		expect.stringMatching(/^The rest of the file was not checked/),
	]);
});
