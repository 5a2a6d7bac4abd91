import {replay} from '../engine/game/game.ts';
import {policyOf} from '../engine/game/kinds.ts';
import {modeNames} from '../engine/rules/modes.ts';
import {type Profile, type ProfileChange, withChange} from '../engine/accounts/profile.ts';
import type {GameRecord, Note} from '../engine/game/record.ts';
import type {Refusal} from '../engine/refusal.ts';
import {type Career, keysPlayed} from '../scoring/career.ts';
import type {Ledger} from '../scoring/game-index.ts';
import type {Progress, ProgressChange} from '../scoring/training.ts';
import {type Outcome, type Ranking, rank, type Score, shownScores} from '../scoring/scores.ts';
import type {Burst} from './files/write-batch.ts';
import {readCareer} from './derived/careers.ts';
import {Documents} from './files/documents.ts';
import {
	eachFinished,
	type FinishedPage,
	findFinished,
	finishedById,
	readFinished,
	serverOwner,
} from './games/game-files.ts';
import {gameFormat} from './games/game-format.ts';
import {type Backlog, Ledgers} from './derived/game-indexes.ts';
import {OpenGames, type OpenGamesOptions} from './games/open-games.ts';
import {changeProfile, readProfile} from './players/profiles.ts';
import {writeScoreSheet} from './derived/scores-file.ts';
import {outcomeOf} from './games/finish-game.ts';
import {dailyTable, rulesTable} from './derived/table-formats.ts';
import {readScores} from './derived/score-tables.ts';
import {changeProgress, readProgress} from './players/training.ts';

export type StoreOptions = OpenGamesOptions & {readonly folder: string; readonly burst?: Burst};

/**
 * What one player can ask of a data folder. Each call blocks, and is whole or harmless if killed. One
 * that throws `NeedsRebuild` can be made again.
 */
export class Store {
	protected readonly documents: Documents;
	protected readonly games: OpenGames;
	protected readonly ledgers: Ledgers;
	protected readonly options: StoreOptions;

	constructor(options: StoreOptions, tell: (notice: string) => void) {
		this.documents = new Documents(options.folder, tell, options.burst);
		this.games = new OpenGames(this.documents, options);
		this.ledgers = new Ledgers(this.documents, options);
		this.options = options;
	}

	/** Gives the stored game instead, if another copy has played on. It never waits for a rebuild. */
	saveGame(record: GameRecord, savedEvents: number, savedNotes?: readonly Note[]): GameRecord | undefined {
		return this.games.save(record, savedEvents, savedNotes);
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
		return readFinished(this.documents, player, skip, take);
	}

	/** The game with this id, or the latest that was not simply thrown away. */
	finishedGame(player: string, id?: string): GameRecord | undefined {
		this.games.recover(player);
		if (id !== undefined) {
			return findFinished(this.documents, player, id);
		}

		for (const record of eachFinished(this.documents, player)) {
			if (policyOf(record.kind).givingUp !== 'free' || replay(record).ending?.reason === 'sunk') {
				return record;
			}
		}

		return undefined;
	}

	/** One table, or every mode's and those of the player's own rules. The score sheet is brought up to date. */
	rankings(player: string, only?: string): {key: string; ranking: Ranking<Score>}[] {
		this.games.recover();
		const keys = only === undefined ? this.keysFor(player) : [only];
		const tables = keys.map((key) => ({key, ranking: this.#ranking(rulesTable(key), player)}));
		writeScoreSheet(this.documents, this.options);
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

	ledger(player: string): Ledger {
		this.games.recover(player);
		return this.ledgers.read(player);
	}

	/** The adjusted scores that are known of these games, in their order. */
	figures(player: string, games: readonly string[]): (number | undefined)[] {
		const wanted = new Set(games);
		const entries = this.ledgers.stored(player).filter(({game}) => wanted.has(game));
		const known = new Map(entries.map(({game, adjusted}) => [game, adjusted]));
		return games.map((game) => known.get(game));
	}

	backlog(player: string, asked: readonly string[]): Backlog {
		return this.ledgers.backlog(player, asked);
	}

	enterFigure(player: string, game: string, adjusted: number): void {
		this.ledgers.enterFigure(player, game, adjusted);
	}

	/** The latest duels on a board and fleet that ended after a time, oldest first. */
	pastDuels(player: string, waters: string, after: number, most: number): GameRecord[] {
		const files = finishedById(this.documents, player);
		return this.ledgers
			.read(player)
			.filter(({role, key, time}) => role === 'duel' && key === waters && time > after)
			.slice(0, most)
			.reverse()
			.flatMap(({game}) => this.documents.read(files.get(game) ?? '', gameFormat) ?? []);
	}

	progress(player: string): Progress {
		return readProgress(this.documents, player);
	}

	changeProgress(player: string, change: ProgressChange): Progress {
		return changeProgress(this.documents, player, change);
	}

	profile(player: string): Profile {
		return readProfile(this.documents, player);
	}

	changeProfile(player: string, change: ProfileChange): void {
		this.documents.locked(() =>
			changeProfile(this.documents, player, (profile) => withChange(profile, change)),
		);
	}

	/** Gives the player the first of these names that they may have, and tells which, or why there is none. */
	rename(player: string, [name = '']: readonly string[], _today: string): string | Refusal {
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
		return rank(shownScores(readScores(this.documents, table), this.options.isHosted ?? false), player);
	}
}
