import http, {type IncomingMessage} from 'node:http';
import https from 'node:https';
import type {Socket} from 'node:net';
import {WebSocketServer} from 'ws';
import type {Hello, SignOut} from '../../protocol/web/messages.ts';
import type {Peer} from '../admission/visit.ts';
import type {Visits} from '../admission/visits.ts';
import {isAmong} from './networks.ts';
import type {WebOptions} from './options.ts';
import {PageSocket} from './page-socket.ts';
import {
	clientAddress,
	isEncrypted,
	isForPage,
	isFromOwnPage,
	logRefusal,
	needsHttps,
	tooFarForHttp,
} from './requests.ts';
import {servePage} from './serve-page.ts';
import {WebSession} from './session.ts';

/** In bytes. The page cuts a long paste into smaller messages. */
const largestMessage = 16 * 1024;
/** In milliseconds: the time for a TLS handshake, for a request, and for a new socket's first message. */
const openingTimeout = 15_000;
/** A browser opens spare sockets beside the one that it plays on. */
const socketsPerConnection = 3;

/** Counts sockets before any of them is a player's connection, so that one address cannot take them all. */
function limitSockets(listener: http.Server, visits: Visits, options: WebOptions): void {
	const perAddress = new Map<string, number>();
	const mostPerAddress = socketsPerConnection * visits.mostPerAddress;
	listener.maxConnections = socketsPerConnection * visits.most;
	listener.on('connection', (socket: Socket) => {
		const address = socket.remoteAddress ?? '';
		const change = (by: number): number => {
			const count = (perAddress.get(address) ?? 0) + by;
			if (count > 0) {
				perAddress.set(address, count);
			} else {
				perAddress.delete(address);
			}

			return count;
		};

		socket.once('close', () => change(-1));
		if (change(1) > mostPerAddress && !isAmong(address, options.proxies)) {
			socket.destroy();
		}
	});
}

/** Node leaves it to us to answer a request that asks for an upgrade. Its socket closes after this response. */
function lastResponseTo(request: IncomingMessage): http.ServerResponse {
	const {socket} = request;
	const response = new http.ServerResponse(request);
	socket.on('error', () => socket.destroy()).setTimeout(openingTimeout, () => socket.destroy());
	response.assignSocket(socket);
	return response.setHeader('Connection', 'close').on('finish', () => socket.destroySoon());
}

/** Why a request may not open a WebSocket, for the log. */
function socketRefusal(request: IncomingMessage, options: WebOptions): string | undefined {
	if (needsHttps(request, options)) {
		return tooFarForHttp;
	}

	if (!isForPage(request, options) || !isFromOwnPage(request, options)) {
		const origin = JSON.stringify(request.headers.origin?.slice(0, 100) ?? '');
		return `a page at ${origin} asked for a socket; if that page is this server's, name it with --web-address`;
	}

	// Refusing before the socket opens keeps the page from sending anything in the clear.
	if (!isEncrypted(request)) {
		return 'a page on plain HTTP asked for a socket with no encryption; it needs to be reloaded';
	}

	return undefined;
}

/** A listener that serves the page, and hands its sockets to admission. It has yet to be told where to listen. */
export function createWebListener(options: WebOptions, visits: Visits): http.Server {
	const {clock, log, onFault, gate} = visits.options;
	const timeouts = {
		headersTimeout: openingTimeout,
		requestTimeout: openingTimeout,
		connectionsCheckingInterval: openingTimeout,
	};
	const answer = servePage(options, log);
	const listener = options.tls
		? https.createServer({...timeouts, ...options.tls, handshakeTimeout: openingTimeout}, answer)
		: http.createServer(timeouts, answer);
	const upgrader = new WebSocketServer({noServer: true, clientTracking: false, maxPayload: largestMessage});
	const sessions = new Map<string, WebSession>();

	function greet(socket: PageSocket, hello: Hello, peer: Peer): void {
		const earlier = hello.token === undefined ? undefined : sessions.get(hello.token);
		if (!listener.listening) {
			socket.cut({how: 'lost'});
		} else if (earlier?.isPlain === hello.isPlain && !earlier.isEnding && hello.command === undefined) {
			earlier.resume(socket, hello);
		} else {
			earlier?.destroy();
			const session = new WebSession(visits, peer, hello);
			sessions.set(session.token, session);
			session
				.run(socket, hello)
				.catch(onFault)
				.finally(() => sessions.delete(session.token));
		}
	}

	/** This takes no seat, so it works on a full server. */
	async function signOut(socket: PageSocket, {token, signInToken}: SignOut): Promise<void> {
		socket.listener = undefined;
		if (token !== undefined) {
			sessions.get(token)?.destroy();
		}

		if (signInToken !== undefined) {
			await gate.revokeToken(signInToken);
		}

		await socket.end();
	}

	function awaitHello(socket: PageSocket, peer: Peer): void {
		const cancel = clock.after(openingTimeout, () => socket.cut({how: 'lost'}));
		socket.listener = {
			onClose: cancel,
			onDrain(): void {},
			onMessage(message): void {
				if (message.type === 'hello') {
					cancel();
					greet(socket, message, peer);
				} else if (message.type === 'signOut') {
					cancel();
					signOut(socket, message).catch(onFault);
				}
			},
		};
	}

	function upgrade(request: IncomingMessage, stream: Socket, head: Buffer): void {
		// An offer of another protocol, such as HTTP/2, is declined by answering as usual.
		if (request.headers.upgrade?.toLowerCase() !== 'websocket') {
			answer(request, lastResponseTo(request));
			return;
		}

		const refusal = socketRefusal(request, options);
		if (refusal !== undefined) {
			logRefusal(request, options, log, refusal);
			lastResponseTo(request).writeHead(403).end();
			return;
		}

		const peer = {address: clientAddress(request, options), port: stream.remotePort};
		upgrader.handleUpgrade(request, stream, head, (socket) =>
			awaitHello(new PageSocket(socket, clock), peer),
		);
	}

	limitSockets(listener, visits, options);
	return listener.setTimeout(openingTimeout).on('upgrade', upgrade);
}
