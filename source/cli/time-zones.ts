import type {DayOf} from '../engine/calendar.ts';
import {printDay} from '../engine/notation.ts';

/** By the machine's own zone, without loading `Intl`, which slows the start. */
export const localDayOf: DayOf = (time) => printDay(time - new Date(time).getTimezoneOffset() * 60_000);

/** Throws a `RangeError` for a zone that is not known. */
export function zonedDayOf(timeZone: string): DayOf {
	const format = new Intl.DateTimeFormat('en-US', {
		timeZone,
		year: 'numeric',
		month: '2-digit',
		day: '2-digit',
	});
	return (time) => {
		const parts = Object.fromEntries(format.formatToParts(time).map(({type, value}) => [type, value]));
		return `${parts.year}-${parts.month}-${parts.day}`;
	};
}
