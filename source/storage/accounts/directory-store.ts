import type {LongWork} from '../derived/long-work.ts';
import {writeScoresFile} from '../derived/scores-file.ts';
import type {Documents} from '../files/documents.ts';
import {OpenGames} from '../games/open-games.ts';
import type {DataFolder} from '../store-part.ts';
import type {PendingOperation} from './account-list.ts';
import {directoryOf, saveAccounts, storedPlayers} from './accounts-file.ts';
import type {Holder} from './directory.ts';
import {isGuest} from './guests.ts';
import {currentName} from './names.ts';
import {addPendingOperation, commitAccounts, runOperation} from './pending-operations.ts';

/** Who is who on a server. */
export class DirectoryStore {
	readonly #folder: DataFolder;
	readonly #documents: Documents;
	readonly #games: OpenGames;

	constructor(folder: DataFolder) {
		this.#folder = folder;
		this.#documents = folder.documents;
		this.#games = folder.shared(OpenGames);
	}

	/** Those who have anything stored, but for guests. */
	players(): string[] {
		return storedPlayers(this.#documents).filter((player) => !isGuest(this.#documents, player));
	}

	holdersOfAccounts(accounts: readonly string[]): Holder[] {
		return accounts.map((account) => directoryOf(this.#documents).holderOf(account));
	}

	holdersOfKeys(keys: readonly string[]): Holder[] {
		return this.holdersOfAccounts(keys.map((key) => directoryOf(this.#documents).accountOf(key)));
	}

	/** Bans or mutes all of a player's accounts, or lifts that. */
	setPenalty(penalty: 'banned' | 'muted', player: string, applies: boolean): void {
		const directory = directoryOf(this.#documents);
		const accounts = directory.accountsOf(player);
		const others = directory.list[penalty].filter((account) => !accounts.includes(account));
		commitAccounts(this.#documents, {
			...directory.list,
			[penalty]: applies ? [...others, ...accounts] : others,
		});
	}

	isClosed(): boolean {
		return directoryOf(this.#documents).list.isClosed;
	}

	setClosed(isClosed: boolean): void {
		saveAccounts(this.#documents, {...directoryOf(this.#documents).list, isClosed});
	}

	hasName(player: string): boolean {
		return currentName(this.#documents, player) !== undefined;
	}

	mutedPlayers(): string[] {
		const directory = directoryOf(this.#documents);
		return directory.list.muted.map((account) => directory.playerOf(account));
	}

	addPendingOperation(operation: PendingOperation): void {
		addPendingOperation(this.#documents, operation);
	}

	/** Finishes the work that changes have left, and rewrites the scores file. Tells whether there was any. */
	*runPendingOperations(): LongWork<boolean> {
		const operations = directoryOf(this.#documents).list.pendingOperations;
		for (const operation of operations) {
			this.#games.recover();
			yield* runOperation(this.#folder, operation);
			const {list} = directoryOf(this.#documents);
			saveAccounts(this.#documents, {...list, pendingOperations: list.pendingOperations.slice(1)});
		}

		if (this.#documents.exists('players')) {
			writeScoresFile(this.#folder);
		}

		return operations.length > 0;
	}
}
