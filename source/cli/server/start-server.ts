import {Accounts} from '../../admin/accounts/accounts.ts';
import type {AdminContext} from '../../admin/context.ts';
import {execute} from '../../admin/execute.ts';
import type {Report} from '../../admin/orders.ts';
import type {Refusal} from '../../engine/refusal.ts';
import type {Host} from '../../host/host.ts';
import {storageCause} from '../../host/resources.ts';
import type {AuthorizedKeysFile} from '../../server/accounts/authorized-keys.ts';
import type {Limits} from '../../server/admission/limits.ts';
import type {ConnectedUser, RemoteCommand} from '../../server/ssh/connection.ts';
import {startServer} from '../../server/ssh/server.ts';
import {parseRemote} from '../arguments/parse.ts';
import {runStandings, runWhoami} from '../commands/events.ts';
import {runPlayerRequest} from '../commands/player.ts';
import {reply} from '../io/output.ts';
import type {Machine} from '../startup/machine.ts';
import {withSession} from '../with-session.ts';
import {type HostOptions, openHost} from './open-host.ts';
import type {Secrets} from './secrets.ts';

export type ServerSettings = HostOptions & {
	readonly host: string;
	readonly port: number;
	readonly limits: Limits;
	readonly secrets: Secrets;
	readonly authorizedKeys: AuthorizedKeysFile | undefined;
	/** Called once it is listening, before any line of the log that a player or the keys cause. */
	onListening?(port: number): void;
};

export type RunningServer = {
	readonly port: number;
	/** Resolves when the admin has ordered a stop. */
	readonly stopOrdered: Promise<void>;
	execute(order: unknown): Promise<Report | Refusal>;
	close(): Promise<void>;
};

function runRemote(
	host: Host,
	{identity, command, stdio, onName, credential}: RemoteCommand,
): Promise<number> {
	const request = command === undefined ? ({command: 'game', plain: false} as const) : parseRemote(command);
	const caller = {host, clock: host.resources.clock, identity, stdio, onName};
	switch (request.command) {
		case 'reply':
			return Promise.resolve(reply(stdio, request));
		case 'whoami':
			return withSession(caller, false, (opened) => runWhoami(opened, request, credential));
		case 'standings':
			return withSession(caller, false, (opened) => runStandings(opened, request));
		default:
			return runPlayerRequest(request, caller);
	}
}

/** Takes up what the last run left. A roster that cannot be read is thrown; a disk that refuses writes is not. */
async function resume(
	host: Host,
	accounts: Accounts,
	{timeZone, authorizedKeys}: ServerSettings,
): Promise<void> {
	accounts.roster = await accounts.storage('roster');
	if ((await accounts.storage('serverSetup')).timeZone !== timeZone) {
		await accounts.storage('changeServerSetup', {timeZone}).catch(storageCause);
	}

	// A merge that a kill cut short may have a duel to move, so it comes before the duels are taken up.
	await accounts.change((storage) => storage('roster')).catch(storageCause);
	await (authorizedKeys ? undefined : accounts.list([]));
	await host.restore();
	// The first newcomer would otherwise wait while every name is read.
	accounts.storage('namesakes', '').catch(storageCause);
}

/** Puts the game behind an SSH server: one store, solver pool and host, and a session for each visit. */
export async function startGameServer(options: ServerSettings, machine: Machine): Promise<RunningServer> {
	const {authorizedKeys, onFault} = options;
	const {host, release} = await openHost(options, machine);
	const accounts = new Accounts(host);
	await resume(host, accounts, options);
	const server = await startServer({
		...options,
		clock: machine.clock,
		hostKey: options.secrets.hostKey,
		identify: (identity): ReturnType<Accounts['identify']> => accounts.identify(identity),
		run: (remote): Promise<number> => runRemote(host, remote),
		heldSeats: (): readonly string[] => host.duellists,
	});
	accounts.server = server;
	options.onListening?.(server.port);

	const unlisted = ({login}: ConnectedUser): string | undefined =>
		authorizedKeys?.permitFor(login.credential) ? undefined : 'Your key is no longer admitted here.';
	const stopWatching = authorizedKeys?.watch({
		onChange: (keys): void => void accounts.list(keys).catch(onFault),
		onSteady: (): void => void server.dismiss(unlisted),
	});
	let stop = (): void => {};
	const stopOrdered = new Promise<void>((resolve) => {
		stop = resolve;
	});
	const context: AdminContext = {host, accounts, authorizedKeys, stop, countdown: []};
	return {
		port: server.port,
		stopOrdered,
		execute: (order): Promise<Report | Refusal> => execute(context, order),
		async close(): Promise<void> {
			stopWatching?.();
			host.close();
			await server.close();
			await release();
		},
	};
}
