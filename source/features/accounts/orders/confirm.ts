import type {Field} from '../../../cli/arguments/fields.ts';
import {flag} from '../../../cli/arguments/fields.ts';
import {notSent} from '../../../cli/orders/order.ts';
import {type Refusal, refuse, spellOutControls} from '../../../engine/refusal.ts';
import {readLines} from '../../../terminal/input/read-lines.ts';
import type {Stdio} from '../../../terminal/terminal.ts';

export const withoutAsking: Field<boolean> = notSent(flag('--yes', 'do not ask first'));

export function isAtTerminal({isInteractive, showsProgress}: Stdio): boolean {
	return isInteractive && showsProgress;
}

/** Shows some lines, and asks. It writes to standard error, since the output may be going to a file. */
export async function confirm(
	stdio: Stdio,
	lines: readonly string[],
	question: string,
): Promise<Refusal | undefined> {
	stdio.writeError(lines.map((line) => `${spellOutControls(line)}\n`).join(''));
	if (!isAtTerminal(stdio)) {
		return refuse('Nothing was changed. With no terminal to ask at, add --yes');
	}

	stdio.writeError(`${question} [y/N] `);
	const typed = readLines(stdio.input());
	const {value} = await typed.next();
	await typed.return();
	return typeof value === 'string' && /^\s*y(es)?\s*$/i.test(value)
		? undefined
		: refuse('Nothing was changed');
}
