import {replay} from '../engine/game.ts';
import {policyOf} from '../engine/kinds.ts';
import {modeNames} from '../engine/modes.ts';
import {type Profile, type ProfileChange, withChange} from '../engine/profile.ts';
import type {GameRecord, Note} from '../engine/record.ts';
import {type Career, keysPlayed} from '../scoring/career.ts';
import type {Rung} from '../scoring/ladder.ts';
import {type Ledger, type Rivalry, rivalryWith, type Standing} from '../scoring/ledger.ts';
import type {Progress, ProgressChange} from '../scoring/progress.ts';
import {localPlayer, type Outcome, type Ranking, rank, type Score, shownScores} from '../scoring/scores.ts';
import {readCareer} from './careers.ts';
import {Documents} from './documents.ts';
import {readFormTable} from './form-tables.ts';
import {
	eachFinished,
	type FinishedPage,
	findFinished,
	finishedById,
	readFinished,
	serverOwner,
} from './game-files.ts';
import {gameFormat} from './game-format.ts';
import {type Backlog, Ledgers} from './ledgers.ts';
import {changeNews, readNews} from './news.ts';
import {OpenGames, type OpenGamesOptions} from './open-games.ts';
import {changeProfile, claimName, readProfile} from './profiles.ts';
import {identifierPattern} from './schemas.ts';
import {writeScoreSheet} from './score-sheet.ts';
import {outcomeOf} from './settle.ts';
import {dailyTable, rulesTable} from './table-formats.ts';
import {prepareRenaming, readLadder, readScores} from './tables.ts';
import {changeProgress, readProgress} from './training.ts';

export type StoreOptions = OpenGamesOptions & {readonly folder: string};

/**
 * Everything that can be asked of a data folder. Each call blocks, and is whole or harmless if killed. One
 * that throws `NeedsRebuild` can be made again.
 */
export class Store {
	readonly #documents: Documents;
	readonly #games: OpenGames;
	readonly #ledgers: Ledgers;
	readonly #options: StoreOptions;

	constructor(options: StoreOptions, tell: (notice: string) => void) {
		this.#documents = new Documents(options.folder, tell);
		this.#games = new OpenGames(this.#documents, options);
		this.#ledgers = new Ledgers(this.#documents, options);
		this.#options = options;
	}

	/** Gives the stored game instead, if another copy has played on. It never waits for a rebuild. */
	saveGame(record: GameRecord, savedEvents: number, savedNotes?: readonly Note[]): GameRecord | undefined {
		return this.#games.save(record, savedEvents, savedNotes);
	}

