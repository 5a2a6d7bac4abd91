import {modeNames} from '../engine/modes.ts';
import type {GameRecord} from '../engine/record.ts';
import {type Career, readCareer} from './careers.ts';
import {Documents} from './documents.ts';
import {type FinishedPage, findFinished, matchFolder, playingFolder, readFinished} from './game-files.ts';
import {type Rung, readRungs, renameOnLadder} from './ladder.ts';
import {OpenGames, type OpenGamesOptions, type SaveResult} from './open-games.ts';
import {changeProfile, claimName, type Profile, readProfile, type Settings} from './profiles.ts';
import type {Score} from './results.ts';
import {writeScoreSheet} from './score-sheet.ts';
import {dailyTable, localPlayer, modeTable, type Ranking, rank, readScores, renameInTable} from './tables.ts';

export type StoreOptions = OpenGamesOptions & {readonly folder: string};

/** Everything that can be asked of a data folder. Each call blocks, and is whole or harmless if killed. */
export class Store {
	readonly #documents: Documents;
	readonly #games: OpenGames;
	readonly #scoreSheet: string;

	constructor(options: StoreOptions, tell: (notice: string) => void) {
		this.#documents = new Documents(options.folder, tell);
		this.#games = new OpenGames(this.#documents, options);
		this.#scoreSheet = options.scoreSheet;
	}

	saveGame(record: GameRecord, savedEvents: number): SaveResult {
		return this.#games.save(record, savedEvents);
	}

	discardGame(record: GameRecord): void {
		this.#games.discard(record);
	}

	isAtLimit(player: string): boolean {
		return this.#games.isAtLimit(player);
	}

	unfinishedGames(player: string): GameRecord[] {
		return this.#games.unfinishedIn(playingFolder(player));
	}

	unfinishedMatches(): GameRecord[] {
		return this.#games.unfinishedIn(matchFolder);
	}

	finishedGames(player: string, skip: number, take: number): FinishedPage {
		this.#games.recover();
		return readFinished(this.#documents, player, skip, take);
	}

	finishedGame(player: string, id: string): GameRecord | undefined {
		this.#games.recover();
		return findFinished(this.#documents, player, id);
	}

	/** Showing the scores also brings the score sheet up to date. */
	modeRankings(player: string): {mode: string; ranking: Ranking<Score>}[] {
		this.#games.recover();
		writeScoreSheet(this.#documents, this.#scoreSheet);
		return modeNames.map((mode) => ({
			mode,
			ranking: rank(readScores(this.#documents, modeTable(mode)), player),
		}));
	}

	dailyRanking(player: string, day: string): Ranking<Score> {
		this.#games.recover();
		return rank(readScores(this.#documents, dailyTable(day)), player);
	}

	ladder(player: string): Ranking<Rung> {
		return rank(readRungs(this.#documents), player);
	}

	career(player: string): Career {
		this.#games.recover();
		return readCareer(this.#documents, player);
	}

	profile(player: string): Profile {
		return readProfile(this.#documents, player);
	}

	changeSettings(player: string, change: Partial<Settings>): void {
		this.#documents.locked(() =>
			changeProfile(this.#documents, player, (profile) => ({
				...profile,
				settings: {...profile.settings, ...change},
			})),
		);
	}

	/** A server's newcomer takes the first of these names that is free. */
	enrol(player: string, names: readonly string[]): Profile {
		return this.#documents.locked(() => {
			if (this.profile(player).name === undefined) {
				names.some((name) => claimName(this.#documents, player, name));
			}

			return this.profile(player);
		});
	}

	/** False if the name belongs to another key. On a server the tables follow the new name. */
	rename(player: string, name: string, today: string): boolean {
		const documents = this.#documents;
		return documents.locked(() => {
			if (player === localPlayer) {
				changeProfile(documents, player, (profile) => ({...profile, name}));
				return true;
			}

			if (!claimName(documents, player, name)) {
				return false;
			}

			for (const table of [...modeNames.map(modeTable), dailyTable(today)]) {
				renameInTable(documents, table, player, name);
			}

			renameOnLadder(documents, player, name);
			writeScoreSheet(documents, this.#scoreSheet);
			return true;
		});
	}
}
