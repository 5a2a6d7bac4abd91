// Kills a program between two of its changes to the data folder, whichever files and threads it saves with.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import {type Finished, type PipedProcess, pipeGame} from '../../harness/piped-process.ts';
import {serveWithWeb} from '../../harness/ssh.ts';

/** A save takes the lock, writes, renames and lets go. */
export const changesPerSave = 7;

/** In milliseconds: how long a program may take over its first save, and rest after one before it is killed. */
const patience = {first: 20_000, later: 300};

/** The length of this file is the count of changes that are left, which all threads share. */
function wireOf(home: string): string {
	return path.join(home, 'tripwire');
}

function hookSource(home: string): string {
	return `
		const fs = require('node:fs');
		const path = require('node:path');
		const {openSync, truncateSync} = fs;
		const [data, wire] = ${JSON.stringify([path.join(fs.realpathSync(home), 'data'), wireOf(home)])};
		const opened = new Map();
		const isData = (file) => typeof file === 'number' ? opened.get(file) : path.resolve(String(file)).startsWith(data);
		fs.openSync = (file, ...rest) => {
			const descriptor = openSync(file, ...rest);
			opened.set(descriptor, isData(file));
			return descriptor;
		};

		function count() {
			const left = fs.statSync(wire, {throwIfNoEntry: false})?.size;
			if (left) {
				truncateSync(wire, left - 1);
			}

			if (left === 1) {
				process.kill(process.pid, 'SIGKILL');
			}
		}

		for (const call of ['write', 'writeFile', 'appendFile', 'rename', 'unlink', 'rm', 'mkdir', 'rmdir']) {
			for (const name of [call, call + 'Sync']) {
				const original = fs[name];
				fs[name] = Object.assign((file, ...rest) => {
					if (isData(file)) {
						count();
					}

					return original(file, ...rest);
				}, original);
			}
		}
	`;
}

function wiredEnvironment(home: string): Record<string, string> {
	const hook = path.join(home, 'tripwire.cjs');
	fs.writeFileSync(hook, hookSource(home));
	return {NODE_OPTIONS: `--require ${JSON.stringify(hook)}`};
}

/** A command on `home`/data that `killWhileSaving` can kill. */
export function wiredGame(home: string, words: readonly string[]): PipedProcess {
	return pipeGame(['--data-dir', 'data', ...words], home, wiredEnvironment(home));
}

/** The same for a server. */
export function wiredServer(home: string): ReturnType<typeof serveWithWeb> {
	return serveWithWeb(home, {environment: wiredEnvironment(home)});
}

/** Kills a program just before the last of so many changes, or else once it has come to rest. */
export async function killWhileSaving(
	program: PipedProcess,
	home: string,
	changes: number,
): Promise<Finished> {
	const wire = wireOf(home);
	fs.writeFileSync(wire, Buffer.alloc(changes));
	let [left, deadline] = [changes, Date.now() + patience.first];
	const watch = setInterval(() => {
		const {size} = fs.statSync(wire);
		if (size < left) {
			[left, deadline] = [size, Date.now() + patience.later];
		} else if (Date.now() > deadline) {
			void program.kill();
		}
	}, 20);
	const finished = await program.finished;
	clearInterval(watch);
	const hasSaved = fs.statSync(wire).size < changes;
	fs.rmSync(wire);
	assert.ok(hasSaved, `It never saved:\n${finished.stdout}\n${finished.stderr}`);
	return finished;
}
