import type {Socket} from 'node:net';
import type {AuthContext, Connection as Client, Session} from 'ssh2';
import type {Cancel, Clock} from '../../common/clock.ts';
import type {Log} from '../../common/log.ts';
import type {Identity} from '../../protocol/accounts/views.ts';
import {playerIdOf} from '../../protocol/accounts/views.ts';
import type {Stdio} from '../../terminal/terminal.ts';
import type {AuthorizedKeysFile} from '../accounts/authorized-keys.ts';
import {ConnectionLog} from '../admission/connection-log.ts';
import {type Limits, rateLimit} from '../admission/limits.ts';
import type {Admission, Login} from '../admission/login.ts';
import {describeCredential} from '../admission/login.ts';
import type {SshLogin} from './authenticate.ts';
import {authenticate} from './authenticate.ts';
import {Channel, type DisconnectReason} from './channel.ts';

/** One command, or with none the game, for one player. */
export type RemoteCommand = {
	readonly identity: Identity;
	readonly command: string | undefined;
	readonly stdio: Stdio;
	/** A key's fingerprint, or `guest`. */
	readonly credential: string;
	/** Gives the name that others see, at the start and whenever it changes. */
	onName(name: string): void;
};

/** Who is on a connection. `player` is unset for a guest, and until a command has been given. */
export type ConnectedUser = {readonly login: Login; readonly player?: string; readonly name?: string};

export type ConnectionOptions = {
	readonly limits: Limits;
	readonly clock: Clock;
	readonly authorizedKeys: AuthorizedKeysFile | undefined;
	readonly log: Log;
	/** The player whom a key plays as, and why they are turned away if they are. It never rejects. */
	identify(login: Login): Promise<Admission>;
	/** Gives the exit code, or why there is no room to run it. It never rejects. */
	run(remote: RemoteCommand): Promise<number | string>;
};

/** How long a client has to read its farewell. */
const partingMilliseconds = 1000;
/** Replies pile up here for a client that asks and never reads. */
const mostUnsentBytes = 1024 * 1024;
/** The protocol wraps a one-byte key in up to this many bytes. */
const wrappingFactor = 16;

/** One client, from its first byte to its last. Whatever goes wrong here ends this connection alone. */
export class Connection {
	readonly #socket: Socket;
	readonly #options: ConnectionOptions;
	readonly #log: ConnectionLog;
	readonly #channels = new Set<Channel>();
	readonly #isInputInRate: (bytes: number) => boolean;
	#client: Client | undefined;
	#login: SshLogin | undefined;
	#player: string | undefined;
	#attempts = 0;
	/** Why its keys were turned away, and the user name that it gave. */
	readonly #refusals = new Set<string>();
	#user = '';
	#lastInput: number;
	#cancelTimer: Cancel;
	#ending: Promise<void> | undefined;

	constructor(socket: Socket, options: ConnectionOptions) {
		const {limits, clock} = options;
		this.#socket = socket;
		this.#options = options;
		this.#log = new ConnectionLog(socket, options.log);
		this.#lastInput = clock.elapsed();
		this.#isInputInRate = rateLimit(limits.inputBurstBytes, limits.inputBytesPerSecond, clock.elapsed);
		this.#cancelTimer = clock.after(limits.loginSeconds * 1000, () =>
			this.#drop(`no login within ${limits.loginSeconds} seconds`),
		);
		socket.setNoDelay(true).on('error', () => socket.destroy());
		socket.once('close', () => this.#onClose());
	}

	get user(): ConnectedUser | undefined {
		return this.#login && {login: this.#login, player: this.#player, name: this.#log.name};
	}

