import {parentPort} from 'node:worker_threads';
import {startJob} from '../jobs.ts';
import {PositionAnalyzer} from '../position-analyzer.ts';
import type {SliceRequest, SliceResult} from './messages.ts';
import type {Task} from './task.ts';

/** The clock decides only when a job is set aside, never what it answers. */
const sliceMilliseconds = 10;

function runSlice(task: Task<unknown>): SliceResult {
	const deadline = performance.now() + sliceMilliseconds;
	for (;;) {
		const step = task.next();
		if (step.done) {
			return {type: 'answered', answer: step.value};
		}

		if (performance.now() >= deadline) {
			return {type: 'paused', done: step.value};
		}
	}
}

function serve(port: NonNullable<typeof parentPort>): void {
	const analyzer = new PositionAnalyzer();
	const paused = new Map<number, Task<unknown>>();

	port.on('message', (request: SliceRequest) => {
		const resumed = paused.get(request.id);
		paused.delete(request.id);
		if (request.type === 'drop') {
			return;
		}

		try {
			const task = request.type === 'start' ? startJob(analyzer, request.kind, request.question) : resumed;
			if (!task) {
				throw new Error(`Job ${request.id} is not paused on this worker`);
			}

			const reply = runSlice(task);
			if (reply.type === 'paused') {
				paused.set(request.id, task);
			}

			port.postMessage(reply);
		} catch (error) {
			port.postMessage({type: 'failed', error} satisfies SliceResult);
		}
	});
}

if (!parentPort) {
	throw new Error('The solver worker must be started as a worker thread');
}

serve(parentPort);
