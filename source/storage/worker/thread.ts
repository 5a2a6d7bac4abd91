import {Worker} from 'node:worker_threads';
import type {Call, CallResult, StorageTransport} from '../storage.ts';
import type {StoreOptions} from '../store.ts';

export type StorageThread = {
	readonly transport: StorageTransport;
	/** Lets the calls already made finish, but not a rebuild, which the next start takes up. No call is left unanswered. */
	close(): Promise<void>;
};

type Waiter = {resolve(reply: CallResult): void; reject(error: Error): void};

const stopped: CallResult = {cause: 'the server is shutting down', notices: []};

/** A store in its own thread: conf blocks until the disk has the bytes, which a server cannot wait for. */
export function startStorageThread(workerFile: URL, options: StoreOptions): StorageThread {
	// A call that waits for a rebuild is overtaken by later ones.
	const waiters = new Map<number, Waiter>();
	let lastId = 0;
	let worker: Worker | undefined;
	let isClosed = false;

	function start(): Worker {
		// Little outlives a call, so the default young generation would be 48 MB of garbage.
		return new Worker(workerFile, {workerData: options, resourceLimits: {maxYoungGenerationSizeMb: 6}})
			.on('message', ({id, result}: {id: number; result: CallResult | Error}) => {
				const waiter = waiters.get(id);
				waiters.delete(id);
				return result instanceof Error ? waiter?.reject(result) : waiter?.resolve(result);
			})
			.on('error', (error: Error) => {
				worker = undefined;
				for (const waiter of waiters.values()) {
					waiter.reject(error);
				}

				waiters.clear();
			});
	}

	function transport(call: Call): Promise<CallResult> {
		if (isClosed) {
			return Promise.resolve(stopped);
		}

		return new Promise((resolve, reject) => {
			waiters.set(++lastId, {resolve, reject});
			worker ??= start();
			worker.postMessage({id: lastId, call});
		});
	}

	return {
		transport,
		async close(): Promise<void> {
			await (worker && transport({method: 'ping', parameters: []}).catch(() => undefined));
			isClosed = true;
			await worker?.terminate();
			for (const waiter of waiters.values()) {
				waiter.resolve(stopped);
			}
		},
	};
}
