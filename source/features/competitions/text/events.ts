import type {RulesNamer} from '../../../client/text/rules.ts';
import {longestCountdown, printDuration} from '../../../client/text/time-left.ts';
import {count} from '../../../engine/notation/notation.ts';
import type {EventTable} from '../protocol/commands.ts';
import type {TimedEvent} from '../scoring/marks.ts';
import {isOpen} from '../scoring/marks.ts';
import {ordinal} from './tournaments.ts';

/** `3 days left`, or `closed`. */
export function describeDeadline(event: TimedEvent, now: number): string {
	if (!isOpen(event, now)) {
		return 'closed';
	}

	const minutes = Math.ceil((event.until - now) / 60_000);
	const left = minutes * 60 < longestCountdown ? count(minutes, 'minute') : printDuration(minutes * 60);
	return event.minutes === undefined ? `${left} left` : 'about to start';
}

export function describeEvent(event: TimedEvent, now: number, nameRules: RulesNamer): string {
	return `${count(event.games, 'game')} of ${nameRules(event.rules)}, ${describeDeadline(event, now)}`;
}

function ownRow({top, below}: EventTable['ranking']): EventTable['ranking']['below'] {
	return top.find(({isOwn}) => isOwn) ?? below;
}

export function describeEnd({name}: Pick<TimedEvent, 'name'>): string {
	return `${name} is over.`;
}

/** What a player is told once an event is over. */
export function describeResult(event: TimedEvent, ranking: EventTable['ranking']): string {
	const own = ownRow(ranking);
	return own?.mean === undefined
		? describeEnd(event)
		: `${describeEnd(event)} Your mark is ${own.mean.toFixed(1)}, and you came ${ordinal(own.rank)}.`;
}

export function describeWaitForEnd({games, name}: TimedEvent): string {
	return `You have played your ${count(games, 'game')}. Your mark and place come when ${name} ends.`;
}

export const howToGetAName = 'Choose a name in the menu, or sign in.';
