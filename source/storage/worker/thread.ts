import {type MessagePort, Worker} from 'node:worker_threads';
import {type BirpcReturn, createBirpc} from 'birpc';
import type {OnProgress} from '../../common/progress.ts';
import type {Call, CallResult, StorageTransport} from '../storage.ts';
import type {StoreOptions} from '../store-part.ts';
import type {StorageNews, StorageWorker} from './port.ts';

type StorageThread = {
	readonly transport: StorageTransport;
	/** Lets the calls already made finish, but not a rebuild, which the next start takes up. No call is left unanswered. */
	close(): Promise<void>;
};

type Calls = BirpcReturn<StorageWorker, StorageNews>;

const stopped: CallResult = {cause: 'the server is shutting down', notices: []};

/** The calling end of a port that `answerPort` answers. */
export function callPort(port: Worker | MessagePort, onProgress: OnProgress = () => {}): Calls {
	return createBirpc<StorageWorker, StorageNews>(
		{progress: onProgress},
		{
			post: (message) => port.postMessage(message),
			on(listener): void {
				port.on('message', listener);
			},
			// A call may wait for a rebuild, which can take minutes.
			timeout: -1,
		},
	);
}

/** A store in its own thread: conf blocks until the disk has the bytes, which a server cannot wait for. */
export function startStorageThread(workerFile: URL, {onProgress, ...options}: StoreOptions): StorageThread {
	let running: {worker: Worker; calls: Calls} | undefined;
	let isClosed = false;

	function start(): NonNullable<typeof running> {
		// Little outlives a call, so the default young generation would be 48 MB of garbage.
		const worker = new Worker(workerFile, {
			workerData: options,
			resourceLimits: {maxYoungGenerationSizeMb: 6},
		});
		const calls = callPort(worker, onProgress);
		worker.on('error', (error) => {
			running = undefined;
			calls.$rejectPendingCalls(({reject}) => reject(error));
		});
		return {worker, calls};
	}

	async function transport(call: Call): Promise<CallResult> {
		if (isClosed) {
			return stopped;
		}

		running ??= start();
		const {calls} = running;
		try {
			return await calls.answer(call);
		} catch (error) {
			if (calls.$closed) {
				return stopped;
			}

			throw error;
		}
	}

	return {
		transport,
		async close(): Promise<void> {
			await running?.calls.finish().catch(() => undefined);
			isClosed = true;
			await running?.worker.terminate();
			running?.calls.$close();
		},
	};
}
