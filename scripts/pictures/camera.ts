import {execFile} from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import {setTimeout as sleep} from 'node:timers/promises';
import {promisify} from 'node:util';
import type {Emulator} from '../harness/emulator.ts';
import {type Backdrop, toSvg} from './svg.ts';

/** Waits for a program without holding up the games that are being played meanwhile. */
export async function runProgram(program: string, words: readonly string[], input = ''): Promise<void> {
	const running = promisify(execFile)(program, words);
	running.child.stdin?.end(input || undefined);
	await running;
}

export async function untilStill(screen: Emulator): Promise<void> {
	for (let seen = -1; seen !== screen.received.length; await sleep(300)) {
		seen = screen.received.length;
	}

	await screen.settled();
}

/** Saves a screen as a PNG, once it has stopped changing. */
export async function savePicture(file: string, screen: Emulator, backdrop: Backdrop): Promise<void> {
	await untilStill(screen);
	fs.mkdirSync(path.dirname(file), {recursive: true});
	await runProgram('rsvg-convert', ['-o', file], toSvg(screen, backdrop));
}
