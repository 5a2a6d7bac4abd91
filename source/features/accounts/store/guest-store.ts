import {createHash} from 'node:crypto';
import fs from 'node:fs';
import * as z from 'zod/mini';
import {label} from '../../../common/schemas.ts';
import {beganAsGuest, canGuestReturn, guestHandle, makeGuestId} from '../../../engine/accounts/guests.ts';
import {isRefusal, type Refusal, refuse} from '../../../engine/refusal.ts';
import {directoryOf} from '../../../storage/accounts/accounts-file.ts';
import {isGuest} from '../../../storage/accounts/guests.ts';
import {Names} from '../../../storage/accounts/name-index.ts';
import {commitAccounts} from '../../../storage/accounts/pending-operations.ts';
import type {Documents} from '../../../storage/files/documents.ts';
import {defineFormat, type Format} from '../../../storage/files/format.ts';
import {ProfileStore} from '../../../storage/players/store.ts';
import type {DataFolder} from '../../../storage/store-part.ts';
import {withPass} from './links.ts';

export const mostGuests = 1000;
const longestUnused = 7 * 24 * 60 * 60 * 1000;
/** Listing 50,000 players would hold up every shot, so it is not done for each guest who leaves. */
const betweenListings = 60 * 60 * 1000;
/** So that signing in again and again cannot fill the directory. */
const mostAccountsPerPlayer = 100;

const namingFormat: Format<{name: string}> = defineFormat(() => z.strictObject({name: label()}));

function hash(text: string): string {
	return createHash('sha256').update(`battleship guest ${text}`).digest('hex');
}

function folderOf(guest: string): string {
	return `players/${guest}`;
}

function namingFile(guest: string): string {
	return `${folderOf(guest)}/naming.json`;
}

/** The accounts that have no name. The time of its folder says when each was last used. */
export class GuestStore {
	readonly #documents: Documents;
	readonly #names: Names;
	readonly #profiles: ProfileStore;
	/** The guests who were stored at that time, and those who have come since. */
	#listed: {readonly at: number; readonly guests: Set<string>} | undefined;

	constructor(folder: DataFolder) {
		this.#documents = folder.documents;
		this.#names = folder.shared(Names);
		this.#profiles = folder.shared(ProfileStore);
	}

	/** A secret never opens an account that has become a player's: it leads on to a fresh one. */
	find({origin, secret, canReturn}: {origin: string; secret: string; canReturn: boolean}): {
		id: string;
		isBanned: boolean;
	} {
		for (let number = 0; ; number++) {
			const id = makeGuestId(hash(origin), hash(`${number} ${secret}`), canReturn);
			if (isGuest(this.#documents, id)) {
				return {id, isBanned: directoryOf(this.#documents).isBanned(guestHandle(id))};
			}
		}
	}

	hasPlayed(guest: string): boolean {
		return this.#documents.exists(folderOf(guest)) && isGuest(this.#documents, guest);
	}

	/** Tells whether the guest has anything stored. */
	noteVisit(guest: string, now: number): boolean {
		if (!this.hasPlayed(guest)) {
			return false;
		}

		this.#listed?.guests.add(guest);
		this.#profiles.saveWaiting(guest);
		this.#documents.tellingWhy(folderOf(guest), () =>
			fs.utimesSync(this.#documents.pathOf(folderOf(guest)), new Date(now), new Date(now)),
		);
		return true;
	}

	/** Deletes those who cannot come back, those unused for a week, and beyond the limit the least recently used. */
	removeStale(now: number, inUse: readonly string[]): void {
		const documents = this.#documents;
		const guests = this.#stored(now, inUse);
		const idle = guests.filter((guest) => !inUse.includes(guest));
		const kept = idle
			.filter(canGuestReturn)
			.map((id) => ({id, usedAt: this.#usedAt(id) ?? now}))
			.filter(({usedAt}) => now - usedAt < longestUnused)
			.sort((one, other) => other.usedAt - one.usedAt)
			.slice(0, Math.max(0, mostGuests - (guests.length - idle.length)));
		const keptIds = new Set(kept.map(({id}) => id));
		for (const guest of idle.filter((id) => !keptIds.has(id))) {
			documents.tellingWhy(folderOf(guest), () =>
				fs.rmSync(documents.pathOf(folderOf(guest)), {recursive: true, force: true}),
			);
		}
	}

	whyNotName(guest: string, name: string): Refusal | undefined {
		if (!isGuest(this.#documents, guest)) {
			return refuse('You have a name already');
		}

		const chosen = this.#names.choose(guest, [name]);
		return isRefusal(chosen) ? chosen : undefined;
	}

	/** Makes a guest a player, with a name that is free and a pass. A mute stays with them. */
	giveName(guest: string, name: string, passHash: string): Refusal | undefined {
		const refusal = this.whyNotName(guest, name);
		if (refusal) {
			return refusal;
		}

		const list = withPass(directoryOf(this.#documents), guest, passHash);
		const muted = list.muted.includes(guestHandle(guest)) ? [...list.muted, guest] : list.muted;
		this.#profiles.saveWaiting(guest);
		// The pass goes before the name, since a name alone would lock its owner out. So the name is noted first.
		this.#documents.write(namingFile(guest), namingFormat, {name});
		commitAccounts(this.#documents, {...list, muted});
		this.#names.set(guest, name);
		this.#documents.remove(namingFile(guest));
		return undefined;
	}

	/** The name that a guest was taking when a crash or a full disk left them with only the pass. */
	nameBeingTaken(account: string): string | undefined {
		return this.#documents.read(namingFile(account), namingFormat)?.name;
	}

	/** Gives all that a guest has played to the player of an account. */
	joinTo(guest: string, into: string): Refusal | undefined {
		const directory = directoryOf(this.#documents);
		if (!this.hasPlayed(guest)) {
			return refuse("The guest's games have gone");
		}

		if (directory.accountsOf(directory.playerOf(into)).length >= mostAccountsPerPlayer) {
			return refuse(`Games can be brought along at most ${mostAccountsPerPlayer} times`);
		}

		const {list} = directory;
		commitAccounts(this.#documents, {
			...list,
			links: [...list.links, {account: guest, into, hadGames: true}],
		});
		return undefined;
	}

	#stored(now: number, inUse: readonly string[]): string[] {
		const recent =
			this.#listed && Math.abs(now - this.#listed.at) < betweenListings ? this.#listed : undefined;
		const accounts = recent ? [...recent.guests, ...inUse] : this.#documents.entries('players');
		const guests = new Set(accounts.filter((account) => beganAsGuest(account) && this.hasPlayed(account)));
		this.#listed = {at: recent?.at ?? now, guests};
		return [...guests];
	}

	#usedAt(guest: string): number | undefined {
		const folder = folderOf(guest);
		return this.#documents.tellingWhy(folder, () => fs.statSync(this.#documents.pathOf(folder)).mtimeMs);
	}
}
