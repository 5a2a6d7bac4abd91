import {identifierPattern} from '../../../common/schemas.ts';
import {directoryOf} from '../../../storage/accounts/accounts-file.ts';
import type {Documents} from '../../../storage/files/documents.ts';
import type {DataFolder} from '../../../storage/store-part.ts';
import type {PuzzleResult, PuzzleSettings, SavedPuzzle} from '../rules/saved.ts';
import {usualPuzzleSettings} from '../views.ts';
import {addSolver} from './daily-solvers.ts';
import {puzzleFormat, puzzleSettingsFormat, resultsFile, resultsFormat} from './formats.ts';

/** Why a puzzle was not saved: another connection has played on to this, or has solved or discarded it. */
export type PuzzleConflict = SavedPuzzle | 'ended';

const playingFolder = (account: string): string => `players/${account}/puzzles/playing`;
const playingFile = (account: string, id: string): string => `${playingFolder(account)}/${id}.json`;
const settingsFile = (player: string): string => `players/${player}/puzzles/settings.json`;

/** A daily puzzle is solved once. Any other can be begun again. */
function isResultOf(saved: SavedPuzzle, {id, day, startedAt}: PuzzleResult): boolean {
	return id === saved.id && (day !== undefined || startedAt === saved.startedAt);
}

/**
 * The puzzles of all of a player's accounts. Each stays in the folder of the account that began it, so
 * joining and parting accounts moves nothing.
 */
export class PlayerPuzzles {
	readonly #folder: DataFolder;
	readonly #documents: Documents;
	readonly #player: string;
	readonly #accounts: readonly string[];

	constructor(folder: DataFolder, player: string) {
		const {documents} = folder;
		this.#folder = folder;
		this.#documents = documents;
		this.#player = player;
		this.#accounts = directoryOf(documents).accountsOf(player);
	}

	/** Oldest first. */
	results(): PuzzleResult[] {
		return this.#accounts
			.flatMap((account) => this.#documents.read(resultsFile(account), resultsFormat)?.results ?? [])
			.sort((a, b) => a.solvedAt - b.solvedAt);
	}

	/** Latest first. Where two accounts have begun the same puzzle, the later attempt stands for both. */
	unfinished(): SavedPuzzle[] {
		const results = this.results();
		return this.#accounts
			.flatMap((account) =>
				this.#documents
					.list(playingFolder(account))
					.filter((id) => identifierPattern.test(id))
					.flatMap((id) => {
						const saved = this.#documents.read(playingFile(account, id), puzzleFormat);
						return saved ? {...saved, account, id} : [];
					}),
			)
			.filter((saved) => !results.some((result) => isResultOf(saved, result)))
			.sort((a, b) => b.updatedAt - a.updatedAt)
			.filter(({id}, index, all) => all.findIndex((other) => other.id === id) === index);
	}

	/** With a result, the puzzle is solved, and only the result is kept. */
	save(
		saved: SavedPuzzle,
		result: PuzzleResult | undefined,
		listsSolvers: boolean,
	): PuzzleConflict | undefined {
		const documents = this.#documents;
		const {account, id} = saved;
		return documents.locked(() => {
			const found = documents.readToChange(playingFile(account, id), puzzleFormat);
			const results = documents.read(resultsFile(account), resultsFormat)?.results ?? [];
			const isSolved = (attempt: SavedPuzzle): boolean => results.some((other) => isResultOf(attempt, other));
			// A kill just after a result was stored leaves the puzzle's file behind.
			const stored = found && !isSolved(found) ? {...found, account, id} : undefined;
			if (isSolved(saved) || (stored?.saves ?? 0) !== saved.saves - 1) {
				return stored ?? 'ended';
			}

			if (!result) {
				documents.write(playingFile(account, id), puzzleFormat, saved, {isLast: true});
				return undefined;
			}

			if (listsSolvers) {
				addSolver(this.#folder, account, result);
			}

			const earlier = documents.readToChange(resultsFile(account), resultsFormat)?.results ?? [];
			documents.write(resultsFile(account), resultsFormat, {results: [...earlier, result]});
			documents.remove(playingFile(account, id));
			return undefined;
		});
	}

	discard({account, id}: Pick<SavedPuzzle, 'account' | 'id'>): void {
		this.#documents.locked(() => this.#documents.remove(playingFile(account, id)));
	}

	settings(): PuzzleSettings {
		return this.#documents.read(settingsFile(this.#player), puzzleSettingsFormat) ?? usualPuzzleSettings;
	}

	changeSettings(settings: PuzzleSettings): void {
		this.#documents.locked(() => {
			// This throws for a newer release's file, which must not be overwritten.
			this.#documents.readToChange(settingsFile(this.#player), puzzleSettingsFormat);
			this.#documents.write(settingsFile(this.#player), puzzleSettingsFormat, settings);
		});
	}
}
