// An export is complete and true, or else it is refused with the reason.

import type {AdminContext} from '../../admin/context.ts';
import {cannotBeRead, incomplete} from '../../admin/exports/source.ts';
import type {Row} from '../../admin/report.ts';
import {isRefusal, type Refusal} from '../../engine/refusal.ts';
import {connectServerStorage} from '../../host/resources.ts';
import {argument} from '../arguments/fields.ts';
import {asJson} from '../arguments/options.ts';
import {oneOf, UsageError} from '../arguments/value-types.ts';
import {type Answer, type OrderDefinition, order, outputOption} from './order.ts';
import type {ExportTable, WarnedTable} from './orders-part.ts';

/** Also gives what storage came across on the way, such as a file that it could not read. */
async function readRows(
	{host, onProgress}: AdminContext,
	table: ExportTable,
	choices: object,
): Promise<{rows: Row[] | WarnedTable | Refusal; notices: string[]}> {
	const notices = new Set<string>();
	const storage = connectServerStorage(host.resources, (notice) => {
		host.resources.onNotice(notice);
		notices.add(notice);
	});
	await storage.admin.unscoredGames();
	const rows = await table.rows({host, storage, names: await storage.names.fullNames(), onProgress}, choices);
	return {rows, notices: [...notices]};
}

async function runExport(context: AdminContext, table: ExportTable, choices: object): Promise<Answer> {
	const cause = await context.host.directory.catchUp();
	if (cause !== undefined) {
		return incomplete(`an earlier order has yet to reach the tables, since ${cause}`);
	}

	// A damaged table is set aside and rebuilt, and is no trouble the second time. Any other trouble comes again.
	const first = await readRows(context, table, choices);
	const {rows, notices} = first.notices.length > 0 ? await readRows(context, table, choices) : first;
	if (notices.length > 0) {
		return incomplete(notices.join(' '));
	}

	const unreadable = table.needsNoGames ? [] : await context.storage.admin.unreadableFiles();
	const missed = unreadable.filter((file) => table.needs?.(file) ?? true);
	if (missed.length > 0) {
		return incomplete(cannotBeRead(missed.map(({file}) => file)));
	}

	const warnings = unreadable.flatMap((file) => table.warnOf?.(file) ?? []);
	if (isRefusal(rows)) {
		return rows;
	}

	return Array.isArray(rows)
		? {warnings, table: {columns: table.columns?.split(' ') ?? [], rows}}
		: {warnings: [...warnings, ...rows.warnings], table: {columns: rows.columns, rows: rows.rows}};
}

function checkFlags({name, flags = {}}: ExportTable, typed: Readonly<Record<string, unknown>>): void {
	const names = Object.keys(flags);
	if (typed.table !== name && names.some((flag) => typed[flag] !== undefined && typed[flag] !== false)) {
		const listed = names.map((flag) => `--${flag}`).join(' and ');
		throw new UsageError(`${listed} ${names.length > 1 ? 'go' : 'goes'} only with "export ${name}"`);
	}
}

export function exportOrder(tables: readonly ExportTable[]): OrderDefinition {
	const names = tables.map(({name}) => name);
	const flags: object = Object.fromEntries(tables.flatMap((table) => Object.entries(table.flags ?? {})));
	return order({
		name: 'export',
		description: 'print every row, as CSV',
		job: 'Games and results',
		fields: {
			table: argument('<table>', names.join(', '), oneOf('table', names)),
			json: asJson,
			...flags,
			output: outputOption('write the export to this file'),
		},
		check(typed): void {
			for (const table of tables) {
				checkFlags(table, typed);
			}
		},
		run: (context, {table, ...choices}): Promise<Answer> =>
			runExport(context, tables[names.indexOf(table)] as ExportTable, choices),
	});
}
