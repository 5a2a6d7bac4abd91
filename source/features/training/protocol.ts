// Training as a client sees it.

import {location} from '../../common/schemas.ts';
import type {Evidence} from '../../engine/game/shot.ts';
import type {Location} from '../../engine/location.ts';
import {command, job} from '../../protocol/command.ts';
import type {Judgement, MistakeKind} from '../../solver/types.ts';

export const roundLength = 10;

export const topics = ['searching', 'finishing', 'touching', 'last-ship'] as const;
export type Topic = (typeof topics)[number];

export type TrainingStanding = {
	readonly rating: number;
	/** The latest right answers in a row. */
	readonly streak: number;
	readonly bestStreak: number;
};

export type Drill = {
	readonly standing: TrainingStanding;
	/** From 1 to `roundLength`. */
	readonly number: number;
	/** How many of this round's earlier answers were right. */
	readonly right: number;
	readonly evidence: Evidence;
	/** `own` is a mistake from one of the player's games. */
	readonly topic: Topic | 'own';
	/** From 1 to 10, for a position that was generated. */
	readonly level?: number;
};

export type RoundSummary = {
	readonly standing: TrainingStanding;
	readonly ratingBefore: number;
	readonly right: number;
	/** The player's own mistakes that have yet to be put right. */
	readonly ownMistakesLeft: number;
	/** Over their games and their training. */
	readonly costliest?: {readonly kind: MistakeKind; readonly mistakes: number};
	readonly isSaved: boolean;
};

export type GradedDrill = {
	readonly cell: Location;
	readonly judgement: Judgement;
	readonly standing: TrainingStanding;
	/** After the last position of a round. */
	readonly summary?: RoundSummary;
};

export const trainingCommands = {
	/** Gives the position that is waiting for an answer. After the last of a round comes the first of the next. */
	drill: command(() => ({job: job()})).answers<Drill>(),
	answerDrill: command(() => ({job: job(), cell: location()})).answers<GradedDrill>(),
};

declare module '../../protocol/commands.ts' {
	interface Commands extends Readonly<typeof trainingCommands> {}
}

declare module '../../protocol/overview.ts' {
	interface Overview {
		/** Unset for a player who has never trained. */
		readonly training?: TrainingStanding;
	}
}
