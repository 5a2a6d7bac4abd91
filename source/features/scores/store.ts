import * as z from 'zod/mini';
import {identifier, whole} from '../../common/schemas.ts';
import {type FormRow, formOf, rankedKeys} from '../../scoring/game-index.ts';
import {type Ranking, rank} from '../../scoring/scores.ts';
import {withNames} from '../../storage/accounts/names.ts';
import {fedByGameIndex} from '../../storage/derived/player-rows.ts';
import {Table} from '../../storage/derived/table.ts';
import type {Upgrade} from '../../storage/files/format.ts';
import {defineFormat, type Format, fieldsOf} from '../../storage/files/format.ts';
import type {DataFolder, DerivedFile, StorePart} from '../../storage/store-part.ts';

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

const formTables: DerivedFile = fedByGameIndex<FormRow>({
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
		if (!folder.options.isServer) {
			return;
		}

		formTable.change(folder, key, (table) => {
			const rows = change(table.standings);
			return rows === table.standings ? table : {standings: rows.toSorted((a, b) => a.form - b.form)};
		});
	},
});

/** A server's tables of form. */
class FormStore {
	readonly #folder: DataFolder;

	constructor(folder: DataFolder) {
		this.#folder = folder;
	}

	tables(player: string | undefined, keys: readonly string[]): Ranking<FormRow & {name: string}>[] {
		return keys.map((key) => {
			const {standings} = formTable.read(this.#folder, key);
			return withNames(
				this.#folder.documents,
				rank(standings, player, ({form}) => form),
			);
		});
	}
}

declare module '../../storage/storage.ts' {
	interface ServerStores {
		form: FormStore;
	}
}

export default {stores: {form: FormStore}, derived: [formTables]} satisfies StorePart;
