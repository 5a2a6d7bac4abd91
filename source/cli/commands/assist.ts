import {Assistant} from '../../client/assistant.ts';
import {isRefusal} from '../../engine/refusal.ts';
import {assistPlain} from '../../plain/analysis/assist.ts';
import {createSolverPool} from '../../solver/threads/pool.ts';
import type {AssistRequest} from '../arguments/assist.ts';
import {openLineIo} from '../io/open-line-io.ts';
import {fail} from '../io/output.ts';
import {showScreen} from '../io/show-screen.ts';
import type {Machine} from '../startup/machine.ts';
import {type Caller, withSession} from '../with-session.ts';

export function runAssist(
	{rules, level, plain}: AssistRequest,
	caller: Caller,
	machine: Machine,
): Promise<number> {
	const solver = createSolverPool({workerFile: machine.workers.solver, size: 1}).solver();
	return withSession(caller, !plain, async (opened) => {
		const {signal} = opened.stdio;
		const dealt = await solver.ask('deal', {rules, seed: ''}, {signal});
		if (isRefusal(dealt)) {
			return fail(opened.stdio, dealt);
		}

		const assistant = await Assistant.start({rules, level, solver, random: machine.random, signal});
		if (opened.terminal) {
			return showScreen(opened, opened.terminal, {assistant});
		}

		await assistPlain(openLineIo(opened.stdio), assistant);
		return 0;
	});
}
