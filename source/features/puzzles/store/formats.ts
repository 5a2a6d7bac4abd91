import * as z from 'zod/mini';
import {day, identifier, time, whole} from '../../../common/schemas.ts';
import {defineFormat, type Format, fieldsOf, type Upgrade} from '../../../storage/files/format.ts';
import {puzzleLevel, puzzleSize} from '../protocol.ts';
import type {Grid, Puzzle} from '../rules/puzzle.ts';
import {replay} from '../rules/record.ts';
import type {PuzzleResult, PuzzleSettings, SavedPuzzle} from '../rules/saved.ts';
import type {PuzzleScore} from '../scores.ts';

/** Whether the parts of a puzzle all have its size, which the code that plays it takes for granted. */
function isWhole({size: {rows, columns}, puzzle, answer, record}: SavedPuzzle): boolean {
	return (
		puzzle.rows.length === rows &&
		puzzle.columns.length === columns &&
		[puzzle.grid, answer].every(
			(grid) => grid.length === rows && grid.every((row) => row.length === columns),
		) &&
		[record.marks, record.bookmark ?? record.marks].every((marks) => marks.length === rows * columns)
	);
}

const grid = (): z.ZodMiniType<Grid> => z.array(z.string().check(z.regex(/^[.~o<>^v+#]+$/)));

function puzzleSchema(): z.ZodMiniType<Puzzle> {
	const counts = z.array(z.nullable(whole(0, 26))).check(z.minLength(1));
	return z.strictObject({rows: counts, columns: counts, fleet: z.array(whole(1, 26)), grid: grid()});
}

/** Format 1 has a list of moves, and how many of them stand. */
const movesToHistory: Upgrade = (content) => {
	const cells = z.optional(z.array(whole()));
	const {moves, played, ...rest} = fieldsOf(content.record);
	const {data} = z
		.object({
			puzzle: puzzleSchema(),
			moves: z.array(z.strictObject({ship: cells, water: cells, clear: cells})),
			played: whole(),
		})
		.safeParse({puzzle: content.puzzle, moves, played});
	return data ? {...content, record: {...rest, ...replay(data.puzzle, data.moves, data.played)}} : content;
};

export const puzzleFormat: Format<SavedPuzzle> = defineFormat(
	() => {
		const marks = z.string().check(z.regex(/^[.~#]+$/));
		const history = z.string().check(z.regex(/^[\d.~# ]*$/));
		return z.strictObject({
			id: identifier(),
			account: identifier(),
			size: puzzleSize(),
			level: z.nullable(puzzleLevel()),
			day: z.optional(day()),
			puzzle: puzzleSchema(),
			answer: grid(),
			isRanked: z.boolean(),
			dueBy: z.optional(time()),
			record: z.strictObject({marks, undos: history, redos: history, bookmark: z.optional(marks)}),
			hints: whole(),
			milliseconds: whole(),
			startedAt: time(),
			updatedAt: time(),
			saves: whole(),
		});
	},
	{isLarge: true, isSound: isWhole, upgrades: [movesToHistory]},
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

export const puzzleSettingsFormat: Format<PuzzleSettings> = defineFormat(
	() => z.strictObject({showsBroken: z.boolean(), fillsWater: z.boolean()}),
	{upgrades: [(content): Record<string, unknown> => ({fillsWater: true, ...content})]},
);
