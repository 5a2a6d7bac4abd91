import type {LongWork} from './derived/long-work.ts';
import {StorageError} from './files/errors.ts';

/** The stores of every data folder, by name. A feature adds its own. */
// biome-ignore lint/suspicious/noEmptyInterface: it is filled by those who add to it
export interface Stores {}

/** Those that only a server has. */
// biome-ignore lint/suspicious/noEmptyInterface: it is filled by those who add to it
export interface ServerStores {}

type Finished<Result> = Result extends LongWork<infer Value> ? Value : Result;

/** Stores whose methods are awaited, since they may run in another thread. */
type Calls<Table> = {
	readonly [Name in keyof Table]: {
		readonly [Method in keyof Table[Name]]: Table[Name][Method] extends (
			...given: infer Given
		) => infer Result
			? (...given: Given) => Promise<Finished<Result>>
			: never;
	};
};

export type Call = {
	readonly store: string;
	readonly method: string;
	readonly parameters: readonly unknown[];
};
export type CallResult = {
	readonly value?: unknown;
	readonly cause?: string;
	readonly notices: readonly string[];
};

/** Carries calls to a store, in this thread or another. */
export type StorageTransport = (call: Call) => Promise<CallResult>;

/** The stores that every game has. A call rejects with a `StorageError` when the disk refuses. */
export type Storage = Calls<Stores>;

export type ServerStorage = Storage & Calls<ServerStores>;

/** One player's line to the stores: what their calls come across, such as a damaged file, goes to `tell`. */
export function connectStorage(transport: StorageTransport, tell: (notice: string) => void): Storage {
	async function send(call: Call): Promise<unknown> {
		const {value, cause, notices} = await transport(call);
		for (const notice of notices) {
			tell(notice);
		}

		if (cause !== undefined) {
			throw new StorageError(cause);
		}

		return value;
	}

	function methodsOf(store: string): object {
		const get =
			(_: object, method: string): unknown =>
			(...parameters: unknown[]): Promise<unknown> =>
				send({store, method, parameters});
		return new Proxy({}, {get});
	}

	return new Proxy({}, {get: (_, store: string): object => methodsOf(store)}) as Storage;
}
