import {parentPort, workerData} from 'node:worker_threads';
import {answerCalls} from './calls.ts';
import type {Call} from './storage.ts';
import type {StoreOptions} from './store.ts';

const answer = answerCalls(workerData as StoreOptions);

parentPort?.on('message', (call: Call) => {
	try {
		parentPort?.postMessage(answer(call));
	} catch (error) {
		// A bug fails the one call that met it.
		parentPort?.postMessage(error instanceof Error ? error : new Error(String(error)));
	}
});
