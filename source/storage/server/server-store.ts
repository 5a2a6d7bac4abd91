import {identifierPattern} from '../../common/schemas.ts';
import type {Profile} from '../../engine/accounts/profile.ts';
import {passesForTheGame} from '../../engine/accounts/similar-names.ts';
import {policyOf} from '../../engine/game/kinds.ts';
import type {GameRecord} from '../../engine/game/record.ts';
import {isRefusal, type Refusal, refuse} from '../../engine/refusal.ts';
import {labelOf} from '../../scoring/accounts.ts';
import {type FormRow, type Rivalry, rivalryWith} from '../../scoring/game-index.ts';
import type {RatedPlayer} from '../../scoring/ratings.ts';
import {type Outcome, type Ranking, rank, type Score} from '../../scoring/scores.ts';
import {NameIndex} from '../accounts/name-index.ts';
import {nameOnTables, withNamesOfToday} from '../accounts/names.ts';
import {readFormTable} from '../derived/form-tables.ts';
import {loadScores, prepareRenaming, readLadder, scoreTables} from '../derived/score-tables.ts';
import {writeScoresFile} from '../derived/scores-file.ts';
import {dailyTable, rulesTable} from '../derived/table-formats.ts';
import {type FinishedPage, findFinished} from '../games/game-files.ts';
import {changeInbox, readInbox} from '../players/inbox.ts';
import {changeProfile} from '../players/profiles.ts';
import {Store} from '../store.ts';
import {readRoster} from './server-setup.ts';

/** What a server asks besides, where players meet and share tables and names. */
export class ServerStore extends Store {
	protected readonly nameIndex = new NameIndex(this.documents);

	// Duels between people

	override unfinishedMatches(): GameRecord[] {
		return withNamesOfToday(this.documents, super.unfinishedMatches());
	}

	override finishedGames(player: string, skip: number, take: number): FinishedPage {
		const {records, total} = super.finishedGames(player, skip, take);
		return {records: withNamesOfToday(this.documents, records), total};
	}

	override finishedGame(player: string, id?: string): GameRecord | undefined {
		const record = super.finishedGame(player, id);
		return record && withNamesOfToday(this.documents, [record])[0];
	}

	/** The duels whose end a player has not seen, oldest first. One that is not yet scored has no outcome. */
	inbox(player: string): {record: GameRecord; outcome?: Outcome}[] {
		const waiting = this.games.recover(player).filter(({kind}) => policyOf(kind).match);
		const scored = readInbox(this.documents, player).flatMap(({game, points}) => {
			const found = waiting.some(({id}) => id === game)
				? undefined
				: findFinished(this.documents, player, game);
			return withNamesOfToday(this.documents, found ? [found] : []).map((record) => ({
				record,
				outcome: {points},
			}));
		});
		return [...scored, ...waiting.map((record) => ({record}))];
	}

	markRead(player: string, games: readonly string[]): void {
		this.documents.locked(() => changeInbox(this.documents, player, games, []));
	}

	ratedPlayers(): readonly RatedPlayer[] {
		this.games.recover();
		return readLadder(this.documents).ratedPlayers;
	}

	ladder(player: string): Ranking<RatedPlayer> {
		return rank(this.ratedPlayers(), player);
	}

	/** In the order of the players; unset for one who has played no rated game. */
	ratings(players: readonly string[]): (number | undefined)[] {
		const ratings = new Map(
			readLadder(this.documents).ratedPlayers.map(({player, rating}) => [player, rating]),
		);
		return players.map((player) => ratings.get(player));
	}

	/** A player's wins and losses against another. */
	rivalry(player: string, other: string): Rivalry {
		return rivalryWith(this.gameIndexes.read(player), other);
	}

	// Tables

	formTables(player: string, keys: readonly string[]): Ranking<FormRow & {name: string}>[] {
		return keys.map((key) => readFormTable(this.documents, key, player));
	}

	/** The days that have a daily table, oldest first. */
	days(): string[] {
		this.games.recover();
		// Asking for any table has them all rebuilt, if there is no index to say which there should be.
		loadScores(this.documents, dailyTable('none'));
		return scoreTables(this.documents)
			.flatMap((table) => /^daily\/(.+)\.json$/.exec(table)?.[1] ?? [])
			.sort();
	}

	dailyScores(day: string): readonly Score[] {
		return loadScores(this.documents, dailyTable(day));
	}

	// Names

	players(): string[] {
		return this.documents.entries('players').filter((player) => identifierPattern.test(player));
	}

	/** By player. */
	names(): Map<string, string> {
		return new Map(this.nameIndex.all());
	}

	namesOf(players: readonly string[]): string[] {
		return players.map((player) => nameOnTables(this.documents, player) ?? player);
	}

	/** The players whose names could be taken for this one. */
	namesakes(name: string): string[] {
		return this.nameIndex.holdersOf(name);
	}

	/** A newcomer takes the first of these names that is free, unless they have been listed under one. */
	enrol(player: string, names: readonly string[]): Profile {
		if (this.profile(player).name === undefined) {
			const label = labelOf(readRoster(this.documents), player);
			const name = this.#choose(player, label === undefined ? names : [label]);
			void (isRefusal(name) || this.#setName(player, name));
		}

		return this.profile(player);
	}

	/** The tables follow the new name. */
	override rename(player: string, names: readonly string[], today: string): string | Refusal {
		const name = this.#choose(player, names);
		if (!isRefusal(name)) {
			this.documents.locked(() => {
				const tables = [...this.keysFor(player).map(rulesTable), dailyTable(today)];
				const renameInTables = prepareRenaming(this.documents, tables, player);
				this.#setName(player, name);
				renameInTables(name);
				writeScoresFile(this.documents, this.options);
			});
		}

		return name;
	}

	#choose(player: string, names: readonly string[]): string | Refusal {
		const [first = ''] = names;
		const label = labelOf(readRoster(this.documents), player);
		if (label !== undefined) {
			return first === label ? label : refuse(`The name ${label} is fixed by the server's list of keys`);
		}

		const isFree = (name: string): boolean =>
			this.nameIndex.holdersOf(name).every((holder) => holder === player);
		return (
			names.find((name) => isFree(name) && !passesForTheGame(name)) ??
			refuse(
				passesForTheGame(first)
					? `The name ${first} could be taken for one of the game's own words`
					: `The name ${first} belongs to another player`,
			)
		);
	}

	#setName(player: string, name: string): void {
		this.documents.locked(() => changeProfile(this.documents, player, (profile) => ({...profile, name})));
		this.nameIndex.set(player, name);
	}
}
