import * as z from 'zod/mini';
import {day} from '../common/schemas.ts';
import type {DuelLevel} from '../engine/rules/levels.ts';
import {command, game} from './command.ts';
import type {GameSummary} from './games/views.ts';

/** A row of a table of ratings. */
export type Rating = {
	readonly player: string;
	readonly name: string;
	readonly rating: number;
	readonly wins: number;
	readonly losses: number;
};

/** Where a player stands in each part of the game, for the menu. A feature adds its own fields. */
export interface Overview {
	/** A live duel, and then the player's own games, latest first. */
	readonly unfinished: readonly GameSummary[];
	/** Under the rules that the player last chose to play alone. */
	readonly toBeat: number;
	/** The levels of the computer that the player has beaten. */
	readonly beaten: readonly DuelLevel[];
	readonly daily: {
		readonly streak: number;
		/** Set once today's attempt is over. It has `shots` if it sank the fleet. */
		readonly result?: {readonly shots?: number};
	};
}

export const mostListed = 100;

export const overviewCommands = {
	/** A live duel comes first, since its clock is running. The player's own games follow, latest first, and then correspondence duels. */
	unfinished: command().answers<readonly GameSummary[]>(),
	overview: command().answers<Overview>(),
	/** The finished game with this id, or the latest. */
	finished: command(() => ({game: z.optional(game())})).answers<GameSummary>(),
	/** Sends the view of the day again, in case midnight has passed. */
	today: command(),
	/** How many daily boards were finished in a row, up to a day. */
	streak: command(() => ({day: day()})).answers<number>(),
};
