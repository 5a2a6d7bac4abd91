import fs from 'node:fs';
import path from 'node:path';
import {localDailySeed} from '../../client/text/daily.ts';
import {Observable} from '../../common/observable.ts';
import {loadParts} from '../../common/parts.ts';
import type {Progress} from '../../common/progress.ts';
import {featuresFor, hostPartOf, loadStores} from '../../feature.ts';
import {Host} from '../../host/host.ts';
import type {Resources} from '../../host/resources.ts';
import {localPlayer} from '../../scoring/scores.ts';
import type {SolverPool} from '../../solver/threads/pool.ts';
import type {Solver} from '../../solver/types.ts';
import type {StorageTransport} from '../../storage/storage.ts';
import {answerFrom} from '../../storage/worker/answer-calls.ts';
import type {Stdio} from '../../terminal/terminal.ts';
import type {LocalOptions, LocalPlace, LocalRequest, OutsideGame} from '../command.ts';
import {runRequest} from '../run-request.ts';
import {type Caller, withSession} from '../with-session.ts';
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
	const place = storePlace(options);
	// In a server's folder, scoring a game or rebuilding a table must keep the server's own files in step too.
	const isServersFolder = fs.existsSync(path.join(place.folder, 'host-key.json'));
	const progress = new Observable<Progress>({doing: '', done: 0});
	const onProgress = (latest: Progress): void => progress.set(latest);
	const storage = answerFrom({...place, onProgress}, await loadStores(machine.features, isServersFolder));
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
	return {
		host,
		features,
		clock,
		stdio,
		progress,
		identity: {kind: 'local', login: loginName(), alias: options.name},
	};
}

function localPlace({options, plain}: LocalRequest, stdio: Stdio, machine: Machine): LocalPlace {
	return {
		stdio,
		options,
		plain,
		clock: machine.clock,
		random: machine.random,
		openPool: (size): Promise<SolverPool> => openPool(machine, size),
		async withSession(wantsScreen, run, outside): Promise<number> {
			const caller = await localCaller(options, stdio, machine, outside);
			return withSession(caller, wantsScreen && !plain, run).finally(() => caller.host.close());
		},
	};
}

/** Runs a command given at this machine, and gives its exit code. */
export async function runLocal(
	request: LocalRequest,
	stdio: Stdio,
	machine: Machine,
): Promise<number | undefined> {
	const {command, values, options} = request;
	if ('runLocally' in command) {
		return command.runLocally(localPlace(request, stdio, machine), values);
	}

	const caller = await localCaller(options, stdio, machine);
	return runRequest({...request, command}, caller).finally(() => caller.host.close());
}
