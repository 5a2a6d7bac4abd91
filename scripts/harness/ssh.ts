import {once} from 'node:events';
import net from 'node:net';
import ssh2, {type Client, type ClientChannel, type ConnectConfig} from 'ssh2';
import {makeHostKey, parseKey} from '../../source/server/ssh/keys.ts';
import {Emulator} from './emulator.ts';
import {builtGame, withKeptCode} from './game-process.ts';
import {type Finished, PipedProcess} from './piped-process.ts';

export const loopback = '127.0.0.1';

/** A new private key that ssh2 is sure to read. */
export const makeKey: () => string = makeHostKey;

/** A private key's line for an authorized keys file. */
export function publicLineOf(privateKey: string): string {
	const key = parseKey(privateKey);
	return `${key?.type} ${key?.getPublicSSH().toString('base64')}`;
}

export type ServerProcess = {readonly process: PipedProcess; readonly port: number};

export type ServeOptions = {
	readonly words?: readonly string[];
	/** Node's own options, and the game's file if not the usual one. */
	readonly node?: readonly string[];
	readonly environment?: Record<string, string>;
};

/** The built game's server on a free loopback port, keeping its data in `home`/data. */
export async function serve(
	home: string,
	{words = [], node = [builtGame], environment}: ServeOptions = {},
): Promise<ServerProcess> {
	const server = new PipedProcess(
		process.execPath,
		[...node, 'serve', '--port', '0', '--data-dir', 'data', ...words],
		home,
		withKeptCode(environment),
	);
	const [, port] = await server.prints(/Listening on 127\.0\.0\.1:(\d+)\n/);
	return {process: server, port: Number(port)};
}

/** The same, with a web port too. */
export async function serveWithWeb(
	home: string,
	{words = [], ...options}: ServeOptions = {},
): Promise<ServerProcess & {readonly webPort: number}> {
	const server = await serve(home, {...options, words: ['--web-port', '0', ...words]});
	const [, webPort] = await server.process.prints(/Web on https?:\/\/127\.0\.0\.1:(\d+)\n/);
	return {...server, webPort: Number(webPort)};
}

/** Does some work with a server, and then kills it. */
export async function using<Server extends ServerProcess, Result>(
	starting: Promise<Server>,
	work: (server: Server) => Promise<Result>,
): Promise<Result> {
	const server = await starting;
	try {
		return await work(server);
	} finally {
		await server.process.kill();
	}
}

export type Login = Client & {readonly socket: net.Socket};

/** Logs in with a key, or with none as a guest. */
export function logIn(
	port: number,
	username: string,
	privateKey?: string,
	config: ConnectConfig = {},
): Promise<Login> {
	const socket = net.connect({host: loopback, port, noDelay: true});
	const client = Object.assign(new ssh2.Client(), {socket});
	return new Promise((resolve, reject) => {
		client
			.on('ready', () => resolve(client))
			.on('error', reject)
			.on('close', () => reject(new Error('The connection closed')))
			.connect({sock: socket, username, privateKey, tryKeyboard: true, readyTimeout: 60_000, ...config});
	});
}

export type ChannelRequest = {
	readonly command?: string;
	/** Columns and rows; without them there is no pty. */
	readonly window?: readonly [number, number];
	readonly term?: string;
	readonly env?: Record<string, string>;
};

export function openChannel(
	client: Client,
	{command, window, term = 'xterm-256color', env}: ChannelRequest,
): Promise<ClientChannel> {
	const pty = window && {cols: window[0], rows: window[1], term};
	return new Promise((resolve, reject) => {
		const settle = (error: Error | undefined, channel: ClientChannel): void =>
			error ? reject(error) : resolve(channel.on('error', () => {}));
		if (command === undefined) {
			client.shell(pty ?? false, {env}, settle);
		} else {
			client.exec(command, {pty, env}, settle);
		}
	});
}

/** Runs a command with no pty, on all of its input at once. */
export async function runRemotely(
	client: Client,
	command: string | undefined,
	input = '',
): Promise<Finished> {
	const channel = await openChannel(client, {command});
	const output = {stdout: '', stderr: ''};
	channel.setEncoding('utf8').on('data', (text: string) => {
		output.stdout += text;
	});
	channel.stderr.setEncoding('utf8').on('data', (text: string) => {
		output.stderr += text;
	});
	channel.end(input);
	const [code] = await once(channel, 'close');
	return {code: code ?? null, ...output};
}

/** A player's terminal at the far end of an SSH connection. */
export class RemoteScreen extends Emulator {
	readonly client: Login;
	readonly channel: ClientChannel;
	/** The exit code, if the server sent one. */
	readonly exited: Promise<number | undefined>;

	private constructor(client: Login, channel: ClientChannel, [columns, rows]: readonly [number, number]) {
		super(Math.min(columns || 80, 500), Math.min(rows || 24, 200));
		this.client = client;
		this.channel = channel.on('data', (bytes: Buffer) => this.feed(bytes));
		this.exited = new Promise((resolve) =>
			channel.on('close', (code?: number) => this.settled().then(() => resolve(code))),
		);
	}

	static async open(client: Login, request: ChannelRequest = {}): Promise<RemoteScreen> {
		const {window = [80, 24]} = request;
		return new RemoteScreen(client, await openChannel(client, {...request, window}), window);
	}

	type(text: string): void {
		this.channel.write(text);
	}

	resize(columns: number, rows: number): void {
		this.terminal.resize(columns, rows);
		this.channel.setWindow(rows, columns, 0, 0);
	}

	/** Cuts the connection, as a lost network would. */
	drop(): void {
		this.client.socket.destroy();
	}
}
