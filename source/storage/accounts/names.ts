// Names are looked up whenever something is shown, so a new name has no table or game to change.

import {beganAsGuest} from '../../engine/accounts/guests.ts';
import type {Profile} from '../../engine/accounts/profile.ts';
import type {GameRecord} from '../../engine/game/record.ts';
import {playersOf} from '../../engine/game/record.ts';
import type {Placed, Ranking} from '../../scoring/scores.ts';
import {localPlayer} from '../../scoring/scores.ts';
import type {Documents} from '../files/documents.ts';
import {readProfile} from '../players/profiles.ts';
import {directoryOf} from './accounts-file.ts';

/** The name that a server's player goes by. The local player has none: each game keeps the name that it was played under. */
export function currentName(documents: Documents, player: string): string | undefined {
	return player === localPlayer
		? undefined
		: (directoryOf(documents).fixedNameOf(player) ?? readProfile(documents, player).name);
}

export function namesOf(documents: Documents, players: readonly string[]): string[] {
	return players.map(
		(player) => currentName(documents, player) ?? (beganAsGuest(player) ? 'a guest' : player),
	);
}

/** A player's profile, with the name that the admin or the keys file has fixed, if there is one. */
export function withFixedName(documents: Documents, player: string): Profile {
	const profile = readProfile(documents, player);
	return {...profile, name: directoryOf(documents).fixedNameOf(player) ?? profile.name};
}

export function withCurrentNames(documents: Documents, records: readonly GameRecord[]): GameRecord[] {
	const names = new Map(
		[...new Set(records.flatMap(playersOf))].map((id) => [id, currentName(documents, id)]),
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

export function withNames<Row extends {player: string; name?: string}>(
	documents: Documents,
	{top, below}: Ranking<Row>,
): Ranking<Row & {name: string}> {
	const named = (row: Placed<Row>): Placed<Row & {name: string}> => ({
		...row,
		name: currentName(documents, row.player) ?? row.name ?? row.player,
	});
	return {top: top.map(named), below: below && named(below)};
}
