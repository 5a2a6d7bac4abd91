import type {LongWork} from './derived/long-work.ts';
import {StorageError} from './files/errors.ts';
import type {TournamentStore as Store} from './tournaments/tournament-store.ts';

type Answer<Method extends keyof Store> =
	ReturnType<Store[Method]> extends LongWork<infer Result> ? Result : ReturnType<Store[Method]>;

export type Call = {readonly method: keyof Store; readonly parameters: readonly unknown[]};
export type CallResult = {
	readonly value?: unknown;
	readonly cause?: string;
	readonly notices: readonly string[];
};

/** Carries calls to a store, in this thread or another. */
export type StorageTransport = (call: Call) => Promise<CallResult>;

/** A store whose calls are awaited. They reject with a `StorageError` when the disk refuses. */
export type Storage = <Method extends keyof Store>(
	method: Method,
	...parameters: Parameters<Store[Method]>
) => Promise<Answer<Method>>;

/** One player's line to the store: what their calls come across, such as a damaged file, goes to `tell`. */
export function connectStorage(transport: StorageTransport, tell: (notice: string) => void): Storage {
	return async <Method extends keyof Store>(
		method: Method,
		...parameters: Parameters<Store[Method]>
	): Promise<Answer<Method>> => {
		const {value, cause, notices} = await transport({method, parameters});
		for (const notice of notices) {
			tell(notice);
		}

		if (cause !== undefined) {
			throw new StorageError(cause);
		}

		return value as Answer<Method>;
	};
}
