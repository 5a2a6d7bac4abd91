import {streakOf} from '../../scoring/career.ts';
import type {PuzzleKind, PuzzleResult} from './rules/saved.ts';

export type PuzzleScore = Pick<PuzzleResult, 'hints' | 'milliseconds'>;

/** Fewer hints come first, and then the shorter time, since hints alone would solve any puzzle in seconds. */
export function comparePuzzleScores(a: PuzzleScore, b: PuzzleScore): number {
	return a.hints - b.hints || a.milliseconds - b.milliseconds;
}

export function isSameKind(a: PuzzleKind, b: PuzzleKind): boolean {
	return a.level === b.level && a.size.rows === b.size.rows && a.size.columns === b.size.columns;
}

/** The best ranked result of each size and level. */
export function puzzleBests(results: readonly PuzzleResult[]): PuzzleResult[] {
	const bests: PuzzleResult[] = [];
	for (const result of results.filter(({isRanked}) => isRanked).sort(comparePuzzleScores)) {
		if (!bests.some((best) => isSameKind(best, result))) {
			bests.push(result);
		}
	}

	return bests;
}

export function puzzleStreak(results: readonly PuzzleResult[], upTo: string): number {
	return streakOf(
		results.flatMap(({day, isOnTime}) => (isOnTime && day ? day : [])),
		upTo,
	);
}

export type DailySolvers = {
	readonly total: number;
	/** The first ten, and the player who asked. */
	readonly listed: readonly Solver[];
};

export type Solver = {
	readonly place: number;
	readonly name: string;
	readonly isOwn: boolean;
	readonly hints: number;
	/** A time proves nothing, since a program can solve the puzzle, so each player is shown only their own. */
	readonly milliseconds?: number;
};
