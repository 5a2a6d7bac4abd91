import os from 'node:os';
import {localDailySeed} from '../play/daily.ts';
import {Notices} from '../play/notices.ts';
import {Changes} from '../play/observable.ts';
import {answerCalls} from '../storage/calls.ts';
import {connectStorage} from '../storage/storage.ts';
import type {Stdio} from '../terminal/terminal.ts';
import {unlessAborted} from './abort.ts';
import {runPlayerRequest} from './commands/player.ts';
import {loginName, type Machine, storePlace} from './machine.ts';
import type {LocalOptions, LocalRequest} from './request.ts';
import {lazySolver, openPool} from './solvers.ts';
import type {VisitOptions} from './visit.ts';

function localVisit(
	options: LocalOptions,
	stdio: Stdio,
	machine: Machine,
): Omit<VisitOptions, 'wantsScreen'> {
	const notices = new Notices();
	return {
		stdio,
		notices,
		identity: {kind: 'local', login: loginName(), alias: options.name},
		services: {
			clock: machine.clock,
			random: machine.random,
			storage: connectStorage(answerCalls(storePlace(options)), notices.tell),
			scoreChanges: new Changes(),
			solver: lazySolver(machine),
			dailySeed: localDailySeed,
		},
	};
}

/** Runs a command given at this machine, and gives its exit code. What the menu does not need loads on use. */
export async function runLocal(
	request: LocalRequest,
	stdio: Stdio,
	machine: Machine,
): Promise<number | undefined> {
	switch (request.command) {
		case 'serve': {
			const {runServe} = await import('./commands/serve.ts');
			return runServe(request, stdio, machine);
		}

		case 'odds': {
			const {runOdds} = await import('./on-demand.ts');
			return unlessAborted(runOdds(request, stdio, lazySolver(machine)), stdio.signal);
		}

		case 'simulate': {
			const {runSimulate} = await import('./on-demand.ts');
			const pool = await openPool(machine, os.availableParallelism());
			return unlessAborted(runSimulate(request, stdio, pool), stdio.signal);
		}

		case 'assist': {
			const {runAssist} = await import('./on-demand.ts');
			return runAssist(request, localVisit(request, stdio, machine));
		}

		default:
			return runPlayerRequest(request, localVisit(request, stdio, machine));
	}
}
