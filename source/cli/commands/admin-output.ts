import type {Order} from '../../admin/orders.ts';
import type {Report} from '../../admin/report.ts';
import {unanswered} from '../../admin/transport/socket.ts';
import {isRefusal, type Refusal, refuse, spellOutControls} from '../../engine/refusal.ts';
import type {Stdio} from '../../terminal/terminal.ts';
import type {AdminRequest} from '../arguments/admin.ts';
import {csvText} from '../io/csv.ts';
import {fail} from '../io/output.ts';
import {writePasses} from '../io/output-file.ts';

export type Give = (order: AdminRequest['order']) => Promise<Report | Refusal>;

export function printReport({lines, table}: Report, json: boolean): string {
	if (table && json) {
		return `${JSON.stringify(table.rows)}\n`;
	}

	if (lines) {
		return lines.map((line) => `${spellOutControls(line)}\n`).join('');
	}

	return table ? csvText(table.columns, table.rows) : '';
}

export function printWarnings(stdio: Stdio, {warnings = []}: Report): void {
	stdio.writeError(warnings.map((warning) => `Warning: ${spellOutControls(warning)}\n`).join(''));
}

/** The order that makes the passes of a draft work. */
function confirmation(order: AdminRequest['order'], {table}: Report): Order {
	const rows = table?.rows ?? [];
	const passes = rows.map(({pass}) => String(pass));
	return order.type === 'pass'
		? {...order, passes}
		: {type: 'class import', pupils: rows.map(({name}) => String(name)), passes};
}

/** Delivers the passes of a draft, and only then changes any account. Gives the exit code. */
export async function handOutPasses(
	{order, json, output}: AdminRequest,
	draft: Report,
	give: Give,
	stdio: Stdio,
): Promise<number> {
	const printed = printReport(draft, json);
	if (output === undefined && !(await stdio.writeSecret?.(printed))) {
		return 1;
	}

	const undo = output === undefined ? undefined : await writePasses(output, printed);
	if (isRefusal(undo)) {
		return fail(stdio, undo);
	}

	const report = await give(confirmation(order, draft));
	if (!isRefusal(report)) {
		printWarnings(stdio, draft);
		printWarnings(stdio, report);
		return 0;
	}

	// The passes may work, so their file stays.
	if (report === unanswered) {
		return fail(stdio, report);
	}

	undo?.();
	return fail(stdio, refuse(`${report.refused}. Nothing was changed, and no new pass works`));
}
