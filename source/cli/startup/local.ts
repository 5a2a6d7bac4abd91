import os from 'node:os';
import {localDailySeed} from '../../client/text/daily.ts';
import {loadParts} from '../../common/parts.ts';
import {isRefusal} from '../../engine/refusal.ts';
import {featuresFor, hostPartOf} from '../../feature.ts';
import {Host} from '../../host/host.ts';
import type {Resources} from '../../host/resources.ts';
import {localPlayer} from '../../scoring/scores.ts';
import type {Solver} from '../../solver/types.ts';
import type {StorageTransport} from '../../storage/storage.ts';
import {Store} from '../../storage/store.ts';
import {answerFrom} from '../../storage/worker/answer-calls.ts';
import type {Stdio} from '../../terminal/terminal.ts';
import type {LocalRequest} from '../arguments/local.ts';
import type {LocalOptions, ReviewRequest} from '../arguments/request.ts';
import {runPlayerRequest} from '../commands/player.ts';
import {unlessAborted} from '../io/abort.ts';
import {fail} from '../io/output.ts';
import type {OutsideGame} from '../io/saved-bot-games.ts';
import type {Caller} from '../with-session.ts';
import {loginName, type Machine, storePlace} from './machine.ts';
import {lazySolver, openPool} from './solvers.ts';

/** Answers with a server's or a bot's game as if it were the local player's own. It is written nowhere. */
function withOutsideGame(
	{record, player, notices = []}: OutsideGame,
	transport: StorageTransport,
): StorageTransport {
	const contestants = record.contestants.map((contestant) =>
		contestant.kind === 'player' && contestant.id === player ? {...contestant, id: localPlayer} : contestant,
	);
	return async (call) =>
		call.method === 'finishedGame' ? {value: {...record, contestants}, notices} : transport(call);
}

async function localCaller(
	options: LocalOptions,
	stdio: Stdio,
	machine: Machine,
	outside?: OutsideGame,
): Promise<Caller> {
	const features = featuresFor(machine.features, false);
	const storage = answerFrom(storePlace(options), await loadParts(features, ({store}) => store), Store);
	const {clock, random} = machine;
	const solver = lazySolver(machine);
	const resources: Resources = {
		clock,
		random,
		isServer: false,
		storage: outside ? withOutsideGame(outside, storage) : storage,
		solver: (): Solver => solver,
		dailySeed: localDailySeed,
		timeZone: undefined,
		onNotice: (notice): string => notice,
		log(): void {},
		onFault(error): never {
			throw error;
		},
	};
	const host = new Host(resources, await loadParts(features, hostPartOf));
	return {host, features, clock, stdio, identity: {kind: 'local', login: loginName(), alias: options.name}};
}

async function reviewFile(
	file: string,
	request: ReviewRequest & LocalOptions,
	stdio: Stdio,
	machine: Machine,
): Promise<number | undefined> {
	const {openSavedGame} = await import('./on-demand.ts');
	const game = await unlessAborted(openSavedGame(file), stdio.signal);
	if (!game || isRefusal(game)) {
		return game && fail(stdio, game);
	}

	return runPlayerRequest(
		{...request, game: game.record.id},
		await localCaller(request, stdio, machine, game),
	);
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
			return runPlayerRequest(review, await localCaller(request, stdio, machine, result));
		}

		case 'odds': {
			const {runOdds} = await import('./on-demand.ts');
			return unlessAborted(runOdds(request, stdio, lazySolver(machine)), stdio.signal);
		}

		case 'simulate': {
			const {runSimulate} = await import('./on-demand.ts');
			const pool = await openPool(machine, os.availableParallelism());
			return runSimulate(request, stdio, pool);
		}

		case 'assist': {
			const {runAssist} = await import('./on-demand.ts');
			return runAssist(request, await localCaller(request, stdio, machine), machine);
		}

		default: {
			// Only here can a file be named: a command from a server's client never passes through this function.
			if (request.command === 'review' && request.game !== undefined && /[./\\]/.test(request.game)) {
				return reviewFile(request.game, request, stdio, machine);
			}

			const caller = await localCaller(request, stdio, machine);
			return runPlayerRequest(request, caller).finally(() => caller.host.close());
		}
	}
}
