import * as z from 'zod/mini';
import {identifier, label, rules, time, whole} from '../../common/schemas.ts';
import type {TimedEvent} from '../../scoring/events.ts';
import type {Documents} from '../files/documents.ts';
import {defineFormat, type Format, type Upgrade} from '../files/format.ts';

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

/** An event or a tournament that is hidden from everybody. All that was stored of it stays where it is. */
export type Deleted = Pick<Pin, 'type' | 'id'> & {readonly name: string};

/** What the admin has set up. */
export type ServerSetup = {
	readonly motd?: string;
	/** That of the last start. Before the first, a deadline is not yet fixed. */
	readonly timeZone?: string;
	/** The settings have been saved, so their file cannot be missing. */
	readonly hasSettings?: boolean;
	readonly events: readonly TimedEvent[];
	readonly pins?: readonly Pin[];
	/** Latest first. */
	readonly deleted?: readonly Deleted[];
};

const unchanged: Upgrade = (content) => content;

export const setupFile = 'club.json';
const setupFormat: Format<ServerSetup> = defineFormat(
	() =>
		z.strictObject({
			motd: z.optional(label()),
			timeZone: z.optional(label()),
			hasSettings: z.optional(z.boolean()),
			deleted: z.optional(
				z.array(z.strictObject({type: z.enum(['event', 'tournament']), id: identifier(), name: label()})),
			),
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
	// Formats 2 and 3 only add fields that may be left out.
	{isLarge: true, upgrades: [unchanged, unchanged]},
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
