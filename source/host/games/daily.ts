import {zonedDayOf} from '../../common/time-zones.ts';
import {dailyGrace, endOfDay} from '../../engine/calendar.ts';
import type {GameKind} from '../../engine/game/kinds.ts';
import type {GameRecord} from '../../engine/game/record.ts';
import {replay} from '../../engine/game/replay.ts';
import type {DayView} from '../../protocol/games/views.ts';
import type {Resources} from '../resources.ts';

export function viewToday({
	clock,
	timeZone,
	serverName,
}: Pick<Resources, 'clock' | 'timeZone' | 'serverName'>): DayView {
	const dayOf = zonedDayOf(timeZone);
	const day = dayOf(clock.now());
	return {day, endsAt: endOfDay(dayOf, day), timeZone, serverName};
}

/** A daily board under way gets its deadline once, so that a later change of time zone cannot alter a streak. */
export function withDeadline(record: GameRecord, {timeZone}: Resources): GameKind {
	const {kind} = record;
	return kind.type === 'daily' && kind.dueBy === undefined && !replay(record).ending
		? {...kind, dueBy: endOfDay(zonedDayOf(timeZone), kind.day) + dailyGrace}
		: kind;
}
