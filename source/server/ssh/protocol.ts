// How ssh2 is set up. Keepalives and three repairs reach into its private parts, so its version is pinned.
import ssh2, {type Algorithms, type Connection as Client, type ClientInfo, type KexAlgorithm} from 'ssh2';

/** OpenSSH warns of a server with no post-quantum key exchange. Node can do this one since 24.7. */
const postQuantum: string[] =
	'encapsulate' in process.getBuiltinModule('node:crypto') ? ['mlkem768x25519-sha256'] : [];

// Large Diffie-Hellman groups and compression would let one client spend everybody's time and memory.
const algorithms: Algorithms = {
	kex: [
		// ssh2 drops a client's guessed first packet even when the guess is right, which leaves Dropbear
		// waiting. With this one first every guess is wrong. The client's own order decides what is used.
		'diffie-hellman-group14-sha256',
		...(postQuantum as KexAlgorithm[]),
		'curve25519-sha256',
		'curve25519-sha256@libssh.org',
		'ecdh-sha2-nistp256',
	],
	compress: ['none'],
};

type ChannelRequestHandler = (
	protocol: Protocol,
	channel: number,
	type: string,
	wantsReply: boolean,
	data: unknown,
) => void;

type Protocol = {
	readonly _handlers: {
		CHANNEL_REQUEST: ChannelRequestHandler;
		CHANNEL_CLOSE(protocol: Protocol, channel: number): void;
		CHANNEL_DATA(protocol: Protocol, channel: number, data: Buffer): void;
	};
	/** Only that of AES-GCM has a tag. */
	readonly _decipher: {readonly _tag?: Buffer; _decipherInstance: unknown};
	channelClose(channel: number): void;
	channelFailure(channel: number): void;
	ping(): void;
};

type ChannelInfo = {readonly outgoing: {readonly id: number; readonly state: string}};

/** `_channel` is set once a command runs. */
type Session = {readonly _chanInfo?: ChannelInfo; readonly _channel?: ChannelInfo};

type Internals = {
	readonly _protocol: Protocol;
	readonly _chanMgr: {get(id: number): Session | undefined; remove(id: number): void};
};

/** Once a command runs, ssh2 answers no request on its channel, and a keepalive is such a request. */
function answerLateRequests({_protocol: {_handlers: handlers}, _chanMgr: sessions}: Internals): void {
	const handle = handlers.CHANNEL_REQUEST;
	handlers.CHANNEL_REQUEST = (protocol, channel, type, wantsReply, data): void => {
		const running = sessions.get(channel)?._channel?.outgoing;
		handle(protocol, channel, type, wantsReply, data);
		if (wantsReply && running && !['closing', 'closed'].includes(running.state)) {
			protocol.channelFailure(running.id);
		}
	};
}

/** ssh2 neither answers nor frees a channel that is closed before a command runs, as after a refusal of SFTP. */
function answerEarlyCloses({_protocol: {_handlers: handlers}, _chanMgr: sessions}: Internals): void {
	const handle = handlers.CHANNEL_CLOSE;
	handlers.CHANNEL_CLOSE = (protocol, channel): void => {
		const session = sessions.get(channel);
		handle(protocol, channel);
		if (session?._chanInfo && !session._channel) {
			sessions.remove(channel);
			protocol.channelClose(session._chanInfo.outgoing.id);
		}
	};
}

/** Under AES-GCM ssh2 keeps each packet's spent decipher until the next, by when only a full collection frees it. */
function dropSpentDeciphers({_protocol: {_handlers: handlers}}: Internals): void {
	const handle = handlers.CHANNEL_DATA;
	handlers.CHANNEL_DATA = (protocol, channel, data): void => {
		if (protocol._decipher._tag) {
			protocol._decipher._decipherInstance = null;
		}

		handle(protocol, channel, data);
	};
}

/** Sends a keepalive, which every client must answer. */
export function sendKeepalive(client: Client): void {
	(client as unknown as Internals)._protocol.ping();
}

/** A server that is given its sockets, and calls `onClient` once one has said that it speaks SSH. */
export function sshServer(
	hostKey: string,
	onClient: (client: Client, info: ClientInfo) => void,
): ssh2.Server {
	return new ssh2.Server({hostKeys: [hostKey], algorithms, ident: 'battleship'}, (client, info) => {
		answerLateRequests(client as unknown as Internals);
		answerEarlyCloses(client as unknown as Internals);
		dropSpentDeciphers(client as unknown as Internals);
		onClient(client, info);
	});
}
