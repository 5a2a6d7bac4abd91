import fs from 'node:fs';
import {createRequire} from 'node:module';
import path from 'node:path';
import {pathToFileURL} from 'node:url';
import {expect, test} from 'vitest';
import {startStorageThread} from '../../source/storage/worker/thread.ts';
import {scratch} from '../helpers/scratch.ts';

/** A thread whose worker answers a call with its name, except that `crash` ends it and `hang` is never answered. */
function startThread() {
	const folder = scratch();
	const file = path.join(folder, 'worker.mjs');
	fs.writeFileSync(
		file,
		`import {parentPort} from 'node:worker_threads';
		import {createBirpc} from '${pathToFileURL(createRequire(import.meta.url).resolve('birpc'))}';
		function answer({method}) {
			if (method === 'crash') setImmediate(() => { throw new Error('crashed'); });
			return ['crash', 'hang'].includes(method) ? new Promise(() => {}) : {value: method, notices: []};
		}
		createBirpc({answer}, {post: (data) => parentPort.postMessage(data), on: (hear) => parentPort.on('message', hear)});`,
	);
	const {transport, close} = startStorageThread(pathToFileURL(file), {folder});
	return {call: (method) => transport({method, parameters: []}), close};
}

test('a crash fails the calls under way, and the next call starts another worker', async () => {
	const {call, close} = startThread();
	const results = await Promise.allSettled([call('hang'), call('crash')]);
	expect(results.map(({reason}) => reason.message)).toEqual(['crashed', 'crashed']);
	expect(await call('save')).toMatchObject({value: 'save'});
	await close();
});

test('closing lets calls finish, and tells those that cannot that the server is shutting down', async () => {
	const {call, close} = startThread();
	const calls = [call('save'), call('hang')];
	await close();
	const stopped = {cause: 'the server is shutting down'};
	expect(await Promise.all([...calls, call('late')])).toMatchObject([{value: 'save'}, stopped, stopped]);
});
