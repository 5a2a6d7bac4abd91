import type {StartCommand} from '../../client/actions.ts';
import type {PuzzleStart} from '../../client/puzzles.ts';
import type {Rules} from '../../engine/rules/rules.ts';
import type {PuzzleChoices} from '../../protocol/puzzles/commands.ts';

/** What only somebody at the machine may choose. */
export type LocalOptions = {readonly name?: string; readonly dataDir?: string; readonly scoresFile?: string};

export type GameRequest = {
	readonly command: 'game';
	/** With none, the menu. */
	readonly startCommand?: StartCommand;
	readonly plain: boolean;
	/** Whether the plain game is to leave out its boards from now on. */
	readonly quiet?: boolean;
};

export type ScoresRequest = {
	readonly command: 'scores';
	readonly rules: Rules | undefined;
	/** By form, and not by shots. */
	readonly form: boolean;
	readonly json: boolean;
};
export type ReviewRequest = {
	readonly command: 'review';
	readonly game: string | undefined;
	readonly json: boolean;
	readonly plain: boolean;
};
export type HistoryRequest = {readonly command: 'history'; readonly json: boolean};
export type DiscardRequest = {readonly command: 'discard'; readonly game: string};
export type TrainRequest = Pick<GameRequest, 'plain' | 'quiet'> & {readonly command: 'train'};

/** Only a command given at the machine can hold a `file`. */
export type PuzzleSource = {readonly link: string} | {readonly file: string};

export type PuzzleRequest = {readonly command: 'puzzle'} & (
	| ({readonly action: 'play'; readonly start: PuzzleStart | PuzzleSource} & Pick<
			GameRequest,
			'plain' | 'quiet'
	  >)
	| {
			readonly action: 'make';
			readonly choices: PuzzleChoices;
			readonly count: number;
			readonly form: 'text' | 'json' | 'html';
	  }
	/** With no source, it reads standard input. */
	| {
			readonly action: 'solve';
			readonly source: PuzzleSource | undefined;
			readonly steps: boolean;
			readonly json: boolean;
	  }
);

/** What a player can ask for, at the machine or over SSH. */
export type PlayerRequest =
	| GameRequest
	| ScoresRequest
	| ReviewRequest
	| HistoryRequest
	| DiscardRequest
	| TrainRequest
	| PuzzleRequest
	| {readonly command: 'forget'}
	| {readonly command: 'who'};

export type OddsRequest = {
	readonly command: 'odds';
	readonly rules: Rules;
	readonly file: string | undefined;
	readonly json: boolean;
};
