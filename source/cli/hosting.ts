import {createHmac} from 'node:crypto';
import os from 'node:os';
import path from 'node:path';
import {printDay} from '../engine/notation.ts';
import {Host} from '../host/host.ts';
import {unfinishedLimit} from '../host/own-games.ts';
import type {Resources} from '../host/resources.ts';
import type {Log} from '../play/log.ts';
import type {AuthorizedKeysFile} from '../server/authorized-keys.ts';
import type {RemoteCommand} from '../server/connection.ts';
import type {Limits} from '../server/limits.ts';
import {type Server, startServer} from '../server/server.ts';
import type {StoreOptions} from '../storage/store.ts';
import {startStorageThread} from '../storage/thread.ts';
import {runPlayerRequest} from './commands/player.ts';
import type {Machine} from './machine.ts';
import {reply} from './output.ts';
import {parseRemote} from './parse.ts';
import type {Secrets} from './server-folder.ts';
import {openPool} from './solvers.ts';
import {zonedDayOf} from './time-zones.ts';

export type HostingOptions = {
	readonly host: string;
	readonly port: number;
	readonly limits: Limits;
	readonly place: StoreOptions;
	readonly secrets: Secrets;
	readonly authorizedKeys: AuthorizedKeysFile | undefined;
	/** Whose midnight turns the daily board; UTC by default. */
	readonly timeZone?: string;
	readonly serverName?: string;
	readonly publicAddress?: Resources['publicAddress'];
	readonly isChatOff?: boolean;
	readonly log: Log;
	onFault(error: unknown): void;
};

/** Puts the game behind an SSH server: one store, solver pool and host, and a session for each visit. */
export async function startHosting(options: HostingOptions, machine: Machine): Promise<Server> {
	const {place, secrets, timeZone, serverName, publicAddress, isChatOff, log, onFault} = options;
	const {clock, random} = machine;
	const thread = startStorageThread(machine.workers.storage, {
		...place,
		unfinishedLimit,
		isHosted: true,
	});
	// One core is left to the players' keys.
	const pool = await openPool(machine, Math.max(1, Math.min(4, os.availableParallelism() - 1)));
	const host = new Host({
		clock,
		random,
		log,
		onFault,
		serverName,
		publicAddress,
		isChatOff,
		dayOf: timeZone === undefined ? printDay : zonedDayOf(timeZone),
		isServer: true,
		storage: thread.transport,
		solver: pool.solver,
		dailySeed: (day): string => createHmac('sha256', secrets.dailySecret).update(day).digest('hex'),
		onNotice(notice): string {
			log(notice);
			// Where the data folder lies is no business of the players.
			return notice.replaceAll(place.folder + path.sep, '').replaceAll(place.scoreSheet, 'The score sheet');
		},
	});

	async function run({identity, command, stdio}: RemoteCommand): Promise<number> {
		const request = command === undefined ? ({command: 'game', plain: false} as const) : parseRemote(command);
		return request.command === 'reply'
			? reply(stdio, request)
			: runPlayerRequest(request, {host, clock, identity, stdio});
	}

	await host.restore();
	const heldSeats = (): readonly string[] => host.duellists;
	const server = await startServer({...options, clock, run, heldSeats, hostKey: secrets.hostKey});
	return {
		port: server.port,
		async close(): Promise<void> {
			host.close();
			await server.close();
			await Promise.all([thread.close(), pool.close()]);
		},
	};
}
