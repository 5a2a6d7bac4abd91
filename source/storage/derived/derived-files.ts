import type {IndexedGame} from '../../scoring/game-index.ts';
import {directoryOf} from '../accounts/accounts-file.ts';
import type {DataFolder} from '../store-part.ts';
import type {ExtendedIndex} from './game-indexes.ts';
import {extendIndex, gameIndexFile, gameIndexFormat, indexPlayers} from './game-indexes.ts';
import type {LongWork} from './long-work.ts';

/** Takes the next of a player's games into their index, changes its lines, and updates all that follows from it. */
export function updateIndex(
	folder: DataFolder,
	player: string,
	change = (entry: IndexedGame): IndexedGame => entry,
): ExtendedIndex {
	const {documents} = folder;
	return documents.locked(() => {
		const before = documents.readToChange(gameIndexFile(player), gameIndexFormat)?.games ?? [];
		const {isWhole, gameIndex: extended} = extendIndex(documents, player, before);
		const gameIndex = extended.map(change);
		if (gameIndex.length !== before.length || gameIndex.some((entry, index) => entry !== before[index])) {
			documents.write(gameIndexFile(player), gameIndexFormat, {games: gameIndex});
		}

		// Work that was queued before an account was joined to another must not bring its rows back.
		if (directoryOf(documents).playerOf(player) === player) {
			for (const file of folder.derived) {
				file.followIndex?.(folder, player, gameIndex, isWhole);
			}
		}

		return {gameIndex, isWhole};
	});
}

/** Works everything out again for these accounts and their players. */
export function* rebuildAccounts(folder: DataFolder, accounts: readonly string[]): LongWork {
	const {documents} = folder;
	const directory = directoryOf(documents);
	const ids = [...new Set(accounts.flatMap((account) => [account, directory.playerOf(account)]))];
	const players = yield* indexPlayers(documents, ids);
	for (const {player, gameIndex} of players) {
		if (gameIndex.length > 0 || documents.exists(gameIndexFile(player))) {
			documents.write(gameIndexFile(player), gameIndexFormat, {games: gameIndex});
		}

		yield;
	}

	for (const file of folder.derived) {
		yield* file.rebuild(folder, players) ?? [];
		yield;
	}
}
