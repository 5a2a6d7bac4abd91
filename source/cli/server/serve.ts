import {once} from 'node:events';
import os from 'node:os';
import {answerCaller} from '../../admin/transport/socket.ts';
import type {Log} from '../../common/log.ts';
import {isRefusal, type Refusal, refuse} from '../../engine/refusal.ts';
import {loadGate} from '../../feature.ts';
import {defaultLimits} from '../../server/admission/limits.ts';
import {fingerprintOf, parseKey} from '../../server/ssh/keys.ts';
import {tuneV8} from '../../server/tune-v8.ts';
import type {WebOptions} from '../../server/web/options.ts';
import {Documents} from '../../storage/files/documents.ts';
import {errorCode, StorageError} from '../../storage/files/errors.ts';
import type {Settings} from '../../storage/server/settings.ts';
import type {Stdio} from '../../terminal/terminal.ts';
import type {ServeRequest} from '../arguments/serve.ts';
import type {LocalOptions} from '../command.ts';
import {fail, printLines} from '../io/output.ts';
import {progressBar} from '../io/progress-bar.ts';
import {type Machine, storePlace} from '../startup/machine.ts';
import {claimFolder} from './folder-claim.ts';
import {openLog} from './log.ts';
import {openServerFolder} from './secrets.ts';
import {checkTimeZone, describeSettings, settleSettings} from './settings.ts';
import type {Listening} from './start-server.ts';
import {type RunningServer, startGameServer} from './start-server.ts';
import {printWebOrigin, readWebOptions} from './web-options.ts';

const listenProblems = new Map([
	['EACCES', 'permission was denied; choose a port above 1023'],
	['EADDRNOTAVAIL', 'that is not an address of this machine'],
]);

function explainFailure({host, port, webPort}: ServeRequest, folder: string, error: unknown): Refusal {
	if (error instanceof StorageError) {
		return refuse(`In ${folder}, ${error.message}`);
	}

	if (!(error instanceof Error && 'syscall' in error)) {
		throw error;
	}

	const isWeb = 'port' in error && error.port === webPort;
	const problem =
		errorCode(error) === 'EADDRINUSE'
			? `the port is in use; choose another with ${isWeb ? '--web-port' : '--port'}`
			: (listenProblems.get(errorCode(error)) ?? error.message);
	return refuse(`Cannot listen on ${host}:${isWeb ? webPort : port}: ${problem}`);
}

type Started = ServeRequest & Settings & {readonly listening: Listening; readonly key: string | undefined};

function logStart(started: Started, where: string, log: Log): void {
	const {host, key, authorizedKeys, chat, timeZone, serverName} = started;
	const {port, webPort, webAddress} = started.listening;
	log(where, {
		event: 'listening',
		host,
		port,
		key,
		webPort,
		webAddress,
		authorizedKeys,
		chat,
		timeZone,
		serverName,
	});
}

function describeStart(started: Started, web: WebOptions | undefined): string[] {
	const {host, key, publicAddress} = started;
	const {port, webPort, webAddress} = started.listening;
	const known = publicAddress?.host ?? (['0.0.0.0', '::'].includes(host) ? os.hostname() : host);
	const webOrigin = web && webPort && printWebOrigin(web, host, webPort);
	const isLocalOnly = /^(127\.|::1$|localhost$)/.test(host) && !publicAddress && !web?.address;
	return [
		`Host key: ${key}`,
		`Join with: ssh -p ${publicAddress?.port ?? port} NAME@${known}`,
		...(webOrigin ? [`Web on ${webOrigin}`] : []),
		...(webAddress && webAddress !== webOrigin ? [`Join in a browser: ${webAddress}`] : []),
		...describeSettings(started, started.listening.isClosed, Date.now()),
		...(isLocalOnly ? ['Only this machine can connect. To let others in, add --host 0.0.0.0'] : []),
	];
}

