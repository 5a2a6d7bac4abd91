import type {JobOptions, Jobs, Solver} from '../types.ts';
import {FairQueue, type Queued} from './fair-queue.ts';
import type {SliceRequest, SliceResult} from './thread.ts';
import {Thread} from './thread.ts';

export type SolverPool = {
	/** A solver for one player, with a queue of its own. */
	solver(): Solver;
	/** Fails every unfinished job and stops the workers. */
	close(): Promise<void>;
};

type Job = Queued & {
	readonly request: SliceRequest & {type: 'start'};
	readonly onProgress: JobOptions['onProgress'];
	readonly resolve: (answer: unknown) => void;
	readonly reject: (reason: unknown) => void;
	/** Once begun, a job's state lives in one worker. */
	thread?: Thread;
};

/** Holds one worker. It is empty until the worker is needed, and again after a crash. */
type WorkerSlot = {
	thread: Thread | undefined;
	/** Milliseconds spent on quick jobs since a long one last had a slice. */
	quickTime: number;
};

/** Quick jobs go first, since a player is waiting for each. After this long, a long job gets a slice. */
const mostQuickMilliseconds = 100;

const longJobs: readonly (keyof Jobs)[] = ['review', 'par', 'simulate', 'adjust', 'standard', 'survival'];

const closedMessage = 'The solver has been shut down.';

export function createSolverPool({workerFile, size}: {workerFile: URL; size: number}): SolverPool {
	const queue = new FairQueue<Job>();
	const slots = Array.from(
		{length: Math.max(1, size)},
		(): WorkerSlot => ({thread: undefined, quickTime: 0}),
	);
	let lastId = 0;
	let closed = false;

	function fail(job: Job, reason: unknown): void {
		if (queue.remove(job)) {
			job.thread?.drop(job.request.id);
			job.reject(reason);
		}
	}

	function startThread(slot: WorkerSlot): Thread {
		const thread = new Thread(workerFile, (cause) => {
			slot.thread = undefined;
			for (const job of queue.all().filter((job) => job.thread === thread)) {
				fail(job, new Error('The solver stopped unexpectedly.', {cause}));
			}

			dispatch();
		});
		return thread;
	}

	function receive(job: Job, reply: SliceResult): void {
		if (reply.type === 'failed') {
			fail(job, reply.error);
			return;
		}

		try {
			if (job.long && queue.has(job)) {
				job.onProgress?.(reply.type === 'paused' ? reply.done : 1);
			}
		} catch (error) {
			// One player's faulty listener must not stop the pool for everybody.
			fail(job, error);
		}

		if (reply.type === 'answered' && queue.remove(job)) {
			job.resolve(reply.answer);
		}
	}

	function runSlice(slot: WorkerSlot, job: Job): void {
		const request: SliceRequest = job.thread ? {type: 'resume', id: job.request.id} : job.request;
		slot.thread ??= startThread(slot);
		job.thread = slot.thread;
		const started = performance.now();
		slot.thread.run(request, (reply) => {
			slot.quickTime = job.long ? 0 : slot.quickTime + performance.now() - started;
			receive(job, reply);
			dispatch();
		});
	}

	function dispatch(): void {
		for (const slot of slots) {
			const eligible = (job: Job): boolean => job.thread === undefined || job.thread === slot.thread;
			while (!slot.thread?.busy) {
				const longFirst = slot.quickTime >= mostQuickMilliseconds;
				const job = queue.next(longFirst, eligible) ?? queue.next(!longFirst, eligible);
				if (!job) {
					slot.quickTime = 0;
					break;
				}

				try {
					runSlice(slot, job);
				} catch (error) {
					fail(job, error);
				}
			}
		}
	}

	async function ask<Kind extends keyof Jobs>(
		asker: object,
		kind: Kind,
		question: Jobs[Kind]['question'],
		{signal, onProgress, isLong = longJobs.includes(kind)}: JobOptions = {},
	): Promise<Jobs[Kind]['answer']> {
		signal?.throwIfAborted();
		if (closed) {
			throw new Error(closedMessage);
		}

		let abort = (): void => {};
		try {
			const answer = await new Promise((resolve, reject) => {
				const job: Job = {
					asker,
					long: isLong,
					request: {type: 'start', id: ++lastId, kind, question},
					onProgress,
					resolve,
					reject,
				};
				queue.add(job);
				abort = (): void => fail(job, signal?.reason);
				signal?.addEventListener('abort', abort);
				dispatch();
			});
			return answer as Jobs[Kind]['answer'];
		} finally {
			signal?.removeEventListener('abort', abort);
		}
	}

	return {
		solver(): Solver {
			const asker = {};
			return {ask: (kind, question, options) => ask(asker, kind, question, options)};
		},

		async close(): Promise<void> {
			closed = true;
			for (const job of queue.all()) {
				fail(job, new Error(closedMessage));
			}

			await Promise.all(slots.map((slot) => slot.thread?.stop()));
		},
	};
}
