import {isDeepStrictEqual} from 'node:util';
import * as z from 'zod/mini';
import {label} from '../../common/schemas.ts';
import {isTimeZone, machineTimeZone} from '../../common/time-zones.ts';
import type {Documents} from '../files/documents.ts';
import {StorageError} from '../files/errors.ts';
import {defineFormat, type Format} from '../files/format.ts';
import {isLost, noteVitalFiles} from './lost-files.ts';

/** How a server is run, until a flag says otherwise. Each field is always there, so that losing one is damage. */
export type Settings = {
	/** The path of the keys file, from the data folder. With `false`, anybody is admitted. */
	readonly authorizedKeys: string | false;
	readonly chat: boolean;
	readonly timeZone: string;
	readonly serverName: string | false;
};

const settingsFile = 'settings.json';
const settingsFormat: Format<Settings> = defineFormat(
	() =>
		z.strictObject({
			authorizedKeys: z.union([z.string().check(z.minLength(1)), z.literal(false)]),
			chat: z.boolean(),
			timeZone: label(),
			serverName: z.union([label(), z.literal(false)]),
		}),
	{isSound: ({timeZone}) => isTimeZone(timeZone)},
);

type OldSettings = {readonly motd?: string; readonly timeZone?: string};

/** Releases up to 1.2.0 kept these two among other things, in a file that is a feature's. So it is only looked at. */
function readOldSettings(documents: Documents): OldSettings {
	const schema = z.object({motd: z.optional(label()), timeZone: z.optional(label())});
	const reading = documents.inspect<OldSettings>('club.json', {
		version: 0,
		maxBytes: Number.POSITIVE_INFINITY,
		isLarge: false,
		decode: (file) => ({state: 'sound', value: schema.safeParse(file).data ?? {}}),
		encode: (value) => value,
	});
	return reading.state === 'sound' ? reading.value : {};
}

const motdFile = 'motd.json';
const motdFormat: Format<{line?: string}> = defineFormat(() => z.strictObject({line: z.optional(label())}));

/** The admin's line for the menu. It can be set before the first start, so it is not among the settings. */
export function readMotd(documents: Documents): string | undefined {
	return documents.exists(motdFile)
		? documents.read(motdFile, motdFormat)?.line
		: readOldSettings(documents).motd;
}

export function saveMotd(documents: Documents, line: string): void {
	documents.write(motdFile, motdFormat, line ? {line} : {});
}

/** Their file is damaged or has gone. Nothing may stand in for it, since that could open a closed server. */
export class LostSettings extends StorageError {}

export function readSettings(documents: Documents): Settings {
	const reading = documents.inspect(settingsFile, settingsFormat);
	if (reading.state === 'sound') {
		return reading.value;
	}

	if (reading.state === 'closed') {
		throw new StorageError(`${settingsFile} was left alone: ${reading.cause}`);
	}

	const {timeZone} = readOldSettings(documents);
	if (reading.state === 'damaged' || isLost(documents, settingsFile)) {
		throw new LostSettings(
			`${settingsFile} is ${reading.state}; restore it from a backup, or start the server with each of --time-zone, --[no-]chat and --[no-]authorized-keys`,
		);
	}

	// Release 1.0.0 kept no zone, and its default was UTC.
	const firstZone = documents.exists('players') ? 'UTC' : machineTimeZone();
	return {authorizedKeys: false, chat: true, timeZone: timeZone ?? firstZone, serverName: false};
}

/** Writes only what has changed, so that a server can start on a full disk. */
export function saveSettings(documents: Documents, settings: Settings): void {
	const saved = documents.readToChange(settingsFile, settingsFormat);
	if (!isDeepStrictEqual(saved, settings)) {
		documents.write(settingsFile, settingsFormat, settings);
	}

	noteVitalFiles(documents);
}
