import * as z from 'zod/mini';
import {formOf, type Ledger, rankedKeys, type Standing} from '../../scoring/game-index.ts';
import {type Ranking, rank} from '../../scoring/scores.ts';
import type {Documents} from '../files/documents.ts';
import {defineFormat, type Format} from '../files/format.ts';
import {withNames} from '../players/profiles.ts';
import {identifier, whole} from '../../common/schemas.ts';

export const formFormat: Format<{standings: readonly Standing[]}> = defineFormat(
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

/** Brings a player's rows in a server's tables of form into line with their ledger. */
export function enterForm(documents: Documents, player: string, ledger: Ledger): void {
	for (const key of rankedKeys(ledger)) {
		const {mean: form, games = 0, pending, discarded = 0} = formOf(ledger, key) ?? {};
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
): Ranking<Standing & {name: string}> {
	return withNames(documents, rank(documents.read(formFile(key), formFormat)?.standings ?? [], player));
}
