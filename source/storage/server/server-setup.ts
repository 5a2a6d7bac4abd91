import * as z from 'zod/mini';
import {identifier, label, rules, time, whole} from '../../common/schemas.ts';
import type {TimedEvent} from '../../scoring/events.ts';
import type {Documents} from '../files/documents.ts';
import {defineFormat, type Format} from '../files/format.ts';

export type PinMember = {
	readonly player: string;
	/** The PIN made their account. */
	readonly isNew?: boolean;
	readonly isRemoved?: boolean;
};

/** Six digits that let anybody who knows them into an event or a tournament, with those who have come. */
export type Pin = {
	readonly type: 'event' | 'tournament';
	/** Of the event or the tournament. */
	readonly id: string;
	readonly digits: string;
	readonly isLocked: boolean;
	readonly members: readonly PinMember[];
};

/** What the admin has set up. The time zone is the last start's, for orders given while it is stopped. */
export type ServerSetup = {
	readonly motd?: string;
	readonly timeZone?: string;
	readonly events: readonly TimedEvent[];
	readonly pins?: readonly Pin[];
};

export const setupFile = 'club.json';
const setupFormat: Format<ServerSetup> = defineFormat(
	() =>
		z.strictObject({
			motd: z.optional(label()),
			timeZone: z.optional(label()),
			events: z.array(
				z.strictObject({
					id: identifier(),
					name: label(),
					rules: rules(),
					games: whole(1),
					until: time(),
					isClosed: z.optional(z.boolean()),
					typedUntil: z.optional(label()),
					minutes: z.optional(whole(1)),
				}),
			),
			pins: z.optional(
				z.array(
					z.strictObject({
						type: z.enum(['event', 'tournament']),
						id: identifier(),
						digits: identifier(),
						isLocked: z.boolean(),
						members: z.array(
							z.strictObject({
								player: identifier(),
								isNew: z.optional(z.boolean()),
								isRemoved: z.optional(z.boolean()),
							}),
						),
					}),
				),
			),
		}),
	// Format 2 only adds fields that may be left out.
	{isLarge: true, upgrades: [(content): typeof content => content]},
);

export function readServerSetup(documents: Documents): ServerSetup {
	return documents.read(setupFile, setupFormat) ?? {events: []};
}

export function changeServerSetup(
	documents: Documents,
	change: (serverSetup: ServerSetup) => ServerSetup,
): ServerSetup {
	return documents.locked(() => {
		const serverSetup = change(documents.readToChange(setupFile, setupFormat) ?? {events: []});
		documents.write(setupFile, setupFormat, serverSetup);
		return serverSetup;
	});
}
