import {once} from 'node:events';
import {type ClientOptions, WebSocket} from 'ws';
import type {Hello, PageMessage, ServerMessage} from '../../source/protocol/web/messages.ts';
import {Emulator} from './emulator.ts';
import {loopback} from './ssh.ts';

/** A socket that is open, and has said nothing yet. It claims to come from the server's own page. */
export async function openSocket(port: number, options: ClientOptions = {}, path = '/'): Promise<WebSocket> {
	const socket = new WebSocket(`ws://${loopback}:${port}${path}`, {
		origin: `http://${loopback}:${port}`,
		...options,
	});
	await once(
		socket.on('error', () => {}),
		'open',
	);
	return socket;
}

/** Speaks to the server as the page does, with no browser and no terminal. */
export class WebClient {
	readonly socket: WebSocket;
	readonly messages: ServerMessage[] = [];
	readonly closed: Promise<unknown>;
	onOutput: ((text: string) => void) | undefined;

	constructor(socket: WebSocket, hello: Partial<Hello> = {}) {
		this.socket = socket;
		this.closed = new Promise((resolve) => socket.once('close', resolve));
		socket.on('message', (data: Buffer, isBinary) =>
			isBinary ? this.onOutput?.(data.toString()) : this.#receive(JSON.parse(data.toString())),
		);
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
		this.socket.send(JSON.stringify(message));
	}

	type(text: string): void {
		this.send({type: 'input', text});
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
