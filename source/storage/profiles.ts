import {createHash} from 'node:crypto';
import * as z from 'zod/mini';
import type {Documents} from './documents.ts';
import {defineFormat, type Format, identifier, label} from './format.ts';

export const themeNames = ['dark', 'light', 'colour-blind', 'monochrome'] as const;
export type ThemeName = (typeof themeNames)[number];

export type Settings = {
	readonly theme: ThemeName;
	readonly ascii: boolean;
	readonly vim: boolean;
	readonly mouse: boolean;
	readonly animation: boolean;
	readonly bell: boolean;
};

export const defaultSettings: Settings = {
	theme: 'dark',
	ascii: false,
	vim: false,
	mouse: true,
	animation: true,
	bell: true,
};

/** A local player has no name here until they choose one. */
export type Profile = {readonly name?: string; readonly settings: Settings};

const profileFormat: Format<Profile> = defineFormat(() =>
	z.strictObject({
		name: z.optional(label()),
		settings: z.strictObject({
			theme: z.enum(themeNames),
			ascii: z.boolean(),
			vim: z.boolean(),
			mouse: z.boolean(),
			animation: z.boolean(),
			bell: z.boolean(),
		}),
	}),
);

const claimFormat: Format<{player: string}> = defineFormat(() => z.strictObject({player: identifier()}));

function profileFile(player: string): string {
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
	return documents.read(profileFile(player), profileFormat) ?? {settings: defaultSettings};
}

export function changeProfile(
	documents: Documents,
	player: string,
	change: (profile: Profile) => Profile,
): Profile {
	const before = documents.readToChange(profileFile(player), profileFormat) ?? {settings: defaultSettings};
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
