import {parentPort, workerData} from 'node:worker_threads';
import {loadStores} from '../feature.ts';
import {features} from '../features/index.ts';
import type {StoreOptions} from '../storage/store-part.ts';
import {answerPort} from '../storage/worker/port.ts';

const port = parentPort;
if (!port) {
	throw new Error('The storage worker must be started as a worker thread');
}

void loadStores(features, true).then((parts) => answerPort(port, workerData as StoreOptions, parts));
