import fs from 'node:fs';
import path from 'node:path';
import {expect, test} from 'vitest';
import {pipeGame} from '../../scripts/harness/piped-process.ts';
import {scratch} from '../helpers/scratch.ts';

test("the local game, rebuilding the tables in a server's folder, does not lose its ladder", async () => {
	const home = scratch();
	fs.cpSync('test/fixtures/release-1.1.0/server', path.join(home, 'data'), {recursive: true});
	const run = (...words) => pipeGame(['--data-dir', 'data', ...words], home).run();
	const before = await run('admin', 'export', 'ladder');
	expect(before.stdout.trim().split('\n').length).toBeGreaterThan(1);
	fs.rmSync(path.join(home, 'data/tables.json'));
	fs.rmSync(path.join(home, 'data/ladder.json'));
	expect(await run('scores')).toMatchObject({code: 0});
	expect(await run('admin', 'export', 'ladder')).toEqual(before);
});
