import {once} from 'node:events';
import {expect, onTestFinished, test} from 'vitest';
import {WebSocket, WebSocketServer} from 'ws';
import {loopback} from '../../../scripts/harness/ssh.ts';
import {openSocket, WebClient} from '../../../scripts/harness/web.ts';
import {encryptedProtocol} from '../../../source/protocol/web/wire.ts';
import {hostedServer} from '../../helpers/server.ts';
import {makePass, openLesson} from './lesson.ts';

/** A relay that records every frame, with the WebSocket's own masking taken off, as any watcher can. */
async function recordingRelay(port) {
	const frames = [];
	const relay = new WebSocketServer({host: loopback, port: 0});
	onTestFinished(() => relay.close());
	relay.on('connection', (near, {headers}) => {
		const options = {origin: headers.origin, headers: {Host: headers.host}};
		const far = new WebSocket(`ws://${loopback}:${port}`, near.protocol || [], options);
		near.pause();
		far.on('open', () => near.resume());
		for (const [from, to] of [
			[near, far],
			[far, near],
		]) {
			from.on('error', () => {}).on('close', () => to.close());
			from.on('message', (data, binary) => {
				frames.push(data);
				to.send(data, {binary});
			});
		}
	});
	await once(relay, 'listening');
	return {webPort: relay.address().port, recording: () => Buffer.concat(frames).toString('latin1')};
}

async function chat(port, pass) {
	const hello = {isPlain: true, command: 'match'};
	const players = [
		new WebClient(await openSocket(port), {...hello, pass}),
		new WebClient(await openSocket(port), hello),
	];
	await expect.poll(() => players[0].printed).toContain('Ratings');
	onTestFinished(() => players.forEach(({socket}) => void socket.terminate()));
	players[0].type('say Meet me at the lighthouse\n');
	await expect.poll(() => players[1].printed).toContain('Meet me at the lighthouse');
	return players[1].printed;
}

test('somebody who watches plain HTTP sees no pass, name or chat', async () => {
	const server = await hostedServer({web: {}});
	const relay = await recordingRelay(server.webPort);
	const pass = await makePass(relay, await openLesson(server), 'Marguerite');
	expect(await chat(relay.webPort, pass)).toContain('Chat Marguerite: Meet me');
	expect(relay.recording().length).toBeGreaterThan(1000);
	for (const secret of [pass, 'Marguerite', 'lighthouse', 'hello']) {
		expect(relay.recording()).not.toContain(secret);
	}
});

test('a socket with no encryption is refused, unless its page came by HTTPS', async () => {
	const {webPort, log} = await hostedServer({web: {address: new URL('https://games.example')}});
	for (const protocols of [[], ['other'], ['other', encryptedProtocol]]) {
		await expect(openSocket(webPort, {}, '/', protocols)).rejects.toThrow('403');
	}

	expect(log.join('\n')).toContain('asked for a socket with no encryption');
	const client = new WebClient(await openSocket(webPort, {origin: 'https://games.example'}, '/', []), {
		isPlain: true,
	});
	await expect.poll(() => client.printed).toContain('BATTLESHIP');
});
