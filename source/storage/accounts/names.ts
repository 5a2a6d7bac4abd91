import type {GameRecord} from '../../engine/game/record.ts';
import {playersOf} from '../../engine/game/record.ts';
import type {Placed, Ranking} from '../../scoring/scores.ts';
import {localPlayer} from '../../scoring/scores.ts';
import type {Documents} from '../files/documents.ts';
import {readProfile} from '../players/profiles.ts';

/** A key's scores stand under its name of today, and the local player's under those that they were made with. */
export function nameOnTables(documents: Documents, player: string): string | undefined {
	return player === localPlayer ? undefined : readProfile(documents, player).name;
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
