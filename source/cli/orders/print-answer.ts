import type {Report} from '../../admin/report.ts';
import {isRefusal, spellOutControls} from '../../engine/refusal.ts';
import type {Stdio} from '../../terminal/terminal.ts';
import {csvText} from '../io/csv.ts';
import {fail} from '../io/output.ts';
import {writeExport} from '../io/output-file.ts';
import type {Answer} from './order.ts';

/** `output` is a file to write in place of printing. */
export type PrintChoices = {readonly json?: boolean; readonly output?: string};

export function printReport({lines, table}: Report, json = false): string {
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

/** Gives the exit code. */
export async function printAnswer(
	stdio: Stdio,
	answer: Answer,
	{json, output}: PrintChoices,
): Promise<number> {
	if (isRefusal(answer)) {
		return fail(stdio, answer);
	}

	printWarnings(stdio, answer);
	const printed = printReport(answer, json);
	if (output === undefined) {
		stdio.write(printed);
		return 0;
	}

	const problem = await writeExport(output, printed);
	return problem ? fail(stdio, problem) : 0;
}
