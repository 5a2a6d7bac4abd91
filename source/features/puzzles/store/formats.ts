import * as z from 'zod/mini';
import {day, identifier, time, whole} from '../../../common/schemas.ts';
import {defineFormat, type Format} from '../../../storage/files/format.ts';
import {puzzleLevel, puzzleSize} from '../protocol.ts';
import type {PuzzleResult, SavedPuzzle} from '../rules/saved.ts';
import type {PuzzleScore} from '../scores.ts';

/** Whether the parts of a puzzle all have its size, which the code that plays it takes for granted. */
function isWhole({size: {rows, columns}, puzzle, answer, record}: SavedPuzzle): boolean {
	return (
		puzzle.rows.length === rows &&
		puzzle.columns.length === columns &&
		[puzzle.grid, answer].every(
			(grid) => grid.length === rows && grid.every((row) => row.length === columns),
		) &&
		record.played <= record.moves.length &&
		(record.bookmark?.length ?? rows * columns) === rows * columns
	);
}

export const puzzleFormat: Format<SavedPuzzle> = defineFormat(
	() => {
		const counts = z.array(z.nullable(whole(0, 26))).check(z.minLength(1));
		const grid = z.array(z.string().check(z.regex(/^[.~o<>^v+#]+$/)));
		const cells = z.optional(z.array(whole()));
		return z.strictObject({
			id: identifier(),
			account: identifier(),
			size: puzzleSize(),
			level: z.nullable(puzzleLevel()),
			day: z.optional(day()),
			puzzle: z.strictObject({rows: counts, columns: counts, fleet: z.array(whole(1, 26)), grid}),
			answer: grid,
			isRanked: z.boolean(),
			dueBy: z.optional(time()),
			record: z.strictObject({
				moves: z.array(z.strictObject({ship: cells, water: cells, clear: cells})),
				played: whole(),
				bookmark: z.optional(z.string().check(z.regex(/^[.~#]+$/))),
			}),
			hints: whole(),
			milliseconds: whole(),
			startedAt: time(),
			updatedAt: time(),
			saves: whole(),
		});
	},
	{isLarge: true, isSound: isWhole},
);

export const resultsFile = (account: string): string => `players/${account}/puzzles/solved.json`;

export const resultsFormat: Format<{readonly results: readonly PuzzleResult[]}> = defineFormat(
	() =>
		z.strictObject({
			results: z.array(
				z.strictObject({
					id: identifier(),
					size: puzzleSize(),
					level: z.nullable(puzzleLevel()),
					day: z.optional(day()),
					isRanked: z.boolean(),
					isOnTime: z.boolean(),
					hints: whole(),
					milliseconds: whole(),
					startedAt: time(),
					solvedAt: time(),
				}),
			),
		}),
	{isLarge: true},
);

/** In the order of solving. */
export const solversFormat: Format<{
	readonly solvers: readonly (PuzzleScore & {readonly account: string})[];
}> = defineFormat(
	() =>
		z.strictObject({
			solvers: z.array(z.strictObject({account: identifier(), hints: whole(), milliseconds: whole()})),
		}),
	{isLarge: true},
);

export type PuzzleSettings = {readonly showsBroken: boolean};

export const puzzleSettingsFormat: Format<PuzzleSettings> = defineFormat(() =>
	z.strictObject({showsBroken: z.boolean()}),
);
