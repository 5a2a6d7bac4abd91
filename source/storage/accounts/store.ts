import type {StorePart} from '../store-part.ts';
import {AccountStore} from './account-store.ts';
import {PassStore} from './pass-store.ts';

declare module '../storage.ts' {
	interface ServerStores {
		accounts: AccountStore;
		passes: PassStore;
	}
}

export default {stores: {accounts: AccountStore, passes: PassStore}} satisfies StorePart;
