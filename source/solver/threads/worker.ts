import type {MessagePort} from 'node:worker_threads';
import type {Task} from '../../engine/task.ts';
import type {JobsPart} from '../jobs.ts';
import {startJob} from '../jobs.ts';
import {PositionAnalyzer} from '../position-analyzer.ts';
import type {SliceRequest, SliceResult} from './thread.ts';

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

/** Does the jobs that come through a port, a slice at a time. */
export function serveJobs(port: MessagePort, featureJobs: readonly JobsPart[]): void {
	const analyzer = new PositionAnalyzer();
	const paused = new Map<number, Task<unknown>>();

	port.on('message', (request: SliceRequest) => {
		const resumed = paused.get(request.id);
		paused.delete(request.id);
		if (request.type === 'drop') {
			return;
		}

		try {
			const task =
				request.type === 'start' ? startJob(analyzer, request.kind, request.question, featureJobs) : resumed;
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
