import {type Profile, type ProfileChange, withChange} from '../engine/accounts/profile.ts';
import {replay} from '../engine/game/game.ts';
import {policyOf} from '../engine/game/kinds.ts';
import type {GameRecord, Note} from '../engine/game/record.ts';
import type {Refusal} from '../engine/refusal.ts';
import {modeNames} from '../engine/rules/modes.ts';
import type {PuzzleResult, SavedPuzzle} from '../puzzle/rules/saved.ts';
import {type Career, keysPlayed} from '../scoring/career.ts';
import type {GameIndex} from '../scoring/game-index.ts';
import {mostWanted} from '../scoring/game-index.ts';
import type {DailySolvers} from '../scoring/puzzles.ts';
import type {Outcome, Ranking, Score} from '../scoring/scores.ts';
import {localPlayer} from '../scoring/scores.ts';
import {readCareer} from './derived/careers.ts';
import {updateIndex} from './derived/derived-files.ts';
import {readGameIndex, storedGameIndex} from './derived/game-indexes.ts';
import {rankScores, readScores} from './derived/score-tables.ts';
import {writeScoresFile} from './derived/scores-file.ts';
import {dailyTable, rulesTable} from './derived/table-formats.ts';
import type {Documents} from './files/documents.ts';
import {outcomeOf} from './games/finish-game.ts';
import type {FinishedPage} from './games/finished-games.ts';
import {FinishedGames} from './games/finished-games.ts';
import {serverOwner} from './games/game-paths.ts';
import type {OpenGames} from './games/open-games.ts';
import {changeProfile, readProfile} from './players/profiles.ts';
import {readSolvers} from './puzzles/daily-solvers.ts';
import type {PuzzleConflict} from './puzzles/player-puzzles.ts';
import {PlayerPuzzles} from './puzzles/player-puzzles.ts';
import type {PuzzleSettings} from './puzzles/puzzle-formats.ts';
import type {DataFolder, StoreOptions} from './store-part.ts';

export type {StoreOptions};

/**
 * What one player can ask of a data folder. Each call blocks, and is whole or harmless if killed. One
 * that throws `NeedsRebuild` can be made again.
 */
export class Store {
	protected readonly documents: Documents;
	protected readonly games: OpenGames;

	protected readonly options: StoreOptions;

	constructor({documents, games, options}: DataFolder) {
		this.documents = documents;
		this.games = games;
		this.options = options;
	}

	/** Gives the stored game instead, if another copy has played on. It never waits for a rebuild. */
	saveGame(record: GameRecord, savedMoves: number, savedNotes?: readonly Note[]): GameRecord | undefined {
		return this.games.save(record, savedMoves, savedNotes);
	}

	/** Scores a saved game that is over, after any that its player has waiting; nothing if that must wait. */
	scoreGame(record: GameRecord, player: string): Outcome | undefined {
		const isWaiting = this.games.recover(player).some(({id}) => id === record.id);
		return isWaiting ? undefined : outcomeOf(this.documents, record, this.options);
	}

	isAtLimit(player: string): boolean {
		return this.games.isAtLimit(player);
	}

	unfinishedGames(player: string): GameRecord[] {
		return this.games.unfinished(player);
	}

	unfinishedMatches(): GameRecord[] {
		return this.games.unfinished(serverOwner);
	}

	finishedGames(player: string, skip: number, take: number): FinishedPage {
		this.games.recover(player);
		return new FinishedGames(this.documents, player).page(skip, take);
	}

	/** The game with this id, or the latest that was not simply thrown away. */
	finishedGame(player: string, id?: string): GameRecord | undefined {
		this.games.recover(player);
		const games = new FinishedGames(this.documents, player);
		if (id !== undefined) {
			return games.find(id);
		}

		for (const record of games) {
			if (policyOf(record.kind).givingUp !== 'free' || replay(record).ending?.reason === 'sunk') {
				return record;
			}
		}

		return undefined;
	}

