import {offsetAt, printLocalTime, printZone, zonedDayOf} from '../../common/time-zones.ts';
import {addDays, endOfDay, isDay} from '../../engine/calendar.ts';
import {tidy} from '../../engine/notation/notation.ts';
import type {Refusal} from '../../engine/refusal.ts';
import {quote, refuse} from '../../engine/refusal.ts';

const dayAndRest = /^(\d{4}-\d\d-\d\d)(?:[T ](.+))?$/i;
const timeOfDay =
	/^(\d\d?)(?:[:.]([0-5]\d)(?::([0-5]\d)(?:\.\d+)?)?)? ?(?:([ap])\.?m\.?)?(Z|[+-](?:[01]\d|2[0-3]):[0-5]\d)?$/i;
const duration =
	/^(?:in )?(?:(\d{1,3}) ?d(?:ays?)? ?)?(?:(\d{1,4}) ?h(?:ours?|rs?)? ?)?(?:(\d{1,5}) ?m(?:ins?|inutes?)?)?$/i;
const minute = 60_000;
const dayLength = 24 * 60 * minute;

/** When a zone's clocks show this time. One that they skip is moved forward, and of two the first is taken. */
function fromLocalTime(timeZone: string, written: number): number {
	const [before, after] = [offsetAt(timeZone, written - dayLength), offsetAt(timeZone, written + dayLength)];
	return (
		written - ([before, after].find((offset) => offsetAt(timeZone, written - offset) === offset) ?? before)
	);
}

function timeOn(day: string, text: string, timeZone: string): number | undefined {
	const [, given, minutes, seconds = '00', half, offset] = timeOfDay.exec(text) ?? [];
	const isValid = half
		? Number(given) >= 1 && Number(given) <= 12
		: minutes !== undefined && Number(given) <= 23;
	const hours = half ? (Number(given) % 12) + (half.toLowerCase() === 'p' ? 12 : 0) : Number(given);
	if (!isValid) {
		return undefined;
	}

	const written = Date.parse(
		`${day}T${String(hours).padStart(2, '0')}:${minutes ?? '00'}:${seconds}${offset?.toUpperCase() ?? 'Z'}`,
	);
	return offset ? written : fromLocalTime(timeZone, written);
}

function readDeadline(text: string, timeZone: string, now: number): number | undefined {
	const [, day, rest] = dayAndRest.exec(text) ?? [];
	if (day !== undefined) {
		const isValid = isDay(day) && day >= '2000' && day <= '9000';
		if (!isValid) {
			return undefined;
		}

		return rest === undefined ? endOfDay(zonedDayOf(timeZone), day) : timeOn(day, rest, timeZone);
	}

	const [, days = 0, hours = 0, minutes = 0] = duration.exec(text) ?? [];
	const length = ((Number(days) * 24 + Number(hours)) * 60 + Number(minutes)) * minute;
	const today = zonedDayOf(timeZone)(now);
	return length > 0
		? now + length
		: [today, addDays(today, 1)]
				.map((next) => timeOn(next, text, timeZone))
				.find((time) => time !== undefined && time > now);
}

/** Reads a last day, a time on a day, the next time that the clocks show `10:30`, or a wait such as `20m`. */
export function parseDeadline(text: string, timeZone: string, now: number): number | Refusal {
	return (
		readDeadline(tidy(text), timeZone, now) ??
		refuse(
			`--until takes a day such as 2026-01-31, a time such as 15:30 or "2026-01-31 15:30", or a wait such as 20m, not ${quote(text)}`,
		)
	);
}

/** Whether the same text is another moment in another time zone. */
export function dependsOnZone(text: string): boolean {
	return !duration.test(tidy(text)) && !/:\d\d(\.\d+)?(Z|[+-]\d\d:\d\d)$/i.test(tidy(text));
}

/** As `--until` takes it, with the zone. */
export function printDeadline(timeZone: string, until: number): string {
	const [day = '', time] = printLocalTime(timeZone, until).split(' ');
	return `${time === '00:00' ? `the end of ${addDays(day, -1)}` : `${day} ${time}`} ${printZone(timeZone, until)}`;
}
