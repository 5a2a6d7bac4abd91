import type {GameRecord} from '../../engine/game/record.ts';
import type {IndexedGame} from '../../scoring/game-index.ts';
import {directoryOf} from '../accounts/accounts-file.ts';
import type {Documents} from '../files/documents.ts';
import {careers} from './careers.ts';
import type {DerivedFile, ScoresFileOptions} from './derived-file.ts';
import {eventTables} from './event-tables.ts';
import {formTables} from './form-tables.ts';
import type {ExtendedIndex} from './game-indexes.ts';
import {extendIndex, gameIndexFile, gameIndexFormat, indexPlayers} from './game-indexes.ts';
import {ladder} from './ladder.ts';
import type {LongWork} from './long-work.ts';
import {scoreTables} from './score-tables.ts';
import {scoresFile} from './scores-file.ts';

/** The scores file comes last, since it is a copy of the tables. */
const derivedFiles: readonly DerivedFile[] = [
	scoreTables,
	ladder,
	careers,
	formTables,
	eventTables,
	scoresFile,
];

export function addGame(documents: Documents, record: GameRecord, options: ScoresFileOptions): void {
	for (const file of derivedFiles) {
		file.addGame?.(documents, record, options);
	}
}

/** Takes the next of a player's games into their index, changes its lines, and updates all that follows from it. */
export function updateIndex(
	documents: Documents,
	player: string,
	{isServer = false}: ScoresFileOptions,
	change = (entry: IndexedGame): IndexedGame => entry,
): ExtendedIndex {
	return documents.locked(() => {
		const before = documents.readToChange(gameIndexFile(player), gameIndexFormat)?.games ?? [];
		const {isWhole, gameIndex: extended} = extendIndex(documents, player, before);
		const gameIndex = extended.map(change);
		if (gameIndex.length !== before.length || gameIndex.some((entry, index) => entry !== before[index])) {
			documents.write(gameIndexFile(player), gameIndexFormat, {games: gameIndex});
		}

		// Work that was queued before an account was joined to another must not bring its rows back.
		for (const file of directoryOf(documents).playerOf(player) === player ? derivedFiles : []) {
			file.followIndex?.(documents, player, gameIndex, {isWhole, isServer});
		}

		return {gameIndex, isWhole};
	});
}

/** Works everything out again for these accounts and their players. */
export function* rebuildAccounts(
	documents: Documents,
	accounts: readonly string[],
	options: ScoresFileOptions,
): LongWork {
	const directory = directoryOf(documents);
	const ids = [...new Set(accounts.flatMap((account) => [account, directory.playerOf(account)]))];
	const players = yield* indexPlayers(documents, ids);
	for (const {player, gameIndex} of players) {
		if (gameIndex.length > 0 || documents.exists(gameIndexFile(player))) {
			documents.write(gameIndexFile(player), gameIndexFormat, {games: gameIndex});
		}

		yield;
	}

	for (const file of derivedFiles) {
		yield* file.rebuild(documents, players, options) ?? [];
		yield;
	}
}
