import {setImmediate as nextTurn} from 'node:timers/promises';
import type {MessagePort} from 'node:worker_threads';
import {createBirpc} from 'birpc';
import type {OnProgress} from '../../common/progress.ts';
import {diskCause} from '../files/errors.ts';
import {WriteBatch} from '../files/write-batch.ts';
import type {Call, CallResult, StorageTransport} from '../storage.ts';
import type {StoreOptions, StorePart} from '../store-part.ts';
import {answerCalls} from './open-store.ts';

/** What the other end of the port may call. */
export type StorageWorker = {
	readonly answer: StorageTransport;
	/** Waits for the calls already made, and gives up the lock. */
	finish(): Promise<void>;
};

/** What the worker tells the other end, with no answer. */
export type StorageNews = {readonly progress: OnProgress};

/** No answer leaves during a batch. */
const batchMilliseconds = 15;

/** Answers the calls that come through a port. Those that are waiting are taken in batches. */
export function answerPort(port: MessagePort, options: StoreOptions, parts: readonly StorePart[]): void {
	const waiting: (() => void)[] = [];
	const writeBatch = new WriteBatch();
	const answer = answerCalls(
		{...options, writeBatch, onProgress: (progress) => caller.progress(progress)},
		parts,
	);
	let synced: Promise<unknown> = Promise.resolve();

	/** It waits for the syncs of earlier calls too, so that no answer tells of what a power cut could undo. */
	async function answerOnceSynced(call: Call): Promise<CallResult> {
		const answered = answer(call);
		const own = Promise.allSettled(writeBatch.takeSyncs());
		synced = synced.then(() => own);
		const [result, syncs] = await Promise.all([answered, own, synced]);
		const failed = syncs.find((sync) => sync.status === 'rejected');
		return failed ? {cause: diskCause(failed.reason), notices: result.notices} : result;
	}

	function answerWaiting(): void {
		const deadline = performance.now() + batchMilliseconds;
		writeBatch.run(() => {
			while (waiting.length > 0 && performance.now() < deadline) {
				waiting.shift()?.();
			}
		});
		if (waiting.length > 0) {
			setImmediate(answerWaiting);
		}
	}

	// A port hands over all of its messages before the end of any sync is heard, so none is answered here.
	function enqueue(work: () => void): void {
		waiting.push(work);
		if (waiting.length === 1) {
			setImmediate(answerWaiting);
		}
	}

	function answerInBatch(call: Call): Promise<CallResult> {
		return new Promise((resolve) => enqueue(() => resolve(answerOnceSynced(call))));
	}

	async function finish(): Promise<void> {
		await new Promise<void>((resolve) => enqueue(resolve));
		await synced;
		// The last answers leave first.
		await nextTurn();
		writeBatch.unlock();
	}

	const caller = createBirpc<StorageNews, StorageWorker>(
		{answer: answerInBatch, finish},
		{
			post: (message) => port.postMessage(message),
			on: (listener) => port.on('message', listener),
			eventNames: ['progress'],
		},
	);
}
