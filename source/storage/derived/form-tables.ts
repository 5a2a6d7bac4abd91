import * as z from 'zod/mini';
import {identifier, whole} from '../../common/schemas.ts';
import {type FormRow, formOf, rankedKeys} from '../../scoring/game-index.ts';
import {type Ranking, rank} from '../../scoring/scores.ts';
import {withNames} from '../accounts/names.ts';
import type {Upgrade} from '../files/format.ts';
import {defineFormat, type Format, fieldsOf} from '../files/format.ts';
import type {DataFolder, DerivedFile} from '../store-part.ts';
import {fedByGameIndex} from './player-rows.ts';
import {Table} from './table.ts';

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

/** By the key of the rules. A lost one fills up again as the game indexes are gone through. */
const formTable = new Table({format: formFormat, empty: {standings: []}, fileOf: formFile});

export function readFormTable(
	folder: DataFolder,
	key: string,
	player: string,
): Ranking<FormRow & {name: string}> {
	return withNames(
		folder.documents,
		rank(formTable.read(folder, key).standings, player, ({form}) => form),
	);
}

export const formTables: DerivedFile = fedByGameIndex<FormRow>({
	keysIn: rankedKeys,
	keys: ({documents}): string[] => documents.list('form'),
	rowOf(_folder, key, player, gameIndex): FormRow | undefined {
		const form = formOf(gameIndex, key);
		if (form?.mean === undefined || form.pending > 0) {
			return undefined;
		}

		return {player, form: form.mean, games: form.games, discarded: form.discarded, hinted: form.hinted};
	},
	changeRows(folder, key, change): void {
		formTable.change(folder, key, (table) => {
			const rows = change(table.standings);
			return rows === table.standings ? table : {standings: rows.toSorted((a, b) => a.form - b.form)};
		});
	},
});
