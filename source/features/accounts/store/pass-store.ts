import type {AccountList} from '../../../storage/accounts/account-list.ts';
import {directoryOf} from '../../../storage/accounts/accounts-file.ts';
import type {Directory, Holder} from '../../../storage/accounts/directory.ts';
import {Names} from '../../../storage/accounts/name-index.ts';
import {commitAccounts} from '../../../storage/accounts/pending-operations.ts';
import type {Documents} from '../../../storage/files/documents.ts';
import type {DataFolder} from '../../../storage/store-part.ts';
import {hashPass} from '../passes.ts';
import {withPass} from './links.ts';

/** The calls that let people in without a key. */
export class PassStore {
	readonly #documents: Documents;
	readonly #names: Names;

	constructor(folder: DataFolder) {
		this.#documents = folder.documents;
		this.#names = folder.shared(Names);
	}

	get #directory(): Directory {
		return directoryOf(this.#documents);
	}

	countPasses(): number {
		return this.#directory.list.passes.length;
	}

	hasPasses(): boolean {
		return this.#directory.list.passes.length > 0;
	}

	holderOfPass(hash: string): Holder | undefined {
		return this.#directory.holderOfPass(hash);
	}

	isAnyAPass(texts: readonly string[]): boolean {
		return texts.some((text) => this.#directory.accountOfPass(hashPass(text)) !== undefined);
	}

	setPass(account: string, hash: string, askedBy?: string): void {
		this.#commit(withPass(this.#directory, account, hash, askedBy));
	}

	/** Takes away the pass and the nickname of an account that was made by a PIN. Its games stay. */
	retireNickname(account: string): void {
		this.#commit(withPass(this.#directory, account, undefined));
		this.#names.set(account, `removed-${account.slice(-6)}`);
	}

	/** The players of the keys file's labels and of every class list. */
	listedPlayers(): string[] {
		const directory = this.#directory;
		return [
			...new Set([
				...directory.playersWithFixedNames.filter((player) => directory.labelOf(player) !== undefined),
				...directory.list.pupils.map(({account}) => directory.playerOf(account)),
			]),
		];
	}

	#commit(list: AccountList): void {
		commitAccounts(this.#documents, list);
	}
}
