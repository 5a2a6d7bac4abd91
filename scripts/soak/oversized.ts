import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import {Readable} from 'node:stream';
import {pipeline} from 'node:stream/promises';
import {type Finished, inScratch, pipeGame} from '../harness/piped-process.ts';

const megabyte = 1024 * 1024;
const heapMegabytes = 48;
const capped = {NODE_OPTIONS: `--max-old-space-size=${heapMegabytes}`};

/** Gives each reader a file or a line of this size, with less heap than that to refuse it in. */
export function soakOversized(megabytes: number): Promise<string> {
	return inScratch(async (home) => {
		const run = (...words: string[]): Promise<Finished> =>
			pipeGame(['--data-dir', 'data', ...words], home, capped).run();
		for (const file of ['huge', 'data/players/local/profile.json', 'data/scores/valencia.json']) {
			fs.mkdirSync(path.dirname(path.join(home, file)), {recursive: true});
			fs.writeFileSync(path.join(home, file), '');
			fs.truncateSync(path.join(home, file), megabytes * megabyte);
		}

		const start = performance.now();
		assert.match((await run('scores')).stderr, /profile\.json\.damaged-1\n.*valencia\.json\.damaged-1\n/);
		assert.match((await run('odds', 'huge')).stderr, /line 1 is longer than 1000 characters/);
		assert.match((await run('serve', '--port', '0', '--authorized-keys', 'huge')).stderr, /larger than 8 MB/);
		const seconds = (performance.now() - start) / 3000;

		const game = pipeGame(['--data-dir', 'data', 'play'], home, capped);
		const chunk = Buffer.alloc(megabyte, 'x');
		await pipeline(
			Readable.from([...Array.from({length: megabytes}, () => chunk), '\nb5\n']),
			game.child.stdin,
		);
		assert.match((await game.finished).stdout, /^Error: A line may be at most 1000 characters long\nB5: /m);
		return `files and a line of ${megabytes} MB, under a ${heapMegabytes} MB heap: each refused by name, the files in ${seconds.toFixed(2)} s`;
	});
}
