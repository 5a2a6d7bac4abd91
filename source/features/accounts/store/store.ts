import {playersOf} from '../../../engine/game/record.ts';
import {ProfileStore} from '../../../storage/players/store.ts';
import type {StorePart} from '../../../storage/store-part.ts';
import {AccountStore} from './account-store.ts';
import {ClassStore} from './class-store.ts';
import {Eraser} from './eraser.ts';
import {GuestStore} from './guest-store.ts';
import {PassStore} from './pass-store.ts';
import {TokenStore} from './token-store.ts';

declare module '../../../storage/storage.ts' {
	interface ServerStores {
		accounts: AccountStore;
		classes: ClassStore;
		eraser: Eraser;
		guests: GuestStore;
		passes: PassStore;
		tokens: TokenStore;
	}
}

export default {
	stores: {
		accounts: AccountStore,
		classes: ClassStore,
		eraser: Eraser,
		guests: GuestStore,
		passes: PassStore,
		tokens: TokenStore,
	},
	/** A guest's first move also saves the settings that they chose before it. */
	beforeSave(folder, record): void {
		for (const player of playersOf(record)) {
			folder.shared(ProfileStore).saveWaiting(player);
		}
	},
} satisfies StorePart;
