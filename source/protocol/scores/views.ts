import type {DuelLevel} from '../../engine/rules/levels.ts';
import type {GameSummary} from '../games/views.ts';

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
