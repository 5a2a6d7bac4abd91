import * as z from 'zod/mini';
import {identifier, whole} from '../../common/schemas.ts';
import {type FormRow, formOf, type GameIndex, rankedKeys} from '../../scoring/game-index.ts';
import {type Ranking, rank} from '../../scoring/scores.ts';
import {withNames} from '../accounts/names.ts';
import type {Documents} from '../files/documents.ts';
import {defineFormat, type Format} from '../files/format.ts';

export const formFormat: Format<{standings: readonly FormRow[]}> = defineFormat(
	() =>
		z.strictObject({
			standings: z.array(
				z.strictObject({player: identifier(), form: z.number(), games: whole(1), discarded: whole()}),
			),
		}),
	{isLarge: true},
);

export function formFile(key: string): string {
	return `form/${key}.json`;
}

/** Brings a player's rows in a server's tables of form into line with their game index. */
export function enterForm(documents: Documents, player: string, gameIndex: GameIndex): void {
	for (const key of rankedKeys(gameIndex)) {
		const {mean: form, games = 0, pending, discarded = 0} = formOf(gameIndex, key) ?? {};
		if (form === undefined || pending !== 0) {
			continue;
		}

		const before = documents.readToChange(formFile(key), formFormat)?.standings ?? [];
		const old = before.find((standing) => standing.player === player);
		if (old?.form !== form || old.games !== games || old.discarded !== discarded) {
			const standings = [...before.filter((standing) => standing !== old), {player, form, games, discarded}];
			documents.write(formFile(key), formFormat, {standings: standings.sort((a, b) => a.form - b.form)});
		}
	}
}

/** Takes a player out of the tables of form under some rules. */
export function dropForm(documents: Documents, player: string, keys: readonly string[]): void {
	for (const key of keys) {
		const before = documents.readToChange(formFile(key), formFormat)?.standings ?? [];
		const standings = before.filter((standing) => standing.player !== player);
		if (standings.length < before.length) {
			documents.write(formFile(key), formFormat, {standings});
		}
	}
}

export function readFormTable(
	documents: Documents,
	key: string,
	player: string,
): Ranking<FormRow & {name: string}> {
	return withNames(documents, rank(documents.read(formFile(key), formFormat)?.standings ?? [], player));
}
