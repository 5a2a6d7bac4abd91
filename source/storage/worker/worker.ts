import {parentPort, workerData} from 'node:worker_threads';
import type {StoreOptions} from '../store.ts';
import {answerPort} from './port.ts';

if (parentPort) {
	answerPort(parentPort, workerData as StoreOptions);
}
