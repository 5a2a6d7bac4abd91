import type {StorageTransport} from '../storage.ts';
import {Store, type StoreOptions} from '../store.ts';
import type {StorePart} from '../store-part.ts';
import {TournamentStore} from '../tournaments/tournament-store.ts';
import {answerFrom} from './answer-calls.ts';

/** Answers calls from either kind of store. The local game opens its own, so as not to load a server's. */
export function answerCalls(options: StoreOptions, parts: readonly StorePart[] = []): StorageTransport {
	return answerFrom(options, parts, options.isServer ? TournamentStore : Store);
}
