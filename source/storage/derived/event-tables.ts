import * as z from 'zod/mini';
import {identifier, time, whole} from '../../common/schemas.ts';
import type {Attempt, Entrant} from '../../scoring/events.ts';
import type {Documents} from '../files/documents.ts';
import {defineFormat, type Format} from '../files/format.ts';

export const entrantsFormat: Format<{entrants: readonly Entrant[]}> = defineFormat(
	() => {
		const attempt = z.strictObject({
			time: time(),
			shots: z.optional(whole(1)),
			adjusted: z.optional(z.number()),
		});
		return z.strictObject({
			entrants: z.array(z.strictObject({player: identifier(), attempts: z.array(attempt)})),
		});
	},
	{isLarge: true},
);

export function entrantsFile(event: string): string {
	return `events/${event}.json`;
}

/** Changes a player's row of an event, where none takes them out. A missing table is left to its rebuild. */
export function changeAttempts(
	documents: Documents,
	event: string,
	player: string,
	change: (attempts: readonly Attempt[] | undefined) => readonly Attempt[] | undefined,
): void {
	const before = documents.read(entrantsFile(event), entrantsFormat)?.entrants;
	const old = before?.find((entrant) => entrant.player === player);
	const attempts = change(old?.attempts);
	if (before && JSON.stringify(attempts) !== JSON.stringify(old?.attempts)) {
		const entrants = [
			...before.filter((entrant) => entrant !== old),
			...(attempts ? [{player, attempts}] : []),
		];
		documents.write(entrantsFile(event), entrantsFormat, {entrants});
	}
}
