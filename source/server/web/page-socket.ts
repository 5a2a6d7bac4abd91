import {randomInt} from 'node:crypto';
import type {WebSocket} from 'ws';
import type {Cancel, Clock} from '../../common/clock.ts';
import {type PageMessage, pageMessage, type ServerMessage} from '../../protocol/web/messages.ts';
import {type Data, openWire, type Wire} from '../../protocol/web/wire.ts';
import {rateLimit} from '../admission/limits.ts';

/** In milliseconds. The page gives up on a server that has been silent for more than two of these. */
const pingInterval = 10_000;
/** In milliseconds: how long a page has to read why it is being disconnected. */
const closeTimeout = 1000;
/** A finger or a mouse that drags across the board sends about sixty a second. */
const messages = {burst: 1000, perSecond: 100};
const bytes = {burst: 512 * 1024, perSecond: 32 * 1024};
const mostUnsentBytes = 1024 * 1024;
/** The close code of a page that is being closed or reloaded. */
const goingAway = 1001;

/** `left`: the page was closed or reloaded. `lost`: it may still be open. `broke`: it did what no page of ours does. */
export type Closing = {readonly how: 'left' | 'lost'} | {readonly how: 'broke'; readonly reason: string};

type PageListener = {
	onMessage(message: PageMessage): void;
	/** All that was sent has gone out. */
	onDrain(): void;
	onClose(closing: Closing): void;
};

/** One WebSocket from a page. It passes on only sound messages, and closes on a peer that floods, is dead or does not read. */
export class PageSocket {
	listener: PageListener | undefined;
	readonly #socket: WebSocket;
	readonly #wire: Wire;
	readonly #closed: Promise<unknown>;
	#cancelPing: Cancel | undefined;
	/** Unguessable, so that only a peer that reads can answer. */
	#unansweredPing: number | undefined;
	/** What waits for the answer to each of the pings of `hasHeard`. */
	readonly #receipts = new Map<number, (hasHeard: true) => void>();

	constructor(socket: WebSocket, clock: Clock) {
		const isCountInRate = rateLimit(messages.burst, messages.perSecond, clock.elapsed);
		const isSizeInRate = rateLimit(bytes.burst, bytes.perSecond, clock.elapsed);
		const isInRate = (data: Buffer): boolean => {
			const isWithin = isCountInRate(1) && isSizeInRate(data.length);
			if (!isWithin) {
				this.cut({how: 'broke', reason: 'it flooded the server'});
			}

			return isWithin;
		};

		this.#socket = socket;
		this.#wire = openWire('server', socket.protocol, (frame) => this.#write(frame));
		this.#closed = new Promise((resolve) => socket.once('close', resolve));
		socket
			.on('message', (data: Buffer, isBinary) => {
				if (isInRate(data)) {
					this.#read(isBinary ? data : data.toString());
				}
			})
			.on('ping', isInRate)
			.on('pong', isInRate)
			.on('error', (error) => this.cut({how: 'broke', reason: error.message}))
			.on('close', (code) => this.cut({how: code === goingAway ? 'left' : 'lost'}));
		this.#pingLater(clock);
	}

	get isCongested(): boolean {
		return this.#socket.bufferedAmount > 0;
	}

	send(message: ServerMessage): void {
		this.#wire.send(JSON.stringify(message));
	}

	draw(text: string): void {
		this.#wire.send(Buffer.from(text));
	}

	/** Whether all that has been sent reaches the page before the socket closes. */
	hasHeard(): Promise<boolean> {
		const number = randomInt(2 ** 32);
		return new Promise<boolean>((resolve) => {
			this.#receipts.set(number, resolve);
			void this.#closed.then(() => resolve(false));
			this.send({type: 'ping', number});
		}).finally(() => this.#receipts.delete(number));
	}

	/** Tells the page not to come back, and resolves once it has gone. The listener hears no more. */
	async end(message?: string): Promise<void> {
		const timer = setTimeout(() => this.#socket.terminate(), closeTimeout);
		this.listener = undefined;
		this.send({type: 'end', message});
		this.#socket.close();
		await this.#closed;
		clearTimeout(timer);
	}

	/** Closes at once, without a word to the page. */
	cut(closing: Closing): void {
		const {listener} = this;
		this.listener = undefined;
		this.#cancelPing?.();
		this.#socket.terminate();
		listener?.onClose(closing);
	}

	#write(frame: Data): void {
		this.#socket.send(frame, () => {
			if (!this.isCongested) {
				this.listener?.onDrain();
			}
		});
		if (this.#socket.bufferedAmount > mostUnsentBytes) {
			this.cut({how: 'lost'});
		}
	}

	#read(frame: Data): void {
		let message: PageMessage;
		try {
			const data = this.#wire.receive(frame);
			if (data === undefined) {
				return;
			}

			message = pageMessage.parse(JSON.parse(data.toString()));
		} catch {
			this.cut({how: 'broke', reason: 'it sent a message that the page never sends'});
			return;
		}

		if (message.type === 'pong' && message.number === this.#unansweredPing) {
			this.#unansweredPing = undefined;
		} else if (message.type === 'pong' && this.#receipts.has(message.number)) {
			this.#receipts.get(message.number)?.(true);
		} else {
			this.listener?.onMessage(message);
		}
	}

	#pingLater(clock: Clock): void {
		this.#cancelPing = clock.after(pingInterval, () => {
			if (this.#unansweredPing === undefined) {
				this.#unansweredPing = randomInt(2 ** 32);
				this.#pingLater(clock);
				this.send({type: 'ping', number: this.#unansweredPing});
			} else {
				this.cut({how: 'lost'});
			}
		});
	}
}
