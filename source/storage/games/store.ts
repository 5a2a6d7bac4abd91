import {policyOf} from '../../engine/game/kinds.ts';
import type {GameRecord, Note} from '../../engine/game/record.ts';
import {replay} from '../../engine/game/replay.ts';
import type {Outcome} from '../../scoring/scores.ts';
import {withCurrentNames} from '../accounts/names.ts';
import {readGameIndex} from '../derived/game-indexes.ts';
import type {Documents} from '../files/documents.ts';
import type {DataFolder, StoreOptions} from '../store-part.ts';
import {outcomeOf} from './finish-game.ts';
import {FinishedGames, type FinishedPage} from './finished-games.ts';
import {OpenGames} from './open-games.ts';

function latestPlayed(games: FinishedGames): GameRecord | undefined {
	for (const record of games) {
		if (policyOf(record.kind).givingUp !== 'free' || replay(record).ending?.reason === 'sunk') {
			return record;
		}
	}

	return undefined;
}

/** The saved games. On a server, finished ones come with the names that their players have now. */
export class SavedGameStore {
	readonly #folder: DataFolder;
	readonly #documents: Documents;
	readonly #games: OpenGames;
	readonly #options: StoreOptions;

	constructor(folder: DataFolder) {
		this.#folder = folder;
		this.#documents = folder.documents;
		this.#games = folder.shared(OpenGames);
		this.#options = folder.options;
	}

	/** Gives the stored game instead, if another copy has played on. It never waits for a rebuild. */
	saveGame(record: GameRecord, savedMoves: number, savedNotes?: readonly Note[]): GameRecord | undefined {
		return this.#games.save(record, savedMoves, savedNotes);
	}

	/** Scores a saved game that is over, after any that its player has waiting; nothing if that must wait. */
	scoreGame(record: GameRecord, player: string): Outcome | undefined {
		const isWaiting = this.#games.recover(player).some(({id}) => id === record.id);
		return isWaiting ? undefined : outcomeOf(this.#folder, record);
	}

	isAtLimit(player: string): boolean {
		return this.#games.isAtLimit(player);
	}

	unfinishedGames(player: string): GameRecord[] {
		return this.#games.unfinished(player);
	}

	finishedGames(player: string, skip: number, take: number): FinishedPage {
		this.#games.recover(player);
		const {records, total} = new FinishedGames(this.#documents, player).page(skip, take);
		return {records: this.#named(records), total};
	}

	/** The game with this id, or the latest that was not simply thrown away. */
	finishedGame(player: string, id?: string): GameRecord | undefined {
		this.#games.recover(player);
		const games = new FinishedGames(this.#documents, player);
		const record = id === undefined ? latestPlayed(games) : games.find(id);
		return record && this.#named([record])[0];
	}

	/** The latest duels on a board and fleet that ended after a time, oldest first. */
	pastDuels(player: string, waters: string, after: number, most: number): GameRecord[] {
		const games = new FinishedGames(this.#documents, player);
		return readGameIndex(this.#documents, player)
			.filter(({role, key, time}) => role === 'duel' && key === waters && time > after)
			.slice(0, most)
			.reverse()
			.flatMap(({game}) => games.find(game) ?? []);
	}

	#named(records: readonly GameRecord[]): readonly GameRecord[] {
		return this.#options.isServer ? withCurrentNames(this.#documents, records) : records;
	}
}
