import {setTimeout as sleep} from 'node:timers/promises';
import {spawn} from 'node-pty';
import type {ClientChannel} from 'ssh2';
import {bareEnvironment} from '../harness/game-process.ts';

/** Times a program's output. It emulates no terminal, which would cost more than what is measured. */
export class Stopwatch {
	bytes = 0;
	readonly #send: (text: string) => void;
	#text = '';
	#lastOutput = 0;
	#onOutput: (() => void) | undefined;

	constructor(send: (text: string) => void) {
		this.#send = send;
	}

	static onChannel(channel: ClientChannel): Stopwatch {
		const stopwatch = new Stopwatch((text) => channel.write(text));
		channel.on('data', (bytes: Buffer) => stopwatch.hear(bytes.toString()));
		return stopwatch;
	}

	hear(text: string): void {
		this.#lastOutput = performance.now();
		this.bytes += Buffer.byteLength(text);
		this.#text += text;
		this.#onOutput?.();
	}

	/** Resolves with the time at which some text, or with none any output, had arrived since the last key. */
	until(wanted: string | RegExp = ''): Promise<number> {
		return new Promise((resolve, reject) => {
			const timer = setTimeout(
				() => reject(new Error(`No "${wanted}" came, only: ${this.#text.slice(-500)}`)),
				60_000,
			);
			this.#onOutput = (): void => {
				const isThere = typeof wanted === 'string' ? this.#text.includes(wanted) : wanted.test(this.#text);
				if (this.#text !== '' && isThere) {
					clearTimeout(timer);
					resolve(this.#lastOutput);
				}
			};

			this.#onOutput();
		});
	}

	/** The milliseconds from a key until the text that answers it. */
	async answer(key: string, wanted: string | RegExp = ''): Promise<number> {
		this.#text = '';
		const start = performance.now();
		this.#send(key);
		return (await this.until(wanted)) - start;
	}

	/** The milliseconds from a key to the last byte before a silence, and the bytes. */
	async frame(key: string, silence = 20): Promise<{time: number; bytes: number}> {
		const before = this.bytes;
		const start = performance.now();
		await this.answer(key);
		while (performance.now() - this.#lastOutput < silence) {
			await sleep(silence);
		}

		return {time: this.#lastOutput - start, bytes: this.bytes - before};
	}
}

export type Timed = {
	readonly stopwatch: Stopwatch;
	readonly startedAt: number;
	readonly pid: number;
	/** Resolves with the time of the exit. */
	readonly exited: Promise<number>;
	stop(): Promise<number>;
};

/** Starts a program on a real 80×24 pty, with only PATH, HOME, TERM and LANG set. */
export function timeProgram(
	[program = '', ...words]: readonly string[],
	home: string,
	extra: Record<string, string> = {},
): Timed {
	const startedAt = performance.now();
	const pty = spawn(program, words, {
		name: 'xterm-256color',
		cols: 80,
		rows: 24,
		cwd: home,
		env: {...bareEnvironment(home), ...extra},
	});
	const stopwatch = new Stopwatch((text) => pty.write(text));
	const exited = new Promise<number>((resolve) => pty.onExit(() => resolve(performance.now())));
	pty.onData((text) => stopwatch.hear(text));
	return {
		stopwatch,
		startedAt,
		exited,
		pid: pty.pid,
		stop(): Promise<number> {
			pty.kill('SIGKILL');
			return exited;
		},
	};
}

/** The milliseconds from starting a program until it shows some text. */
export async function timeStart(command: readonly string[], home: string, wanted: string): Promise<number> {
	const {stopwatch, startedAt, stop} = timeProgram(command, home);
	const time = (await stopwatch.until(wanted)) - startedAt;
	await stop();
	return time;
}
