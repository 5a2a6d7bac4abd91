import type {ChildProcessWithoutNullStreams} from 'node:child_process';
import type {Rules} from '../../../engine/rules/rules.ts';
import {killTree, startTree} from './process-tree.ts';
import type {Call, Transcript} from './transcript.ts';

/** This process's environment with the rules added, and without any variable that would give the seed away. */
export function botEnvironment(own: NodeJS.ProcessEnv, rules: Rules, seed: string): NodeJS.ProcessEnv {
	const tellsSeed = (name: string, value = ''): boolean =>
		value.includes('--seed') || (/seed/i.test(name) && value.includes(seed));
	return {
		...Object.fromEntries(Object.entries(own).filter(([name, value]) => !tellsSeed(name, value))),
		// On a pipe, Python would hold its shots back, and on Windows misread a ship's name.
		PYTHONUNBUFFERED: '1',
		PYTHONIOENCODING: 'utf-8',
		BATTLESHIP_RULES: JSON.stringify(rules),
	};
}

type Ending = {
	readonly type: 'ended';
	readonly cause: string;
	/** It exited by itself, with code 0. */
	readonly isClean: boolean;
};
export type Heard = Call | Ending | {readonly type: 'silence'};

/** The most characters that it may print for one move, on both of its outputs together. */
const mostOutput = 1_000_000;
/** The most calls that may wait for an answer, and the most characters that may wait for it to read them. */
const longestBacklog = 1000;
/** In milliseconds, after it exits. A child that outlives it may hold the pipes open for ever. */
const lastOutputWait = 500;

/** One run of a bot's program. */
export class BotProcess {
	readonly transcript: Transcript;
	readonly #child: ChildProcessWithoutNullStreams;
	readonly #calls: Call[] = [];
	#printed = 0;
	#ending: Ending | undefined;
	#isKilled = false;
	#wake = (): void => {};

	constructor(command: string, environment: NodeJS.ProcessEnv, transcript: Transcript) {
		this.transcript = transcript;
		const child = startTree(command, environment);
		this.#child = child;
		child.on('error', ({message}) => this.stop(`could not be started: ${message}`));
		child.on('exit', (code, signal) => {
			const end = (): void =>
				this.stop(signal ? `was ended by ${signal}` : `exited with code ${code}`, code === 0);
			this.#kill();
			child.on('close', end);
			setTimeout(end, lastOutputWait).unref();
		});
		// With no file descriptors left there are no streams, and the error follows.
		child.stdin?.on('error', () => {});
		child.stdout?.setEncoding('utf8').on('data', (text: string) => {
			for (const call of this.transcript.read(text)) {
				this.#calls.push(call);
			}

			this.#count(text);
		});
		child.stderr?.setEncoding('utf8').on('data', (text: string) => {
			this.transcript.readErrors(text);
			this.#count(text);
		});
	}

	/** Whether it is running, with no shot left over from the last game. */
	get isReadyForGame(): boolean {
		return !this.#ending && this.#calls.every(({type}) => type !== 'shot');
	}

	say(line: string): void {
		const {stdin} = this.#child;
		this.#printed = 0;
		stdin.write(`${line}\n`);
		if (stdin.writableLength > longestBacklog) {
			this.stop('does not read its input');
		}
	}

	/** The next of these calls, unless the program ends first or the milliseconds run out. */
	async hear(wanted: readonly Call['type'][], milliseconds: number): Promise<Heard> {
		let isLate = false;
		// This process may itself have been paused, as by Ctrl+Z, so output that came meanwhile is read first.
		const timer = setTimeout(
			() =>
				setImmediate(() => {
					isLate = true;
					this.#wake();
				}),
			milliseconds,
		);
		for (;;) {
			const heard =
				this.#calls.shift() ?? this.#ending ?? (isLate ? ({type: 'silence'} as const) : undefined);
			if (!heard) {
				await new Promise<void>((resolve) => {
					this.#wake = resolve;
				});
			} else if (heard.type === 'ended' || heard.type === 'silence' || wanted.includes(heard.type)) {
				clearTimeout(timer);
				return heard;
			}
		}
	}

	/** Ends its input, and gives it a moment to save whatever it keeps. */
	async dismiss(milliseconds: number): Promise<void> {
		this.#child.stdin.end();
		await this.hear([], milliseconds);
		this.stop();
	}

	stop(cause = 'was stopped', isClean = false): void {
		this.#ending ??= {type: 'ended', cause, isClean};
		this.#kill();
		for (const stream of this.#child.stdio ?? []) {
			stream?.destroy();
		}

		this.#wake();
	}

	#kill(): void {
		if (!this.#isKilled) {
			this.#isKilled = true;
			killTree(this.#child);
		}
	}

	#count(text: string): void {
		this.#printed += text.length;
		if (this.#printed > mostOutput || this.#calls.length > longestBacklog) {
			this.stop('printed too much output for one move');
		}

		this.#wake();
	}
}
