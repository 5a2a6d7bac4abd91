import type {Row} from '../../../admin/report.ts';
import {unanswered} from '../../../admin/transport/socket.ts';
import {fail} from '../../../cli/io/output.ts';
import type {Answer} from '../../../cli/orders/order.ts';
import {type PrintChoices, printReport, printWarnings} from '../../../cli/orders/print-answer.ts';
import {isRefusal, refuse} from '../../../engine/refusal.ts';
import type {Stdio} from '../../../terminal/terminal.ts';
import {writePasses} from './passes-file.ts';

/** Delivers the passes of a draft, and only then has `confirm` make them work. Gives the exit code. */
export async function handOutPasses(
	stdio: Stdio,
	{json, output}: PrintChoices,
	draft: Answer,
	confirm: (passes: readonly string[]) => Promise<Answer>,
): Promise<number> {
	if (isRefusal(draft)) {
		return fail(stdio, draft);
	}

	const printed = printReport(draft, json);
	if (output === undefined && !(await stdio.writeSecret?.(printed))) {
		return 1;
	}

	const undo = output === undefined ? undefined : await writePasses(output, printed);
	if (isRefusal(undo)) {
		return fail(stdio, undo);
	}

	const rows: readonly Row[] = draft.table?.rows ?? [];
	const report = await confirm(rows.map(({pass}) => String(pass)));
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
