import * as z from 'zod/mini';
import {time, whole} from '../../common/schemas.ts';
import type {Format} from '../files/format.ts';
import {defineFormat} from '../files/format.ts';

/** What a server needs to put deadlines back by the time that it was not running. */
export type Downtime = {
	/** In milliseconds, over all of its runs. */
	readonly total: number;
	/** The last time at which it is known to have run. */
	readonly runningAt: number;
};

export const downtimeFile = 'downtime.json';

export const downtimeFormat: Format<Downtime> = defineFormat(() =>
	z.strictObject({total: whole(), runningAt: time()}),
);
