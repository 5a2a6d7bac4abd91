import {type ChildProcessWithoutNullStreams, spawn} from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import {setTimeout as sleep} from 'node:timers/promises';
import {bareEnvironment, builtGame, withKeptCode} from './game-process.ts';

export type Finished = {readonly code: number | null; readonly stdout: string; readonly stderr: string};

/** A program on pipes. */
export class PipedProcess {
	readonly child: ChildProcessWithoutNullStreams;
	readonly finished: Promise<Finished>;
	stdout = '';
	stderr = '';

	constructor(
		program: string,
		words: readonly string[],
		home: string,
		environment: Record<string, string> = {},
	) {
		this.child = spawn(program, words, {cwd: home, env: {...bareEnvironment(home), ...environment}});
		this.child.stdin.on('error', () => {});
		for (const stream of ['stdout', 'stderr'] as const) {
			this.child[stream].setEncoding('utf8').on('data', (text: string) => {
				this[stream] += text;
			});
		}

		this.finished = new Promise((resolve, reject) => {
			this.child
				.on('error', reject)
				.on('close', (code) => resolve({code, stdout: this.stdout, stderr: this.stderr}));
		});
	}

	async prints(pattern: RegExp): Promise<RegExpExecArray> {
		for (const deadline = Date.now() + 20_000; Date.now() < deadline; await sleep(2)) {
			const match = pattern.exec(this.stdout);
			if (match) {
				return match;
			}
		}

		throw new Error(`It never printed ${pattern}:\n${this.stdout}\n${this.stderr}`);
	}

	/** Gives it all of its input, and waits for it to end. */
	run(input: string | Uint8Array = ''): Promise<Finished> {
		this.child.stdin.end(input);
		return this.finished;
	}

	kill(signal: NodeJS.Signals = 'SIGKILL'): Promise<Finished> {
		this.child.kill(signal);
		return this.finished;
	}
}

export function pipeGame(
	words: readonly string[],
	home: string,
	environment?: Record<string, string>,
): PipedProcess {
	return new PipedProcess(process.execPath, [builtGame, ...words], home, withKeptCode(environment));
}

/** Does some work in a folder of its own, and removes that afterwards. */
export async function inScratch<Result>(work: (folder: string) => Promise<Result>): Promise<Result> {
	const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'battleship-'));
	try {
		return await work(folder);
	} finally {
		fs.rmSync(folder, {recursive: true, force: true});
	}
}
