// An export is complete and true, or else it is refused with the reason.

import * as z from 'zod/mini';
import {text} from '../../common/schemas.ts';
import type {Refusal} from '../../engine/refusal.ts';
import {isRefusal, refuse} from '../../engine/refusal.ts';
import {connectStorage} from '../../storage/storage.ts';
import type {AdminContext} from '../context.ts';
import {order} from '../context.ts';
import type {EventChoices} from '../exports/events.ts';
import {eventRows} from '../exports/events.ts';
import {gameRows} from '../exports/games.ts';
import {dailyRows, ladderRows, playerRows} from '../exports/players.ts';
import type {ExportSource} from '../exports/source.ts';
import type {ExportName} from '../limits.ts';
import {exportNames} from '../limits.ts';
import type {Row} from '../report.ts';

type Export = {
	readonly columns: string;
	rows(source: ExportSource, choices: EventChoices): Promise<Row[] | Refusal>;
};

const exportsByName: Readonly<Record<ExportName, Export>> = {
	games: {
		columns: 'id name kind mode event opponent state shots adjustedShots unranked struck started date',
		rows: gameRows,
	},
	players: {
		columns: 'name id listed banned games dailies duelsWon duelsLost rating lastPlayed',
		rows: playerRows,
	},
	ladder: {columns: 'rank name rating wins losses', rows: ladderRows},
	daily: {columns: 'day rank name shots game date', rows: dailyRows},
	events: {columns: 'event rank name meanAdjustedShots finished forfeited games open', rows: eventRows},
};

/** Also gives what storage came across on the way, such as a file that it could not read. */
async function readRows(
	{host}: AdminContext,
	table: ExportName,
	choices: EventChoices,
): Promise<{rows: Row[] | Refusal; notices: string[]}> {
	const notices = new Set<string>();
	const storage = connectStorage(host.resources.storage, (notice) => {
		host.resources.onNotice(notice);
		notices.add(notice);
	});
	await storage('unscoredGames');
	await storage('serverSetup');
	const rows = await exportsByName[table].rows({host, storage, names: await storage('names')}, choices);
	return {rows, notices: [...notices]};
}

export const exportOrders = {
	export: order(
		() => ({table: z.enum(exportNames), event: z.optional(text()), everyone: z.optional(z.boolean())}),
		async (context, {table, ...choices}) => {
			const incomplete = (why: string): Refusal =>
				refuse(`The export would not be complete: ${why.replace(/\.$/, '')}`);
			const cause = await context.accounts.catchUp();
			if (cause !== undefined) {
				return incomplete(`an earlier order has yet to reach the tables, since ${cause}`);
			}

			// A damaged table is set aside and rebuilt, and is no trouble the second time. Any other trouble comes again.
			const first = await readRows(context, table, choices);
			const {rows, notices} = first.notices.length > 0 ? await readRows(context, table, choices) : first;
			if (notices.length > 0) {
				return incomplete(notices.join(' '));
			}

			const unreadable = await context.accounts.storage('unreadableFiles');
			const missed = unreadable.filter(({isIndexed, isSetup}) =>
				table === 'events' ? !isIndexed : !isSetup,
			);
			if (missed.length > 0) {
				return incomplete(
					`${missed.map(({file}) => file).join(', ')} cannot be read; restore from a backup, or move away to export without it`,
				);
			}

			const warnings =
				table === 'events'
					? unreadable.map(({file}) => `${file} cannot be read. The marks are as they stood before.`)
					: [];
			return isRefusal(rows)
				? rows
				: {warnings, table: {columns: exportsByName[table].columns.split(' '), rows}};
		},
	),
};
