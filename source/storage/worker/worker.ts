import {parentPort, workerData} from 'node:worker_threads';
import {answerPort} from './port.ts';
import type {StoreOptions} from '../store.ts';

if (parentPort) {
	answerPort(parentPort, workerData as StoreOptions);
}
