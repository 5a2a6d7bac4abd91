import {fitName, nameChoices} from '../../../common/player-names.ts';
import {NameSet, passesForTheGame} from '../../../engine/accounts/similar-names.ts';
import {factsOf} from '../../../storage/accounts/account-files.ts';
import type {AccountList} from '../../../storage/accounts/account-list.ts';
import {directoryOf} from '../../../storage/accounts/accounts-file.ts';
import type {Directory, Holder} from '../../../storage/accounts/directory.ts';
import {Names} from '../../../storage/accounts/name-index.ts';
import {commitAccounts} from '../../../storage/accounts/pending-operations.ts';
import type {Documents} from '../../../storage/files/documents.ts';
import {StorageError} from '../../../storage/files/errors.ts';
import type {DataFolder} from '../../../storage/store-part.ts';
import {hashPass} from '../passes.ts';
import {withPass} from './links.ts';

/** A line of a class list, with the hash of the pass that it gets if it is new. */
export type NewPupil = {readonly fullName: string; readonly hash: string};

/** `labelled` were passed over, since the admin has given that name, or one that looks like it, to a player. */
export type Imported = {readonly added: readonly NewPupil[]; readonly labelled: readonly string[]};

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

	/** What importing these pupils would do. Nothing is changed. */
	planImport(pupils: readonly NewPupil[]): Imported {
		const known = new Set(this.#directory.list.pupils.map(({fullName}) => fullName.toLowerCase()));
		const taken = this.#fixedNames();
		const newcomers = pupils.filter(({fullName}) => !known.has(fullName.toLowerCase()));
		const labelled = newcomers.filter(({fullName}) => taken.has(fullName));
		return {
			added: newcomers.filter((pupil) => !labelled.includes(pupil)),
			labelled: labelled.map(({fullName}) => fullName),
		};
	}

	/** Makes an account for each pupil who has none. If their passes have been handed out, it makes all or none. */
	importClass(pupils: readonly NewPupil[], areHandedOut = false): Imported {
		const {list} = this.#directory;
		const {added, labelled} = this.planImport(pupils);
		if (areHandedOut && added.length < pupils.length) {
			throw new StorageError('another order has just made some of these accounts');
		}

		const taken = this.#fixedNames();
		// Whole names go first, so that a shortened one never takes the place of another pupil's own.
		const whole = new NameSet(added.map(({fullName}) => fullName));
		const made = added.map(({fullName, hash}) => {
			const account = factsOf(this.#documents).newAccount();
			const isFree = (name: string): boolean =>
				name === fullName || !(taken.has(name) || whole.has(name) || passesForTheGame(name));
			const name = isFree(fitName(fullName))
				? fitName(fullName)
				: (nameChoices(fullName, account).find(isFree) ?? fitName(account));
			taken.add(name);
			return {account, fullName, name, hash};
		});
		this.#commit({
			...list,
			// In the same write, so that no pupil is ever on show to strangers.
			isClosed: true,
			names: [...list.names, ...made.map(({account, name}) => ({account, name}))],
			passes: [...list.passes, ...made.map(({account, hash}) => ({hash, account}))],
			pupils: [...list.pupils, ...made.map(({hash: _, ...pupil}) => pupil)],
		});
		return {added, labelled};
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

	#fixedNames(): NameSet {
		const directory = this.#directory;
		return new NameSet(
			directory.playersWithFixedNames.flatMap((player) => directory.fixedNameOf(player) ?? []),
		);
	}

	#commit(list: AccountList): void {
		commitAccounts(this.#documents, list);
	}
}
