import fs from 'node:fs';
import * as z from 'zod/mini';
import {identifier, label, rules, time, whole} from '../../common/schemas.ts';
import type {TimedEvent} from '../../scoring/events.ts';
import type {Documents} from '../files/documents.ts';
import {defineFormat, type Format, type Upgrade} from '../files/format.ts';
import {isLost, noteVitalFiles} from './lost-files.ts';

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

const noSetup: ServerSetup = {events: []};

/** A lost file is set aside as a damaged one is, though empty, so that no export of marks passes for whole. */
function startAfreshIfLost(documents: Documents): void {
	if (!isLost(documents, setupFile)) {
		return;
	}

	documents.locked(() => {
		if (!documents.wasSetAside(setupFile)) {
			const mark = documents.pathOf(`${setupFile}.damaged-1`);
			fs.writeFileSync(mark, '');
			documents.tell(
				`${documents.pathOf(setupFile)} is missing, and with it the events; restore it from a backup, and then delete ${mark}`,
			);
		}

		documents.write(setupFile, setupFormat, noSetup);
	});
}

function readToChange(documents: Documents): ServerSetup {
	const setup = documents.readToChange(setupFile, setupFormat);
	if (!setup) {
		startAfreshIfLost(documents);
	}

	return setup ?? noSetup;
}

export function readServerSetup(documents: Documents): ServerSetup {
	return documents.tellingWhy(setupFile, () => readToChange(documents)) ?? noSetup;
}

export function changeServerSetup(
	documents: Documents,
	change: (serverSetup: ServerSetup) => ServerSetup,
): ServerSetup {
	return documents.locked(() => {
		const serverSetup = change(readToChange(documents));
		documents.write(setupFile, setupFormat, serverSetup);
		noteVitalFiles(documents);
		return serverSetup;
	});
}
