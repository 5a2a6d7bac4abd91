import {longestInput, mostPuzzles} from './formats/limits.ts';
import {mostMadeAtOnce} from './making/recipe.ts';
import {searchLimit} from './search/search.ts';

export type PuzzleLimits = {
	readonly made: number;
	readonly solved: number;
	readonly characters: number;
	/** The most positions that the search tries for one puzzle. */
	readonly positions: number;
	readonly unfinished: number;
};

export const localPuzzleLimits: PuzzleLimits = {
	made: mostMadeAtOnce,
	solved: mostPuzzles,
	characters: longestInput,
	positions: searchLimit,
	unfinished: Number.POSITIVE_INFINITY,
};

/** A server's solver and disk are shared. */
export const serverPuzzleLimits: PuzzleLimits = {
	made: 24,
	solved: 24,
	characters: 50_000,
	positions: 200_000,
	unfinished: 20,
};
