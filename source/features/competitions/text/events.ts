import {count} from '../../../engine/notation/notation.ts';
import {titleOf} from '../../../engine/rules/setup.ts';
import type {TimedEvent} from '../scoring/marks.ts';
import {isOpen} from '../scoring/marks.ts';

function printMinutes(minutes: number): string {
	const [hours, days] = [Math.floor(minutes / 60), Math.floor(minutes / 60 / 24)];
	if (days > 1) {
		return count(days, 'day');
	}

	return hours > 1 ? count(hours, 'hour') : count(minutes, 'minute');
}

/** `3 days left`, or `closed`. */
export function describeDeadline(event: TimedEvent, now: number): string {
	if (!isOpen(event, now)) {
		return 'closed';
	}

	const left = printMinutes(Math.ceil((event.until - now) / 60_000));
	return event.minutes === undefined ? `${left} left` : 'about to start';
}

export function describeEvent(event: TimedEvent, now: number): string {
	return `${count(event.games, 'game')} of ${titleOf(event.rules)}, ${describeDeadline(event, now)}`;
}
