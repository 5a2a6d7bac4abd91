import {Worker} from 'node:worker_threads';
import type {SliceRequest, SliceResult} from './messages.ts';

/** One worker, given one slice at a time. It holds the process open only while it owes a reply. */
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

	/** Throws if the order cannot be copied to the worker. */
	run(order: SliceRequest, onReply: (reply: SliceResult) => void): void {
		this.#worker.postMessage(order);
		this.#onReply = onReply;
		this.#worker.ref();
	}

	drop(id: number): void {
		this.#worker.postMessage({type: 'drop', id} satisfies SliceRequest);
	}

	async stop(): Promise<void> {
		// A late reply would let go of the process before the worker has exited.
		this.#onReply = undefined;
		this.#worker.ref();
		await this.#worker.terminate();
	}
}
