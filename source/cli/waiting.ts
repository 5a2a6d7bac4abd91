import {Observable, type Watchable} from '../common/observable.ts';
import type {Progress} from '../common/progress.ts';

/** In milliseconds. Storage answers other calls amid its long work, so whatever takes longer is waiting for that. */
const usualWait = 200;

/** How far storage has come with long work, for as long as one session is kept waiting by it. */
export class Waiting extends Observable<Progress | undefined> {
	readonly #progress: Watchable<Progress> | undefined;

	constructor(progress: Watchable<Progress> | undefined) {
		super(undefined);
		this.#progress = progress;
	}

	async during<Result>(work: Promise<Result>): Promise<Result> {
		const askedAt = Date.now();
		let isShown = false;
		const stop = this.#progress?.subscribe(() => {
			if (Date.now() - askedAt >= usualWait) {
				isShown = true;
				this.set(this.#progress?.get());
			}
		});
		try {
			return await work;
		} finally {
			stop?.();
			if (isShown) {
				this.set(undefined);
			}
		}
	}
}
