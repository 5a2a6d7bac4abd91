import fs from 'node:fs';
import os from 'node:os';
import v8 from 'node:v8';

const {PRIORITY_BELOW_NORMAL, PRIORITY_LOW} = os.constants.priority;

function lowerOtherThreads(): void {
	try {
		const priority = Math.min(PRIORITY_LOW, os.getPriority() + PRIORITY_BELOW_NORMAL);
		for (const thread of fs.readdirSync('/proc/self/task').map(Number)) {
			if (thread !== process.pid) {
				os.setPriority(thread, priority);
			}
		}
	} catch {
		// A sandbox may forbid it, which only makes the slowest answers a little slower.
	}
}

/**
 * Keeps the collection of garbage out of the way of players' keys. Call it before starting any thread, while
 * the only others are V8's own.
 */
export function tuneCollector(): void {
	// On a machine with memory to spare, V8 lets the heap grow to four times what is in use.
	v8.setFlagsFromString('--heap-growing-percent=35');
	// V8's own threads then do the marking, and give way to the threads that draw and save.
	v8.setFlagsFromString('--no-incremental-marking-task');
	// Only Linux gives each thread a priority of its own.
	if (process.platform === 'linux') {
		lowerOtherThreads();
	}
}
