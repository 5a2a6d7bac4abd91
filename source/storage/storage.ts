import type {LongWork} from './derived/long-work.ts';
import {StorageError} from './files/errors.ts';
import {unnamedCalls} from './unnamed-calls.ts';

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

/** A store whose calls are awaited. They reject with a `StorageError` when the disk refuses. */
export type Storage = Calls<Stores> &
	(<Name extends keyof Unnamed>(
		name: Name,
		...parameters: Parameters<Behind<Name>>
	) => ReturnType<Behind<Name>>);

type Unnamed = typeof unnamedCalls;
type Every = Calls<Stores> & Calls<ServerStores>;
type Behind<Name extends keyof Unnamed> = Unnamed[Name] extends readonly [
	infer Store extends keyof Every,
	infer Method,
]
	? Extract<Every[Store][Method & keyof Every[Store]], (...given: never) => unknown>
	: never;

export type ServerStorage = Storage & Calls<ServerStores>;

/** One player's line to the stores: what their calls come across, such as a damaged file, goes to `tell`. */
export function connectStorage(transport: StorageTransport, tell: (notice: string) => void): ServerStorage {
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

	const sendByName = (name: keyof Unnamed, ...parameters: unknown[]): Promise<unknown> =>
		send({store: unnamedCalls[name][0], method: unnamedCalls[name][1], parameters});
	return new Proxy(sendByName as object, {
		get: (_, store: string): object => methodsOf(store),
	}) as ServerStorage;
}
