import type {GameRecord} from '../../engine/game/record.ts';
import type {Score} from '../../scoring/scores.ts';
import {dailyTable, enterAdjusted, listScoreTables, loadScores} from '../derived/score-tables.ts';
import type {Documents} from '../files/documents.ts';
import {OpenGames} from '../games/open-games.ts';
import type {DataFolder} from '../store-part.ts';

/** The daily tables, for the admin's exports. */
export class ServerScoreStore {
	readonly #folder: DataFolder;
	readonly #documents: Documents;
	readonly #games: OpenGames;

	constructor(folder: DataFolder) {
		this.#folder = folder;
		this.#documents = folder.documents;
		this.#games = folder.shared(OpenGames);
	}

	/** The days that have a daily table, oldest first. */
	days(): string[] {
		this.#games.recover();
		// Asking for any table has them all rebuilt, if there is no index to say which there should be.
		loadScores(this.#folder, dailyTable('none'));
		return listScoreTables(this.#documents)
			.flatMap((table) => /^daily\/(.+)\.json$/.exec(table)?.[1] ?? [])
			.sort();
	}

	enterAdjusted(player: string, record: GameRecord, adjusted: number): void {
		enterAdjusted(this.#folder, player, record, adjusted);
	}

	dailyScores(day: string): readonly Score[] {
		return loadScores(this.#folder, dailyTable(day));
	}
}
