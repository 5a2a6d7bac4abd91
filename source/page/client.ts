import type {ControlsMessage, Hello, PageMessage, ServerMessage} from '../protocol/web/messages.ts';
import {probeServer} from './probe.ts';
import {guestSecret, SignIn} from './sign-in.ts';
import {ServerSocket} from './socket.ts';
import {read, write} from './stored.ts';

/** The game as the page shows it: on a full screen, or in plain lines. */
export type View = {
	describe(): Pick<Hello, 'isPlain' | 'isTouchScreen' | 'columns' | 'rows'>;
	/** The server is about to send all that is to be shown. */
	reset(): void;
	draw?(bytes: Uint8Array): void;
	showControls?(controls: ControlsMessage): void;
	print(text: string): void;
	/** The session is over, and it is for the player to start another. */
	end(message: string | undefined): void;
};

function howConnected(hasConnected: boolean, isResumed: boolean): 'first' | 'back' | 'afresh' {
	if (!hasConnected) {
		return 'first';
	}

	return isResumed ? 'back' : 'afresh';
}

type PageClientEvents = {
	/** `isShutdown`: the server said that it was stopping. */
	onLost(isShutdown: boolean): void;
	/** `back` is in the same session as before; `afresh` is in a new one, since the old one had ended. */
	onConnected(how: 'first' | 'back' | 'afresh'): void;
	onEnded(): void;
};

/** In milliseconds. The server pings every ten seconds. */
const longestSilence = 25_000;
const retryDelay = {first: 250, longest: 2000};
/** In characters. Even as JSON, this many stay under the server's limit on a message. */
const inputPiece = 2000;
/** In characters. The game reads no more of a paste than this. */
const longestInput = 8 * inputPiece;

/** The page's socket, which it opens again whenever it is lost. */
export class PageClient {
	readonly signIn: SignIn = new SignIn();
	readonly #events: PageClientEvents;
	#view: View | undefined;
	#socket: ServerSocket | undefined;
	#token = read('sessionStorage', 'token');
	#command: string | undefined;
	/** Stands for the latest attempt to connect, so that an earlier one's probe is ignored. */
	#attempt: symbol | undefined;
	#isShutdown = false;
	#isWelcomed = false;
	#hasConnected = false;
	#retryDelay = retryDelay.first;
	#timer: number | undefined;

	constructor(events: PageClientEvents) {
		this.#events = events;
		addEventListener('offline', () => {
			if (this.#socket) {
				this.#retry();
			}
		});
		addEventListener('storage', () => {
			if (this.signIn.hasMissedSignOut) {
				this.#leaveAccount();
			}
		});
	}

	/** A command is sent only once, like a key. */
	open(view: View, command?: string): void {
		this.#view = view;
		this.#command = command;
		this.#connect(view);
	}

	/** Signs out in every tab, whether or not the server can be reached. */
	signOut(): void {
		this.#leaveAccount();
		this.signIn.signOutEveryTab();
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

	async #connect(view: View): Promise<void> {
		const attempt = Symbol();
		this.#attempt = attempt;
		const state = await probeServer();
		if (this.#attempt !== attempt) {
			return;
		}

		if (this.signIn.hasMissedSignOut) {
			this.#leaveAccount();
		} else if (state === 'up') {
			this.#openSocket(view);
		} else if (state === 'upgraded') {
			location.reload();
		} else {
			this.#retry();
		}
	}

	#openSocket(view: View): void {
		this.#socket = new ServerSocket({
			onOpen: (): void => {
				this.#send({
					type: 'hello',
					...view.describe(),
					...this.signIn.offer,
					guestSecret: guestSecret(),
					command: this.#command,
					token: this.#token,
				});
				this.#command = undefined;
			},
			onMessage: (data): void => {
				this.#after(longestSilence, () => this.#retry());
				if (typeof data === 'string') {
					this.#receive(JSON.parse(data), view);
				} else {
					view.draw?.(data);
				}
			},
			onLost: (): void => this.#retry(),
		});
		this.#after(longestSilence, () => this.#retry());
	}

	/** Ends this tab's part in a sign-out. */
	#leaveAccount(): void {
		const message: PageMessage = {
			type: 'signOut',
			token: this.#token,
			signInToken: this.signIn.offer.signInToken,
		};
		const socket: ServerSocket = new ServerSocket({
			onOpen: (): void => socket.send(JSON.stringify(message)),
			onMessage(): void {},
			onLost(): void {},
		});
		this.signIn.forget();
		this.#view?.reset();
		this.#end('You have signed out.');
	}

	#end(message: string | undefined): void {
		this.#close();
		this.#keepToken(undefined);
		this.#hasConnected = false;
		this.#events.onEnded();
		this.#view?.end(message);
	}

	#send(message: PageMessage): void {
		this.#socket?.send(JSON.stringify(message));
	}

	#receive(message: ServerMessage, view: View): void {
		switch (message.type) {
			case 'welcome':
				view.reset();
				this.#events.onConnected(howConnected(this.#hasConnected, message.isResumed));
				[this.#isWelcomed, this.#hasConnected, this.#retryDelay] = [true, true, retryDelay.first];
				this.#isShutdown = false;
				this.#keepToken(message.token);
				break;
			case 'controls':
				view.showControls?.(message);
				break;
			case 'text':
				view.print(message.text);
				break;
			case 'keepSignIn':
				this.signIn.keep(message.signInToken, message.isRemembered);
				break;
			case 'keepTicket':
				this.signIn.keepTicket(message.ticket);
				break;
			case 'signedInAs':
				this.signIn.setName(message.name);
				break;
			case 'forgetSignIn':
				this.signIn.forget();
				break;
			case 'signedOut':
				this.signIn.signOutEveryTab();
				break;
			case 'shutdown':
				this.#isShutdown = true;
				this.#retry();
				break;
			case 'ping':
				this.#send({type: 'pong', number: message.number});
				break;
			case 'end':
				this.#end(message.message);
				break;
			default:
				message satisfies never;
		}
	}

	#keepToken(token: string | undefined): void {
		this.#token = token;
		write('sessionStorage', 'token', token);
	}

	#after(milliseconds: number, action: () => void): void {
		clearTimeout(this.#timer);
		this.#timer = setTimeout(action, milliseconds);
	}

	#close(): void {
		this.#attempt = undefined;
		clearTimeout(this.#timer);
		this.#socket?.close();
		[this.#socket, this.#isWelcomed] = [undefined, false];
	}

	#retry(): void {
		this.#close();
		this.#events.onLost(this.#isShutdown);
		// The delay varies, so that a whole class does not come back in the same instant.
		this.#after(this.#retryDelay * (0.5 + Math.random()), () => this.#view && this.#connect(this.#view));
		this.#retryDelay = Math.min(2 * this.#retryDelay, retryDelay.longest);
	}
}
