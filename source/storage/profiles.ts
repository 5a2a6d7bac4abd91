import {createHash} from 'node:crypto';
import * as z from 'zod/mini';
import {newProfile, type Profile} from '../engine/profile.ts';
import {localPlayer} from '../scoring/scores.ts';
import type {Documents} from './documents.ts';
import {defineFormat, type Format, fieldsOf, type Upgrade} from './format.ts';
import {choices, direction, identifier, label, location, rules, settings, time, whole} from './schemas.ts';

const fromFormat1: Upgrade = (profile) => ({
	choices: {},
	keptRules: [],
	fleets: [],
	...profile,
	settings: {quiet: false, ...fieldsOf(profile.settings)},
});

export const profileFormat: Format<Profile> = defineFormat(
	() => {
		const ship = z.strictObject({bow: location(), direction: direction(), length: whole(1)});
		return z.strictObject({
			name: z.optional(label()),
			settings: settings(),
			choices: choices(),
			keptRules: z.array(z.strictObject({name: label(), rules: rules()})),
			fleets: z.array(z.strictObject({key: identifier(), ships: z.array(ship)})),
			forgottenUpTo: z.optional(time()),
		});
	},
	{upgrades: [fromFormat1]},
);

const claimFormat: Format<{player: string}> = defineFormat(() => z.strictObject({player: identifier()}));

export function profileFile(player: string): string {
	return `players/${player}/profile.json`;
}

/** Names that differ only in case, width or invisible joiners are one name. */
function claimFile(name: string): string {
	const folded = name
		.normalize('NFKC')
		.replace(/\p{Default_Ignorable_Code_Point}/gu, '')
		.toLowerCase();
	return `names/${createHash('sha256').update(folded).digest('hex').slice(0, 32)}.json`;
}

export function readProfile(documents: Documents, player: string): Profile {
	return documents.read(profileFile(player), profileFormat) ?? newProfile;
}

/** A key's scores stand under its name of today, and the local player's under those that they were made with. */
export function nameOnTables(documents: Documents, player: string): string | undefined {
	return player === localPlayer ? undefined : readProfile(documents, player).name;
}

export function changeProfile(
	documents: Documents,
	player: string,
	change: (profile: Profile) => Profile,
): Profile {
	const before = documents.readToChange(profileFile(player), profileFormat) ?? newProfile;
	const profile = change(before);
	documents.write(profileFile(player), profileFormat, profile);
	return profile;
}

/** Gives a player a name on a server, unless another key has it, and frees their old one. */
export function claimName(documents: Documents, player: string, name: string): boolean {
	const claim = claimFile(name);
	const owner = documents.readToChange(claim, claimFormat)?.player;
	if (owner !== undefined && owner !== player) {
		return false;
	}

	const oldName = readProfile(documents, player).name;
	documents.write(claim, claimFormat, {player});
	changeProfile(documents, player, (profile) => ({...profile, name}));
	if (oldName !== undefined && claimFile(oldName) !== claim) {
		documents.remove(claimFile(oldName));
	}

	return true;
}
