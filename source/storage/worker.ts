import {parentPort, workerData} from 'node:worker_threads';
import {answerCalls} from './calls.ts';
import type {Call} from './storage.ts';
import type {StoreOptions} from './store.ts';

const answer = answerCalls(workerData as StoreOptions);

parentPort?.on('message', async ({id, call}: {id: number; call: Call}) => {
	// A bug fails the one call that met it.
	const result = await answer(call).catch((error: unknown) =>
		error instanceof Error ? error : new Error(String(error)),
	);
	parentPort?.postMessage({id, result});
});
