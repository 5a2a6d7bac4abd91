import {once} from 'node:events';
import net, {type AddressInfo, type Socket} from 'node:net';
import {playerIdOf} from '../../protocol/accounts/views.ts';
import {Seats} from '../admission/seats.ts';
import {type ConnectedUser, Connection, type ConnectionOptions, type RemoteCommand} from './connection.ts';
import {sshServer} from './protocol.ts';

export type ServerOptions = Omit<ConnectionOptions, 'run'> & {
	readonly host: string;
	readonly port: number;
	readonly hostKey: string;
	run(remote: RemoteCommand): Promise<number>;
	/** The players who must be able to get in however full the server is. */
	heldSeats(): readonly string[];
	onFault(error: unknown): void;
};

export type Server = {
	readonly port: number;
	users(): ConnectedUser[];
	/** Ends each connection that is given a reason to hear, and resolves with their number once they have gone. */
	dismiss(reasonFor: (user: ConnectedUser) => string | undefined): Promise<number>;
	/** Tells the players, restores their terminals and stops listening. */
	close(): Promise<void>;
};

/** A connection past a limit logs in just to be told so; beyond this many more, it is cut off unanswered. */
const connectionsToldNo = 16;

/** Listens for SSH clients, and keeps count of them against the limits. */
export async function startServer(options: ServerOptions): Promise<Server> {
	const {limits, log, onFault} = options;
	const connections = new Map<string, Connection>();
	const perAddress = new Map<string, number>();
	const seats = new Seats(limits.players, options.heldSeats);

	async function run(remote: RemoteCommand, isOverAddressLimit: boolean): Promise<number | string> {
		const key = playerIdOf(remote.identity);
		if (!seats.isHeldFor(key) && (isOverAddressLimit || seats.isFull)) {
			return isOverAddressLimit
				? `Too many connections from your address: the limit is ${limits.connectionsPerAddress}.`
				: `The server is full: the limit on players is ${limits.players}. Try again later.`;
		}

		const giveBack = seats.take(key);
		try {
			return await options.run(remote);
		} catch (error) {
			onFault(error);
			remote.stdio.writeError(
				'Sorry, something went wrong on the server. Every shot that you saw is saved.\n',
			);
			return 1;
		} finally {
			giveBack();
		}
	}

	const ssh = sshServer(options.hostKey, (client, {ip, port}) => {
		const connection = connections.get(`${ip} ${port}`);
		if (connection) {
			connection.adopt(client);
		} else {
			client.on('error', () => {}).end();
		}
	});

	function admit(socket: Socket): void {
		const address = socket.remoteAddress ?? '';
		const key = `${address} ${socket.remotePort}`;
		const fromAddress = (perAddress.get(address) ?? 0) + 1;
		const mostConnections = 2 * limits.players + limits.connectionsPerAddress + connectionsToldNo;
		if (
			address === '' ||
			fromAddress > limits.connectionsPerAddress + connectionsToldNo ||
			connections.size >= mostConnections
		) {
			log(`${address} refused: too many connections`, {
				event: 'refused',
				address,
				reason: 'too many connections',
			});
			socket.destroy();
			return;
		}

		const isOverLimit = fromAddress > limits.connectionsPerAddress;
		perAddress.set(address, fromAddress);
		connections.set(
			key,
			new Connection(socket, {
				...options,
				run: (remote: RemoteCommand): Promise<number | string> => run(remote, isOverLimit),
			}),
		);
		socket.once('close', () => {
			const left = (perAddress.get(address) ?? 1) - 1;
			connections.delete(key);
			if (left > 0) {
				perAddress.set(address, left);
			} else {
				perAddress.delete(address);
			}
		});
		ssh.injectSocket(socket);
	}

	const listener = net.createServer(admit).listen({host: options.host, port: options.port, backlog: 1024});
	await once(listener, 'listening');
	listener.on('error', onFault);
	return {
		port: (listener.address() as AddressInfo).port,
		users: (): ConnectedUser[] => [...connections.values()].flatMap(({user}) => user ?? []),
		async dismiss(reasonFor): Promise<number> {
			const endings = [...connections.values()].flatMap((connection) => {
				const message = connection.user && reasonFor(connection.user);
				return message === undefined ? [] : [connection.end({message, code: 1})];
			});
			return (await Promise.all(endings)).length;
		},
		async close(): Promise<void> {
			listener.close();
			const disconnectReason = {
				message: 'The server is shutting down. Players with a key can resume their games later.',
				code: 0,
			};
			await Promise.all([...connections.values()].map((connection) => connection.end(disconnectReason)));
		},
	};
}
