import {isDeepStrictEqual} from 'node:util';
import * as z from 'zod/mini';
import {label} from '../../common/schemas.ts';
import {isTimeZone, machineTimeZone} from '../../common/time-zones.ts';
import type {Documents} from '../files/documents.ts';
import {StorageError} from '../files/errors.ts';
import {defineFormat, type Format} from '../files/format.ts';
import {isLost, noteVitalFiles} from './lost-files.ts';
import {readServerSetup} from './server-setup.ts';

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

	const {timeZone} = readServerSetup(documents);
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
