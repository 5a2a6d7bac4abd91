import {count} from '../../engine/notation/notation.ts';
import {titleOf} from '../../engine/rules/setup.ts';
import type {TimedEvent} from '../../scoring/events.ts';
import {isOpen} from '../../scoring/events.ts';

/** `3 days left`, or `closed`. */
export function describeDeadline(event: TimedEvent, now: number): string {
	const minutes = Math.ceil((event.until - now) / 60_000);
	const [hours, days] = [Math.floor(minutes / 60), Math.floor(minutes / 60 / 24)];
	const left = days > 1 ? count(days, 'day') : hours > 1 ? count(hours, 'hour') : count(minutes, 'minute');
	return isOpen(event, now) ? (event.minutes === undefined ? `${left} left` : 'about to start') : 'closed';
}

export function describeEvent(event: TimedEvent, now: number): string {
	return `${count(event.games, 'game')} of ${titleOf(event.rules)}, ${describeDeadline(event, now)}`;
}
