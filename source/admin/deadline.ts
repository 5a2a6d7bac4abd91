import {printLocalTime, zonedDayOf} from '../common/time-zones.ts';
import {addDays, endOfDay, isDay} from '../engine/calendar.ts';
import {quote, type Refusal, refuse} from '../engine/refusal.ts';

const dateAndTime =
	/^(\d{4}-\d\d-\d\d)(?:[T ]([01]\d|2[0-3]):([0-5]\d)(?::([0-5]\d)(?:\.\d+)?)?(Z|[+-](?:[01]\d|2[0-3]):[0-5]\d)?)?$/;

/** The end of a day, or a time of day, in the server's zone unless the text gives an offset. */
export function parseDeadline(text: string, timeZone: string): number | Refusal {
	const [, day = '', hours, minutes, seconds = '00', offset] = dateAndTime.exec(text.trim()) ?? [];
	if (!isDay(day) || day < '2000' || day > '9000') {
		return refuse(
			`--until takes a day such as 2026-01-31, or a time such as "2026-01-31 15:30", not ${quote(text)}`,
		);
	}

	if (hours === undefined) {
		return endOfDay(zonedDayOf(timeZone), day);
	}

	const written = Date.parse(`${day}T${hours}:${minutes}:${seconds}${offset ?? 'Z'}`);
	const corrected = (guess: number): number =>
		guess +
		written -
		Number(seconds) * 1000 -
		Date.parse(`${printLocalTime(timeZone, guess).replace(' ', 'T')}Z`);
	// The second round allows for a change of the clocks between the first guess and the answer.
	return offset ? written : corrected(corrected(written));
}

/** As `--until` takes it, with the zone. */
export function printDeadline(timeZone: string, until: number): string {
	const [day = '', time] = printLocalTime(timeZone, until).split(' ');
	return `${time === '00:00' ? `the end of ${addDays(day, -1)}` : `${day} ${time}`} ${timeZone}`;
}