	/** One table, or every mode's and those of the player's own rules. The scores file is brought up to date. */
	rankings(player: string, only?: string): {key: string; ranking: Ranking<Score>}[] {
		this.games.recover();
		const keys = only === undefined ? this.keysFor(player) : [only];
		const tables = keys.map((key) => ({key, ranking: this.#ranking(rulesTable(key), player)}));
		writeScoresFile(this.documents, this.options);
		return tables;
	}

	dailyRanking(player: string, day: string): Ranking<Score> {
		this.games.recover();
		return this.#ranking(dailyTable(day), player);
	}

	career(player: string): Career {
		this.games.recover(player);
		return readCareer(this.documents, player);
	}

	gameIndex(player: string): GameIndex {
		this.games.recover(player);
		return readGameIndex(this.documents, player);
	}

	/** The adjusted scores that are known of these games, in their order. */
	adjustedScores(player: string, games: readonly string[]): (number | undefined)[] {
		const wanted = new Set(games);
		const entries = storedGameIndex(this.documents, player).filter(({game}) => wanted.has(game));
		const known = new Map(entries.map(({game, adjusted}) => [game, adjusted]));
		return games.map((game) => known.get(game));
	}

	/** A game that lacks its adjusted score, or `more` if there are games left to look through. */
	nextToAdjust(player: string, asked: readonly string[]): GameRecord | 'more' | undefined {
		const {gameIndex, isWhole} = updateIndex(this.documents, player, this.options);
		const games = new FinishedGames(this.documents, player);
		const wanted = mostWanted(gameIndex, asked);
		return (wanted && games.find(wanted.game)) ?? (isWhole ? undefined : 'more');
	}

	saveAdjustedScore(player: string, game: string, adjusted: number): void {
		updateIndex(this.documents, player, this.options, (entry) =>
			entry.game === game && entry.adjusted !== adjusted ? {...entry, adjusted} : entry,
		);
	}

	/** The latest duels on a board and fleet that ended after a time, oldest first. */
	pastDuels(player: string, waters: string, after: number, most: number): GameRecord[] {
		const games = new FinishedGames(this.documents, player);
		return readGameIndex(this.documents, player)
			.filter(({role, key, time}) => role === 'duel' && key === waters && time > after)
			.slice(0, most)
			.reverse()
			.flatMap(({game}) => games.find(game) ?? []);
	}

	puzzles(player: string): {unfinished: SavedPuzzle[]; results: PuzzleResult[]; settings: PuzzleSettings} {
		const puzzles = new PlayerPuzzles(this.documents, player);
		return {unfinished: puzzles.unfinished(), results: puzzles.results(), settings: puzzles.settings()};
	}

	savePuzzle(player: string, saved: SavedPuzzle, result?: PuzzleResult): PuzzleConflict | undefined {
		return new PlayerPuzzles(this.documents, player).save(saved, result, player !== localPlayer);
	}

	discardPuzzle(player: string, saved: Pick<SavedPuzzle, 'account' | 'id'>): void {
		new PlayerPuzzles(this.documents, player).discard(saved);
	}

	changePuzzleSettings(player: string, settings: PuzzleSettings): void {
		new PlayerPuzzles(this.documents, player).changeSettings(settings);
	}

	puzzleSolvers(player: string, day: string): DailySolvers {
		return readSolvers(this.documents, day, player);
	}

	profile(player: string): Profile {
		return readProfile(this.documents, player);
	}

	changeProfile(player: string, change: ProfileChange): void {
		this.documents.locked(() =>
			changeProfile(this.documents, player, (profile) => withChange(profile, change), {isLast: true}),
		);
	}

	/** Gives the player the first of these names that they may have, and tells which, or why there is none. */
	rename(player: string, [name = '']: readonly string[]): string | Refusal {
		this.documents.locked(() => changeProfile(this.documents, player, (profile) => ({...profile, name})));
		return name;
	}

	/** Does nothing, so its answer shows that the calls before it have had their turn. */
	ping(): void {}

	/** Every mode, and the player's own rules. */
	keysFor(player: string): string[] {
		return [
			...new Set([...modeNames, ...(player === '' ? [] : keysPlayed(readCareer(this.documents, player)))]),
		];
	}

	#ranking(table: string, player: string): Ranking<Score> {
		return rankScores(this.documents, readScores(this.documents, table), player, this.options);
	}
}
