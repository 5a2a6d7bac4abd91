import {once} from 'node:events';
import os from 'node:os';
import v8 from 'node:v8';
import {isRefusal, type Refusal, refuse} from '../../engine/refusal.ts';
import {AuthorizedKeysFile} from '../../server/authorized-keys.ts';
import {fingerprintOf, parseKey} from '../../server/keys.ts';
import {defaultLimits} from '../../server/limits.ts';
import {errorCode} from '../../storage/errors.ts';
import type {Stdio} from '../../terminal/terminal.ts';
import {claimFolder} from '../folder-claim.ts';
import {startHosting} from '../hosting.ts';
import {type Machine, storePlace} from '../machine.ts';
import {fail, printLines} from '../output.ts';
import {pinWorkers} from '../pin-workers.ts';
import type {LocalOptions, ServeRequest} from '../request.ts';
import {openServerFolder} from '../server-folder.ts';

const listenProblems = new Map([
	['EADDRINUSE', 'the port is in use; choose another with --port'],
	['EACCES', 'permission was denied; choose a port above 1023'],
	['EADDRNOTAVAIL', 'that is not an address of this machine'],
]);

function explainListening({host, port}: ServeRequest, error: unknown): Refusal {
	if (!(error instanceof Error && 'syscall' in error)) {
		throw error;
	}

	return refuse(`Cannot listen on ${host}:${port}: ${listenProblems.get(errorCode(error)) ?? error.message}`);
}

function welcome(host: string, port: number, hostKey: string): string[] {
	const key = parseKey(hostKey);
	const isLoopback = /^(127\.|::1$|localhost$)/.test(host);
	return [
		`Listening on ${host.includes(':') ? `[${host}]` : host}:${port}`,
		`Host key: ${key && fingerprintOf(key)}`,
		`Join with: ssh -p ${port} NAME@${['0.0.0.0', '::'].includes(host) ? os.hostname() : host}`,
		...(isLoopback ? ['Only this machine can connect. To let others in, add --host 0.0.0.0'] : []),
	];
}

export async function runServe(
	request: ServeRequest & LocalOptions,
	stdio: Stdio,
	machine: Machine,
): Promise<number> {
	const {host, port, maxPlayers, maxPerAddress, timeZone, serverName} = request;
	// Whatever a client sent stays on one line, and never becomes an escape sequence.
	const log = (event: string): void =>
		printLines(stdio, [
			`${new Date(machine.clock.now()).toISOString()} ${event.slice(0, 2000).replace(/[\p{C}\p{Zl}\p{Zp}]+/gu, ' ')}`,
		]);
	const onFault = (error: unknown): void =>
		log(`fault: ${error instanceof Error ? error.stack : String(error)}`);

	const authorizedKeys =
		request.authorizedKeys === undefined ? undefined : new AuthorizedKeysFile(request.authorizedKeys, log);
	const keysProblem = authorizedKeys?.problem();
	if (keysProblem) {
		return fail(
			stdio,
			refuse(`The authorized keys in ${request.authorizedKeys} cannot be read: ${keysProblem}`),
		);
	}

	const place = storePlace(request, 'server');
	const folder = openServerFolder(place.folder);
	if (isRefusal(folder)) {
		return fail(stdio, folder);
	}

	const {secrets} = folder;
	const release = await claimFolder(place.folder, secrets.dailySecret);
	if (isRefusal(release)) {
		return fail(stdio, release);
	}

	process.once('exit', release);
	// On a machine with memory to spare, V8 lets the heap grow to four times what is in use.
	v8.setFlagsFromString('--heap-growing-percent=35');
	const limits = {...defaultLimits, players: maxPlayers, connectionsPerAddress: maxPerAddress};
	const server = await startHosting(
		{host, port, limits, place, secrets, authorizedKeys, timeZone, serverName, log, onFault},
		pinWorkers(machine),
	).catch((error: unknown) => explainListening(request, error));
	if (isRefusal(server)) {
		return fail(stdio, server);
	}

	// The last resort: a fault that escapes its connection must not end everybody's game.
	process.on('uncaughtException', onFault);
	printLines(stdio, welcome(host, server.port, secrets.hostKey));
	authorizedKeys?.refresh();
	if (!stdio.signal.aborted) {
		await once(stdio.signal, 'abort');
	}

	log('shutting down');
	await server.close();
	return 0;
}
