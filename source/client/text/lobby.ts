import {isModeName} from '../../engine/rules/modes.ts';
import {otherSide} from '../../engine/rules/rules.ts';
import type {GameView} from '../../protocol/games/views.ts';
import {comeBackMinutes, restartMinutes} from '../../protocol/lobby/timing.ts';
import type {MutesView, OfferView, Person, WaitView} from '../../protocol/lobby/views.ts';
import type {GameStore} from '../game-store.ts';
import {describeMatch, houseRuleNames} from './rules.ts';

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

/** What leads a friend into a private game: a link from a browser, and otherwise a command. */
export function describeInvitation(
	session: GameStore,
	{code, waysIn}: Pick<WaitView, 'code' | 'waysIn'>,
): string {
	if (waysIn?.webAddress !== undefined && session.isInBrowser) {
		return new URL(`?join=${code}`, waysIn.webAddress).href;
	}

	return waysIn
		? `ssh -t -p ${waysIn.sshAddress.port} ${waysIn.sshAddress.host} join ${code}`
		: `join ${code}`;
}

export function describeMutes({isAll, names}: MutesView): string {
	if (isAll) {
		return 'Chat is muted.';
	}

	return names.length > 0 ? `Chat is on, and muted for ${names.join(', ')}.` : 'Chat is on.';
}

/** Both players of a duel between people, the viewer first. */
export function peopleAt({names, headToHead, side = 0}: GameView): Person[] {
	return [side, otherSide(side)].map((each) => ({
		name: names[each] ?? '',
		rating: headToHead?.ratings[each],
	}));
}

/** The viewer's duels with this opponent so far, where both have keys. */
export function scoreAt({headToHead, side}: GameView): {won: number; lost: number} | undefined {
	const wins = headToHead?.wins;
	return wins && side !== undefined ? {won: wins[side] ?? 0, lost: wins[otherSide(side)] ?? 0} : undefined;
}

/** What becomes of a live duel if the player leaves it now. */
export function describeLeavingLive({id, timing}: GameView): string {
	const within = `within ${restartMinutes} minutes`;
	switch (timing?.pause) {
		case 'stopping':
			return `Game ${id} is saved. Both players must resume it ${within} of the server's return, or it is void.`;
		case 'restart':
			return `Game ${id} is saved. Both players must resume it ${within} of the restart, or it is void.`;
		case 'disk':
		case undefined:
			return `Game ${id} goes on: resume it within ${comeBackMinutes} minutes, or it is forfeit.`;
	}
}
