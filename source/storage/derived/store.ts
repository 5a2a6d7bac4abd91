import type {GameRecord} from '../../engine/game/record.ts';
import {modeNames} from '../../engine/rules/modes.ts';
import {type Career, keysPlayed} from '../../scoring/career.ts';
import {type FriendScore, friendScores, type GameIndex, mostWanted} from '../../scoring/game-index.ts';
import type {Ranking, Score} from '../../scoring/scores.ts';
import {directoryOf} from '../accounts/accounts-file.ts';
import {currentName} from '../accounts/names.ts';
import type {Documents} from '../files/documents.ts';
import {FinishedGames, rereadFinished} from '../games/finished-games.ts';
import {OpenGames} from '../games/open-games.ts';
import type {DataFolder} from '../store-part.ts';
import {careerTable} from './careers.ts';
import {isIndexOutOfPlace, updateIndex} from './derived-files.ts';
import {adjustedScoresIn, readGameIndex, storedGameIndex} from './game-indexes.ts';
import {dailyTable, rankScores, readScores, rulesTable} from './score-tables.ts';
import {writeScoresFile} from './scores-file.ts';

/** What follows from the finished games: tables of high scores, careers and game indexes. */
export class ScoreStore {
	readonly #folder: DataFolder;
	readonly #documents: Documents;
	readonly #games: OpenGames;

	constructor(folder: DataFolder) {
		this.#folder = folder;
		this.#documents = folder.documents;
		this.#games = folder.shared(OpenGames);
	}

	/** One table, or every mode's and those of the player's own rules. The scores file is brought up to date. */
	rankings(player: string | undefined, only?: string): {key: string; ranking: Ranking<Score>}[] {
		this.#games.recover();
		const keys = only === undefined ? this.keysFor(player) : [only];
		const tables = keys.map((key) => ({key, ranking: this.#ranking(rulesTable(key), player)}));
		writeScoresFile(this.#folder);
		return tables;
	}

	dailyRanking(player: string | undefined, day: string): Ranking<Score> {
		this.#games.recover();
		return this.#ranking(dailyTable(day), player);
	}

	career(player: string): Career {
		this.#games.recover(player);
		return careerTable.read(this.#folder, player);
	}

	gameIndex(player: string): GameIndex {
		this.#games.recover(player);
		return readGameIndex(this.#documents, player);
	}

	/** Somebody who has been erased is left out. */
	friends(player: string): FriendScore[] {
		const directory = directoryOf(this.#documents);
		return friendScores(
			this.gameIndex(player).filter(({rival}) => !(rival && directory.isErased(rival.player))),
			(account) => directory.playerOf(account),
			(other) => currentName(this.#documents, other) ?? other,
		);
	}

	/** The adjusted scores that are known of these games, in their order. */
	adjustedScores(player: string, games: readonly string[]): (number | undefined)[] {
		const known = adjustedScoresIn(storedGameIndex(this.#documents, player));
		return games.map((game) => known.get(game));
	}

	/** A game that lacks its adjusted score, or `more` if there are games left to look through. */
	nextToAdjust(player: string, asked: readonly string[]): GameRecord | 'more' | undefined {
		if (isIndexOutOfPlace(this.#folder, player)) {
			return undefined;
		}

		const {gameIndex, isWhole} = updateIndex(this.#folder, player);
		const games = new FinishedGames(this.#documents, player);
		const wanted = mostWanted(gameIndex, asked);
		return (wanted && games.find(wanted.game)) ?? (isWhole ? undefined : 'more');
	}

	saveAdjustedScore(player: string, record: GameRecord, adjusted: number): void {
		// It is worked out again when it is next wanted.
		if (isIndexOutOfPlace(this.#folder, player) || !rereadFinished(this.#folder.documents, player, record)) {
			return;
		}

		updateIndex(this.#folder, player, (entry) =>
			entry.game === record.id && entry.adjusted !== adjusted ? {...entry, adjusted} : entry,
		);
	}

	/** Every mode, and the player's own rules. */
	keysFor(player: string | undefined): string[] {
		return [
			...new Set([
				...modeNames,
				...(player === undefined ? [] : keysPlayed(careerTable.read(this.#folder, player))),
			]),
		];
	}

	#ranking(table: string, player: string | undefined): Ranking<Score> {
		return rankScores(this.#folder, readScores(this.#folder, table), player);
	}
}