	/** Scores a saved game that is over, after any that its player has waiting; nothing if that must wait. */
	scoreGame(record: GameRecord, player: string): Outcome | undefined {
		const isWaiting = this.#games.recover(player).some(({id}) => id === record.id);
		return isWaiting ? undefined : outcomeOf(this.#documents, record, this.#options);
	}

	isAtLimit(player: string): boolean {
		return this.#games.isAtLimit(player);
	}

	unfinishedGames(player: string): GameRecord[] {
		return this.#games.unfinished(player);
	}

	unfinishedMatches(): GameRecord[] {
		return this.#games.unfinished(serverOwner);
	}

	finishedGames(player: string, skip: number, take: number): FinishedPage {
		this.#games.recover(player);
		return readFinished(this.#documents, player, skip, take);
	}

	/** The game with this id, or the latest that was not simply thrown away. */
	finishedGame(player: string, id?: string): GameRecord | undefined {
		this.#games.recover(player);
		if (id !== undefined) {
			return findFinished(this.#documents, player, id);
		}

		for (const record of eachFinished(this.#documents, player)) {
			if (policyOf(record.kind).givingUp !== 'free' || replay(record).ending?.reason === 'sunk') {
				return record;
			}
		}

		return undefined;
	}

	/** The duels whose end a player has not seen, oldest first. One that is not yet scored has no outcome. */
	news(player: string): {record: GameRecord; outcome?: Outcome}[] {
		const waiting = this.#games.recover(player).filter(({kind}) => policyOf(kind).match);
		const scored = readNews(this.#documents, player).flatMap(({game, points}) => {
			const record = waiting.some(({id}) => id === game)
				? undefined
				: findFinished(this.#documents, player, game);
			return record ? [{record, outcome: {points}}] : [];
		});
		return [...scored, ...waiting.map((record) => ({record}))];
	}

	markRead(player: string, games: readonly string[]): void {
		this.#documents.locked(() => changeNews(this.#documents, player, games, []));
	}

	/** One table, or every mode's and those of the player's own rules. The score sheet is brought up to date. */
	rankings(player: string, only?: string): {key: string; ranking: Ranking<Score>}[] {
		this.#games.recover();
		const keys = only === undefined ? this.#keysFor(player) : [only];
		const tables = keys.map((key) => ({key, ranking: this.#ranking(rulesTable(key), player)}));
		writeScoreSheet(this.#documents, this.#options);
		return tables;
	}

	dailyRanking(player: string, day: string): Ranking<Score> {
		this.#games.recover();
		return this.#ranking(dailyTable(day), player);
	}

	ladder(player: string): Ranking<Rung> {
		this.#games.recover();
		return rank(readLadder(this.#documents).rungs, player);
	}

	/** In the order of the players; unset for one who has played no rated game. */
	ratings(players: readonly string[]): (number | undefined)[] {
		const ratings = new Map(readLadder(this.#documents).rungs.map(({player, rating}) => [player, rating]));
		return players.map((player) => ratings.get(player));
	}

	/** A player's wins and losses against another. */
	rivalry(player: string, other: string): Rivalry {
		return rivalryWith(this.#ledgers.read(player), other);
	}

	career(player: string): Career {
		this.#games.recover(player);
		return readCareer(this.#documents, player);
	}

	ledger(player: string): Ledger {
		return this.#ledgers.read(player);
	}

	/** The adjusted scores that are known of these games, in their order. */
	figures(player: string, games: readonly string[]): (number | undefined)[] {
		const known = new Map(this.#ledgers.stored(player).map(({game, adjusted}) => [game, adjusted]));
		return games.map((game) => known.get(game));
	}

	backlog(player: string, asked: readonly string[]): Backlog {
		return this.#ledgers.backlog(player, asked);
	}

	enterFigure(player: string, game: string, adjusted: number): void {
		this.#ledgers.enterFigure(player, game, adjusted);
	}

	formTables(player: string, keys: readonly string[]): Ranking<Standing & {name: string}>[] {
		return keys.map((key) => readFormTable(this.#documents, key, player));
	}

	players(): string[] {
		return this.#documents.entries('players').filter((player) => identifierPattern.test(player));
	}

	/** The latest duels on a board and fleet that ended after a time, oldest first. */
	pastDuels(player: string, waters: string, after: number, most: number): GameRecord[] {
		const files = finishedById(this.#documents, player);
		return this.#ledgers
			.read(player)
			.filter(({role, key, time}) => role === 'duel' && key === waters && time > after)
			.slice(0, most)
			.reverse()
			.flatMap(({game}) => this.#documents.read(files.get(game) ?? '', gameFormat) ?? []);
	}

	progress(player: string): Progress {
		return readProgress(this.#documents, player);
	}

	changeProgress(player: string, change: ProgressChange): Progress {
		return changeProgress(this.#documents, player, change);
	}

	profile(player: string): Profile {
		return readProfile(this.#documents, player);
	}

	changeProfile(player: string, change: ProfileChange): void {
		this.#documents.locked(() =>
			changeProfile(this.#documents, player, (profile) => withChange(profile, change)),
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

			const tables = [...this.#keysFor(player).map(rulesTable), dailyTable(today)];
			const renameInTables = prepareRenaming(documents, tables, player);
			const isClaimed = claimName(documents, player, name);
			if (isClaimed) {
				renameInTables(name);
				writeScoreSheet(documents, this.#options);
			}

			return isClaimed;
		});
	}

	/** Does nothing, so its answer shows that the calls before it have had their turn. */
	ping(): void {}

	#keysFor(player: string): string[] {
		return [
			...new Set([...modeNames, ...(player === '' ? [] : keysPlayed(readCareer(this.#documents, player)))]),
		];
	}

	#ranking(table: string, player: string): Ranking<Score> {
		return rank(shownScores(readScores(this.#documents, table), this.#options.isHosted ?? false), player);
	}
}
