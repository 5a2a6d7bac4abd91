import type {Socket} from 'node:net';
import type {AuthContext, Connection as Client, Session} from 'ssh2';
import {rateLimit} from '../admission/limits.ts';
import type {AdmissionOptions} from '../admission/options.ts';
import type {DisconnectReason} from '../admission/remote-command.ts';
import type {Transport, Visit} from '../admission/visit.ts';
import type {Visits} from '../admission/visits.ts';
import {authenticate, type SshLogin} from './authenticate.ts';
import {Channel} from './channel.ts';
import {sendKeepalive} from './protocol.ts';

/** In milliseconds: how long a client has to read why it is being disconnected. */
const closeTimeout = 1000;
/** Replies pile up here for a client that asks and never reads. */
const mostUnsentBytes = 1024 * 1024;
/** The protocol wraps a one-byte key in up to this many bytes. */
const wrappingFactor = 16;

/** One SSH client, from its first byte to its last. Whatever goes wrong here ends this connection alone. */
export class SshConnection implements Transport {
	readonly #socket: Socket;
	readonly #options: AdmissionOptions;
	readonly #channels = new Set<Channel>();
	/** Why its keys were turned away. */
	readonly #refusals = new Set<string>();
	#client: Client | undefined;
	#login: SshLogin | undefined;
	#attempts = 0;
	#userName = '';

	private constructor(socket: Socket, options: AdmissionOptions) {
		this.#socket = socket;
		this.#options = options;
	}

	/** Gives the function to call once the client has said that it speaks SSH, or nothing if there is no room. */
	static open(socket: Socket, visits: Visits): ((client: Client) => void) | undefined {
		const ssh = new SshConnection(socket, visits.options);
		const visit = visits.open({address: socket.remoteAddress ?? '', port: socket.remotePort}, ssh);
		if (!visit) {
			return undefined;
		}

		socket.setNoDelay(true).on('error', () => socket.destroy());
		socket.once('close', () => ssh.#onClose(visit));
		return (client): void => ssh.#adopt(client, visit);
	}

	async end(reason: DisconnectReason): Promise<void> {
		const socket = this.#socket;
		const closed = socket.closed ? undefined : new Promise((resolve) => socket.once('close', resolve));
		const timer = setTimeout(() => socket.destroy(), closeTimeout);
		await Promise.all([...this.#channels].map((channel) => channel.stop(reason)));
		if (this.#channels.size === 0) {
			this.#client?.end();
		}

		await closed;
		clearTimeout(timer);
	}

	destroy(): void {
		this.#socket.destroy();
	}

	#adopt(client: Client, visit: Visit): void {
		const {limits, clock} = this.#options;
		const isTrafficInRate = rateLimit(
			limits.inputBurstBytes * wrappingFactor * 4,
			limits.inputBytesPerSecond * wrappingFactor,
			clock.elapsed,
		);
		const drop = (error: Error): void => {
			if (!this.#socket.destroyed) {
				visit.drop(error.message);
			}
		};

		this.#client = client;
		client
			.on('error', drop)
			.on('authentication', (context) => this.#authenticate(context, visit).catch(drop))
			.on('session', (accept, reject) => {
				if (this.#login && !visit.isEnding && this.#channels.size < limits.channelsPerConnection) {
					this.#openChannel(accept(), this.#login, visit);
				} else {
					visit.log.write('refused', 'refused a channel', `at most ${limits.channelsPerConnection} at once`);
					reject();
				}
			});
		this.#socket.on('data', (bytes) => {
			if (!isTrafficInRate(bytes.length) || this.#socket.writableLength > mostUnsentBytes) {
				visit.drop('it flooded the server');
			}
		});
	}

	#ping(): Promise<void> {
		if (this.#client && this.#socket.writable) {
			sendKeepalive(this.#client);
		}

		return new Promise((resolve) => this.#socket.once('data', () => resolve()));
	}

	#onClose(visit: Visit): void {
		for (const channel of this.#channels) {
			channel.stop();
		}

		visit.close();
		if (!this.#login && this.#attempts > 0) {
			const why = [...this.#refusals].join('; ') || 'it used no key';
			visit.log.write('refused', 'was not admitted', `${why} (user ${JSON.stringify(this.#userName)})`);
		}
	}

	async #authenticate(context: AuthContext, visit: Visit): Promise<void> {
		const {loginAttempts} = this.#options.limits;
		if (++this.#attempts > loginAttempts) {
			visit.drop(`more than ${loginAttempts} attempts to log in`);
			return;
		}

		this.#userName = context.username.slice(0, 40);
		const whyNot = await authenticate(context, this.#options, visit.address, (login) => {
			this.#login = login;
			visit.logIn(login);
		});
		if (whyNot !== undefined) {
			this.#refusals.add(whyNot);
		}
	}

	#openChannel(session: Session, login: SshLogin, visit: Visit): void {
		const channel: Channel = new Channel(session, {
			socket: this.#socket,
			allowsPty: login.allowsPty,
			run: (request): Promise<number> => visit.run(login, request),
			ping: (): Promise<void> => this.#ping(),
			onInput: (bytes): void => visit.noteInput(bytes),
			onClose: (): void => {
				this.#channels.delete(channel);
			},
		});
		this.#channels.add(channel);
	}
}
