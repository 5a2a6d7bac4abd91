import http, {type IncomingMessage} from 'node:http';
import https from 'node:https';
import type {Socket} from 'node:net';
import type {Duplex} from 'node:stream';
import {WebSocketServer} from 'ws';
import type {Hello} from '../../protocol/web/messages.ts';
import type {Peer} from '../admission/connection.ts';
import type {Connections} from '../admission/connections.ts';
import type {WebOptions} from './options.ts';
import {PageSocket} from './page-socket.ts';
import {clientAddress, isForPage, isFromOwnPage, isProxy} from './requests.ts';
import {servePage} from './serve-page.ts';
import {WebSession} from './session.ts';

/** In bytes. The page cuts a long paste into smaller messages. */
const largestMessage = 16 * 1024;
/** In milliseconds: the time for a TLS handshake, for a request, and for a new socket's first message. */
const patience = 15_000;
/** A browser opens spare sockets beside the one that it plays on. */
const socketsPerConnection = 3;

/** Counts sockets before any of them is a player's connection, so that one address cannot take them all. */
function limitSockets(listener: http.Server, connections: Connections, options: WebOptions): void {
	const perAddress = new Map<string, number>();
	const mostPerAddress = socketsPerConnection * connections.mostPerAddress;
	listener.maxConnections = socketsPerConnection * connections.most;
	listener.on('connection', (socket: Socket) => {
		const address = socket.remoteAddress ?? '';
		const change = (by: number): number => {
			const count = (perAddress.get(address) ?? 0) + by;
			void (count > 0 ? perAddress.set(address, count) : perAddress.delete(address));
			return count;
		};

		socket.once('close', () => change(-1));
		if (change(1) > mostPerAddress && !isProxy(address, options)) {
			socket.destroy();
		}
	});
}

/** A listener that serves the page, and hands its sockets to admission. It has yet to be told where to listen. */
export function createWebListener(options: WebOptions, connections: Connections): http.Server {
	const {clock, log, onFault} = connections.options;
	const timeouts = {
		headersTimeout: patience,
		requestTimeout: patience,
		connectionsCheckingInterval: patience,
	};
	const listener = options.tls
		? https.createServer({...timeouts, ...options.tls, handshakeTimeout: patience}, servePage(options))
		: http.createServer(timeouts, servePage(options));
	const upgrader = new WebSocketServer({noServer: true, clientTracking: false, maxPayload: largestMessage});
	const sessions = new Map<string, WebSession>();

	function greet(socket: PageSocket, hello: Hello, peer: Peer): void {
		const earlier = sessions.get(hello.token ?? '');
		if (!listener.listening) {
			socket.cut({how: 'lost'});
		} else if (earlier?.isPlain === hello.isPlain && !earlier.isEnding) {
			earlier.resume(socket, hello);
		} else {
			earlier?.destroy();
			const session = new WebSession(connections, peer, hello.isPlain);
			sessions.set(session.token, session);
			void session
				.run(socket, hello)
				.catch(onFault)
				.finally(() => sessions.delete(session.token));
		}
	}

	function awaitHello(socket: PageSocket, peer: Peer): void {
		const cancel = clock.after(patience, () => socket.cut({how: 'lost'}));
		socket.listener = {
			onClose: cancel,
			onDrain(): void {},
			onMessage(message): void {
				if (message.type === 'hello') {
					cancel();
					greet(socket, message, peer);
				}
			},
		};
	}

	limitSockets(listener, connections, options);
	return listener
		.setTimeout(patience)
		.on('upgrade', (request: IncomingMessage, stream: Duplex, head: Buffer) => {
			const peer = {address: clientAddress(request, options), port: request.socket.remotePort};
			if (isForPage(request, options) && isFromOwnPage(request, options)) {
				upgrader.handleUpgrade(request, stream, head, (socket) =>
					awaitHello(new PageSocket(socket, clock), peer),
				);
				return;
			}

			const origin = JSON.stringify(request.headers.origin?.slice(0, 100) ?? '');
			const reason = `a page at ${origin} asked for a socket; if that page is this server's, name it with --web-address`;
			log(`${peer.address} refused: ${reason}`, {event: 'refused', address: peer.address, reason});
			stream
				.on('error', () => {})
				.end('HTTP/1.1 403 Forbidden\r\nConnection: close\r\n\r\n', () => stream.destroy());
		});
}
