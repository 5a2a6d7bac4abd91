import fs from 'node:fs';
import path from 'node:path';
import {setTimeout as sleep} from 'node:timers/promises';

export type Reading = {
	/** Bytes in use after a full collection: the heap without compiled code, and buffers and WebAssembly. */
	readonly heap: number;
	/** Timers that are set. */
	readonly timers: number;
};

function probeSource(answerFile: string): string {
	return `
		const timers = new Set();
		const {setTimeout, setInterval} = globalThis;
		const track = (set) => (...values) => {
			const timer = set(...values);
			timers.add(new WeakRef(timer));
			return timer;
		};
		if (process.env.PROBE_TIMERS) {
			Object.assign(globalThis, {setTimeout: track(setTimeout), setInterval: track(setInterval)});
		}

		process.on('SIGURG', () => {
			gc();
			const {heapUsed, external} = process.memoryUsage();
			const code = require('node:v8').getHeapCodeStatistics();
			const heap = heapUsed + external - code.code_and_metadata_size - code.bytecode_and_metadata_size;
			const set = [...timers].filter((timer) => timer.deref()?._destroyed === false);
			require('node:fs').writeFileSync(${JSON.stringify(answerFile)}, JSON.stringify({heap, timers: set.length}) + '\\n');
		});
	`;
}

/** Looks inside a Node process that was started with `nodeOptions`, and for timers with PROBE_TIMERS set. */
export function makeProbe(folder: string): {nodeOptions: string[]; read(pid: number): Promise<Reading>} {
	const script = path.join(folder, 'probe.cjs');
	const answerFile = path.join(folder, 'probe.json');
	fs.writeFileSync(script, probeSource(answerFile));
	return {
		nodeOptions: ['--expose-gc', '--require', script],
		async read(pid: number): Promise<Reading> {
			fs.writeFileSync(answerFile, '');
			process.kill(pid, 'SIGURG');
			for (let tries = 0; tries < 2000; tries++) {
				await sleep(10);
				const answer = fs.readFileSync(answerFile, 'utf8');
				if (answer.endsWith('\n')) {
					return JSON.parse(answer) as Reading;
				}
			}

			throw new Error('The probe did not answer');
		},
	};
}
