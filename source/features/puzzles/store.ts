import {localPlayer} from '../../scoring/scores.ts';
import type {DataFolder, StorePart} from '../../storage/store-part.ts';
import type {PuzzleResult, PuzzleSettings, SavedPuzzle} from './rules/saved.ts';
import type {DailySolvers} from './scores.ts';
import {moveSolvers, readSolvers} from './store/daily-solvers.ts';
import {PlayerPuzzles, type PuzzleConflict} from './store/player-puzzles.ts';

/** Each player's puzzles, and a server's lists of those who solved the daily one. */
export class PuzzleStore {
	readonly #folder: DataFolder;

	constructor(folder: DataFolder) {
		this.#folder = folder;
	}

	ofPlayer(player: string): {unfinished: SavedPuzzle[]; results: PuzzleResult[]; settings: PuzzleSettings} {
		const puzzles = new PlayerPuzzles(this.#folder, player);
		return {unfinished: puzzles.unfinished(), results: puzzles.results(), settings: puzzles.settings()};
	}

	savePuzzle(player: string, saved: SavedPuzzle, result?: PuzzleResult): PuzzleConflict | undefined {
		return new PlayerPuzzles(this.#folder, player).save(saved, result, player !== localPlayer);
	}

	discardPuzzle(player: string, saved: Pick<SavedPuzzle, 'account' | 'id'>): void {
		new PlayerPuzzles(this.#folder, player).discard(saved);
	}

	changePuzzleSettings(player: string, settings: PuzzleSettings): void {
		new PlayerPuzzles(this.#folder, player).changeSettings(settings);
	}

	puzzleSolvers(player: string, day: string): DailySolvers {
		return readSolvers(this.#folder, day, player);
	}
}

declare module '../../storage/storage.ts' {
	interface Stores {
		puzzles: PuzzleStore;
	}
}

export default {
	stores: {puzzles: PuzzleStore},
	handOver: ({documents}, from, to): void => moveSolvers(documents, [from], to),
	erase: ({documents}, {accounts}): void => moveSolvers(documents, accounts, undefined),
} satisfies StorePart;
