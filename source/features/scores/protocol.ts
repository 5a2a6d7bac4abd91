import * as z from 'zod/mini';
import {rules, whole} from '../../common/schemas.ts';
import {command} from '../../protocol/command.ts';
import type {GamePage} from '../../protocol/games/views.ts';
import type {Rating} from '../../protocol/overview.ts';
import {mostListed} from '../../protocol/overview.ts';
import type {Career, SoloStats} from '../../scoring/career.ts';
import type {Form, FormRow, FriendScore} from '../../scoring/game-index.ts';
import type {Ranking, Score} from '../../scoring/scores.ts';

export type {FormRow, Ranking};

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
		/** The days whose board was finished. */
		readonly days: readonly string[];
		/** The player's ranked boards by the shots that they took. */
		readonly spread: SoloStats['histogram'];
	};
	readonly duels: Career['duels'];
	readonly friends: readonly FriendScore[];
	readonly hasPastGames: boolean;
	/** Only a server has one. */
	readonly ladder: Ranking<Rating> | undefined;
};

export const scoreCommands = {
	history: command(() => ({skip: whole(), take: whole(1, mostListed)})).answers<GamePage>(),
	rankings: command(() => ({rules: z.optional(rules())})).answers<readonly Table[]>(),
	scores: command().answers<Scores>(),
	forms: command().answers<readonly FormView[]>(),
	/** Answers once the adjusted scores that `history` and `scores` lacked have been worked out. */
	awaitAdjustedScores: command(),
};

declare module '../../protocol/commands.ts' {
	interface Commands extends Readonly<typeof scoreCommands> {}
}
