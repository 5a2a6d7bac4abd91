import {rebuildAccounts} from '../derived/derived-files.ts';
import type {LongWork} from '../derived/long-work.ts';
import type {Documents} from '../files/documents.ts';
import {FinishedGames} from '../games/finished-games.ts';
import {writeGame} from '../games/game-files.ts';
import {accountsIn, finishedFile} from '../games/game-paths.ts';
import type {DataFolder} from '../store-part.ts';
import type {AccountList, PendingOperation} from './account-list.ts';
import {directoryOf, saveAccounts, saveDirectory} from './accounts-file.ts';
import {regroupedAccounts} from './directory.ts';
import {erase} from './erase.ts';
import {withNumberedNames} from './fixed-names.ts';

/** Saves the list, together with a note to rebuild the files of every player whose accounts have changed. */
export function commitAccounts(documents: Documents, changed: AccountList): void {
	const directory = withNumberedNames(changed);
	const {list} = directory;
	const regrouped = regroupedAccounts(directoryOf(documents), directory);
	const stored = new Set(regrouped.length > 0 ? documents.entries('players') : []);
	const accounts = regrouped.filter((account) => stored.has(account));
	const players = accounts.map((account) => directoryOf(documents).playerOf(account));
	if (accounts.length === 0) {
		saveDirectory(documents, directory);
		return;
	}

	const rebuild: PendingOperation = {type: 'rebuild', accounts: [...new Set([...accounts, ...players])]};
	saveAccounts(documents, {...list, pendingOperations: [...list.pendingOperations, rebuild]});
}

export function addPendingOperation(documents: Documents, operation: PendingOperation): void {
	const {list} = directoryOf(documents);
	commitAccounts(documents, {...list, pendingOperations: [...list.pendingOperations, operation]});
}

function setStruck(documents: Documents, player: string, game: string, isStruck: boolean): void {
	const games = new FinishedGames(documents, directoryOf(documents).playerOf(player));
	const [file, record] = [games.byId.get(game), games.find(game)];
	if (file && record) {
		// Each account of a duel has a copy of it.
		const copies = accountsIn(record)
			.map((account) => finishedFile(account, record))
			.filter((copy) => documents.exists(copy));
		for (const copy of new Set([file, ...copies])) {
			writeGame(documents, copy, {...record, isStruck: isStruck || undefined});
		}
	}
}

/** Each can be begun again from its start, however far it had come. */
export function* runOperation(folder: DataFolder, operation: PendingOperation): LongWork {
	switch (operation.type) {
		case 'erase':
			return yield* erase(folder, operation);
		case 'rebuild':
			return yield* rebuildAccounts(folder, operation.accounts);
		case 'strike':
			for (const player of operation.players) {
				setStruck(folder.documents, player, operation.game, operation.isStruck);
			}

			return yield* rebuildAccounts(folder, operation.players);
	}
}
