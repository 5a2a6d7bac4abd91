import type {DuelLevel} from '../../engine/rules/levels.ts';
import type {Career, SoloStats} from '../../scoring/career.ts';
import type {Form, FormRow} from '../../scoring/game-index.ts';
import type {RatedPlayer} from '../../scoring/ratings.ts';
import type {Ranking, Score} from '../../scoring/scores.ts';
import type {CorrespondenceEntry} from '../correspondence/views.ts';
import type {GameSummary} from '../games/views.ts';
import type {PuzzleOverview} from '../puzzles/views.ts';

export type Table = {readonly key: string; readonly ranking: Ranking<Score>};

/** The player's form under one set of rules. */
export type FormView = {
	readonly key: string;
	readonly form?: Form;
	/** Only a server has one. */
	readonly formTable?: Ranking<FormRow & {readonly name: string}>;
};

export type Scores = {
	readonly tables: readonly (Table & FormView & {readonly own?: SoloStats})[];
	readonly daily: {
		readonly day: string;
		readonly ranking: Ranking<Score>;
		readonly streak: number;
		readonly bestStreak: number;
		/** The player's ranked boards by the shots that they took. */
		readonly spread: SoloStats['histogram'];
	};
	readonly duels: Career['duels'];
	readonly hasPastGames: boolean;
	/** Only a server has one. */
	readonly ladder: Ranking<RatedPlayer> | undefined;
};

/** Where a player stands in each part of the game, for the menu. A feature adds its own fields. */
export interface Overview {
	/** In the order of the `unfinished` command, but without correspondence duels. */
	readonly unfinished: readonly GameSummary[];
	/** Those under way, and those whose result the player has not seen. */
	readonly correspondence: readonly CorrespondenceEntry[];
	/** Under the rules that the player last chose to play alone. */
	readonly toBeat: number;
	/** The levels of the computer that the player has beaten. */
	readonly beaten: readonly DuelLevel[];
	readonly daily: {
		readonly streak: number;
		/** Set once today's attempt is over. It has `shots` if it sank the fleet. */
		readonly result?: {readonly shots?: number};
	};
	readonly puzzles: PuzzleOverview;
}
