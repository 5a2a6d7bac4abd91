// A correspondence duel is what players know as a duel in their own time.

import type {Rules} from '../../engine/rules/rules.ts';
import {codeLength} from '../lobby/timing.ts';
import type {WaitView} from '../lobby/views.ts';

export const mostDays = 14;
export const dayChoices: readonly number[] = [1, 3, 7, mostDays];
/** How many one player can have under way, besides those that the server has arranged. */
export const mostCorrespondence = 20;

/** What a player has yet to give. */
export type Need = 'answer' | 'fleet' | 'shots';

/** One duel on a player's list. It is the same whatever the other player has fired. */
export type CorrespondenceEntry = {
	readonly id: string;
	/** Unset until somebody has come with the code. */
	readonly opponent?: string;
	/** Set for as long as it can be used. */
	readonly code?: string;
	readonly rules: Rules;
	readonly days: number;
	readonly arrangedFor?: string;
	readonly startedAt: number;
	readonly dueBy: number;
	readonly firesFirst: boolean;
	readonly isAccepted: boolean;
	/** Whether the player has sunk the fleet. */
	readonly hasFinished: boolean;
	readonly needs?: Need;
	readonly result?: 'won' | 'lost' | 'void';
	/** Whether the player has seen the result. */
	readonly isSeen: boolean;
};

export type SentChallenge = Pick<CorrespondenceEntry, 'id' | 'opponent' | 'code'> & Pick<WaitView, 'waysIn'>;

/** A duel's code is the start of its id. */
export function codeOf(id: string): string {
	return id.slice(0, codeLength).toUpperCase();
}
