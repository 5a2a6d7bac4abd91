import * as z from 'zod/mini';
import {
	choices,
	direction,
	label,
	location,
	rules,
	rulesKey,
	settings,
	time,
	whole,
} from '../../common/schemas.ts';
import {newProfile, type Profile} from '../../engine/accounts/profile.ts';
import type {Documents} from '../files/documents.ts';
import {defineFormat, type Format, fieldsOf, type Upgrade} from '../files/format.ts';

const fromFormat1: Upgrade = (profile) => ({
	choices: {},
	keptRules: [],
	fleets: [],
	...profile,
	settings: {quiet: false, ...fieldsOf(profile.settings)},
});

/** Whoever has a profile from before there were tips is no beginner. */
const fromFormat2: Upgrade = (profile) => ({
	...profile,
	choices: {...fieldsOf(profile.choices), seenTips: ['aim', 'hit', 'sunk']},
});

export const profileFormat: Format<Profile> = defineFormat(
	() => {
		const ship = z.strictObject({bow: location(), direction: direction(), length: whole(1)});
		return z.strictObject({
			name: z.optional(label()),
			settings: settings(),
			choices: choices(),
			keptRules: z.array(z.strictObject({name: label(), rules: rules()})),
			fleets: z.array(z.strictObject({key: rulesKey(), ships: z.array(ship)})),
			forgottenUpTo: z.optional(time()),
		});
	},
	{upgrades: [fromFormat1, fromFormat2]},
);

export function profileFile(player: string): string {
	return `players/${player}/profile.json`;
}

export function readProfile(documents: Documents, player: string): Profile {
	return documents.read(profileFile(player), profileFormat) ?? newProfile;
}

export function changeProfile(
	documents: Documents,
	player: string,
	change: (profile: Profile) => Profile,
	{isLast = false} = {},
): Profile {
	const before = documents.readToChange(profileFile(player), profileFormat) ?? newProfile;
	const profile = change(before);
	documents.write(profileFile(player), profileFormat, profile, {isLast});
	return profile;
}
