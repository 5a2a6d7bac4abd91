// Training as a client sees it, and the sentences that both front ends use for it.
import type {Location} from '../../engine/location.ts';
import {count} from '../../engine/notation/notation.ts';
import type {Evidence} from '../../engine/game/shot.ts';
import {type Judgement, type MistakeKind, mistakeNames, type Topic} from '../../solver/types.ts';

export const roundLength = 10;

export type Drill = {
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
	readonly right: number;
	/** The player's own mistakes that have yet to be put right. */
	readonly lessonsLeft: number;
	/** Over their games and their training. */
	readonly costliest?: {readonly kind: MistakeKind; readonly mistakes: number};
	readonly levels: readonly {readonly topic: Topic; readonly level: number}[];
	readonly isSaved: boolean;
};

export type GradedDrill = {
	readonly cell: Location;
	readonly judgement: Judgement;
	/** After the last position of a round. */
	readonly summary?: RoundSummary;
};

const topicNames: Readonly<Record<Drill['topic'], string>> = {
	own: 'from one of your games',
	searching: 'searching',
	finishing: 'finishing a ship',
	touching: 'ships that touch',
	'last-ship': 'the last ship',
};

/** `Position 3 of 10: finishing a ship, level 2` */
export function describeDrill({number, topic, level}: Drill): string {
	return `Position ${number} of ${roundLength}: ${topicNames[topic]}${level ? `, level ${level}` : ''}`;
}

export function describeRound({right, lessonsLeft, costliest, levels, isSaved}: RoundSummary): string[] {
	return [
		`You got ${right} of ${roundLength} right.`,
		costliest
			? `What costs you most: ${mistakeNames[costliest.kind]} (${count(costliest.mistakes, 'time')}).`
			: [],
		lessonsLeft > 0 ? `${count(lessonsLeft, 'mistake')} of your own will come back.` : [],
		`Levels: ${levels.map(({topic, level}) => `${topicNames[topic]} ${level}`).join(', ')}.`,
		isSaved ? [] : 'Your progress is not saved.',
	].flat();
}
