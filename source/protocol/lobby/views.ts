// What a server's players see of one another, and the sentences that both front ends say it in.
import stringWidth from 'string-width';
import {isModeName} from '../../engine/rules/modes.ts';
import {tidy} from '../../engine/notation/notation.ts';
import {quote, type Refusal, refuse} from '../../engine/refusal.ts';
import {otherSide} from '../../engine/rules/rules.ts';
import {blanks, printable} from '../../engine/rules/setup.ts';
import {describeMatch, houseRuleNames} from '../../client/text/rules.ts';
import type {GameView, MatchChoices, WaitView} from '../views.ts';

export const longestChat = 200;

export type Activity = 'waiting' | 'in the lobby' | 'online' | 'in a duel';

/** A guest has no rating. */
export type Person = {readonly name: string; readonly rating?: number};

/** Only those who look at the lobby are sent it. */
export type CompanyView = {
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

export function describeOffer({meeting, opponent, hasAgreed}: OfferView): string {
	if (hasAgreed) {
		return `Waiting for ${opponent} to answer`;
	}

	return `${opponent} ${{queue: 'is here for a quick match', code: 'has come with your code', challenge: 'challenges you'}[meeting]}`;
}

/** A mode goes by its name, and other rules are spelled out. */
export function describeTerms(offer: OfferView): string {
	const {rules, house, turnSeconds, isPublic, meeting} = offer;
	const terms = isModeName(rules.key)
		? `${rules.key}; ${houseRuleNames[house]}; ${turnSeconds} seconds a turn`
		: describeMatch(offer);
	return isPublic && meeting !== 'queue' ? `${terms}; others may watch` : terms;
}

/** The command that a friend joins a private game with. */
export function describeInvitation({code, address}: WaitView): string {
	return `ssh -t -p ${address?.port ?? 'PORT'} ${address?.host ?? 'HOST'} join ${code}`;
}

export function describeMutes({isAll, names}: MutesView): string {
	if (isAll) {
		return 'Chat is muted.';
	}

	return names.length > 0 ? `Chat is on, and muted for ${names.join(', ')}.` : 'Chat is on.';
}

/** Both players of a duel between people, the viewer first. */
export function peopleAt({names, standing, side = 0}: GameView): Person[] {
	return [side, otherSide(side)].map((each) => ({name: names[each] ?? '', rating: standing?.ratings[each]}));
}

/** The viewer's duels with this opponent so far, where both have keys. */
export function scoreAt({standing, side}: GameView): {won: number; lost: number} | undefined {
	const wins = standing?.wins;
	return wins && side !== undefined ? {won: wins[side] ?? 0, lost: wins[otherSide(side)] ?? 0} : undefined;
}
