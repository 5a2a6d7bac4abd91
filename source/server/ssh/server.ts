import net from 'node:net';
import type {Connection as Client} from 'ssh2';
import type {Visits} from '../admission/visits.ts';
import {SshConnection} from './connection.ts';
import {sshServer} from './protocol.ts';

/** A listener that hands its clients to admission. It has yet to be told where to listen. */
export function createSshListener(hostKey: string, visits: Visits): net.Server {
	// ssh2 does not say which socket a client came on, so they are matched by address and port.
	const adopters = new Map<string, (client: Client) => void>();
	const ssh = sshServer(hostKey, (client, {ip, port}) => {
		const adopt = adopters.get(`${ip} ${port}`);
		if (adopt) {
			adopt(client);
		} else {
			client.on('error', () => {}).end();
		}
	});

	return net.createServer((socket) => {
		const peer = `${socket.remoteAddress} ${socket.remotePort}`;
		const adopt = SshConnection.open(socket, visits);
		if (adopt) {
			adopters.set(peer, adopt);
			socket.once('close', () => adopters.delete(peer));
			ssh.injectSocket(socket);
		} else {
			socket.destroy();
		}
	});
}
