// Voyages as a client sees them.
import * as z from 'zod/mini';
import {text, whole} from '../../common/schemas.ts';
import {command, job} from '../../protocol/command.ts';
import {longestSeed} from '../../protocol/games/commands.ts';
import type {Ranking} from '../../scoring/scores.ts';
import {type RewardName, rewardNames} from './rewards.ts';
import {type Progress, ranks, type VoyageScore} from './voyage.ts';

/** Its stock is less whatever has been used in the sea under way. */
export type VoyageView = Progress & {
	readonly id: string;
	readonly updatedAt: number;
	/** Only one that the player gave. */
	readonly seed?: string;
	readonly unranked?: string;
	/** The rewards to choose from; none except in port. */
	readonly offers: readonly RewardName[];
};

export type Voyages = {
	/** The hardest rank that the player may sail at. */
	readonly openRank: number;
	/** All that are unfinished and a few that are over, latest first. */
	readonly latest: readonly VoyageView[];
};

export const voyageCommands = {
	voyages: command().answers<Voyages>(),
	/** Gives the unfinished voyage with this seed, or with none. If there is no such voyage, it begins one. */
	beginVoyage: command(() => ({
		seed: z.optional(text(longestSeed)),
		rank: z.optional(whole(1, ranks.length)),
	})).answers<VoyageView>(),
	/** Seats the player at the sea ahead. */
	sail: command(() => ({id: text()})),
	/** `port` is the number of seas crossed, so that a late choice cannot land in the next port. */
	chooseReward: command(() => ({id: text(), port: whole(), reward: z.enum(rewardNames)})),
	discardVoyage: command(() => ({id: text()})),
	/** The missiles that luck saved in each sea that is over. */
	voyageLuck: command(() => ({job: job(), id: text()})).answers<number[]>(),
	voyageScores: command().answers<Ranking<VoyageScore>>(),
};

declare module '../../protocol/commands.ts' {
	interface Commands extends Readonly<typeof voyageCommands> {}
}

declare module '../../protocol/overview.ts' {
	interface Overview {
		readonly voyages?: Voyages;
	}
}
