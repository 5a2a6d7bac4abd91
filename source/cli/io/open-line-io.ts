import {setImmediate as nextTurn} from 'node:timers/promises';
import {type Clock, systemClock} from '../../common/clock.ts';
import type {LineIo} from '../../plain/io/line-io.ts';
import {longestLine, overlongLine, readLines} from '../../terminal/input/read-lines.ts';
import type {Stdio} from '../../terminal/terminal.ts';
import {unlessAborted} from './abort.ts';
import {printLines} from './output.ts';

/** In milliseconds. A line that takes this long was typed: `ssh HOST match` has no terminal to tell that by. */
const typingTime = 500;

/** A command's streams as lines. Prompts go to standard error, so that results keep lines of their own. */
export function openLineIo(stdio: Stdio, clock: Clock = systemClock): LineIo {
	const {signal} = stdio;
	let source: ReturnType<typeof readLines> | undefined;
	const unread: string[] = [];
	let reading: Promise<string | undefined> | undefined;
	let prompt = '';
	let isPrompted = false;
	let isTyped = false;
	let wasTyped = false;

	async function nextLine(): Promise<string | undefined> {
		// A script's lines are all there at once, so wait for the reader of the output, and let other players go.
		await stdio.drained();
		await nextTurn();
		source ??= readLines(stdio.input());
		isPrompted = stdio.isInteractive;
		if (isPrompted) {
			stdio.writeError(prompt);
		}

		const askedAt = clock.elapsed();
		const line = await unlessAborted(
			source.next().then(({value}) => value ?? undefined),
			signal,
		);
		isPrompted = false;
		isTyped = clock.elapsed() - askedAt >= typingTime && (line !== undefined || stdio.isInteractive);
		if (line === overlongLine) {
			printLines(stdio, [`Error: A line may be at most ${longestLine} characters long`]);
			return nextLine();
		}

		if (line === undefined && stdio.isInteractive) {
			stdio.writeError('\n');
		}

		return line;
	}

	async function read(wanted: string, interruption?: Promise<unknown>): Promise<string | undefined | null> {
		wasTyped = false;
		if (unread.length > 0) {
			return unread.pop();
		}

		if (isPrompted && wanted !== prompt) {
			stdio.writeError(wanted);
		}

		prompt = wanted;
		reading ??= nextLine();
		const line = await Promise.race([...(interruption ? [interruption.then(() => null)] : []), reading]);
		reading = line === null ? reading : undefined;
		wasTyped = line !== null && isTyped;
		return line;
	}

	return {
		isInteractive: stdio.isInteractive,
		columns: (): number | undefined => stdio.terminal?.size().columns,
		wasTyped: (): boolean => wasTyped,
		read,
		unread: (line: string): void => {
			unread.push(line);
		},
		print: (...lines: string[]): void => printLines(stdio, lines),
		wait: (work: Promise<unknown>): Promise<unknown> => unlessAborted(work, signal),
	};
}
