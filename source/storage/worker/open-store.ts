import competitions from '../competitions/store.ts';
import duels from '../duels/store.ts';
import {serverStores} from '../server/server-store.ts';
import type {StorageTransport} from '../storage.ts';
import type {StoreOptions, StorePart} from '../store-part.ts';
import {answerFrom} from './answer-calls.ts';

export function partsFor(isServer: boolean, parts: readonly StorePart[]): readonly StorePart[] {
	const serverParts = [
		serverStores,
		// Each of these goes when its feature lists it as its `store`.
		duels,

		competitions,
	];
	return isServer ? [...serverParts, ...parts] : parts;
}

/** Answers the calls of either kind of folder. The local game uses `answerFrom`, so as not to load a server's stores. */
export function answerCalls(options: StoreOptions, parts: readonly StorePart[] = []): StorageTransport {
	return answerFrom(options, partsFor(options.isServer === true, parts));
}
