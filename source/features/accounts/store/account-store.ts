import {type Refusal, refuse} from '../../../engine/refusal.ts';
import {factsOf, isTakingPart} from '../../../storage/accounts/account-files.ts';
import type {AccountList} from '../../../storage/accounts/account-list.ts';
import {directoryOf} from '../../../storage/accounts/accounts-file.ts';
import type {Directory} from '../../../storage/accounts/directory.ts';
import {Names} from '../../../storage/accounts/name-index.ts';
import {namesOf} from '../../../storage/accounts/names.ts';
import {commitAccounts} from '../../../storage/accounts/pending-operations.ts';
import type {Documents} from '../../../storage/files/documents.ts';
import type {DataFolder} from '../../../storage/store-part.ts';
import {keepFingerprint, readFingerprint} from './fingerprints.ts';
import {type KeyLabel, numberedLabels, withLabels} from './labels.ts';
import {isBareKey, type KeyGames, withGivenName, withLink, withoutKey} from './links.ts';

/** A server's keys, labels and links. Each change is one write, after which the host's `DirectoryChanges` does the rest. */
export class AccountStore {
	readonly #folder: DataFolder;
	readonly #documents: Documents;
	readonly #names: Names;

	constructor(folder: DataFolder) {
		this.#folder = folder;
		this.#documents = folder.documents;
		this.#names = folder.shared(Names);
	}

	get #directory(): Directory {
		return directoryOf(this.#documents);
	}

	/** By player: the names that the keys file gives. */
	labels(): Map<string, string> {
		const directory = this.#directory;
		return new Map(
			directory.playersWithFixedNames.flatMap((player) => {
				const name = directory.labelOf(player);
				return name === undefined ? [] : [[player, name] as const];
			}),
		);
	}

	numberedLabels(): string[] {
		return numberedLabels(this.#directory);
	}

	/** Whether the keys file gives this very key a label. */
	isLabelled(key: string): boolean {
		const own = this.#directory.accountOf(key);
		return this.#directory.list.labels.some(
			({account, isListed, name}) => account === own && isListed && name !== undefined,
		);
	}

	keysOf(player: string): {id: string; fingerprint: string}[] {
		return this.#directory
			.keysOf(player)
			.map((id) => ({id, fingerprint: readFingerprint(this.#documents, id)}));
	}

	keepFingerprint(key: string, fingerprint: string): void {
		keepFingerprint(this.#documents, key, fingerprint);
	}

	setLabels(lines: readonly KeyLabel[] | undefined): void {
		// A class list has thousands of keys that have never played, which need no look at the disk.
		let stored: ReadonlySet<string> | undefined;
		const isStored = (account: string): boolean => {
			stored ??= new Set(this.#documents.entries('players'));
			return stored.has(account);
		};
		this.#commit(withLabels(this.#directory, lines, isStored));
	}

	link(key: string, player: string): void {
		this.#commit(withLink(this.#directory, key, player, factsOf(this.#documents)));
	}

	/** A player's own way to link a key. It never joins two people, so it refuses a key that is anybody's. */
	addKey(key: string, account: string): Refusal | undefined {
		const documents = this.#documents;
		const directory = directoryOf(documents);
		const owner = directory.playerOf(directory.accountOf(key));
		if (owner === directory.playerOf(account)) {
			return undefined;
		}

		if (
			directory.isBanned(owner) ||
			!isBareKey(directory, owner, factsOf(this.#documents)) ||
			isTakingPart(this.#folder, owner)
		) {
			const [name] = namesOf(this.#documents, [owner]);
			return refuse(`That key belongs to ${name}. If that is you too, the admin can join you`);
		}

		this.link(key, account);
		return undefined;
	}

	unlink(key: string, games: KeyGames | undefined): void {
		this.#commit(withoutKey(this.#directory, key, games, factsOf(this.#documents)));
	}

	giveName(player: string, name: string): Refusal | undefined {
		const problem = this.#names.problemWith(player, name);
		if (problem !== undefined) {
			return refuse(problem);
		}

		this.#commit(withGivenName(this.#directory, player, name));
		return undefined;
	}

	/** The player keeps the name until they choose another. */
	freeName(player: string): void {
		const name = this.#directory.fixedNameOf(player);
		if (name !== undefined) {
			this.#names.set(player, name);
		}

		this.#commit(withGivenName(this.#directory, player, undefined));
	}

	#commit(list: AccountList): void {
		commitAccounts(this.#documents, list);
	}
}
