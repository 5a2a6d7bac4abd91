import fs from 'node:fs';
import * as z from 'zod/mini';
import {identifier, label, rules, time, whole} from '../../../common/schemas.ts';
import type {Documents} from '../../../storage/files/documents.ts';
import {defineFormat, type Format, type Upgrade} from '../../../storage/files/format.ts';
import {isLost, noteVitalFiles} from '../../../storage/server/lost-files.ts';
import type {TimedEvent} from '../scoring/marks.ts';

export type PinMember = {
	readonly player: string;
	/** The PIN made their account. */
	readonly isNew?: boolean;
	readonly isRemoved?: boolean;
	/** The name that they had when they were removed, which nobody else may come in under. */
	readonly removedName?: string;
};

/** Six digits that let anybody who knows them into an event or a tournament, with those who have come. */
export type Pin = {
	readonly type: 'event' | 'tournament';
	/** Of the event or the tournament. */
	readonly id: string;
	readonly digits: string;
	/** It takes nobody who is not in already. */
	readonly isLocked: boolean;
	/** Newcomers are given a nickname, and choose none. */
	readonly makesNames?: boolean;
	/** In the order in which they came, or were last removed or brought back. */
	readonly members: readonly PinMember[];
};

/** An event or a tournament that is hidden from everybody. All that was stored of it stays where it is. */
export type Deleted = Pick<Pin, 'type' | 'id'> & {readonly name: string};

/** What the admin has set up: all but the tournaments, which have a file each. */
export type Club = {
	/** Releases up to 1.2.0 kept the menu's line here, and it is read from here until the admin sets another. */
	readonly motd?: string;
	/** That of the last start. Before the first, a deadline is not yet fixed. */
	readonly timeZone?: string;
	/** The last time at which the server is known to have run a lesson. */
	readonly runningAt?: number;
	readonly events: readonly TimedEvent[];
	readonly pins?: readonly Pin[];
	/** Latest first. */
	readonly deleted?: readonly Deleted[];
};

const unchanged: Upgrade = (content) => content;

export const clubFile = 'club.json';
const clubFormat: Format<Club> = defineFormat(
	() =>
		z.strictObject({
			motd: z.optional(label()),
			timeZone: z.optional(label()),
			runningAt: z.optional(time()),
			deleted: z.optional(
				z.array(z.strictObject({type: z.enum(['event', 'tournament']), id: identifier(), name: label()})),
			),
			events: z.array(
				z.strictObject({
					id: identifier(),
					name: label(),
					classId: z.optional(identifier()),
					rules: rules(),
					games: whole(1),
					until: time(),
					isClosed: z.optional(z.boolean()),
					typedUntil: z.optional(label()),
					minutes: z.optional(whole(1)),
					isLesson: z.optional(z.boolean()),
					countsUnfinished: z.optional(z.boolean()),
					extensions: z.optional(z.array(z.strictObject({player: identifier(), until: time()}))),
					excused: z.optional(z.array(identifier())),
				}),
			),
			pins: z.optional(
				z.array(
					z.strictObject({
						type: z.enum(['event', 'tournament']),
						id: identifier(),
						digits: identifier(),
						isLocked: z.boolean(),
						makesNames: z.optional(z.boolean()),
						members: z.array(
							z.strictObject({
								player: identifier(),
								isNew: z.optional(z.boolean()),
								isRemoved: z.optional(z.boolean()),
								removedName: z.optional(label()),
							}),
						),
					}),
				),
			),
		}),
	// Formats 2 and 3 only add fields that may be left out.
	{isLarge: true, upgrades: [unchanged, unchanged]},
);

const noClub: Club = {events: []};

/** A lost file is set aside as a damaged one is, though empty, so that no export of marks passes for whole. */
function startAfreshIfLost(documents: Documents): void {
	if (!isLost(documents, clubFile)) {
		return;
	}

	documents.locked(() => {
		if (!documents.wasSetAside(clubFile)) {
			const mark = documents.pathOf(`${clubFile}.damaged-1`);
			fs.writeFileSync(mark, '');
			documents.tell(
				`${documents.pathOf(clubFile)} is missing, and with it the events; restore it from a backup, and then delete ${mark}`,
			);
		}

		documents.write(clubFile, clubFormat, noClub);
	});
}

function readToChange(documents: Documents): Club {
	const club = documents.readToChange(clubFile, clubFormat);
	if (!club) {
		startAfreshIfLost(documents);
	}

	return club ?? noClub;
}

export function readClub(documents: Documents): Club {
	return documents.tellingWhy(clubFile, () => readToChange(documents)) ?? noClub;
}

export function changeClub(documents: Documents, change: (club: Club) => Club): Club {
	return documents.locked(() => {
		const club = change(readToChange(documents));
		documents.write(clubFile, clubFormat, club);
		noteVitalFiles(documents);
		return club;
	});
}
