import {createHmac} from 'node:crypto';
import os from 'node:os';
import path from 'node:path';
import {Observable, type Watchable} from '../../common/observable.ts';
import {loadParts} from '../../common/parts.ts';
import type {OnProgress, Progress} from '../../common/progress.ts';
import {hostPartOf} from '../../feature.ts';
import {unfinishedLimit} from '../../host/games/own-games.ts';
import {Host} from '../../host/host.ts';
import type {Resources} from '../../host/resources.ts';
import type {WaysIn} from '../../protocol/ways-in.ts';
import type {StoreOptions} from '../../storage/store-part.ts';
import {startStorageThread} from '../../storage/worker/thread.ts';
import type {Machine} from '../startup/machine.ts';
import {openPool} from '../startup/solvers.ts';

export type HostOptions = Pick<Resources, 'serverName' | 'isChatOff' | 'log' | 'onFault'> & {
	readonly place: StoreOptions;
	readonly secrets: {readonly dailySecret: string};
	/** Whose midnight turns the daily board; UTC by default. */
	readonly timeZone?: string;
	/** Asked each time, since the port is known only once the server is listening. */
	waysIn?(): WaysIn | undefined;
};

type OpenHost = {
	readonly host: Host;
	/** How far storage has come with its long work. */
	readonly progress: Watchable<Progress>;
	/** Does some work, and meanwhile tells of storage's long work, which it may be waiting for. */
	watching<Result>(onProgress: OnProgress | undefined, work: () => Promise<Result>): Promise<Result>;
	release(): Promise<unknown>;
};

/** The host, on a storage thread and a pool of solvers, which `release` ends. */
export async function openHost(options: HostOptions, machine: Machine): Promise<OpenHost> {
	const {place, secrets, timeZone, serverName, isChatOff, log, onFault} = options;
	const progress = new Observable<Progress>({doing: '', done: 0});
	const thread = startStorageThread(machine.workers.storage, {
		...place,
		unfinishedLimit,
		isServer: true,
		onProgress: (latest): void => progress.set(latest),
	});
	// One core is left to the players' keys.
	const pool = await openPool(machine, Math.max(1, Math.min(4, os.availableParallelism() - 1)));
	const resources: Resources = {
		clock: machine.clock,
		random: machine.random,
		log,
		onFault,
		serverName,
		isChatOff,
		get waysIn(): WaysIn | undefined {
			return options.waysIn?.();
		},
		timeZone: timeZone ?? 'UTC',
		isServer: true,
		storage: thread.transport,
		solver: pool.solver,
		dailySeed: (day): string => createHmac('sha256', secrets.dailySecret).update(day).digest('hex'),
		onNotice(notice): string {
			log(notice, {event: 'storage'});
			// Where the data folder lies is no business of the players.
			return notice.replaceAll(place.folder + path.sep, '').replaceAll(place.scoresFile, 'The score sheet');
		},
	};
	const host = new Host(resources, await loadParts(machine.features, hostPartOf));
	return {
		host,
		progress,
		watching: (watcher, work) => work().finally(progress.subscribe(() => watcher?.(progress.get()))),
		release: (): Promise<unknown> => Promise.all([thread.close(), pool.close()]),
	};
}
