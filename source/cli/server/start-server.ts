import type {AdminContext} from '../../admin/context.ts';
import type {Report} from '../../admin/report.ts';
import {atMost} from '../../common/clock.ts';
import type {OnProgress} from '../../common/progress.ts';
import type {Refusal} from '../../engine/refusal.ts';
import {loadGate} from '../../feature.ts';
import type {WaysIn} from '../../protocol/ways-in.ts';
import type {Limits} from '../../server/admission/limits.ts';
import type {Server} from '../../server/admission/visits.ts';
import {startServer} from '../../server/server.ts';
import type {WebOptions} from '../../server/web/options.ts';
import {loadCommands} from '../command-table.ts';
import {execute} from '../orders/execute.ts';
import {loadOrders} from '../orders/order-table.ts';
import type {Machine} from '../startup/machine.ts';
import {type HostOptions, openHost} from './open-host.ts';
import type {Secrets} from './secrets.ts';
import {findWaysIn} from './ways-in.ts';

/** `webAddress` is what players type into a browser. */
export type Listening = Pick<Server, 'port' | 'webPort'> & {
	readonly webAddress: string | undefined;
	readonly isClosed: boolean;
};

type ServerSettings = HostOptions & {
	readonly host: string;
	readonly port: number;
	/** Where others reach the server, if its admin has said. */
	readonly publicAddress?: WaysIn['sshAddress'];
	readonly limits: Limits;
	readonly secrets: Secrets;
	/** The path of the keys file. */
	readonly authorizedKeys: string | undefined;
	readonly web?: WebOptions;
	/** Is told of the long work of a start. */
	readonly onProgress?: OnProgress;
	/** Called once it is listening, before any line of the log that a player or the keys cause. */
	onListening?(listening: Listening): void;
};

export type RunningServer = Listening & {
	/** Resolves when the admin has ordered a stop. */
	readonly stopOrdered: Promise<void>;
	execute(order: unknown, onProgress?: OnProgress): Promise<Report | Refusal>;
	close(): Promise<void>;
};

/** In milliseconds. After that it listens all the same, and only those who need the rest wait for it. */
const longestWarmUp = 10_000;

/** Puts the game behind SSH and the web: one store, solver pool and host, and a session for each command. */
export async function startGameServer(options: ServerSettings, machine: Machine): Promise<RunningServer> {
	const {features} = machine;
	const orders = await loadOrders(features);
	let waysIn: WaysIn | undefined;
	const {host, progress, watching, release} = await openHost({...options, waysIn: () => waysIn}, machine);
	// This throws if the accounts cannot be read. A disk that only refuses writes does not stop the start.
	const isClosed = await host.storage.directory.isClosed();
	await host.restore();
	await watching(options.onProgress, () => atMost(machine.clock, longestWarmUp, host.warmUp()));
	const {authorizedKeys} = options;
	const gate = (await loadGate(features)).open({
		host,
		progress,
		features,
		authorizedKeys,
		commands: await loadCommands(features),
	});
	const server = await startServer({
		...options,
		clock: machine.clock,
		hostKey: options.secrets.hostKey,
		gate,
		heldSeats: (): readonly string[] => host.duellists,
		mayStayIdle: (player): boolean => host.isAwaited(player),
	});
	const {port, webPort} = server;
	waysIn = findWaysIn(options, server);
	const listening = {port, webPort, webAddress: waysIn.webAddress, isClosed};
	options.onListening?.(listening);

	gate.onListening(server);
	await host.listening();
	let stop = (): void => {};
	const stopOrdered = new Promise<void>((resolve) => {
		stop = resolve;
	});
	const context: AdminContext = {host, storage: host.storage, server, stop, countdown: []};
	return {
		...listening,
		stopOrdered,
		execute: (order, onProgress): Promise<Report | Refusal> =>
			watching(onProgress, () => execute(orders, {...context, onProgress}, order)),
		async close(): Promise<void> {
			host.close();
			await server.close();
			await release();
		},
	};
}
