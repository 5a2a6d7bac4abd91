import {once} from 'node:events';
import fs from 'node:fs';
import {constants} from 'node:os';
import {isatty} from 'node:tty';
import {LineEditor} from '../input/line-editor.ts';
import type {Stdio} from '../terminal.ts';
import {type Output, processLog, processOutput} from './output.ts';
import {processTerminal} from './terminal.ts';

/** Once told to stop, the process waits no longer than this for a reader to take its last output. */
const lastOutputTimeout = 1000;
const stopSignals = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;
const readerHasGone = ['EPIPE', 'ECONNRESET', 'EOF'];

type OwnProcess = {
	readonly stdio: Stdio;
	/** Exits outright once the output has gone, since open input and workers would keep Node waiting. */
	exit(code: number | undefined): Promise<never>;
};

async function flush(outputs: readonly Output[], stopped: AbortSignal): Promise<void> {
	const giveUp = async (): Promise<void> => {
		if (!stopped.aborted) {
			await once(stopped, 'abort');
		}

		await new Promise((resolve) => setTimeout(resolve, lastOutputTimeout));
	};

	for (const output of outputs) {
		await Promise.race([output.flushed(), giveUp()]);
	}
}

async function drained(signal: AbortSignal): Promise<void> {
	if (process.stdout.writableNeedDrain) {
		await once(process.stdout, 'drain', {signal}).catch(() => {});
	}
}

/** A shell's `>` makes a file that anybody can read. */
function keepToOwner(descriptor: number): void {
	if (process.platform !== 'win32' && fs.fstatSync(descriptor).isFile()) {
		fs.fchmodSync(descriptor, 0o600);
	}
}

/** Node would read a folder given as standard input as if it were empty. On Windows that cannot happen, and asking may fail. */
function standardInput(): AsyncIterable<Uint8Array> {
	const isFolder = process.platform !== 'win32' && fs.fstatSync(0).isDirectory();
	return isFolder ? fs.createReadStream('', {fd: 0}) : process.stdin;
}

/**
 * This process, running one command. Its signal is aborted by a system signal, by a stream that fails,
 * and on any exit, so that the terminal is always restored. `explain` puts a system's error in words.
 */
export function commandProcess(explain: (error: unknown) => string): OwnProcess {
	const stopped = new AbortController();
	let forcedCode: number | undefined;

	function stopFor(signal: NodeJS.Signals): void {
		forcedCode = 128 + constants.signals[signal];
		stopped.abort();
	}

	function fail(what: string, error: unknown): void {
		if (forcedCode === undefined) {
			forcedCode = 1;
			stopped.abort();
			errors.write(`Error: ${what}: ${explain(error)}\n`);
		}
	}

	let hasOutputFailed = false;
	let isSecret = false;
	const errors = processOutput(process.stderr, () => {});
	const output = processOutput(process.stdout, (error) => {
		// A closed pipe, as after `| head`, is no error, unless a secret was being written to it.
		if (isSecret) {
			fail('Nothing was changed, since the output cannot be written', error);
		} else if (!hasOutputFailed && !readerHasGone.includes((error as NodeJS.ErrnoException).code ?? '')) {
			fail('The output cannot be written', error);
		}

		hasOutputFailed = true;
		stopped.abort();
	});

	async function writeSecret(text: string): Promise<boolean> {
		isSecret = true;
		try {
			keepToOwner(process.stdout.fd);
		} catch (error) {
			fail('Nothing was changed, since others could read the output', error);
			return false;
		}

		output.write(text);
		await output.flushed();
		return !stopped.signal.aborted;
	}

	const failToRead = (error: unknown): void => fail('The input cannot be read', error);

	async function* readInput(): AsyncGenerator<Uint8Array, void> {
		try {
			yield* standardInput();
		} catch (error) {
			failToRead(error);
		}
	}

	function interrupt(): void {
		stopFor('SIGINT');
		if (process.platform !== 'win32') {
			// Signal the whole process group, as the terminal would, so that a script which runs the game stops too.
			process.kill(0, 'SIGINT');
		}
	}

	for (const signal of stopSignals) {
		process.on(signal, stopFor);
	}

	process.on('exit', () => stopped.abort());

	const {TERM, INSIDE_EMACS} = process.env;
	const terminal = isatty(0) && isatty(1) ? processTerminal(failToRead) : undefined;
	// Emacs's shell is a dumb terminal that edits and echoes the line itself.
	const editsLines = terminal && isatty(2) && !(TERM === 'dumb' && INSIDE_EMACS);
	const editor = editsLines ? new LineEditor(terminal, {signal: stopped.signal, interrupt}) : undefined;
	return {
		stdio: {
			input: (): AsyncIterable<Uint8Array> => editor?.lines() ?? readInput(),
			isInteractive: isatty(0),
			showsProgress: isatty(2),
			write: editor?.around(output.write) ?? output.write,
			writeSecret,
			writeError: editor?.around(errors.write) ?? errors.write,
			drained: (): Promise<void> => drained(stopped.signal),
			terminal: TERM === 'dumb' ? undefined : terminal,
			signal: stopped.signal,
		},
		async exit(code: number | undefined): Promise<never> {
			await flush([output, errors], stopped.signal);
			process.exit(forcedCode ?? code);
		},
	};
}

/** This process as a server. A signal ends it cleanly, and a failure of its output does not end it. */
export function serverProcess(): OwnProcess {
	const stopped = new AbortController();
	const log = processLog();
	const errors = processOutput(process.stderr, () => {});
	for (const signal of stopSignals) {
		// Windows ends a process soon after its console has closed, whatever it does.
		const isIgnored = signal === 'SIGHUP' && process.platform !== 'win32';
		process.on(signal, () => isIgnored || stopped.abort());
	}

	return {
		stdio: {
			input: standardInput,
			isInteractive: false,
			showsProgress: false,
			write: log.write,
			writeError: errors.write,
			drained: (): Promise<void> => Promise.resolve(),
			terminal: undefined,
			signal: stopped.signal,
		},
		async exit(code: number | undefined): Promise<never> {
			await flush([log, errors], stopped.signal);
			process.exit(code);
		},
	};
}
