import {Worker} from 'node:worker_threads';
import type {Jobs} from '../types.ts';

/**
 * From the pool to a worker. For `start` and `resume`, the worker does one slice of work and sends one
 * reply.
 */
export type SliceRequest =
	| {
			readonly type: 'start';
			readonly id: number;
			readonly kind: keyof Jobs;
			readonly question: Jobs[keyof Jobs]['question'];
	  }
	| {readonly type: 'resume'; readonly id: number}
	| {readonly type: 'drop'; readonly id: number};

export type SliceResult =
	| {readonly type: 'paused'; readonly done: number}
	| {readonly type: 'answered'; readonly answer: unknown}
	| {readonly type: 'failed'; readonly error: unknown};

/** One worker, given one slice of work at a time. It keeps the process alive only while a reply is due. */
export class Thread {
	readonly #worker: Worker;
	#onReply: ((reply: SliceResult) => void) | undefined;

	constructor(file: URL, onExit: (cause: unknown) => void) {
		let cause: unknown;
		this.#worker = new Worker(file);
		this.#worker.on('message', (reply: SliceResult) => {
			const onReply = this.#onReply;
			this.#onReply = undefined;
			if (onReply) {
				this.#worker.unref();
				onReply(reply);
			}
		});
		this.#worker.on('error', (error) => {
			cause = error;
		});
		this.#worker.on('exit', () => onExit(cause));
		this.#worker.unref();
	}

	get busy(): boolean {
		return this.#onReply !== undefined;
	}

	/** Throws if the request cannot be copied to the worker. */
	run(request: SliceRequest, onReply: (reply: SliceResult) => void): void {
		this.#worker.postMessage(request);
		this.#onReply = onReply;
		this.#worker.ref();
	}

	drop(id: number): void {
		this.#worker.postMessage({type: 'drop', id} satisfies SliceRequest);
	}

	async stop(): Promise<void> {
		// A late reply would unref the worker, and the process could end before the worker has.
		this.#onReply = undefined;
		this.#worker.ref();
		await this.#worker.terminate();
	}
}
