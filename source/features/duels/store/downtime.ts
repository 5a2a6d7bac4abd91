import * as z from 'zod/mini';
import {time, whole} from '../../../common/schemas.ts';
import type {CorrespondenceTerms} from '../../../engine/game/kinds.ts';
import type {Format} from '../../../storage/files/format.ts';
import {defineFormat} from '../../../storage/files/format.ts';

/** A server's *running time*, by which deadlines fall due, is `runningAt` less `total`. */
export type Downtime = {
	/** In milliseconds, over all of its runs. */
	readonly total: number;
	/** The last time at which it is known to have run. */
	readonly runningAt: number;
};

const day = 24 * 60 * 60_000;

/** Whether a running time fits open duels that are due at these times: none is long overdue, or further off than it could be. */
export function fitsDueTimes(runningTime: number, dueTimes: readonly number[], mostDays: number): boolean {
	const slack = day / 24;
	return dueTimes.every((due) => due > runningTime - slack && due < runningTime + mostDays * day + slack);
}

/** A running time that costs none of these duels anything: when the latest began, or earlier if one would have under a day left. */
export function safeRunningTime(duels: readonly CorrespondenceTerms[]): number {
	const latestStart = Math.max(...duels.map(({dueBy, downtime, days}) => dueBy - downtime - days * day));
	const firstDue = Math.min(...duels.map(({dueBy, downtime}) => dueBy - downtime));
	return Math.min(latestStart, firstDue - day);
}

export const downtimeFile = 'downtime.json';

export const downtimeFormat: Format<Downtime> = defineFormat(() =>
	z.strictObject({total: whole(), runningAt: time()}),
);
