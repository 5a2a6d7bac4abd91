import {type Refusal, spellOutControls} from '../../engine/refusal.ts';
import type {Stdio} from '../../terminal/terminal.ts';

export function printLines(stdio: Stdio, lines: readonly string[]): void {
	stdio.write(lines.map((line) => `${line}\n`).join(''));
}

export function printJson(stdio: Stdio, value: unknown): void {
	printLines(stdio, [JSON.stringify(value)]);
}

/** Says why a command could not be done, and gives its exit code. */
export function fail(stdio: Stdio, {refused, code}: Refusal): 1 {
	if (code !== 'cancelled') {
		stdio.writeError(`Error: ${spellOutControls(refused)}\n`);
	}

	return 1;
}

export function reply(stdio: Stdio, {text, code}: UsageReply): number {
	if (code === 0) {
		stdio.write(text);
	} else {
		stdio.writeError(spellOutControls(text));
	}

	return code;
}

/** A command line that needs no more than an answer: help, the version, or what was wrong with it. */
export type UsageReply = {readonly text: string; readonly code: 0 | 2};

export function isReply(parsed: object): parsed is UsageReply {
	return 'code' in parsed;
}
