import type {JobOptions, Jobs, Solver} from '../types.ts';
import {FairQueue, type Queued} from './fair-queue.ts';
import type {SliceRequest, SliceResult} from './messages.ts';
import {Thread} from './thread.ts';

export type SolverPool = {
	/** A new line, for one player. */
	solver(): Solver;
	/** Fails every unfinished job and stops the workers. */
	close(): Promise<void>;
};

type Job = Queued & {
	readonly order: SliceRequest & {type: 'start'};
	readonly onProgress: JobOptions['onProgress'];
	readonly resolve: (answer: unknown) => void;
	readonly reject: (reason: unknown) => void;
	/** Once begun, a job's state lives in one worker. */
	thread?: Thread;
};

/** The place of one worker, empty until it is needed and again after a crash. */
type Station = {
	thread: Thread | undefined;
	/** Milliseconds spent on quick jobs since a long one last had a slice. */
	quickTime: number;
};

/** Quick jobs go first, since a player is waiting on each, but for no longer than this at a stretch. */
const quickStretchMilliseconds = 100;

const longJobs: readonly (keyof Jobs)[] = ['review', 'simulate', 'adjust', 'standard', 'survival'];

const closedMessage = 'The solver has been shut down.';

export function createSolverPool({workerFile, size}: {workerFile: URL; size: number}): SolverPool {
	const queue = new FairQueue<Job>();
	const stations = Array.from(
		{length: Math.max(1, size)},
		(): Station => ({thread: undefined, quickTime: 0}),
	);
	let lastId = 0;
	let closed = false;

	function fail(job: Job, reason: unknown): void {
		if (queue.remove(job)) {
			job.thread?.drop(job.order.id);
			job.reject(reason);
		}
	}

	function startThread(station: Station): Thread {
		const thread = new Thread(workerFile, (cause) => {
			station.thread = undefined;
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

	function runSlice(station: Station, job: Job): void {
		const order: SliceRequest = job.thread ? {type: 'resume', id: job.order.id} : job.order;
		station.thread ??= startThread(station);
		job.thread = station.thread;
		const started = performance.now();
		station.thread.run(order, (reply) => {
			station.quickTime = job.long ? 0 : station.quickTime + performance.now() - started;
			receive(job, reply);
			dispatch();
		});
	}

	function dispatch(): void {
		for (const station of stations) {
			const eligible = (job: Job): boolean => job.thread === undefined || job.thread === station.thread;
			while (!station.thread?.busy) {
				const longFirst = station.quickTime >= quickStretchMilliseconds;
				const job = queue.next(longFirst, eligible) ?? queue.next(!longFirst, eligible);
				if (!job) {
					station.quickTime = 0;
					break;
				}

				try {
					runSlice(station, job);
				} catch (error) {
					fail(job, error);
				}
			}
		}
	}

	async function ask<Kind extends keyof Jobs>(
		line: object,
		kind: Kind,
		question: Jobs[Kind]['question'],
		{signal, onProgress}: JobOptions = {},
	): Promise<Jobs[Kind]['answer']> {
		signal?.throwIfAborted();
		if (closed) {
			throw new Error(closedMessage);
		}

		let abort = (): void => {};
		try {
			const answer = await new Promise((resolve, reject) => {
				const long = longJobs.includes(kind);
				const job: Job = {
					line,
					long,
					order: {type: 'start', id: ++lastId, kind, question},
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
			const line = {};
			return {ask: (kind, question, options) => ask(line, kind, question, options)};
		},

		async close(): Promise<void> {
			closed = true;
			for (const job of queue.all()) {
				fail(job, new Error(closedMessage));
			}

			await Promise.all(stations.map((station) => station.thread?.stop()));
		},
	};
}
