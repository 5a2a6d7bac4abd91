import type {Trial} from './reasoning/technique.ts';
import type {Cell, Puzzle} from './rules/puzzle.ts';
import type {Marks} from './rules/record.ts';
import type {PuzzleKind, PuzzleSettings} from './rules/saved.ts';
import type {PuzzleView} from './rules/view.ts';
import type {DailySolvers, PuzzleScore} from './scores.ts';

/** As much of a hint as has been asked for. */
export type HintView = {
	readonly isMistake: boolean;
	/** Where to look, and from the second press every cell that the reason names. */
	readonly region: readonly Cell[];
	/** From the second press, or the first for a mistake. */
	readonly reason?: string;
	readonly detail?: readonly string[];
	readonly trial?: Trial;
	/** The last press has made the move. */
	readonly isMade?: boolean;
};

export type PuzzleEnding = {
	readonly isRanked: boolean;
	/** The player's best at this size and level before this puzzle. */
	readonly earlierBest?: PuzzleScore;
	readonly isNewBest: boolean;
	/** Only for a daily puzzle that was solved in time. */
	readonly streak?: number;
};

/** An open puzzle. It is built from the givens and the player's marks, and never from the answer. */
export type OpenPuzzleView = PuzzleKind &
	PuzzleSettings &
	PuzzleScore & {
		readonly id: string;
		readonly puzzle: Puzzle;
		/** It lists no broken rules while `showsBroken` is off. */
		readonly board: PuzzleView;
		/** The player's own, with no water filled in. */
		readonly marks: Marks;
		readonly hasBookmark: boolean;
		readonly isSaved: boolean;
		/** To be told once, when it has been opened. */
		readonly greeting?: string;
		readonly hint?: HintView;
		readonly ending?: PuzzleEnding;
		/** Only a server's daily puzzle has them. */
		readonly solvers?: DailySolvers;
	};

type UnfinishedPuzzle = PuzzleKind &
	PuzzleScore & {
		readonly id: string;
		readonly updatedAt: number;
		readonly canDiscard: boolean;
	};

/** Where a player stands in puzzles, for the menu. */
export type PuzzleOverview = {
	/** Latest first. */
	readonly unfinished: readonly UnfinishedPuzzle[];
	readonly solved: number;
	readonly bests: readonly (PuzzleKind & PuzzleScore)[];
	/** The latest that could have set a best, apart from daily puzzles. */
	readonly last?: PuzzleKind;
	readonly daily: PuzzleKind & {readonly streak: number; readonly result?: PuzzleScore};
};

export const usualPuzzleSettings: PuzzleSettings = {showsBroken: true, fillsWater: true};

/** No game's id begins like a puzzle's. */
export const puzzleIdPrefix = 'puzzle-';

/** What a supposition would make of a cell. Its label is `?` for the guess, and else the number of its step. */
export type SupposedMark = {readonly label: string; readonly isShip: boolean};

export function supposedMarks(trial: Trial | undefined): Map<Cell, SupposedMark> {
	const marks = new Map<Cell, SupposedMark>(trial ? [[trial.cell, {label: '?', isShip: trial.isShip}]] : []);
	for (const [index, {ship, water}] of trial?.steps.entries() ?? []) {
		for (const cell of [...ship, ...water]) {
			marks.set(cell, {label: String(index + 1), isShip: ship.includes(cell)});
		}
	}

	return marks;
}
