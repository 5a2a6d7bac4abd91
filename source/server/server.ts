import {once} from 'node:events';
import type net from 'node:net';
import {Connections, type Server} from './admission/connections.ts';
import type {AdmissionOptions} from './admission/options.ts';
import {createSshListener} from './ssh/server.ts';
import type {WebOptions} from './web/options.ts';

export type ServerOptions = AdmissionOptions & {
	readonly host: string;
	readonly port: number;
	readonly hostKey: string;
	/** Unset where browsers are not served. */
	readonly web?: WebOptions;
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
	const web = options.web && {
		port: options.web.port,
		listener: (await import('./web/server.ts')).createWebListener(options.web, connections),
	};
	const close = (): Promise<void> => {
		ssh.close();
		web?.listener.close();
		return connections.close();
	};

	try {
		const [port, webPort] = await Promise.all([
			listen(ssh, options.port, options),
			web && listen(web.listener, web.port, options),
		]);
		return {
			port,
			webPort,
			close,
			users: () => connections.users(),
			dismiss: (reasonFor) => connections.dismiss(reasonFor),
		};
	} catch (error) {
		await close();
		throw error;
	}
}
