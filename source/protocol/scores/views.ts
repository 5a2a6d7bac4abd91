import type {Career, SoloStats} from '../../scoring/career.ts';
import type {Form, FormRow} from '../../scoring/game-index.ts';
import type {RatedPlayer} from '../../scoring/ratings.ts';
import type {Ranking, Score} from '../../scoring/scores.ts';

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
	/** Only a server has one. */
	readonly ladder: Ranking<RatedPlayer> | undefined;
};
