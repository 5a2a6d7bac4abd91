import os from 'node:os';
import type {SolverPool} from '../../solver/threads/pool.ts';
import type {JobOptions, Jobs, Solver} from '../../solver/types.ts';
import type {Machine} from './machine.ts';

export async function openPool({workers}: Machine, size: number): Promise<SolverPool> {
	const {createSolverPool} = await import('../../solver/threads/pool.ts');
	return createSolverPool({workerFile: workers.solver, size});
}

/** One player's solver, of which nothing is loaded until it is first asked something. */
export function lazySolver(machine: Machine): Solver {
	let solver: Promise<Solver> | undefined;
	return {
		async ask<Kind extends keyof Jobs>(
			kind: Kind,
			question: Jobs[Kind]['question'],
			options?: JobOptions,
		): Promise<Jobs[Kind]['answer']> {
			// A review and its par can then be worked out side by side.
			solver ??= openPool(machine, Math.min(2, os.availableParallelism())).then((pool) => pool.solver());
			return (await solver).ask(kind, question, options);
		},
	};
}
