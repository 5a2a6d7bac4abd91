import {answerFrom} from './answer-calls.ts';
import {ClubStore} from '../server/admin-store.ts';
import type {Transport} from '../storage.ts';
import {Store, type StoreOptions} from '../store.ts';

/** Answers calls from either kind of store. The local game opens its own, so as not to load a server's. */
export function answerCalls(options: StoreOptions): Transport {
	return answerFrom((tell) => new (options.isHosted ? ClubStore : Store)(options, tell));
}
