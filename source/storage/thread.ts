import {Worker} from 'node:worker_threads';
import type {Call, CallResult, Transport} from './storage.ts';
import type {StoreOptions} from './store.ts';

export type StorageThread = {
	readonly transport: Transport;
	/** Lets the calls already made finish. */
	close(): Promise<void>;
};

type Waiter = {resolve(reply: CallResult): void; reject(error: Error): void};

/** A store in its own thread: conf blocks until the disk has the bytes, which a server cannot wait for. */
export function startStorageThread(workerFile: URL, options: StoreOptions): StorageThread {
	// Replies come in the order of their calls.
	const waiters: Waiter[] = [];
	let worker: Worker | undefined;
	let latest: Promise<unknown> = Promise.resolve();

	function start(): Worker {
		// Little outlives a call, so the default young generation would be 48 MB of garbage.
		return new Worker(workerFile, {workerData: options, resourceLimits: {maxYoungGenerationSizeMb: 6}})
			.on('message', (reply: CallResult | Error) => {
				const waiter = waiters.shift();
				if (reply instanceof Error) {
					waiter?.reject(reply);
				} else {
					waiter?.resolve(reply);
				}
			})
			.on('error', (error: Error) => {
				worker = undefined;
				for (const waiter of waiters.splice(0)) {
					waiter.reject(error);
				}
			});
	}

	return {
		transport(call: Call): Promise<CallResult> {
			const reply = new Promise<CallResult>((resolve, reject) => waiters.push({resolve, reject}));
			worker ??= start();
			worker.postMessage(call);
			latest = reply.catch(() => undefined);
			return reply;
		},
		async close(): Promise<void> {
			await latest;
			await worker?.terminate();
		},
	};
}
