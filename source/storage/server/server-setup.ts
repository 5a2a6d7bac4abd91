import {isDeepStrictEqual} from 'node:util';
import * as z from 'zod/mini';
import type {ClubEvent} from '../../scoring/events.ts';
import {emptyRoster, type Roster} from '../../scoring/accounts.ts';
import type {Documents} from '../files/documents.ts';
import {StorageError} from '../files/errors.ts';
import {defineFormat, type Format} from '../files/format.ts';
import {identifier, label, rules, time, whole} from '../../common/schemas.ts';

/** What a server's host has set up. The time zone is the last start's, for orders given while it is stopped. */
export type Club = {
	readonly motd?: string;
	readonly timeZone?: string;
	readonly events: readonly ClubEvent[];
};

const clubFile = 'club.json';
const rosterFile = 'roster.json';

const clubFormat: Format<Club> = defineFormat(
	() =>
		z.strictObject({
			motd: z.optional(label()),
			timeZone: z.optional(label()),
			events: z.array(
				z.strictObject({id: identifier(), name: label(), rules: rules(), games: whole(1), until: time()}),
			),
		}),
	{isLarge: true},
);

const rosterFormat: Format<Roster> = defineFormat(
	() =>
		z.strictObject({
			keys: z.array(z.strictObject({key: identifier(), player: identifier()})),
			labels: z.array(z.strictObject({name: label(), player: identifier(), isListed: z.boolean()})),
			banned: z.array(identifier()),
			chores: z.array(
				z.discriminatedUnion('type', [
					z.strictObject({type: z.literal('merge'), from: identifier(), into: identifier()}),
					z.strictObject({
						type: z.literal('strike'),
						game: identifier(),
						players: z.array(identifier()),
						isStruck: z.boolean(),
					}),
				]),
			),
		}),
	{isLarge: true},
);

export function readClub(documents: Documents): Club {
	return documents.read(clubFile, clubFormat) ?? {events: []};
}

export function changeClub(documents: Documents, change: (club: Club) => Club): Club {
	return documents.locked(() => {
		const club = change(documents.readToChange(clubFile, clubFormat) ?? {events: []});
		documents.write(clubFile, clubFormat, club);
		return club;
	});
}

/** A damaged roster is never set aside: that would lift every ban, and part players from their games. */
export function readRoster(documents: Documents): Roster {
	const reading = documents.inspect(rosterFile, rosterFormat);
	if (reading.state === 'closed' || reading.state === 'damaged') {
		const why =
			reading.state === 'closed'
				? `was left alone: ${reading.cause}`
				: 'is damaged; restore it from a backup, or move it away to start with no linked keys or bans';
		throw new StorageError(`${rosterFile} ${why}`);
	}

	return reading.state === 'sound' ? reading.value : emptyRoster;
}

export function changeRoster(documents: Documents, change: (roster: Roster) => Roster): Roster {
	const before = readRoster(documents);
	const roster = change(before);
	if (!isDeepStrictEqual(roster, before)) {
		documents.write(rosterFile, rosterFormat, roster);
	}

	return roster;
}
