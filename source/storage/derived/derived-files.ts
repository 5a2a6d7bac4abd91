import type {GameRecord} from '../../engine/game/record.ts';
import type {IndexedGame} from '../../scoring/game-index.ts';
import {directoryOf} from '../accounts/accounts-file.ts';
import type {DataFolder} from '../store-part.ts';
import type {DerivedFile} from './derived-file.ts';
import type {ExtendedIndex} from './game-indexes.ts';
import {extendIndex, gameIndexFile, gameIndexFormat, indexPlayers} from './game-indexes.ts';
import type {LongWork} from './long-work.ts';

function derivedFilesOf({parts}: DataFolder): DerivedFile[] {
	return parts.flatMap((part) => part.derived ?? []);
}

export function addGame(folder: DataFolder, record: GameRecord): void {
	for (const file of derivedFilesOf(folder)) {
		file.addGame?.(folder.documents, record, folder.options);
	}
}

/** Takes the next of a player's games into their index, changes its lines, and updates all that follows from it. */
export function updateIndex(
	folder: DataFolder,
	player: string,
	change = (entry: IndexedGame): IndexedGame => entry,
): ExtendedIndex {
	const {
		documents,
		options: {isServer = false},
	} = folder;
	return documents.locked(() => {
		const before = documents.readToChange(gameIndexFile(player), gameIndexFormat)?.games ?? [];
		const {isWhole, gameIndex: extended} = extendIndex(documents, player, before);
		const gameIndex = extended.map(change);
		if (gameIndex.length !== before.length || gameIndex.some((entry, index) => entry !== before[index])) {
			documents.write(gameIndexFile(player), gameIndexFormat, {games: gameIndex});
		}

		// Work that was queued before an account was joined to another must not bring its rows back.
		for (const file of directoryOf(documents).playerOf(player) === player ? derivedFilesOf(folder) : []) {
			file.followIndex?.(documents, player, gameIndex, {isWhole, isServer});
		}

		return {gameIndex, isWhole};
	});
}

/** Works everything out again for these accounts and their players. */
export function* rebuildAccounts(folder: DataFolder, accounts: readonly string[]): LongWork {
	const {documents, options} = folder;
	const directory = directoryOf(documents);
	const ids = [...new Set(accounts.flatMap((account) => [account, directory.playerOf(account)]))];
	const players = yield* indexPlayers(documents, ids);
	for (const {player, gameIndex} of players) {
		if (gameIndex.length > 0 || documents.exists(gameIndexFile(player))) {
			documents.write(gameIndexFile(player), gameIndexFormat, {games: gameIndex});
		}

		yield;
	}

	for (const file of derivedFilesOf(folder)) {
		yield* file.rebuild(documents, players, options) ?? [];
		yield;
	}
}
