import type {IndexedGame} from '../../scoring/game-index.ts';
import {directoryOf} from '../accounts/accounts-file.ts';
import type {DataFolder} from '../store-part.ts';
import type {ExtendedIndex} from './game-indexes.ts';
import {extendIndex, gameIndexFile, gameIndexFormat, indexPlayers} from './game-indexes.ts';
import type {LongWork} from './long-work.ts';

/**
 * Whether a join or a parting has moved a player's games, and the rebuild has yet to move their lines. An update
 * meanwhile would drop adjusted scores, or give one to another daily board with the same id.
 */
export function isIndexOutOfPlace({documents}: DataFolder, player: string): boolean {
	const directory = directoryOf(documents);
	return (
		directory.playerOf(player) !== player ||
		directory.list.pendingOperations.some(
			(operation) => operation.type === 'rebuild' && operation.accounts.includes(player),
		)
	);
}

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

		for (const file of folder.derived) {
			file.followIndex?.(folder, player, gameIndex, isWhole);
		}

		return {gameIndex, isWhole};
	});
}

/** Works everything out again for these accounts and their players. */
export function* rebuildAccounts(folder: DataFolder, accounts: readonly string[]): LongWork {
	const {documents} = folder;
	const directory = directoryOf(documents);
	const ids = [...new Set(accounts.flatMap((account) => [account, directory.playerOf(account)]))];
	const players = yield* indexPlayers(documents, ids, folder.options.onProgress);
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
