import type {Socket} from 'node:net';
import type {PseudoTtyInfo, ServerChannel, Session} from 'ssh2';
import {terminalVariables} from '../../terminal/capabilities.ts';
import {usableSize} from '../../terminal/terminal.ts';
import type {CommandRequest, DisconnectReason} from '../admission/remote-command.ts';
import {channelStdio, type Pty} from './channel-stdio.ts';

type ChannelOwner = {
	readonly socket: Socket;
	readonly allowsPty: boolean;
	/** Runs the client's command line, or with none the game, and gives the exit code. */
	run(request: CommandRequest): Promise<number>;
	ping(): Promise<void>;
	onInput(bytes: number): void;
	onClose(): void;
};

const passVariable = 'BATTLESHIP_PASS';

/**
 * One session channel: it gathers the client's terminal and runs one command. Whatever has no listener
 * here, such as SFTP, X11 and agent forwarding, is refused by ssh2.
 */
export class Channel {
	readonly #owner: ChannelOwner;
	readonly #stopped = new AbortController();
	readonly #environment: Record<string, string> = {};
	#pty: Pty | undefined;
	#disconnectReason: DisconnectReason | undefined;
	#running: Promise<void> | undefined;

	constructor(session: Session, owner: ChannelOwner) {
		this.#owner = owner;
		// A request that wants no reply comes with no `accept` or `reject`.
		session
			.on('pty', (accept, reject, {term = '', cols, rows}: PseudoTtyInfo & {term?: string}) => {
				if (owner.allowsPty && !this.#running) {
					this.#pty = {term, size: usableSize(cols, rows)};
					accept?.();
				} else {
					reject?.();
				}
			})
			.on('window-change', (accept, _reject, {cols, rows}) => {
				if (this.#pty) {
					this.#pty.size = usableSize(cols, rows);
					this.#pty.onResize?.();
				}

				accept?.();
			})
			.on('env', (accept, reject, {key, val}) => {
				const isWanted = key === passVariable || terminalVariables.includes(key);
				if (isWanted) {
					this.#environment[key] = val.slice(0, 100);
					accept?.();
				} else {
					reject?.();
				}
			})
			.on('shell', (accept, reject) => this.#start(undefined, accept, reject))
			.on('exec', (accept, reject, {command}) => this.#start(command, accept, reject))
			.on('close', () => this.#close());
	}

	/** Resolves once the command has restored the terminal and the reason is on its way. */
	async stop(disconnectReason?: DisconnectReason): Promise<void> {
		this.#disconnectReason ??= disconnectReason;
		this.#stopped.abort();
		await this.#running;
	}

	#close(): void {
		this.#stopped.abort();
		this.#owner.onClose();
	}

	#start(command: string | undefined, accept: () => ServerChannel | undefined, reject?: () => void): void {
		if (this.#running) {
			reject?.();
			return;
		}

		const channel = accept();
		if (channel) {
			this.#running = this.#run(channel, command);
		}
	}

	async #run(channel: ServerChannel, command: string | undefined): Promise<void> {
		const {socket, ping, onInput, run} = this.#owner;
		const close = (): void => this.#close();
		channel
			.on('data', (bytes: Buffer) => onInput(bytes.length))
			.on('error', close)
			.on('close', close);
		channel.stderr.on('error', close);
		const stdio = channelStdio(channel, {
			socket,
			ping,
			pty: this.#pty,
			environment: this.#environment,
			signal: this.#stopped.signal,
			interrupt: (): void => this.#stopped.abort(),
		});
		const code = await run({command, stdio, offeredPass: this.#environment[passVariable] || undefined});
		if (this.#disconnectReason) {
			stdio.writeError(`${this.#disconnectReason.message}\n`);
		}

		// Whatever still holds the keyboard lets go of it.
		this.#stopped.abort();
		// ssh2 closes its side only once the input has been read to the end.
		channel.unpipe().resume();
		if (channel.writable) {
			channel.exit(this.#disconnectReason?.code ?? code);
			channel.end();
		}
	}
}
