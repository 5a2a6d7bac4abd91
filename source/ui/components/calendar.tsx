import type {ReactElement} from 'react';
import {addDays} from '../../engine/calendar.ts';
import {type Piece, PieceRows} from './pieces.tsx';
import {blankRow} from './rows.ts';

const weekdays = ['Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat', 'Sun'];
const months = ['Jan', 'Feb', 'Mar', 'Apr', 'May', 'Jun', 'Jul', 'Aug', 'Sep', 'Oct', 'Nov', 'Dec'];
const labelWidth = 6;
const mostWeeks = 26;

type Props = {readonly days: readonly string[]; readonly today: string; readonly width: number};

/** A month's name stands over the week of its first Monday. */
function monthLine(mondays: readonly string[]): string {
	let line = '';
	for (const [week, monday] of mondays.entries()) {
		const date = new Date(monday);
		if (date.getUTCDate() <= weekdays.length) {
			line = `${line.padEnd(labelWidth + 2 * week)}${months[date.getUTCMonth()]}`;
		}
	}

	return line;
}

/** The latest weeks, a column each, with some of their days filled in. */
export function Calendar({days, today, width}: Props): ReactElement {
	const filled = new Set(days);
	const weeks = Math.min(mostWeeks, Math.floor((width - labelWidth - 1) / 2));
	const thisMonday = addDays(today, -((new Date(today).getUTCDay() + 6) % 7));
	const mondays = Array.from({length: weeks}, (_, week) => addDays(thisMonday, 7 * (week + 1 - weeks)));
	const markOf = (day: string): Piece =>
		filled.has(day) ? {text: '■ ', tone: 'good'} : {text: day > today ? '  ' : '· ', tone: 'muted'};
	const rows = weekdays.map((name, weekday): Piece[] => [
		{text: `  ${name} `, tone: 'muted'},
		...mondays.map((monday) => markOf(addDays(monday, weekday))),
	]);
	return <PieceRows rows={[blankRow, [{text: monthLine(mondays), tone: 'muted'}], ...rows]} />;
}
