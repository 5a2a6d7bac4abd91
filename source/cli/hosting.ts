import {createHmac} from 'node:crypto';
import os from 'node:os';
import path from 'node:path';
import {unfinishedLimit} from '../play/games.ts';
import {Lobby} from '../play/lobby.ts';
import {Notices} from '../play/notices.ts';
import {Changes} from '../play/observable.ts';
import type {AuthorizedKeysFile} from '../server/authorized-keys.ts';
import type {RemoteCommand} from '../server/connection.ts';
import type {Limits} from '../server/limits.ts';
import {type Server, startServer} from '../server/server.ts';
import {connectStorage} from '../storage/storage.ts';
import type {StoreOptions} from '../storage/store.ts';
import {startStorageThread} from '../storage/thread.ts';
import {runPlayerRequest} from './commands/player.ts';
import type {Machine} from './machine.ts';
import {reply} from './output.ts';
import {parseRemote} from './parse.ts';
import type {Secrets} from './server-folder.ts';
import {openPool} from './solvers.ts';

export type HostingOptions = {
	readonly host: string;
	readonly port: number;
	readonly limits: Limits;
	readonly place: StoreOptions;
	readonly secrets: Secrets;
	readonly authorizedKeys: AuthorizedKeysFile | undefined;
	log(event: string): void;
	onFault(error: unknown): void;
};

/** Puts the game behind an SSH server: one store, solver pool and lobby, and a session for each visit. */
export async function startHosting(options: HostingOptions, machine: Machine): Promise<Server> {
	const {place, secrets, log, onFault} = options;
	const {clock, random} = machine;
	const thread = startStorageThread(machine.workers.storage, {
		...place,
		unfinishedLimit,
	});
	// One core is left to the players' keys.
	const pool = await openPool(machine, Math.max(1, Math.min(4, os.availableParallelism() - 1)));
	const world = {clock, random, scoreChanges: new Changes(), storage: connectStorage(thread.transport, log)};
	const lobby = new Lobby(world, {log, onFault});
	const dailySeed = (day: string): string =>
		createHmac('sha256', secrets.dailySecret).update(day).digest('hex');

	async function run({identity, command, stdio}: RemoteCommand): Promise<number> {
		const request = command === undefined ? ({command: 'menu', plain: false} as const) : parseRemote(command);
		if (request.command === 'reply') {
			return reply(stdio, request);
		}

		const notices = new Notices();
		const storage = connectStorage(thread.transport, (notice) => {
			log(notice);
			// Where the data folder lies is the host's business.
			notices.tell(
				notice.replaceAll(place.folder + path.sep, '').replaceAll(place.scoreSheet, 'The score sheet'),
			);
		});
		return runPlayerRequest(request, {
			identity,
			stdio,
			notices,
			lobby,
			services: {...world, storage, dailySeed, solver: pool.solver()},
		});
	}

	await lobby.restore();
	const server = await startServer({...options, clock, run, hostKey: secrets.hostKey});
	return {
		port: server.port,
		async close(): Promise<void> {
			lobby.close();
			await server.close();
			await Promise.all([thread.close(), pool.close()]);
		},
	};
}
