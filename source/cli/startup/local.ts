import os from 'node:os';
import type {Report} from '../../admin/orders.ts';
import {localDailySeed} from '../../client/text/daily.ts';
import {Host} from '../../host/host.ts';
import {localPlayer} from '../../scoring/scores.ts';
import type {Solver} from '../../solver/types.ts';
import type {StorageTransport} from '../../storage/storage.ts';
import {Store} from '../../storage/store.ts';
import {answerFrom} from '../../storage/worker/answer-calls.ts';
import type {Stdio} from '../../terminal/terminal.ts';
import type {LocalRequest} from '../arguments/local.ts';
import type {LocalOptions} from '../arguments/request.ts';
import {runPlayerRequest} from '../commands/player.ts';
import {unlessAborted} from '../io/abort.ts';
import type {Caller} from '../with-session.ts';
import {loginName, type Machine, storePlace} from './machine.ts';
import {lazySolver, openPool} from './solvers.ts';

type Lent = NonNullable<Report['game']>;

/** Shows a server's game as the local player's own, to be reviewed. It is written nowhere. */
function lending({record, player}: Lent, transport: StorageTransport): StorageTransport {
	const contestants = record.contestants.map((contestant) =>
		contestant.kind === 'player' && contestant.id === player ? {...contestant, id: localPlayer} : contestant,
	);
	return async (call) =>
		call.method === 'finishedGame' ? {value: {...record, contestants}, notices: []} : transport(call);
}

function localCaller(options: LocalOptions, stdio: Stdio, machine: Machine, lent?: Lent): Caller {
	const storage = answerFrom((tell) => new Store(storePlace(options), tell));
	const {clock, random} = machine;
	const solver = lazySolver(machine);
	const host = new Host({
		clock,
		random,
		isServer: false,
		storage: lent ? lending(lent, storage) : storage,
		solver: (): Solver => solver,
		dailySeed: localDailySeed,
		timeZone: undefined,
		onNotice: (notice): string => notice,
		log(): void {},
		onFault(error): never {
			throw error;
		},
	});
	return {host, clock, stdio, identity: {kind: 'local', login: loginName(), alias: options.name}};
}

/** Runs a command given at this machine, and gives its exit code. What the menu does not need loads on use. */
export async function runLocal(
	request: LocalRequest,
	stdio: Stdio,
	machine: Machine,
): Promise<number | undefined> {
	switch (request.command) {
		case 'serve': {
			const {runServe} = await import('../commands/serve.ts');
			return runServe(request, stdio, machine);
		}

		case 'admin': {
			const {runAdmin} = await import('../commands/admin.ts');
			const result = await unlessAborted(runAdmin(request, stdio, machine), stdio.signal);
			if (typeof result !== 'object') {
				return result;
			}

			const review = {...request, command: 'review', game: result.record.id} as const;
			return runPlayerRequest(review, localCaller(request, stdio, machine, result));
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
			return runAssist(request, localCaller(request, stdio, machine), machine);
		}

		default: {
			const caller = localCaller(request, stdio, machine);
			return runPlayerRequest(request, caller).finally(() => caller.host.close());
		}
	}
}
