import {once} from 'node:events';
import type net from 'node:net';
import {Connections, type Server} from './admission/connections.ts';
import type {AdmissionOptions} from './admission/options.ts';
import {createSshListener} from './ssh/server.ts';

export type ServerOptions = AdmissionOptions & {
	readonly host: string;
	readonly port: number;
	readonly hostKey: string;
};

/** Gives the port, which the system picks if it is asked for 0. */
async function listen(listener: net.Server, port: number, {host, onFault}: ServerOptions): Promise<number> {
	await once(listener.listen({host, port, backlog: 1024}), 'listening');
	listener.on('error', onFault);
	return (listener.address() as net.AddressInfo).port;
}

/** Listens for players, and puts them all through one admission. */
export async function startServer(options: ServerOptions): Promise<Server> {
	const connections = new Connections(options);
	const ssh = createSshListener(options.hostKey, connections);
	return {
		port: await listen(ssh, options.port, options),
		users: () => connections.users(),
		dismiss: (reasonFor) => connections.dismiss(reasonFor),
		close(): Promise<void> {
			ssh.close();
			return connections.close();
		},
	};
}
