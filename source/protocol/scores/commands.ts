import * as z from 'zod/mini';
import {day} from '../../common/schemas.ts';
import {command, game} from '../command.ts';
import type {GameSummary} from '../games/views.ts';
import type {Overview} from './views.ts';

export const mostListed = 100;

export const scoreCommands = {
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
