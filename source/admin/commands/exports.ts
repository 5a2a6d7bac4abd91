// An export is complete and true, or else it is refused with the reason.

import * as z from 'zod/mini';
import {text} from '../../common/schemas.ts';
import type {Refusal} from '../../engine/refusal.ts';
import {isRefusal} from '../../engine/refusal.ts';
import type {Unreadable} from '../../storage/server/admin-store.ts';
import {connectStorage} from '../../storage/storage.ts';
import type {AdminContext} from '../context.ts';
import {order} from '../context.ts';
import type {EventChoices} from '../exports/events.ts';
import {eventRows} from '../exports/events.ts';
import {gameRows} from '../exports/games.ts';
import {dailyRows, ladderRows, playerRows} from '../exports/players.ts';
import {cannotBeRead, incomplete} from '../exports/refusals.ts';
import type {ExportSource} from '../exports/source.ts';
import {pairingRows, tournamentRows} from '../exports/tournaments.ts';
import type {ExportName} from '../limits.ts';
import {exportNames} from '../limits.ts';
import type {Row} from '../report.ts';

type Export = {
	readonly columns: string;
	/** Whether its rows depend on a file of games or events that cannot be read. */
	needs(file: Unreadable): boolean;
	rows(source: ExportSource, choices: EventChoices): Promise<Row[] | Refusal>;
};

const anyGame = ({isSetup}: Unreadable): boolean => !isSetup;
const none = (): boolean => false;

const exportsByName: Readonly<Record<ExportName, Export>> = {
	games: {
		columns: 'id name kind mode event opponent state shots adjustedShots unranked struck started date',
		rows: gameRows,
		needs: anyGame,
	},
	players: {
		columns: 'name id listed banned games dailies duelsWon duelsLost rating lastPlayed',
		rows: playerRows,
		needs: anyGame,
	},
	ladder: {columns: 'rank name rating wins losses', rows: ladderRows, needs: anyGame},
	daily: {columns: 'day rank name shots game date', rows: dailyRows, needs: anyGame},
	events: {
		columns: 'event rank name meanAdjustedShots finished forfeited games open',
		rows: eventRows,
		needs: ({isIndexed}): boolean => !isIndexed,
	},
	pairings: {columns: 'tournament round first second winner game', rows: pairingRows, needs: none},
	tournaments: {columns: 'tournament rank name points finished', rows: tournamentRows, needs: none},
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
	const rows = await exportsByName[table].rows({host, storage, names: await storage('fullNames')}, choices);
	return {rows, notices: [...notices]};
}

export const exportOrders = {
	export: order(
		() => ({table: z.enum(exportNames), event: z.optional(text()), everyone: z.optional(z.boolean())}),
		async (context, {table, ...choices}) => {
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

			const {needs} = exportsByName[table];
			const unreadable = await context.accounts.storage('unreadableFiles');
			const missed = unreadable.filter(needs);
			if (missed.length > 0) {
				return incomplete(cannotBeRead(missed.map(({file}) => file)));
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
