import path from 'node:path';
import {type IPty, spawn} from 'node-pty';
import {Emulator} from './emulator.ts';

/** Scripts and tests both run from the top of the checkout. */
export const builtGame: string = path.resolve('dist/cli.js');

/** All that the game is given, so that the settings of whoever runs it play no part. */
export function bareEnvironment(home: string): Record<string, string> {
	return {PATH: process.env.PATH ?? '', HOME: home, TERM: 'xterm-256color', LANG: 'C.UTF-8'};
}

/** For the built game, once `shareKeptCode` has run. */
export function withKeptCode(environment: Record<string, string> = {}): Record<string, string> {
	const folder = process.env.BATTLESHIP_KEPT_CODE;
	return folder === undefined ? environment : {XDG_CACHE_HOME: folder, ...environment};
}

export type PtyOptions = {
	readonly home: string;
	readonly columns?: number;
	readonly rows?: number;
	readonly environment?: Record<string, string>;
};

/** A program on a real pseudo-terminal, seen through an emulator. */
export class PtyProcess extends Emulator {
	readonly pty: IPty;
	readonly exited: Promise<{exitCode: number; signal?: number}>;
	#isRunning = true;

	constructor(
		program: string,
		words: readonly string[],
		{home, columns = 80, rows = 24, environment}: PtyOptions,
	) {
		super(columns, rows);
		const env = {...bareEnvironment(home), ...environment};
		this.pty = spawn(program, [...words], {name: env.TERM, cols: columns, rows, env, cwd: home});
		this.pty.onData((output) => this.feed(output));
		this.exited = new Promise((resolve) => {
			this.pty.onExit((exit) => {
				this.#isRunning = false;
				void this.settled().then(() => resolve(exit));
			});
		});
	}

	type(text: string): void {
		this.pty.write(text);
	}

	resize(columns: number, rows: number): void {
		this.terminal.resize(columns, rows);
		try {
			this.pty.resize(columns, rows);
		} catch (error) {
			// The pty closes as soon as the program ends, a little before we hear of that.
			if (!String(error).includes('EBADF')) {
				throw error;
			}
		}
	}

	async kill(signal = 'SIGKILL'): Promise<{exitCode: number; signal?: number}> {
		if (this.#isRunning) {
			this.pty.kill(signal);
		}

		return this.exited;
	}
}

export function startGame(words: readonly string[], options: PtyOptions): PtyProcess {
	return new PtyProcess(process.execPath, [builtGame, ...words], {
		...options,
		environment: withKeptCode(options.environment),
	});
}
