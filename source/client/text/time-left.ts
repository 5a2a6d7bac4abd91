import type {EventTerms} from '../../engine/game/kinds.ts';
import {count} from '../../engine/notation/notation.ts';

/** From this many seconds on, a time is told in hours or days. */
export const longestCountdown = 2 * 3600;

/** `12:05`, `3 hours` or `4 days` */
export function printDuration(seconds: number): string {
	const hours = Math.floor(seconds / 3600);
	if (hours >= 48) {
		// Three days are still three for their first hour. Rounding up any further could cost a deadline.
		return count(Math.floor(Math.ceil(seconds / 3600) / 24), 'day');
	}

	return seconds >= longestCountdown
		? count(hours, 'hour')
		: `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

export function describeTimeUntil(deadline: number, now: number): string {
	return now < deadline ? `${printDuration(Math.ceil((deadline - now) / 1000))} left` : 'time is up';
}

export function describeGameNumber({number, games}: EventTerms): string {
	return `Game ${number} of ${games}`;
}
