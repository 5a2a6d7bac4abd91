// What a server's players see of one another.

import stringWidth from 'string-width';
import {tidy} from '../../engine/notation/notation.ts';
import {quote, type Refusal, refuse} from '../../engine/refusal.ts';
import type {HouseRule, Rules} from '../../engine/rules/rules.ts';
import {blanks, printable} from '../../engine/rules/setup.ts';
import type {WaysIn} from '../../protocol/ways-in.ts';
import {codeLength} from './timing.ts';

export const longestChat = 200;

export type Activity = 'waiting' | 'in the lobby' | 'online' | 'in a duel';

/** A guest has no rating. */
export type Person = {readonly name: string; readonly rating?: number};

/** Only those who look at the lobby are sent it. */
export type PresenceView = {
	/** Those who are readiest for a duel come first. */
	readonly online: readonly (Person & {readonly activity: Activity})[];
	/** The duels that may be watched. */
	readonly games: readonly {readonly id: string; readonly names: readonly string[]}[];
};

/** How two people come to a duel. */
export type Meeting = 'queue' | 'code' | 'challenge';

/** A duel that begins once both players have agreed to it. */
export type OfferView = MatchChoices & {
	readonly id: number;
	readonly meeting: Meeting;
	readonly opponent: string;
	readonly isPublic: boolean;
	/** This player has agreed, and the other is being asked. */
	readonly hasAgreed: boolean;
	readonly until: number;
};

/** Whose chat a player would rather not see. */
export type MutesView = {readonly isAll: boolean; readonly names: readonly string[]};

export type ChatLine = {
	readonly name: string;
	readonly text: string;
	readonly isOwn: boolean;
	/** The duel that it was said in; unset for the lobby. */
	readonly game?: string;
};

/** One line of text, with nothing in it that a terminal would obey, and no tower of accents. */
export function parseChat(typed: string): string | Refusal {
	// With blanks, a line could be made to look like two.
	const text = printable(typed.replace(blanks, ' ').replace(/\s/g, ' ')).replace(/(\p{M}{4})\p{M}+/gu, '$1');
	const columns = stringWidth(text);
	if (Math.max(columns, [...text].length) > longestChat) {
		return refuse(
			`A line of chat may be at most ${longestChat} characters long, and a wide one counts as two`,
		);
	}

	return columns === 0 ? refuse('There is nothing to say') : text;
}

/** Whoever goes by a name, in any case of letters. A guest's may be given without its brackets. */
export function findByName<Named extends Person>(people: readonly Named[], typed: string): Named | Refusal {
	const fold = (name: string): string => tidy(name).toLowerCase();
	const wanted = fold(typed);
	return (
		people.find(({name}) => name === typed) ??
		people.find(({name}) => fold(name) === wanted) ??
		people.find(({name}) => fold(name) === `${wanted} (guest)`) ??
		refuse(`Nobody named ${quote(typed)} is online`)
	);
}

export type MatchChoices = {readonly rules: Rules; readonly house: HouseRule; readonly turnSeconds: number};

/** `isPublic`: others may watch. */
type PrivateChoices = MatchChoices & {readonly isPublic?: boolean};

/** A duel is live, with a clock on each turn, or else by correspondence, with one deadline. */
export type Pace = {readonly turnSeconds: number} | {readonly days: number};

export type DuelChoices = {
	readonly rules: Rules;
	readonly house: HouseRule;
	readonly isPublic?: boolean;
} & Pace;

/** A code as it is compared, however it was typed. */
export function tidyCode(typed: string): string {
	return typed.replace(/[\s-]/g, '').toUpperCase();
}

/** A place held for an opponent. In a private game, a friend joins by the code. */
export type WaitView = PrivateChoices & {
	readonly code?: string;
	/** Where the friend reaches the server. */
	readonly waysIn?: WaysIn;
};

/** As much of the lobby as every connection is sent. */
export type LobbyView = {
	/** The names in the queue for a quick match. */
	readonly waiting: readonly string[];
	readonly hasChat: boolean;
};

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
