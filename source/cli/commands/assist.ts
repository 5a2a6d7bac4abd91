import {isRefusal} from '../../engine/refusal.ts';
import {assistPlain} from '../../plain/analysis/assist.ts';
import {Assistant} from '../../client/assistant.ts';
import {createSolverPool} from '../../solver/threads/pool.ts';
import type {AssistRequest} from '../arguments/assist.ts';
import type {Machine} from '../startup/machine.ts';
import {openLines} from '../io/open-line-io.ts';
import {fail} from '../io/output.ts';
import {show} from '../io/show-screen.ts';
import {type Visitor, visit} from '../with-session.ts';

export function runAssist(
	{rules, level, plain}: AssistRequest,
	visitor: Visitor,
	machine: Machine,
): Promise<number> {
	const solver = createSolverPool({workerFile: machine.workers.solver, size: 1}).solver();
	return visit(visitor, !plain, async (opened) => {
		const {signal} = opened.stdio;
		const dealt = await solver.ask('deal', {rules, seed: ''}, {signal});
		if (isRefusal(dealt)) {
			return fail(opened.stdio, dealt);
		}

		const assistant = await Assistant.start({rules, level, solver, random: machine.random, signal});
		if (opened.terminal) {
			return show(opened, opened.terminal, {assistant});
		}

		await assistPlain(openLines(opened.stdio), assistant);
		return 0;
	});
}
