import fs from 'node:fs';
import type {Machine} from './machine.ts';

function inMemory(file: URL): () => URL {
	const code = fs.readFileSync(file);
	return () => {
		// Without a name, every line of a stack trace would hold the whole program.
		const named = Buffer.concat([code, Buffer.from(`\n//# sourceURL=${file.href}`)]);
		return new URL(`data:text/javascript;base64,${named.toString('base64')}`);
	};
}

/** Workers start on first use and again after a crash, by when an upgrade may have replaced their files. */
export function keepWorkersInMemory(machine: Machine): Machine {
	const [solver, storage] = [inMemory(machine.workers.solver), inMemory(machine.workers.storage)];
	return {
		...machine,
		workers: {
			get solver(): URL {
				return solver();
			},
			get storage(): URL {
				return storage();
			},
		},
	};
}
