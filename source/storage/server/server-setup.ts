import {isDeepStrictEqual} from 'node:util';
import * as z from 'zod/mini';
import {identifier, label, rules, time, whole} from '../../common/schemas.ts';
import {emptyRoster, type Roster} from '../../scoring/accounts.ts';
import type {TimedEvent} from '../../scoring/events.ts';
import type {Documents} from '../files/documents.ts';
import {StorageError} from '../files/errors.ts';
import {defineFormat, type Format} from '../files/format.ts';

/** What the admin has set up. The time zone is the last start's, for orders given while it is stopped. */
export type ServerSetup = {
	readonly motd?: string;
	readonly timeZone?: string;
	readonly events: readonly TimedEvent[];
};

const setupFile = 'club.json';
const rosterFile = 'roster.json';

const setupFormat: Format<ServerSetup> = defineFormat(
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
			pendingOperations: z.array(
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
	{isLarge: true, storedAs: {pendingOperations: 'chores'}},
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
