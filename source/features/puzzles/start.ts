import type {PuzzleChoices} from './protocol.ts';

/** A command that opens a puzzle. */
export type PuzzleStart =
	| {readonly type: 'newPuzzle'; readonly choices?: PuzzleChoices}
	| {readonly type: 'dailyPuzzle'; readonly day?: string}
	| {readonly type: 'importPuzzle'; readonly text: string}
	| {readonly type: 'resumePuzzle'; readonly id: string};
