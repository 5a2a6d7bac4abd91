import assert from 'node:assert/strict';
import {once} from 'node:events';
import net from 'node:net';
import {setTimeout as sleep} from 'node:timers/promises';
import {type Random, seededRandom} from '../../source/engine/random/random.ts';
import {Stopwatch} from '../bench/stopwatch.ts';
import {keys} from '../harness/emulator.ts';
import {builtGame} from '../harness/game-process.ts';
import {choose, privateGame} from '../harness/menus.ts';
import {inScratch} from '../harness/piped-process.ts';
import {makeProbe} from '../harness/probe.ts';
import {logIn, loopback, makeKey, openChannel, RemoteScreen, serveWithWeb} from '../harness/ssh.ts';
import {megabytes, milliseconds, percentile} from '../harness/statistics.ts';
import {wander} from '../harness/walk.ts';
import {openSocket, WebClient} from '../harness/web.ts';

/** The server, and the tokens of the web sessions that have lost their page. */
type Target = {readonly port: number; readonly webPort: number; readonly leftTokens: (string | undefined)[]};

/** Takes a connection to some stage, and gives its socket to be dropped there. */
type Stage = (target: Target, key: string | undefined, random: Random) => Promise<net.Socket>;

function sending(bytes: (random: Random) => string | Uint8Array, to: 'port' | 'webPort' = 'port'): Stage {
	return async (target, _key, random) => {
		const socket = net.connect({host: loopback, port: target[to]}).on('error', () => {});
		await once(socket, 'connect');
		socket.resume().write(bytes(random));
		await sleep(random(5));
		return socket;
	};
}

function noise(random: Random): Uint8Array {
	return Uint8Array.from({length: 1 + random(2000)}, () => random(256));
}

function typing(command: string | undefined, typed: string, stopsReading = false): Stage {
	return async ({port}, key, random) => {
		const client = await logIn(port, 'passer-by', key);
		const channel = await openChannel(client, {command, window: [80, 24]});
		await once(channel, 'data');
		if (stopsReading) {
			client.socket.pause();
		}

		channel.write(typed);
		await sleep(random(stopsReading ? 300 : 30));
		return client.socket;
	};
}

function choosing(...labels: readonly string[]): Stage {
	return async ({port}, key, random) => {
		const screen = await RemoteScreen.open(await logIn(port, 'passer-by', key));
		await choose(screen, ...labels);
		await sleep(random(30));
		return screen.client.socket;
	};
}

/**
 * A page on which something is done. A session waits for a lost page to come back, so each stage first takes
 * up a session that an earlier one left, if there is one. Otherwise their number would pass for a leak.
 */
function browsing(act: (client: WebClient, random: Random) => void, isPlain = false): Stage {
	return async ({webPort, leftTokens}, _key, random) => {
		const socket = net.connect({host: loopback, port: webPort});
		const opened = await openSocket(webPort, {createConnection: () => socket});
		const client = new WebClient(opened, {isPlain, token: leftTokens.pop()});
		await once(opened, 'message');
		act(client, random);
		await sleep(random(60));
		leftTokens.push(client.token);
		return socket;
	};
}

/** Ends the sessions that are waiting for a page, each of which holds a screen of some random size. */
async function endLeftSessions({webPort, leftTokens}: Target): Promise<void> {
	for (const token of leftTokens.splice(0)) {
		const client = new WebClient(await openSocket(webPort), {token});
		client.socket.send('not a message');
		await client.closed;
	}
}

const stages: readonly Stage[] = [
	sending(() => ''),
	sending(() => 'SSH-2.0-half'),
	sending(noise),
	sending((random) => Buffer.concat([Buffer.from('SSH-2.0-noise\r\n'), noise(random)])),
	async ({port}, key): Promise<net.Socket> => (await logIn(port, 'passer-by', key)).socket,
	choosing('High scores'),
	choosing(...privateGame),
	typing('play --plain --mode fog', 'n\r'),
	typing('play', 't'),
	typing(undefined, keys.ctrlL.repeat(40), true),
	sending(() => 'GET / HTTP/1.1\r\nHost: local', 'webPort'),
	sending(() => 'GET / HTTP/1.1\r\nHost: localhost\r\n\r\n', 'webPort'),
	sending(noise, 'webPort'),
	browsing((client) => client.type(keys.down)),
	browsing((client) => client.type('help\n'), true),
	browsing((client, random) => client.socket.send(noise(random))),
	browsing((client, random) => client.send({type: 'resize', columns: 1 + random(200), rows: 1 + random(60)})),
	browsing((client) => {
		client.socket.pause();
		client.type(keys.ctrlL.repeat(40));
	}),
];

const atOnce = 4;
const readings = 5;
/** A key that waits this long has been held up, not merely slowed by the load. */
const heldUpAfter = 1000;

export type ChurnResult = {readonly heaps: readonly number[]; readonly waits: readonly number[]};

/** Makes and drops connections around one steady player, and reads the server's heap as it goes. */
export function churn(connections: number, seed: string): Promise<ChurnResult> {
	return inScratch(async (home) => {
		const random = seededRandom(seed);
		const probe = makeProbe(home);
		const {
			port,
			webPort,
			process: server,
		} = await serveWithWeb(home, {node: [...probe.nodeOptions, builtGame]});
		const target: Target = {port, webPort, leftTokens: []};
		try {
			const steady = Stopwatch.onChannel(
				await openChannel(await logIn(port, 'steady', makeKey()), {command: 'play', window: [80, 24]}),
			);
			const walk = wander(random);
			const keyring = [undefined, ...Array.from({length: 9}, makeKey)];
			const heaps: number[] = [];
			const waits: number[] = [];
			await steady.until('Enemy');
			while (heaps.length < readings) {
				let left = connections / readings;
				const connect = async (): Promise<void> => {
					while (left-- > 0) {
						const socket = await stages[random(stages.length)]?.(
							target,
							keyring[random(keyring.length)],
							random,
						);
						void (random(2) === 0 && !socket?.destroyed ? socket?.resetAndDestroy() : socket?.destroy());
					}
				};

				const play = async (): Promise<void> => {
					do {
						waits.push(await steady.answer(walk.next().value));
						await sleep(50);
					} while (left > 0);
				};

				await Promise.all([play(), ...Array.from({length: atOnce}, connect)]);
				await endLeftSessions(target);
				await sleep(200);
				// The memory of a buffer is counted as free only some time after the collection that finds it unused.
				await probe.read(server.child.pid ?? 0);
				await sleep(200);
				heaps.push((await probe.read(server.child.pid ?? 0)).heap);
			}

			assert.doesNotMatch(server.stdout, /Z fault:/);
			assert.equal((await server.kill('SIGTERM')).code, 0);
			return {heaps, waits};
		} finally {
			await server.kill();
		}
	});
}

export async function soakChurn(connections: number, seed: string): Promise<string> {
	const {heaps, waits} = await churn(connections, seed);
	const report = `heap ${heaps.map(megabytes).join(', ')}; steady player p99 ${milliseconds(percentile(waits, 0.99))}, worst ${milliseconds(Math.max(...waits))}`;
	// The first readings still include caches being filled.
	const growth = ((heaps.at(-1) ?? 0) - (heaps.at(-3) ?? 0)) / ((2 * connections) / readings);
	assert.ok(growth < 512, `The heap grows by ${Math.round(growth)} bytes a connection: ${report}`);
	assert.ok(Math.max(...waits) < heldUpAfter, `The steady player was held up: ${report}`);
	return `${connections} connections: ${report}`;
}
