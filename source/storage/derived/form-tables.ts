import * as z from 'zod/mini';
import {identifier, whole} from '../../common/schemas.ts';
import {type FormRow, formOf, type GameIndex, rankedKeys} from '../../scoring/game-index.ts';
import {type Ranking, rank} from '../../scoring/scores.ts';
import {withNames} from '../accounts/names.ts';
import type {Documents} from '../files/documents.ts';
import type {Upgrade} from '../files/format.ts';
import {defineFormat, type Format, fieldsOf} from '../files/format.ts';
import type {DerivedFile} from './derived-file.ts';
import type {LongWork} from './long-work.ts';

const fromFormat1: Upgrade = ({standings, ...rest}) => ({
	...rest,
	standings: Array.isArray(standings) ? standings.map((row) => ({hinted: 0, ...fieldsOf(row)})) : standings,
});

export const formFormat: Format<{standings: readonly FormRow[]}> = defineFormat(
	() =>
		z.strictObject({
			standings: z.array(
				z.strictObject({
					player: identifier(),
					form: z.number(),
					games: whole(1),
					discarded: whole(),
					hinted: whole(),
				}),
			),
		}),
	{isLarge: true, upgrades: [fromFormat1]},
);

export function formFile(key: string): string {
	return `form/${key}.json`;
}

/** Brings a player's rows in a server's tables of form into line with their game index. */
function enterForm(documents: Documents, player: string, gameIndex: GameIndex): void {
	for (const key of rankedKeys(gameIndex)) {
		const {mean: form, games = 0, pending, discarded = 0, hinted = 0} = formOf(gameIndex, key) ?? {};
		if (form === undefined || pending !== 0) {
			continue;
		}

		const before = documents.readToChange(formFile(key), formFormat)?.standings ?? [];
		const old = before.find((standing) => standing.player === player);
		if (old?.form !== form || old.games !== games || old.discarded !== discarded || old.hinted !== hinted) {
			const standings = [
				...before.filter((standing) => standing !== old),
				{player, form, games, discarded, hinted},
			];
			documents.write(formFile(key), formFormat, {standings: standings.sort((a, b) => a.form - b.form)});
		}
	}
}

export function readFormTable(
	documents: Documents,
	key: string,
	player: string,
): Ranking<FormRow & {name: string}> {
	return withNames(
		documents,
		rank(documents.read(formFile(key), formFormat)?.standings ?? [], player, ({form}) => form),
	);
}

export const formTables: DerivedFile = {
	followIndex(documents, player, gameIndex, {isServer}): void {
		if (isServer) {
			enterForm(documents, player, gameIndex);
		}
	},
	*rebuild(documents, players): LongWork {
		const ids = new Set(players.map(({player}) => player));
		for (const file of documents.list('form').map(formFile)) {
			const before = documents.readToChange(file, formFormat)?.standings ?? [];
			const standings = before.filter(({player}) => !ids.has(player));
			if (standings.length < before.length) {
				documents.write(file, formFormat, {standings});
			}

			yield;
		}

		for (const {player, gameIndex} of players) {
			enterForm(documents, player, gameIndex);
			yield;
		}
	},
};
