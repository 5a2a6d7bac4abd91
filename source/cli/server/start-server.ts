import {carryOut} from '../../admin/execute.ts';
import {Gate} from '../../admin/accounts/accounts.ts';
import type {Office} from '../../admin/context.ts';
import type {Report} from '../../admin/orders.ts';
import type {Refusal} from '../../engine/refusal.ts';
import type {Host} from '../../host/host.ts';
import {storageCause} from '../../host/resources.ts';
import type {AuthorizedKeysFile} from '../../server/accounts/authorized-keys.ts';
import type {Occupant, RemoteCommand} from '../../server/ssh/connection.ts';
import type {Limits} from '../../server/admission/limits.ts';
import {startServer} from '../../server/ssh/server.ts';
import {runStandings, runWhoami} from '../commands/events.ts';
import {runPlayerRequest} from '../commands/player.ts';
import type {Machine} from '../startup/machine.ts';
import {reply} from '../io/output.ts';
import {parseRemote} from '../arguments/parse.ts';
import type {Secrets} from './secrets.ts';
import {type HostOptions, openHost} from './open-host.ts';
import {visit} from '../with-session.ts';

export type HostingOptions = HostOptions & {
	readonly host: string;
	readonly port: number;
	readonly limits: Limits;
	readonly secrets: Secrets;
	readonly authorizedKeys: AuthorizedKeysFile | undefined;
	/** Called once it is listening, before any line of the log that a player or the keys cause. */
	onListening?(port: number): void;
};

export type Hosting = {
	readonly port: number;
	/** Resolves when the server's host has ordered a stop. */
	readonly stopOrdered: Promise<void>;
	carryOut(order: unknown): Promise<Report | Refusal>;
	close(): Promise<void>;
};

function runRemote(
	host: Host,
	{identity, command, stdio, onName, credential}: RemoteCommand,
): Promise<number> {
	const request = command === undefined ? ({command: 'game', plain: false} as const) : parseRemote(command);
	const visitor = {host, clock: host.resources.clock, identity, stdio, onName};
	switch (request.command) {
		case 'reply':
			return Promise.resolve(reply(stdio, request));
		case 'whoami':
			return visit(visitor, false, (opened) => runWhoami(opened, request, credential));
		case 'standings':
			return visit(visitor, false, (opened) => runStandings(opened, request));
		default:
			return runPlayerRequest(request, visitor);
	}
}

/** Takes up what the last run left. A roster that cannot be read is thrown; a disk that refuses writes is not. */
async function resume(host: Host, gate: Gate, {timeZone, authorizedKeys}: HostingOptions): Promise<void> {
	gate.roster = await gate.storage('roster');
	if ((await gate.storage('club')).timeZone !== timeZone) {
		await gate.storage('changeClub', {timeZone}).catch(storageCause);
	}

	// A merge that a kill cut short may have a duel to move, so it comes before the duels are taken up.
	await gate.change((storage) => storage('roster')).catch(storageCause);
	await (authorizedKeys ? undefined : gate.list([]));
	await host.restore();
	// The first newcomer would otherwise wait while every name is read.
	gate.storage('namesakes', '').catch(storageCause);
}

/** Puts the game behind an SSH server: one store, solver pool and host, and a session for each visit. */
export async function startHosting(options: HostingOptions, machine: Machine): Promise<Hosting> {
	const {authorizedKeys, onFault} = options;
	const {host, release} = await openHost(options, machine);
	const gate = new Gate(host);
	await resume(host, gate, options);
	const server = await startServer({
		...options,
		clock: machine.clock,
		hostKey: options.secrets.hostKey,
		identify: (identity): ReturnType<Gate['identify']> => gate.identify(identity),
		run: (remote): Promise<number> => runRemote(host, remote),
		heldSeats: (): readonly string[] => host.duellists,
	});
	gate.server = server;
	options.onListening?.(server.port);

	const unlisted = ({login}: Occupant): string | undefined =>
		authorizedKeys?.permitFor(login.credential) ? undefined : 'Your key is no longer admitted here.';
	const stopWatching = authorizedKeys?.watch({
		onChange: (keys): void => void gate.list(keys).catch(onFault),
		onSteady: (): void => void server.dismiss(unlisted),
	});
	let stop = (): void => {};
	const stopOrdered = new Promise<void>((resolve) => {
		stop = resolve;
	});
	const office: Office = {host, gate, authorizedKeys, stop, countdown: []};
	return {
		port: server.port,
		stopOrdered,
		carryOut: (order): Promise<Report | Refusal> => carryOut(office, order),
		async close(): Promise<void> {
			stopWatching?.();
			host.close();
			await server.close();
			await release();
		},
	};
}
