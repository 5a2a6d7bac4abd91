import * as z from 'zod/mini';
import {newProfile, type Profile} from '../../engine/accounts/profile.ts';
import {type GameRecord, playersOf} from '../../engine/game/record.ts';
import {localPlayer, type Placed, type Ranking} from '../../scoring/scores.ts';
import type {Documents} from '../files/documents.ts';
import {defineFormat, type Format, fieldsOf, type Upgrade} from '../files/format.ts';
import {choices, direction, identifier, label, location, rules, settings, time, whole} from '../../common/schemas.ts';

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

export function profileFile(player: string): string {
	return `players/${player}/profile.json`;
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

/** Games under the names that their players go by today, so that a rename reaches their opponents' histories. */
export function withNamesOfToday(documents: Documents, records: readonly GameRecord[]): GameRecord[] {
	const names = new Map(
		[...new Set(records.flatMap(playersOf))].map((id) => [id, nameOnTables(documents, id)]),
	);
	return records.map((record) => ({
		...record,
		contestants: record.contestants.map((contestant) =>
			contestant.kind === 'player'
				? {...contestant, name: names.get(contestant.id) ?? contestant.name}
				: contestant,
		),
	}));
}

/** Names are looked up as a table is shown, so a rename has nothing to change in it. */
export function withNames<Row extends {player: string}>(
	documents: Documents,
	{top, below}: Ranking<Row>,
): Ranking<Row & {name: string}> {
	const named = (row: Placed<Row>): Placed<Row & {name: string}> => ({
		...row,
		name: readProfile(documents, row.player).name ?? row.player,
	});
	return {top: top.map(named), below: below && named(below)};
}
