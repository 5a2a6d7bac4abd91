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
 * Keeps compiling and the collection of garbage out of the way of players' keys. Call it before
 * starting any thread, while the only others are V8's own.
 */
export function tuneV8(): void {
	// On a machine with memory to spare, V8 lets the heap grow to four times what is in use. Twice keeps
	// collections of the whole heap rare, and each holds up a full server's keys for a moment.
	v8.setFlagsFromString('--heap-growing-percent=100');
	// V8's own threads then do the marking, and give way to the threads that draw and save.
	v8.setFlagsFromString('--no-incremental-marking-task');
	// Those threads may be kept waiting, so a pause for young garbage must not depend on them.
	v8.setFlagsFromString('--no-parallel-scavenge');
	// Garbage that is made among the old objects stays until the whole heap is collected.
	v8.setFlagsFromString('--no-allocation-site-pretenuring');
	// When a class begins at once, compiling competes with its keys. Less inlining makes that cheaper.
	v8.setFlagsFromString('--max-inlined-bytecode-size-cumulative=200');
	// Only Linux gives each thread a priority of its own.
	if (process.platform === 'linux') {
		lowerOtherThreads();
	}
}
