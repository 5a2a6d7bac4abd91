import type {DayOf} from '../engine/calendar.ts';

/** An IANA name, or unset for the machine's own zone. */
export type TimeZone = string | undefined;

const formats = new Map<string, Intl.DateTimeFormat>();

function formatIn(timeZone: string): Intl.DateTimeFormat {
	const format =
		formats.get(timeZone) ??
		new Intl.DateTimeFormat('en-US', {
			timeZone,
			year: 'numeric',
			month: '2-digit',
			day: '2-digit',
			hour: '2-digit',
			minute: '2-digit',
			hourCycle: 'h23',
		});
	formats.set(timeZone, format);
	return format;
}

/** `2026-01-31 17:30`, by a zone's clocks as they then stood. Throws a `RangeError` for a zone that is not known. */
export function printLocalTime(zone: TimeZone, time: number): string {
	// These two need no `Intl`, which slows the start.
	if (zone === undefined || zone === 'UTC') {
		const offset = zone === undefined ? new Date(time).getTimezoneOffset() * 60_000 : 0;
		return new Date(time - offset).toISOString().slice(0, 16).replace('T', ' ');
	}

	const parts = formatIn(zone).formatToParts(time);
	const {year, month, day, hour, minute} = Object.fromEntries(parts.map(({type, value}) => [type, value]));
	return `${year}-${month}-${day} ${hour}:${minute}`;
}

export function zonedDayOf(zone: TimeZone): DayOf {
	return (time) => printLocalTime(zone, time).slice(0, 10);
}

export function isTimeZone(zone: string): boolean {
	try {
		printLocalTime(zone, 0);
		return true;
	} catch {
		return false;
	}
}

/** UTC, if the machine's has no name that is known. */
export function machineTimeZone(): string {
	const zone: string | undefined = new Intl.DateTimeFormat().resolvedOptions().timeZone;
	return zone !== undefined && isTimeZone(zone) ? zone : 'UTC';
}

/** How far a zone's clocks are ahead of UTC at a time, in milliseconds. */
export function offsetAt(zone: string, time: number): number {
	return Date.parse(`${printLocalTime(zone, time).replace(' ', 'T')}Z`) - Math.floor(time / 60_000) * 60_000;
}

/** `UTC-08:00` */
export function printOffset(offset: number): string {
	return `UTC${offset < 0 ? '-' : '+'}${new Date(Math.abs(offset)).toISOString().slice(11, 16)}`;
}

/** With its offset, since the rules of zones come from Node, and may be older than the law. */
export function printZone(zone: string, time: number): string {
	return zone === 'UTC' ? zone : `${zone} (${printOffset(offsetAt(zone, time))})`;
}
