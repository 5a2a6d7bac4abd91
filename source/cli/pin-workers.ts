import fs from 'node:fs';
import type {Machine} from './machine.ts';

function inMemory(file: URL): URL {
	// Without a name, every line of a stack trace would hold the whole program.
	const code = `${fs.readFileSync(file, 'utf8')}\n//# sourceURL=${file.href}`;
	return new URL(`data:text/javascript;base64,${Buffer.from(code).toString('base64')}`);
}

/** Workers start on first use and again after a crash, by when an upgrade may have replaced their files. */
export function pinWorkers(machine: Machine): Machine {
	const {solver, storage} = machine.workers;
	return {...machine, workers: {solver: inMemory(solver), storage: inMemory(storage)}};
}
