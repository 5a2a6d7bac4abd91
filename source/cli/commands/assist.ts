import {isRefusal} from '../../engine/refusal.ts';
import {assistPlain} from '../../plain/assist.ts';
import {Assistant} from '../../play/assistant.ts';
import {createSolverPool} from '../../solver/pool.ts';
import type {AssistRequest} from '../assist-command.ts';
import type {Machine} from '../machine.ts';
import {openLines} from '../open-lines.ts';
import {fail} from '../output.ts';
import {show} from '../show.ts';
import {type Visitor, visit} from '../visit.ts';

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
