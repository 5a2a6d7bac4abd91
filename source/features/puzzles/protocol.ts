import * as z from 'zod/mini';
import {day, listOf, location, text, whole} from '../../common/schemas.ts';
import {command, job} from '../../protocol/command.ts';
import {longestSeed} from '../../protocol/games/commands.ts';
import type {SolvedPuzzle} from './formats/solutions.ts';
import type {MadePuzzle} from './making/make.ts';
import type {Level, Size} from './rules/puzzle.ts';
import type {PuzzleSettings} from './rules/saved.ts';
import type {OpenPuzzleView, PuzzleOverview} from './views.ts';

/**
 * `cycle` gives the first cell its next mark, and `paint` carries the last move on to more cells, as a drag
 * does. `fillRow` and `fillColumn` make water of the unknown cells in line with each cell.
 */
export const puzzleActions = [
	'ship',
	'water',
	'clear',
	'cycle',
	'paint',
	'fillRow',
	'fillColumn',
	'undo',
	'redo',
	'bookmark',
	'return',
] as const;
export type PuzzleAction = (typeof puzzleActions)[number];

/** What to make. The host fills in whatever is left out. */
export type PuzzleChoices = {
	readonly level?: Level;
	readonly size?: Size;
	readonly fleet?: readonly number[];
	readonly seed?: string;
};

/** A command that opens a puzzle. */
export type PuzzleStart =
	| {readonly type: 'newPuzzle'; readonly choices?: PuzzleChoices}
	| {readonly type: 'dailyPuzzle'; readonly day?: string}
	| {readonly type: 'importPuzzle'; readonly text: string}
	| {readonly type: 'resumePuzzle'; readonly id: string};

/** The levels are written out, so that the menu need not evaluate the rules. */
export const puzzleLevel = (): z.ZodMiniType<Level> => z.enum(['easy', 'medium', 'hard', 'expert']);

export const puzzleSize = (): z.ZodMiniType<Size> => z.strictObject({rows: whole(), columns: whole()});

function choices(): z.ZodMiniOptional<z.ZodMiniType<PuzzleChoices>> {
	return z.optional(
		z.strictObject({
			level: z.optional(puzzleLevel()),
			size: z.optional(puzzleSize()),
			fleet: z.optional(listOf(whole(), 1000)),
			seed: z.optional(text(longestSeed)),
		}),
	);
}

export const puzzleCommands = {
	puzzleOverview: command().answers<PuzzleOverview>(),
	/** A connection has one puzzle open at a time, and its clock runs until it is closed. */
	newPuzzle: command(() => ({job: job(), choices: choices()})).answers<OpenPuzzleView>(),
	dailyPuzzle: command(() => ({job: job(), day: z.optional(day())})).answers<OpenPuzzleView>(),
	/** The text is one puzzle in any format that can be read. */
	importPuzzle: command(() => ({job: job(), text: z.string()})).answers<OpenPuzzleView>(),
	resumePuzzle: command(() => ({job: job(), id: text()})).answers<OpenPuzzleView>(),
	closePuzzle: command(() => ({id: text()})),
	discardPuzzle: command(() => ({id: text()})),
	markPuzzle: command(() => ({
		id: text(),
		action: z.enum(puzzleActions),
		cells: z.optional(listOf(location(), 1000)),
	})).answers<OpenPuzzleView>(),
	/** Each press gives more of one hint: the region, the reason, and then the move. */
	hintPuzzle: command(() => ({id: text()})).answers<OpenPuzzleView>(),
	/** Says how many marks are wrong, but not which. */
	checkPuzzle: command(() => ({id: text()})).answers<{readonly wrong: number; readonly message: string}>(),
	viewPuzzle: command(() => ({id: text()})).answers<OpenPuzzleView>(),
	/** Changes those that are given, and answers with all. */
	puzzleSettings: command(() => ({
		showsBroken: z.optional(z.boolean()),
		fillsWater: z.optional(z.boolean()),
	})).answers<PuzzleSettings>(),
	makePuzzles: command(() => ({job: job(), choices: choices(), count: whole()})).answers<
		readonly MadePuzzle[]
	>(),
	solvePuzzles: command(() => ({job: job(), text: z.string(), withSteps: z.boolean()})).answers<
		readonly SolvedPuzzle[]
	>(),
};

declare module '../../protocol/commands.ts' {
	interface Commands extends Readonly<typeof puzzleCommands> {}
}

declare module '../../protocol/overview.ts' {
	interface Overview {
		readonly puzzles?: PuzzleOverview;
	}
}

declare module '../../protocol/views.ts' {
	interface Views {
		/** The open puzzle's time, sent when its clock starts again after the player was away. */
		readonly puzzleClock: {readonly milliseconds: number};
	}
}
