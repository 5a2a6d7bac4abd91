import type {Clock} from '../../common/clock.ts';
import type {Log} from '../../common/log.ts';
import type {Stdio} from '../../terminal/terminal.ts';
import {printLines} from '../io/output.ts';

export const logFormats = ['text', 'json'] as const;
type LogFormat = (typeof logFormats)[number];

/** Whatever a client sent stays on one line, and never becomes an escape sequence. */
function harmless(text: string): string {
	return text.slice(0, 2000).replace(/[\p{C}\p{Zl}\p{Zp}]+/gu, ' ');
}

export function openLog(stdio: Stdio, clock: Clock, format: LogFormat = 'text'): Log {
	return (message, facts = {event: 'other'}) => {
		const time = new Date(clock.now()).toISOString();
		const clean = (_field: string, value: unknown): unknown =>
			typeof value === 'string' ? harmless(value) : value;
		printLines(stdio, [
			format === 'json' ? JSON.stringify({time, ...facts, message}, clean) : `${time} ${harmless(message)}`,
		]);
	};
}
