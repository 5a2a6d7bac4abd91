import type {Career} from '../../scoring/career.ts';
import {directoryOf, storedPlayers} from '../accounts/accounts-file.ts';
import {careerTable} from '../derived/careers.ts';
import {storedGameIndex} from '../derived/game-indexes.ts';
import type {LongWork} from '../derived/long-work.ts';
import type {Documents} from '../files/documents.ts';
import {FinishedGames} from '../games/finished-games.ts';
import {correspondenceOwner, idOfFinishedFile, openFolder, serverOwner} from '../games/game-paths.ts';
import {OpenGames} from '../games/open-games.ts';
import type {DataFolder} from '../store-part.ts';
import {type ExportedPage, exportedGames} from './exported-games.ts';
import {type OrderRecord, recordOrder} from './order-log.ts';
import {readMotd, readSettings, type Settings, saveMotd, saveSettings} from './settings.ts';

export type Unreadable = {
	readonly file: string;
	/** It is a game of which enough is known elsewhere to give a mark. */
	readonly isIndexed?: boolean;
};

type PlayerTotals = {
	readonly career: Career;
	readonly games: number;
	readonly lastPlayed: number | undefined;
	readonly isBanned: boolean;
};

/** What a server's admin asks about the folder as a whole. */
export class AdminStore {
	readonly #folder: DataFolder;
	readonly #documents: Documents;
	readonly #games: OpenGames;

	constructor(folder: DataFolder) {
		this.#folder = folder;
		this.#documents = folder.documents;
		this.#games = folder.shared(OpenGames);
	}

	recordOrder(record: OrderRecord): void {
		recordOrder(this.#documents.root, record);
	}

	motd(): string | undefined {
		return readMotd(this.#documents);
	}

	setMotd(line: string): void {
		saveMotd(this.#documents, line);
	}

	changeSettings(change: Partial<Settings>): void {
		this.#documents.locked(() =>
			saveSettings(this.#documents, {...readSettings(this.#documents), ...change}),
		);
	}

	/** The players who have a finished game with this id: two for a duel, and any number for a daily board. */
	*playersWithGame(game: string): LongWork<string[]> {
		const holders: string[] = [];
		this.#games.recover();
		for (const player of this.#folder.withProgress('Looking for the game', storedPlayers(this.#documents))) {
			holders.push(...(new FinishedGames(this.#documents, player).byId.has(game) ? [player] : []));
			yield;
		}

		return holders;
	}

	exportedGames(players: readonly string[], skip: number): ExportedPage {
		return exportedGames(this.#folder, players, skip);
	}

	playerTotals(player: string): PlayerTotals {
		const games = new FinishedGames(this.#documents, player);
		return {
			career: careerTable.read(this.#folder, player),
			games: games.files.length,
			lastPlayed: games.lastTime,
			isBanned: directoryOf(this.#documents).isBanned(player),
		};
	}

	/** The ids of games that are over, and cannot be scored for now. */
	unscoredGames(): string[] {
		return this.#games.recover().map(({id}) => id);
	}

	/** The files that were set aside as damaged, and hold games. */
	*unreadableFiles(): LongWork<Unreadable[]> {
		const documents = this.#documents;
		const found: Unreadable[] = [serverOwner, correspondenceOwner]
			.flatMap((owner) => documents.listSetAside(owner))
			.map((file) => ({file, isIndexed: true}));
		for (const player of this.#folder.withProgress('Checking the files', storedPlayers(this.#documents))) {
			const finished = new FinishedGames(documents, player).setAside;
			const indexed = new Set(
				finished.length > 0 ? storedGameIndex(documents, player).map(({game}) => game) : [],
			);
			const open = directoryOf(this.#documents)
				.accountsOf(player)
				.flatMap((account) => documents.listSetAside(openFolder(account)));
			found.push(
				...finished.map((file) => ({file, isIndexed: indexed.has(idOfFinishedFile(file))})),
				// An unfinished game counts the same, whatever was in it.
				...open.map((file) => ({file, isIndexed: true})),
			);
			yield;
		}

		return found.map((entry) => ({...entry, file: documents.pathOf(entry.file)}));
	}
}
