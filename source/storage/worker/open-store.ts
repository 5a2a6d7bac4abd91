import {AdminStore} from '../server/admin-store.ts';
import type {StorageTransport} from '../storage.ts';
import {Store, type StoreOptions} from '../store.ts';
import {answerFrom} from './answer-calls.ts';

/** Answers calls from either kind of store. The local game opens its own, so as not to load a server's. */
export function answerCalls(options: StoreOptions): StorageTransport {
	return answerFrom((tell) => new (options.isServer ? AdminStore : Store)(options, tell));
}
