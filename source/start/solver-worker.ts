import {parentPort} from 'node:worker_threads';
import {loadParts} from '../common/parts.ts';
import {features} from '../features/index.ts';
import {serveJobs} from '../solver/threads/worker.ts';

const port = parentPort;
if (!port) {
	throw new Error('The solver worker must be started as a worker thread');
}

void loadParts(features, ({jobs}) => jobs).then((parts) => serveJobs(port, parts));
