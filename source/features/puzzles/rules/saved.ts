import type {Grid, Level, Puzzle, Size} from './puzzle.ts';
import type {PuzzleRecord} from './record.ts';

/** What a puzzle is listed as. Somebody else's has no level if reasoning alone does not finish it. */
export type PuzzleKind = {
	readonly size: Size;
	readonly level: Level | null;
	/** Set for a daily puzzle. */
	readonly day?: string;
};

/** One player's attempt at a puzzle, as it is stored. It holds the answer, so no client is given it. */
export type SavedPuzzle = PuzzleKind & {
	readonly id: string;
	/** The account that it is stored under. */
	readonly account: string;
	readonly puzzle: Puzzle;
	readonly answer: Grid;
	/** Whether it can set a best: the game chose it, and it has the usual fleet. */
	readonly isRanked: boolean;
	/** A daily puzzle that was begun on its day counts for the streak if it is solved by this time. */
	readonly dueBy?: number;
	readonly record: PuzzleRecord;
	readonly hints: number;
	/** How long it has been open. */
	readonly milliseconds: number;
	readonly startedAt: number;
	readonly updatedAt: number;
	/** How often it has been saved, which shows whether another connection has played on. */
	readonly saves: number;
};

export type PuzzleSettings = {
	readonly showsBroken: boolean;
	/** Whether the water round ships is filled in for the player. */
	readonly fillsWater: boolean;
};

/** What is kept of a solved puzzle. */
export type PuzzleResult = PuzzleKind & {
	readonly id: string;
	readonly isRanked: boolean;
	/** It is a daily puzzle that counts for the streak. */
	readonly isOnTime: boolean;
	readonly hints: number;
	readonly milliseconds: number;
	readonly startedAt: number;
	readonly solvedAt: number;
};