	/** Called once the client has said that it speaks SSH. */
	adopt(client: Client): void {
		const {limits, clock} = this.#options;
		const isTrafficInRate = rateLimit(
			limits.inputBurstBytes * wrappingFactor * 4,
			limits.inputBytesPerSecond * wrappingFactor,
			clock.elapsed,
		);
		this.#client = client;
		client
			.on('error', (error) => this.#drop(error.message))
			.on('authentication', (context) =>
				this.#authenticate(context).catch((error: Error) => this.#drop(error.message)),
			)
			.on('session', (accept, reject) => {
				if (this.#login && !this.#ending && this.#channels.size < limits.channelsPerConnection) {
					this.#openChannel(accept(), this.#login);
				} else {
					this.#log.write('refused', 'refused a channel', `at most ${limits.channelsPerConnection} at once`);
					reject();
				}
			});
		this.#socket.on('data', (bytes) => {
			if (!isTrafficInRate(bytes.length) || this.#socket.writableLength > mostUnsentBytes) {
				this.#drop('it flooded the server');
			}
		});
	}

	/** Tells the player why, restores their terminal, and resolves when the connection has gone. */
	end(disconnectReason: DisconnectReason): Promise<void> {
		this.#ending ??= this.#part(disconnectReason);
		return this.#ending;
	}

	async #part(disconnectReason: DisconnectReason): Promise<void> {
		const socket = this.#socket;
		const closed = socket.closed ? undefined : new Promise((resolve) => socket.once('close', resolve));
		const timer = setTimeout(() => socket.destroy(), partingMilliseconds);
		this.#log.write('ended', 'ended', disconnectReason.message);
		await Promise.all([...this.#channels].map((channel) => channel.stop(disconnectReason)));
		this.#hangUpIfDone();
		await closed;
		clearTimeout(timer);
	}

	#hangUpIfDone(): void {
		if (this.#channels.size === 0) {
			this.#client?.end();
		}
	}

	#drop(reason: string): void {
		if (!this.#socket.destroyed && !this.#ending) {
			this.#log.write('dropped', 'dropped', reason);
		}

		this.#socket.destroy();
	}

	#onClose(): void {
		this.#cancelTimer();
		for (const channel of this.#channels) {
			void channel.stop();
		}

		if (this.#login) {
			this.#log.write('left', 'left');
		} else if (this.#attempts > 0) {
			const why = [...this.#refusals].join('; ') || 'it used no key';
			this.#log.write('refused', 'was not admitted', `${why} (user ${JSON.stringify(this.#user)})`);
		}
	}

	async #authenticate(context: AuthContext): Promise<void> {
		const {limits, authorizedKeys} = this.#options;
		if (++this.#attempts > limits.loginAttempts) {
			this.#drop(`more than ${limits.loginAttempts} attempts to log in`);
			return;
		}

		this.#user = context.username.slice(0, 40);
		const whyNot = await authenticate(context, authorizedKeys, (login) => {
			this.#login = login;
			this.#log.credential = describeCredential(login.credential);
			this.#cancelTimer();
			if (!this.#socket.destroyed) {
				this.#watchIdleness();
			}
		});
		if (whyNot !== undefined) {
			this.#refusals.add(whyNot);
		}
	}

	#watchIdleness(): void {
		const {limits, clock} = this.#options;
		const left = this.#lastInput + limits.idleMinutes * 60_000 - clock.elapsed();
		if (left > 0) {
			this.#cancelTimer = clock.after(left, () => this.#watchIdleness());
		} else {
			void this.end({message: `Disconnected after ${limits.idleMinutes} minutes without a key.`, code: 1});
		}
	}

	#onInput(bytes: number): void {
		const {limits, clock} = this.#options;
		this.#lastInput = clock.elapsed();
		if (!this.#isInputInRate(bytes)) {
			const limit = `${limits.inputBurstBytes / 1024} KB at once and ${limits.inputBytesPerSecond / 1024} KB a second`;
			void this.end({message: `Too much input: the limit is ${limit}.`, code: 1});
		}
	}

	async #run(login: Login, command: string | undefined, stdio: Stdio): Promise<number> {
		const {identity, name, refusal} = await this.#options.identify(login);
		const credential = describeCredential(login.credential);
		this.#player = playerIdOf(identity);
		this.#log.name ??= name;
		const onName = (shown: string): void => this.#log.setName(shown);
		const result = refusal ?? (await this.#options.run({identity, command, stdio, credential, onName}));
		if (typeof result === 'string') {
			this.#log.write('refused', 'refused a player', result);
			stdio.writeError(`${result}\n`);
		}

		return typeof result === 'string' ? 1 : result;
	}

	#openChannel(session: Session, login: SshLogin): void {
		const channel: Channel = new Channel(session, {
			socket: this.#socket,
			allowsPty: login.allowsPty,
			run: (command: string | undefined, stdio: Stdio): Promise<number> => this.#run(login, command, stdio),
			onInput: (bytes: number): void => this.#onInput(bytes),
			onClose: (): void => {
				this.#channels.delete(channel);
			},
		});
		this.#channels.add(channel);
	}
}
