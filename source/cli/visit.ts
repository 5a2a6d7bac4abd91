import {Session, type SessionOptions} from '../play/session.ts';
import type {Stdio, Terminal} from '../terminal/terminal.ts';

/** Just long enough to follow each of the computer's shots on screen. */
const computerPause = 600;

/** One player's run of one command. */
export type Visit = {
	readonly session: Session;
	readonly stdio: Stdio;
	/** Unset where the command is to use lines of text. */
	readonly terminal: Terminal | undefined;
};

export type VisitOptions = Omit<SessionOptions, 'computerPause' | 'onFault'> & {
	readonly stdio: Stdio;
	readonly wantsScreen: boolean;
};

/** Opens a session, runs a command in it, and closes it. A fault in its background work ends it too. */
export async function visit(options: VisitOptions, run: (visit: Visit) => Promise<number>): Promise<number> {
	const {notices, wantsScreen} = options;
	const terminal = wantsScreen ? options.stdio.terminal : undefined;
	const stopped = new AbortController();
	const stop = (): void => stopped.abort();
	const faults: unknown[] = [];
	const stdio = {...options.stdio, signal: stopped.signal};
	const printNotices = (lines: readonly string[]): void => {
		for (const line of lines) {
			stdio.writeError(`${line}\n`);
		}
	};

	const stopPrinting = terminal ? undefined : notices.subscribe(() => printNotices(notices.take()));
	const onFault = (error: unknown): void => {
		faults.push(error);
		stop();
	};

	const session = await Session.open({...options, onFault, computerPause: terminal ? computerPause : 0});
	options.stdio.signal.addEventListener('abort', stop);
	stopped.signal.addEventListener('abort', () => session.close());
	try {
		const code = options.stdio.signal.aborted ? 0 : await run({session, stdio, terminal});
		if (faults.length > 0) {
			throw faults[0];
		}

		return code;
	} finally {
		stop();
		stopPrinting?.();
		options.stdio.signal.removeEventListener('abort', stop);
		// The full screen showed these only in passing, and a path is worth having where it can be copied.
		if (terminal) {
			printNotices(notices.all());
		}
	}
}
