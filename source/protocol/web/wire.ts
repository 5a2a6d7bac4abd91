// How messages cross a WebSocket: as they are under HTTPS, and otherwise encrypted.
import {concatBytes} from '@noble/hashes/utils.js';
import {type Ciphers, initiate, longestPlaintext, respond} from './noise.ts';

/** The WebSocket subprotocol by which a page asks for encryption. */
export const encryptedProtocol = 'battleship-noise-1';

/** Text or bytes, as in a WebSocket. */
export type Data = string | Uint8Array;

export type Wire = {
	send(message: Data): void;
	/** Takes what the socket received, and gives the message that it completes, if any. Throws if it is unsound. */
	receive(frame: Data): Data | undefined;
};

type Side = 'page' | 'server';
type Write = (frame: Data) => void;

/** The first byte of each plaintext. A long message goes in pieces, of which all but the last are `unfinished`. */
const kinds = {bytes: 0, text: 1, unfinished: 2};
const longestPiece = longestPlaintext - 1;
const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];

class EncryptedWire implements Wire {
	readonly #side: Side;
	readonly #write: Write;
	/** Takes the other side's message of the handshake. Unset once that has come. */
	#finishHandshake: ((frame: Uint8Array) => Ciphers) | undefined;
	#ciphers: Ciphers | undefined;
	/** Messages that wait for the handshake. */
	readonly #unsent: Data[] = [];
	readonly #pieces: Uint8Array[] = [];

	constructor(side: Side, write: Write) {
		this.#side = side;
		this.#write = write;
		if (side === 'page') {
			const {message, finish} = initiate();
			this.#finishHandshake = finish;
			write(message);
		} else {
			this.#finishHandshake = (frame): Ciphers => {
				const {reply, ciphers} = respond(frame);
				write(reply);
				return ciphers;
			};
		}
	}

	send(message: Data): void {
		if (!this.#ciphers) {
			this.#unsent.push(message);
			return;
		}

		const {sending} = this.#ciphers;
		const writePiece = (kind: number, piece: Uint8Array): void =>
			this.#write(sending.encrypt(concatBytes(Uint8Array.of(kind), piece)));
		let rest = typeof message === 'string' ? encoder.encode(message) : message;
		while (rest.length > longestPiece) {
			writePiece(kinds.unfinished, rest.subarray(0, longestPiece));
			rest = rest.subarray(longestPiece);
		}

		writePiece(typeof message === 'string' ? kinds.text : kinds.bytes, rest);
	}

	receive(frame: Data): Data | undefined {
		if (typeof frame === 'string') {
			throw new TypeError('The message is not encrypted');
		}

		if (this.#ciphers) {
			return this.#assemble(this.#ciphers.receiving.decrypt(frame));
		}

		// There is one try, so that a peer cannot have the server work out keys again and again.
		const finish = this.#finishHandshake;
		this.#finishHandshake = undefined;
		if (!finish) {
			throw new Error('The handshake has failed');
		}

		this.#ciphers = finish(frame);
		for (const message of this.#unsent.splice(0)) {
			this.send(message);
		}

		return undefined;
	}

	#assemble(plaintext: Uint8Array): Data | undefined {
		const [kind, piece] = [plaintext[0], plaintext.subarray(1)];
		if (kind === kinds.unfinished) {
			// Pieces would let a page get round the server's limit on the size of a message.
			if (this.#side === 'server') {
				throw new RangeError('The message is too long');
			}

			this.#pieces.push(piece);
			return undefined;
		}

		const bytes = concatBytes(...this.#pieces.splice(0), piece);
		return kind === kinds.text ? decoder.decode(bytes) : bytes;
	}
}

/** One side's wire on a socket that has just opened with this subprotocol. It can be sent on at once. */
export function openWire(side: Side, protocol: string, write: Write): Wire {
	return protocol === encryptedProtocol
		? new EncryptedWire(side, write)
		: {send: write, receive: (frame): Data => frame};
}
