import {once} from 'node:events';
import {expect, test} from 'vitest';
import {runRemotely} from '../../scripts/harness/ssh.ts';
import {builtServer} from '../helpers/server.ts';

test('a client that asks for packets of no size is dropped, and the server goes on', async () => {
	const server = await builtServer();
	const client = await server.connect('guest');
	const {session} = client._protocol;
	client._protocol.session = (channel, window) => session.call(client._protocol, channel, window, 0);
	client.on('error', () => {}).exec('whoami', () => {});
	await once(client, 'close').catch(() => {});
	expect((await runRemotely(await server.connect('guest'), 'whoami')).stdout).toMatch(/You are a guest/);
});
