import {DirectoryStore} from '../accounts/directory-store.ts';
import {NameChanges} from '../accounts/name-changes.ts';
import {NameStore} from '../accounts/name-store.ts';
import type {StorePart} from '../store-part.ts';
import {AdminStore} from './admin-store.ts';
import {ServerScoreStore} from './score-store.ts';

declare module '../storage.ts' {
	interface ServerStores {
		names: NameStore;
		nameChanges: NameChanges;
		directory: DirectoryStore;
		serverScores: ServerScoreStore;
		admin: AdminStore;
	}
}

/** What every server adds to the core's stores. */
export const serverStores: StorePart = {
	stores: {
		names: NameStore,
		nameChanges: NameChanges,
		directory: DirectoryStore,
		serverScores: ServerScoreStore,
		admin: AdminStore,
	},
};
