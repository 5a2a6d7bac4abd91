import {serverStores} from '../server/server-store.ts';
import type {StorageTransport} from '../storage.ts';
import type {StoreOptions, StorePart} from '../store-part.ts';
import {answerFrom} from './answer-calls.ts';

/** Answers the calls of either kind of folder. The local game uses `answerFrom`, so as not to load a server's stores. */
export function answerCalls(options: StoreOptions, parts: readonly StorePart[]): StorageTransport {
	return answerFrom(options, options.isServer ? [serverStores, ...parts] : parts);
}
