import {once} from 'node:events';
import type net from 'node:net';
import type {AdmissionOptions} from './admission/options.ts';
import {type Server, Visits} from './admission/visits.ts';
import {createSshListener} from './ssh/server.ts';
import type {WebOptions} from './web/options.ts';

type ServerOptions = AdmissionOptions & {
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
	const visits = new Visits(options);
	const ssh = createSshListener(options.hostKey, visits);
	const web = options.web && {
		port: options.web.port,
		listener: (await import('./web/server.ts')).createWebListener(options.web, visits),
	};
	const close = (): Promise<void> => {
		ssh.close();
		web?.listener.close();
		return visits.close();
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
			users: () => visits.users(),
			unseatGuests: (reason) => visits.unseatGuests(reason),
			dismiss: (reasonFor) => visits.dismiss(reasonFor),
		};
	} catch (error) {
		await close();
		throw error;
	}
}
