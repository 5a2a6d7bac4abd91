import {replay} from '../engine/game.ts';
import type {GameRecord} from '../engine/record.ts';
import type {Documents} from './documents.ts';
import {diskCause, StorageError} from './errors.ts';
import {makeFolder} from './folders.ts';
import {findFinished, openFile, playersOf, playingFolder, readOpenGames, wasDiscarded} from './game-files.ts';
import {gameFormat} from './game-format.ts';
import {type Outcome, settle, soloOutcome} from './settle.ts';

export type OpenGamesOptions = {
	readonly scoreSheet: string;
	/** The most unfinished games that one player may keep. */
	readonly unfinishedLimit?: number;
};

export type SaveResult =
	| {readonly state: 'saved'; readonly outcome?: Outcome}
	/** Another copy has played on; nothing was written. */
	| {readonly state: 'behind'; readonly record: GameRecord; readonly outcome?: Outcome}
	| {readonly state: 'discarded'};

/** Holds an empty folder for each player with a last shot saved and its score perhaps not. */
const settling = 'settling';

function isOver(record: GameRecord): boolean {
	return replay(record).ending !== undefined;
}

/** Games from their first save until they are scored. */
export class OpenGames {
	readonly #documents: Documents;
	readonly #options: OpenGamesOptions;

	constructor(documents: Documents, options: OpenGamesOptions) {
		this.#documents = documents;
		this.#options = options;
	}

	/** Writes a game, if the stored one still has the `savedEvents` that this copy last saw. */
	save(record: GameRecord, savedEvents: number): SaveResult {
		const documents = this.#documents;
		const file = openFile(record);
		const [player = ''] = playersOf(record);
		const isFinished = isOver(record);
		return documents.locked(() => {
			const conflict = documents.exists(file)
				? this.#conflictWithOpen(file, savedEvents)
				: this.#conflictWithGone(player, record, savedEvents);
			if (conflict) {
				return conflict;
			}

			if (isFinished && !record.match) {
				makeFolder(documents.pathOf(`${settling}/${player}`));
			}

			documents.write(file, gameFormat, record);
			return {state: 'saved', outcome: isFinished ? this.#settle(record) : undefined};
		});
	}

	isAtLimit(player: string): boolean {
		const limit = this.#options.unfinishedLimit;
		return limit !== undefined && this.#documents.list(playingFolder(player)).length >= limit;
	}

	/** Deletes a solo game, unless another copy has finished it. */
	discard(record: GameRecord): void {
		this.#documents.locked(() => {
			const stored = this.#documents.readToChange(openFile(record), gameFormat);
			if (stored && !isOver(stored)) {
				this.#documents.remove(openFile(record));
			}
		});
	}

	/** Latest first. Finished games found on the way are scored. */
	unfinishedIn(folder: string): GameRecord[] {
		const unfinished: GameRecord[] = [];
		for (const record of readOpenGames(this.#documents, folder)) {
			if (isOver(record)) {
				this.#settle(record);
			} else {
				unfinished.push(record);
			}
		}

		return unfinished.sort((a, b) => b.updatedAt - a.updatedAt);
	}

	/** Scores the games whose process died between their last shot and their score. */
	recover(): void {
		for (const player of this.#documents.entries(settling)) {
			this.unfinishedIn(playingFolder(player));
		}
	}

	#conflictWithOpen(file: string, savedEvents: number): SaveResult | undefined {
		const stored = this.#documents.readToChange(file, gameFormat);
		return stored && stored.events.length > savedEvents
			? {state: 'behind', record: stored, outcome: isOver(stored) ? this.#settle(stored) : undefined}
			: undefined;
	}

	#conflictWithGone(player: string, record: GameRecord, savedEvents: number): SaveResult | undefined {
		const documents = this.#documents;
		// A daily board has the same id in every copy, so even its first shot may come too late.
		const finished = savedEvents > 0 || record.daily ? findFinished(documents, player, record.id) : undefined;
		if (finished) {
			return {state: 'behind', record: finished, outcome: soloOutcome(documents, finished)};
		}

		if (savedEvents > 0 && wasDiscarded(documents, record)) {
			return {state: 'discarded'};
		}

		if (!record.match && this.isAtLimit(player) && !isOver(record)) {
			throw new StorageError('you have too many unfinished games');
		}

		return undefined;
	}

	/** The game itself is safe by now, so a failure here only puts the scoring off. */
	#settle(record: GameRecord): Outcome | undefined {
		const documents = this.#documents;
		try {
			return documents.locked(() => {
				if (!documents.exists(openFile(record))) {
					return undefined;
				}

				const outcome = settle(documents, record, this.#options.scoreSheet);
				if (!record.match) {
					documents.remove(`${settling}/${playersOf(record)[0]}`);
				}

				return outcome;
			});
		} catch (error) {
			documents.tell(
				`Game ${record.id} is saved, and will be scored once that is possible: ${diskCause(error)}.`,
			);
			return undefined;
		}
	}
}
