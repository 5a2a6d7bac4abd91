import fs from 'node:fs';
import path from 'node:path';
import {performance} from 'node:perf_hooks';
import {expect, onTestFinished, vi} from 'vitest';
import {logIn, loopback, openChannel, RemoteScreen, serve} from '../../scripts/harness/ssh.ts';
import {openServerFolder} from '../../source/cli/server/secrets.ts';
import {startGameServer} from '../../source/cli/server/start-server.ts';
import {seededRandom} from '../../source/engine/random/random.ts';
import {features} from '../../source/features/index.ts';
import {defaultLimits} from '../../source/server/admission/limits.ts';
import {fakeClock} from './clock.ts';
import {scratch} from './scratch.ts';
import {workers} from './world.ts';

function clientsFor(port) {
	async function connect(name, key, config) {
		const client = await logIn(port, name, key, config);
		onTestFinished(() => void client.destroy());
		return client;
	}

	return {
		port,
		connect,
		screen: async (name, key, request) => RemoteScreen.open(await connect(name, key), request),
	};
}

/** The plain game over SSH, with its input left open. */
export async function inLines(client, command) {
	const channel = await openChannel(client, {command});
	const player = {
		output: '',
		type: (...lines) => channel.write(`${lines.join('\n')}\n`),
		prints: (pattern) => expect.poll(() => player.output).toMatch(pattern),
		drop: () => client.socket.destroy(),
	};
	channel.setEncoding('utf8').on('data', (text) => {
		player.output += text;
	});
	return player;
}

/** The built server, in a process of its own. */
export async function builtServer(home = scratch(), options = {}) {
	const {port, process: server} = await serve(home, options);
	onTestFinished(() => server.kill());
	return {...clientsFor(port), home, process: server};
}

/** A real server in this process, on a clock and randomness that the test controls. `web: {}` gives it a web port. */
export async function hostedServer({
	folder = scratch(),
	clock = fakeClock(),
	seed = 'server',
	limits,
	web,
	...options
} = {}) {
	// A busy server leaves out animations, so what it sends would depend on the machine's load.
	const load = vi.spyOn(performance, 'eventLoopUtilization').mockReturnValue({active: 0, idle: 0});
	onTestFinished(() => load.mockRestore());
	const log = [];
	const faults = [];
	const server = await startGameServer(
		{
			...options,
			host: loopback,
			port: 0,
			web: web && {port: 0, page: fs.readFileSync('dist/page.html', 'utf8'), names: [], proxies: [], ...web},
			limits: {...defaultLimits, ...limits},
			place: {folder, scoresFile: path.join(folder, 'topTenScores.txt')},
			secrets: openServerFolder(folder).secrets,
			log: (event) => log.push(event),
			onFault: (error) => faults.push(error),
		},
		{clock, random: seededRandom(seed), features, workers},
	);
	onTestFinished(async () => {
		await server.close();
		expect(faults).toEqual([]);
	});
	return {
		...clientsFor(server.port),
		webPort: server.webPort,
		folder,
		clock,
		log,
		execute: server.execute,
		close: server.close,
	};
}
