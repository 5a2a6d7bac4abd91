import {detectCapabilities} from '../capabilities.ts';
import {type Size, type Terminal, type TerminalListeners, usableSize} from '../terminal.ts';

/** Where no shell can stop the process, Ctrl+Z does nothing, and the screen comes back after this long. */
const unsuspendedAfter = 1000;

/** Gives signals their default effect, until the returned function is called. */
function leaveToSystem(signals: readonly NodeJS.Signals[]): () => void {
	const removed = signals.flatMap((signal) =>
		process.listeners(signal).map((listener) => ({signal, listener})),
	);
	for (const signal of signals) {
		process.removeAllListeners(signal);
	}

	return (): void => {
		for (const {signal, listener} of removed) {
			process.on(signal, listener);
		}
	};
}

/** The terminal that this process runs in. */
export function processTerminal(onInputError: (error: unknown) => void): Terminal {
	const {stdin, stdout} = process;
	stdin.on('error', onInputError);
	let attached: TerminalListeners | undefined;
	let resumeTimer: NodeJS.Timeout | undefined;
	let restoreSignals: (() => void) | undefined;

	function resume(): void {
		clearTimeout(resumeTimer);
		restoreSignals?.();
		restoreSignals = undefined;
		// The shell may have reset the mode without Node's knowing, and Node sets it only if it seems to change.
		stdin.setRawMode(false).setRawMode(true);
		attached?.resume();
	}

	function suspend(): void {
		attached?.suspend();
		stdin.setRawMode(false);
		resumeTimer = setTimeout(resume, unsuspendedAfter);
		// An orderly exit touches the terminal, which would stop a background job again instead of ending it.
		restoreSignals ??= leaveToSystem(['SIGTSTP', 'SIGTERM', 'SIGHUP']);
		// Signal the whole process group, as the terminal would, so that `npm start` stops along with the game.
		process.kill(0, 'SIGTSTP');
	}

	const hasJobControl = process.platform !== 'win32';
	return {
		capabilities: detectCapabilities(process.env),
		size: (): Size => usableSize(stdout.columns, stdout.rows),
		write(text: string): void {
			stdout.write(text);
		},
		isCongested: (): boolean => stdout.writableNeedDrain,
		suspend: hasJobControl ? suspend : undefined,
		attach(events: TerminalListeners): () => void {
			const {input, end, resize, drain} = events;
			attached = events;
			stdin.on('error', end).setRawMode(true).on('data', input).on('end', end);
			stdout.on('resize', resize).on('drain', drain);
			if (hasJobControl) {
				process.on('SIGTSTP', suspend).on('SIGCONT', resume);
			}

			return () => {
				attached = undefined;
				clearTimeout(resumeTimer);
				process.off('SIGTSTP', suspend).off('SIGCONT', resume);
				stdout.off('resize', resize).off('drain', drain);
				stdin.off('data', input).off('end', end).setRawMode(false).pause();
			};
		},
	};
}
