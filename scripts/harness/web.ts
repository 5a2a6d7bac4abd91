import {once} from 'node:events';
import {type ClientOptions, WebSocket} from 'ws';
import type {Hello, PageMessage, ServerMessage} from '../../source/protocol/web/messages.ts';
import {type Data, encryptedProtocol, openWire, type Wire} from '../../source/protocol/web/wire.ts';
import {Emulator} from './emulator.ts';
import {loopback} from './ssh.ts';

export type OpenSocket = WebSocket & {readonly wire: Wire};

/** Waits until a new socket is open and, if it is encrypted, has its keys. */
export async function whenOpen(socket: WebSocket): Promise<OpenSocket> {
	socket.on('error', () => {});
	await once(socket, 'open');
	const wire = openWire('page', socket.protocol, (frame) => socket.send(frame));
	if (socket.protocol === encryptedProtocol) {
		const reply = await new Promise<Buffer>((resolve, reject) => {
			socket.once('message', resolve).once('close', () => reject(new Error('The handshake was cut off')));
		});
		wire.receive(reply);
	}

	return Object.assign(socket, {wire});
}

/** A socket that is open, and has not said hello. It claims to come from the server's own page. */
export function openSocket(
	port: number,
	options: ClientOptions = {},
	path = '/',
	protocols = [encryptedProtocol],
): Promise<OpenSocket> {
	const origin = `http://${loopback}:${port}`;
	return whenOpen(new WebSocket(`ws://${loopback}:${port}${path}`, protocols, {origin, ...options}));
}

/** Speaks to the server as the page does, with no browser and no terminal. */
export class WebClient {
	readonly socket: OpenSocket;
	readonly messages: ServerMessage[] = [];
	readonly closed: Promise<unknown>;
	onOutput: ((text: string) => void) | undefined;

	constructor(socket: OpenSocket, hello: Partial<Hello> = {}) {
		this.socket = socket;
		this.closed = new Promise((resolve) => socket.once('close', resolve));
		socket.on('message', (data: Buffer, isBinary) => this.#read(isBinary ? data : data.toString()));
		this.send({type: 'hello', isPlain: false, columns: 80, rows: 24, ...hello});
	}

	get token(): string | undefined {
		return this.messages.find((message) => message.type === 'welcome')?.token;
	}

	/** All that was printed as lines. */
	get printed(): string {
		return this.messages.map((message) => (message.type === 'text' ? message.text : '')).join('');
	}

	send(message: PageMessage): void {
		this.socket.wire.send(JSON.stringify(message));
	}

	type(text: string): void {
		this.send({type: 'input', text});
	}

	#read(frame: Data): void {
		const message = this.socket.wire.receive(frame);
		if (typeof message === 'string') {
			this.#receive(JSON.parse(message));
		} else if (message) {
			this.onOutput?.(Buffer.from(message).toString());
		}
	}

	#receive(message: ServerMessage): void {
		this.messages.push(message);
		if (message.type === 'ping') {
			this.send({type: 'pong', number: message.number});
		}
	}
}

/** A player's terminal at the far end of a WebSocket. */
export class WebScreen extends Emulator {
	readonly client: WebClient;

	constructor(client: WebClient) {
		super();
		this.client = client;
		client.onOutput = (text): void => this.feed(text);
	}

	static async open(port: number, hello: Partial<Hello> = {}): Promise<WebScreen> {
		return new WebScreen(new WebClient(await openSocket(port), hello));
	}

	type(text: string): void {
		this.client.type(text);
	}

	/** Cuts the connection, as a lost network would. */
	drop(): void {
		this.client.socket.terminate();
	}
}
