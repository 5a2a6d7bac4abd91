import {execFile} from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import {promisify} from 'node:util';
import {machineTimeZone, offsetAt, printOffset, printZone} from '../../common/time-zones.ts';
import {type Refusal, refuse} from '../../engine/refusal.ts';
import type {Documents} from '../../storage/files/documents.ts';
import {diskCause} from '../../storage/files/errors.ts';
import {LostSettings, readSettings, type Settings, saveSettings} from '../../storage/server/settings.ts';

/** A keys file inside the data folder goes with each copy of that folder. */
function fromFolder(folder: string, file: string): string {
	const whole = path.resolve(file);
	return whole.startsWith(folder + path.sep) ? path.relative(folder, whole) : whole;
}

/** Lost settings are made again only from flags that leave nothing to guess. */
function settingsBefore(documents: Documents, {authorizedKeys, chat, timeZone}: Partial<Settings>): Settings {
	try {
		return readSettings(documents);
	} catch (error) {
		if (error instanceof LostSettings && authorizedKeys !== undefined && chat !== undefined && timeZone) {
			return {authorizedKeys, chat, timeZone, serverName: false};
		}

		throw error;
	}
}

function applyFlags(documents: Documents, flags: Partial<Settings>): Settings {
	const before = settingsBefore(documents, flags);
	const given = flags.authorizedKeys && fromFolder(documents.root, flags.authorizedKeys);
	const settings: Settings = {
		authorizedKeys: given ?? before.authorizedKeys,
		chat: flags.chat ?? before.chat,
		timeZone: flags.timeZone ?? before.timeZone,
		serverName: flags.serverName ?? before.serverName,
	};
	saveSettings(documents, settings);
	return settings;
}

/** Saves what the flags change, and gives the settings to run with, in which the keys file has its whole path. */
export function settleSettings(documents: Documents, flags: Partial<Settings>): Settings | Refusal {
	const folder = documents.root;
	try {
		const settings = documents.locked(() => applyFlags(documents, flags));
		return {
			...settings,
			authorizedKeys: settings.authorizedKeys && path.resolve(folder, settings.authorizedKeys),
		};
	} catch (error) {
		return refuse(`In ${folder}, ${diskCause(error)}`);
	}
}

export function describeSettings(
	{authorizedKeys, chat, timeZone, serverName}: Settings,
	isClosed: boolean,
	now: number,
): string[] {
	const withNoKeysFile = isClosed
		? 'passes, PINs and players who have a name already'
		: 'anybody who can connect';
	return [
		...(serverName ? [`Server name: ${serverName}`] : []),
		`Admits: ${authorizedKeys ? `passes, PINs and the keys in ${authorizedKeys}` : withNoKeysFile}`,
		`Chat: ${chat ? 'on' : 'off'}`,
		`Time zone: ${printZone(timeZone, now)}`,
	];
}

/** A zone's offset by the system's rules, where it has any. Every clock inside Node follows Node's own. */
async function systemOffset(zone: string): Promise<number | undefined> {
	const isOwn = zone === machineTimeZone();
	if (!isOwn && !fs.existsSync(path.join('/usr/share/zoneinfo', zone))) {
		return undefined;
	}

	const env = isOwn ? process.env : {...process.env, TZ: zone};
	const {stdout} = await promisify(execFile)('date', ['+%z'], {env, timeout: 2000}).catch(() => ({
		stdout: '',
	}));
	const [, sign, hours, minutes] = /^([+-])(\d\d)(\d\d)$/.exec(stdout.trim()) ?? [];
	return sign ? Number(`${sign}1`) * (Number(hours) * 60 + Number(minutes)) * 60_000 : undefined;
}

/** A sentence, if the machine's own clock disagrees with Node about a zone. */
export async function checkTimeZone(zone: string, now: number): Promise<string | undefined> {
	const [system, own] = [await systemOffset(zone), offsetAt(zone, now)];
	return system === undefined || system === own
		? undefined
		: `This machine's clock is at ${printOffset(system)}, but Node puts ${zone} at ${printOffset(own)}, and deadlines follow Node. Upgrade Node, or give another --time-zone.`;
}
