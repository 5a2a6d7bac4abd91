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
} satisfies StorePart;
