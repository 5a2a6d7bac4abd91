import {LRUCache} from 'lru-cache';
import {type Profile, type ProfileChange, withChange} from '../../engine/accounts/profile.ts';
import {type Refusal, refuse} from '../../engine/refusal.ts';
import {isUnstoredGuest} from '../accounts/guests.ts';
import {withFixedName} from '../accounts/names.ts';
import type {Documents} from '../files/documents.ts';
import type {DataFolder, StoreOptions} from '../store-part.ts';
import {changeProfile, readProfile} from './profiles.ts';

/** Each player's name, settings and last choices. */
export class ProfileStore {
	readonly #documents: Documents;
	readonly #options: StoreOptions;
	/** The profiles of guests who have nothing stored. */
	readonly #waiting = new LRUCache<string, Profile>({max: 1000});

	constructor(folder: DataFolder) {
		this.#documents = folder.documents;
		this.#options = folder.options;
	}

	profile(player: string): Profile {
		const {isServer} = this.#options;
		const stored = isServer ? withFixedName(this.#documents, player) : readProfile(this.#documents, player);
		return this.#waiting.get(player) ?? stored;
	}

	changeProfile(player: string, change: ProfileChange): void {
		if (isUnstoredGuest(this.#documents, player)) {
			this.#waiting.set(player, withChange(this.profile(player), change));
			return;
		}

		this.saveWaiting(player);
		this.#documents.locked(() =>
			changeProfile(this.#documents, player, (profile) => withChange(profile, change), {isLast: true}),
		);
	}

	/** Saves what a guest chose before their first move. */
	saveWaiting(guest: string): void {
		const profile = this.#waiting.get(guest);
		if (profile) {
			this.#documents.locked(() => changeProfile(this.#documents, guest, () => profile));
			this.#waiting.delete(guest);
		}
	}
}

/** The local player may have any name. A server has `NameStore` in its place. */
export class LocalNameStore {
	readonly #documents: Documents;

	constructor(folder: DataFolder) {
		this.#documents = folder.documents;
	}

	/** Gives the player the first of these names that they may have, and tells which, or why there is none. */
	rename(player: string, [name]: readonly string[]): string | Refusal {
		if (name === undefined) {
			return refuse('No name is free');
		}

		this.#documents.locked(() => changeProfile(this.#documents, player, (profile) => ({...profile, name})));
		return name;
	}
}
