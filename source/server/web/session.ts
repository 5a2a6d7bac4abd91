import {randomBytes} from 'node:crypto';
import type {Cancel} from '../../common/clock.ts';
import type {Hello, PageMessage} from '../../protocol/web/messages.ts';
import type {Login} from '../admission/login.ts';
import type {AdmissionOptions} from '../admission/options.ts';
import type {DisconnectReason} from '../admission/remote-command.ts';
import type {Peer, Transport, Visit} from '../admission/visit.ts';
import type {Visits} from '../admission/visits.ts';
import {PageSignIn} from './page-sign-in.ts';
import type {Closing, PageSocket} from './page-socket.ts';
import {PageStdio} from './page-stdio.ts';

/** In milliseconds: how long a page that has gone is waited for. */
const returnTimes = {
	/** A closed tab looks the same as a reload. */
	left: 60_000,
	/** The limit on idle time ends this wait. */
	lost: Number.POSITIVE_INFINITY,
};
const absenceCheckInterval = 5000;

/**
 * One browser tab's game. It outlives its socket: a page that comes back with the token carries on where it
 * was. To admission it is one visit throughout.
 */
export class WebSession implements Transport {
	readonly token: string = randomBytes(18).toString('base64url');
	readonly isPlain: boolean;
	readonly #options: AdmissionOptions;
	readonly #stopped = new AbortController();
	readonly #page: PageStdio;
	readonly #signIn = new PageSignIn((message) => this.#socket?.send(message));
	readonly #visit: Visit | undefined;
	#socket: PageSocket | undefined;
	#cancelAbsence: Cancel | undefined;
	#reason: DisconnectReason | undefined;
	#running: Promise<void> | undefined;

	constructor(visits: Visits, peer: Peer, hello: Hello) {
		this.isPlain = hello.isPlain;
		this.#options = visits.options;
		this.#page = new PageStdio(hello, this.#stopped.signal);
		this.#visit = visits.open(peer, this);
	}

	get isEnding(): boolean {
		return this.#stopped.signal.aborted;
	}

	/** Runs the game for a new page, and resolves when the session is over. */
	run(socket: PageSocket, hello: Hello): Promise<void> {
		this.#running = this.#visit
			? this.#play(this.#visit, socket, hello)
			: socket.end('The server has too many connections. Try again later.');
		return this.#running;
	}

	resume(socket: PageSocket, hello: Hello): void {
		this.#socket?.end('This game has moved to another tab.');
		this.#attach(socket, hello, true);
	}

	async end(reason: DisconnectReason): Promise<void> {
		this.#reason ??= reason;
		this.#stopped.abort();
		await this.#running;
	}

	destroy(): void {
		this.#stopped.abort();
		this.#socket?.cut({how: 'lost'});
	}

	async #play(visit: Visit, socket: PageSocket, hello: Hello): Promise<void> {
		const secret = hello.guestSecret ?? this.token;
		const login: Login = {
			name: 'guest',
			credential: {kind: 'guest', secret, origin: secret, canReturn: true},
		};
		visit.logIn(login);
		this.#attach(socket, hello, false);
		await visit.run(login, {
			command: hello.command,
			stdio: this.#page.stdio,
			offeredPass: hello.pass || undefined,
			browser: this.#signIn.browserOf(hello, async () => (await this.#socket?.hasHeard()) ?? false),
		});
		this.#stopped.abort();
		this.#cancelAbsence?.();
		if (this.#reason?.isShutdown) {
			this.#socket?.send({type: 'shutdown'});
		}

		await this.#socket?.end(this.#reason?.message);
		visit.close();
	}

	#attach(socket: PageSocket, hello: Hello, isResumed: boolean): void {
		this.#cancelAbsence?.();
		this.#socket = socket;
		socket.listener = {
			onMessage: (message): void => this.#receive(message),
			onDrain: (): void => this.#page.checkRoom(),
			onClose: (closing): void => this.#detach(closing),
		};
		socket.send({type: 'welcome', token: this.token, isResumed});
		this.#signIn.sendAgain();
		this.#page.resize(hello);
		this.#page.showOn(socket);
	}

	#receive(message: PageMessage): void {
		this.#page.noteAnswer();
		if (message.type === 'input') {
			this.#visit?.noteInput(Buffer.byteLength(message.text));
			this.#page.type(message.text);
		} else if (message.type === 'resize') {
			this.#page.resize(message);
		}
	}

	#detach(closing: Closing): void {
		this.#socket = undefined;
		this.#page.showOn(undefined);
		if (closing.how === 'broke') {
			this.#visit?.drop(closing.reason);
		} else {
			this.#awaitReturn(returnTimes[closing.how]);
		}
	}

	/** A player in a duel is let go soon, since their seat is held and coming back leads to it. */
	#awaitReturn(timeLeft: number): void {
		const {clock, heldSeats} = this.#options;
		if (!this.isEnding) {
			this.#cancelAbsence = clock.after(absenceCheckInterval, () => {
				const player = this.#visit?.users[0]?.player;
				if (timeLeft <= absenceCheckInterval || (player !== undefined && heldSeats().includes(player))) {
					this.#stopped.abort();
				} else {
					this.#awaitReturn(timeLeft - absenceCheckInterval);
				}
			});
		}
	}
}
