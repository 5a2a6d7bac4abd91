import {type Data, encryptedProtocol, openWire, type Wire} from '../protocol/web/wire.ts';

type SocketEvents = {
	onOpen(): void;
	onMessage(message: Data): void;
	/** It did not open, was cut, or brought something that cannot be decrypted. */
	onLost(): void;
};

/** One WebSocket to the server, which is encrypted unless the page came by HTTPS. */
export class ServerSocket {
	readonly #socket: WebSocket;
	#wire: Wire | undefined;

	constructor(events: SocketEvents) {
		const protocols = location.protocol === 'https:' ? [] : [encryptedProtocol];
		const socket = new WebSocket(`${location.origin.replace('http', 'ws')}${location.pathname}`, protocols);
		this.#socket = socket;
		socket.binaryType = 'arraybuffer';
		socket.onclose = (): void => events.onLost();
		socket.onopen = (): void => {
			// The page goes by what it asked for, so that no answer can turn the encryption off.
			this.#wire = openWire('page', protocols.join(), (frame) => socket.send(frame as string | BufferSource));
			events.onOpen();
		};

		socket.onmessage = ({data}): void => this.#receive(data, events);
	}

	/** Does nothing unless the socket is open. */
	send(text: string): void {
		if (this.#socket.readyState === WebSocket.OPEN) {
			this.#wire?.send(text);
		}
	}

	/** No event follows. */
	close(): void {
		Object.assign(this.#socket, {onopen: null, onclose: null, onmessage: null}).close();
	}

	#receive(frame: string | ArrayBuffer, events: SocketEvents): void {
		let message: Data | undefined;
		try {
			message = this.#wire?.receive(typeof frame === 'string' ? frame : new Uint8Array(frame));
		} catch {
			this.close();
			events.onLost();
		}

		if (message !== undefined) {
			events.onMessage(message);
		}
	}
}