function announceStart(started: Started, web: WebOptions | undefined, stdio: Stdio, log: Log): void {
	const {host, listening, logFormat} = started;
	const where = `Listening on ${host.includes(':') ? `[${host}]` : host}:${listening.port}`;
	if (logFormat === 'json') {
		logStart(started, where, log);
	} else {
		printLines(stdio, [where, ...describeStart(started, web)]);
	}
}

export async function runServe(
	request: ServeRequest & LocalOptions,
	stdio: Stdio,
	machine: Machine,
): Promise<number> {
	const log = openLog(stdio, machine.clock, request.logFormat);
	const onFault = (error: unknown): void =>
		log(`fault: ${error instanceof Error ? error.stack : String(error)}`, {event: 'fault'});

	// A file that was given just now must be there. One that is remembered and has gone admits no key.
	const keysProblem =
		request.authorizedKeys && (await loadGate(machine.features)).checkKeysFile(request.authorizedKeys);
	if (keysProblem) {
		return fail(stdio, keysProblem);
	}

	const webOrProblem = await readWebOptions(request);
	if (isRefusal(webOrProblem)) {
		return fail(stdio, webOrProblem);
	}

	const web = webOrProblem;
	const place = storePlace(request, 'server');
	const folder = openServerFolder(place.folder);
	if (isRefusal(folder)) {
		return fail(stdio, folder);
	}

	const {secrets} = folder;
	let running: RunningServer | undefined;
	// A caller who comes before the server is ready, or as it stops, tries again.
	const release = await claimFolder(place.folder, secrets.dailySecret, (socket) =>
		running
			? answerCaller(socket, secrets.dailySecret, running.execute).catch((error: unknown) => {
					socket.destroy();
					onFault(error);
				})
			: socket.destroy(),
	);
	if (isRefusal(release)) {
		return fail(stdio, release);
	}

	process.once('exit', release);
	const settings = settleSettings(
		new Documents(place.folder, (notice) => log(notice, {event: 'storage'})),
		request,
	);
	if (isRefusal(settings)) {
		return fail(stdio, settings);
	}

	tuneV8();
	const {host, port} = request;
	const {timeZone} = settings;
	const authorizedKeys = settings.authorizedKeys || undefined;
	const zoneWarning = await checkTimeZone(timeZone, machine.clock.now());
	const publicAddress = request.publicAddress && {
		...request.publicAddress,
		port: request.publicAddress.port ?? port,
	};
	const limits = {
		...defaultLimits,
		players: request.maxPlayers,
		connectionsPerAddress: request.maxPerAddress,
	};
	const bar = progressBar(stdio);
	const onListening = (listening: Listening): void => {
		bar.end();
		if (publicAddress?.port === 0) {
			publicAddress.port = listening.port;
		}

		const hostKey = parseKey(secrets.hostKey);
		announceStart(
			{...request, ...settings, listening, key: hostKey && fingerprintOf(hostKey)},
			web,
			stdio,
			log,
		);
		if (zoneWarning) {
			log(zoneWarning, {event: 'time-zone'});
		}
	};

	const serverSetup = {
		timeZone,
		serverName: settings.serverName || undefined,
		publicAddress,
		isChatOff: !settings.chat,
		onProgress: bar.show,
	};
	const server = await startGameServer(
		{...serverSetup, host, port, web, limits, place, secrets, authorizedKeys, log, onFault, onListening},
		machine,
	).catch((error: unknown) => explainFailure(request, place.folder, error));
	if (isRefusal(server)) {
		return fail(stdio, server);
	}

	// The last resort: a fault that escapes its connection must not end everybody's game.
	process.on('uncaughtException', onFault);
	running = server;
	if (!stdio.signal.aborted) {
		await Promise.race([once(stdio.signal, 'abort'), server.stopOrdered]);
	}

	running = undefined;
	log('shutting down', {event: 'stopping'});
	await server.close();
	return 0;
}
