import {once} from 'node:events';
import net from 'node:net';
import {setTimeout as sleep} from 'node:timers/promises';
import type {Random} from '../../../source/engine/random/random.ts';
import {keys} from '../../harness/emulator.ts';
import {choose, privateGame} from '../../harness/menus.ts';
import {logIn, loopback, openChannel, RemoteScreen} from '../../harness/ssh.ts';
import {openSocket, WebClient} from '../../harness/web.ts';

/** The server, and the tokens of the web sessions that have lost their page. */
export type Target = {
	readonly port: number;
	readonly webPort: number;
	readonly leftTokens: (string | undefined)[];
};

/** Takes a connection to some stage, and gives its socket to be dropped there. */
export type Stage = (target: Target, key: string | undefined, random: Random) => Promise<net.Socket>;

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
export async function endLeftSessions(
	{webPort, leftTokens}: Target,
	most = leftTokens.length,
): Promise<void> {
	for (const token of leftTokens.splice(0, most)) {
		const client = new WebClient(await openSocket(webPort), {token});
		client.socket.send('not a message');
		await client.closed;
	}
}

export const strangers: readonly Stage[] = [
	sending(() => ''),
	sending(() => 'SSH-2.0-half'),
	sending(noise),
	sending((random) => Buffer.concat([Buffer.from('SSH-2.0-noise\r\n'), noise(random)])),
	async ({port}, key): Promise<net.Socket> => (await logIn(port, 'passer-by', key)).socket,
	choosing('High scores'),
	choosing(...privateGame),
	typing('play --plain --mode fog', 'n\r'),
	typing('play', 't'),
	typing('play --mode arsenal', 'b5\r'),
	typing('duel --plain --mode arsenal', 'random\rsonar e5\rtorpedo c\r'),
	typing('voyage --plain', 'strike c3\r'),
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

/** Cuts a connection, as a closed program or a lost network would. */
export function drop(socket: net.Socket, random: Random): void {
	if (random(2) === 0 && !socket.destroyed) {
		socket.resetAndDestroy();
	} else {
		socket.destroy();
	}
}
