import type {ControlsMessage, Hello, PageMessage, ServerMessage} from '../protocol/web/messages.ts';
import {ServerSocket} from './socket.ts';
import {forgetPass, keepPass, keepToken, readPass, readToken} from './stored.ts';

/** The game as the page shows it: on a full screen, or in plain lines. */
export type View = {
	describe(): Pick<Hello, 'isPlain' | 'columns' | 'rows'>;
	/** The server is about to send all that is to be shown. */
	reset(): void;
	draw?(bytes: Uint8Array): void;
	showControls?(controls: ControlsMessage): void;
	print(text: string): void;
	/** The session is over, and it is for the player to start another. */
	end(message: string | undefined): void;
};

export type ConnectionEvents = {
	onLost(): void;
	/** `back` is in the same session as before; `afresh` is in a new one, since the old one had ended. */
	onConnected(how: 'first' | 'back' | 'afresh'): void;
};

/** In milliseconds. The server pings every ten seconds. */
const longestSilence = 25_000;
const retryDelay = {first: 250, longest: 4000};
/** In characters. Even as JSON, this many stay under the server's limit on a message. */
const inputPiece = 2000;
/** In characters. The game reads no more of a paste than this. */
const longestInput = 8 * inputPiece;

/** The page's socket, which it opens again whenever it is lost. */
export class Connection {
	readonly #events: ConnectionEvents;
	#view: View | undefined;
	#socket: ServerSocket | undefined;
	#token = readToken();
	#isWelcomed = false;
	#hasConnected = false;
	#retryDelay = retryDelay.first;
	#timer: number | undefined;

	constructor(events: ConnectionEvents) {
		this.#events = events;
		addEventListener('offline', () => this.#socket && this.#retry());
	}

	/** A command is sent only once, like a key. */
	open(view: View, command?: string): void {
		this.#view = view;
		this.#socket = new ServerSocket({
			onOpen: (): void =>
				this.#send({type: 'hello', ...view.describe(), command, token: this.#token, pass: readPass()}),
			onLost: (): void => this.#retry(),
			onMessage: (message): void => {
				this.#after(longestSilence, () => this.#retry());
				if (typeof message === 'string') {
					this.#receive(JSON.parse(message), view);
				} else {
					view.draw?.(message);
				}
			},
		});
		this.#after(longestSilence, () => this.#retry());
	}

	/**
	 * Tells whether it was sent. Nothing is kept for later or sent again: the player could not see what it
	 * would do by then, and a key that came twice might fire a shot.
	 */
	type(text: string): boolean {
		const all = [...text];
		// The end of an overlong paste is kept, since it holds the mark that ends a paste.
		const characters = all.length > longestInput ? [...all.slice(0, longestInput), ...all.slice(-10)] : all;
		for (let start = 0; this.#isWelcomed && start < characters.length; start += inputPiece) {
			this.#send({type: 'input', text: characters.slice(start, start + inputPiece).join('')});
		}

		return this.#isWelcomed;
	}

	resize(columns: number, rows: number): void {
		this.#send({type: 'resize', columns, rows});
	}

	#send(message: PageMessage): void {
		this.#socket?.send(JSON.stringify(message));
	}

	#receive(message: ServerMessage, view: View): void {
		switch (message.type) {
			case 'welcome':
				view.reset();
				this.#events.onConnected(this.#hasConnected ? (message.isResumed ? 'back' : 'afresh') : 'first');
				[this.#isWelcomed, this.#hasConnected, this.#retryDelay] = [true, true, retryDelay.first];
				this.#keepToken(message.token);
				break;
			case 'controls':
				view.showControls?.(message);
				break;
			case 'text':
				view.print(message.text);
				break;
			case 'keepPass':
				keepPass(message.pass, message.remember);
				break;
			case 'forgetPass':
				forgetPass();
				break;
			case 'ping':
				this.#send({type: 'pong', number: message.number});
				break;
			case 'end':
				this.#close();
				this.#keepToken(undefined);
				this.#hasConnected = false;
				view.end(message.message);
				break;
			default:
				message satisfies never;
		}
	}

	#keepToken(token: string | undefined): void {
		this.#token = token;
		keepToken(token);
	}

	#after(milliseconds: number, action: () => void): void {
		clearTimeout(this.#timer);
		this.#timer = setTimeout(action, milliseconds);
	}

	#close(): void {
		clearTimeout(this.#timer);
		this.#socket?.close();
		[this.#socket, this.#isWelcomed] = [undefined, false];
	}

	#retry(): void {
		this.#close();
		this.#events.onLost();
		// The delay varies, so that a whole class does not come back in the same instant.
		this.#after(this.#retryDelay * (0.5 + Math.random()), () => this.#view && this.open(this.#view));
		this.#retryDelay = Math.min(2 * this.#retryDelay, retryDelay.longest);
	}
}
