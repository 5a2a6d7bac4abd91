// How ssh2 is set up, and what it needs in order to serve clients other than OpenSSH's. The repairs reach
// into its private parts, so its version is pinned, and test/server/clients.test.ts fails without any one.
import ssh2, {type Algorithms, type AuthContext, type Connection as Client, type ClientInfo} from 'ssh2';

// Large Diffie-Hellman groups and compression would let one client spend everybody's time and memory.
const algorithms: Algorithms = {
	kex: [
		// ssh2 drops a client's guessed first packet even when the guess is right, which leaves Dropbear
		// waiting. With this one first every guess is wrong. The client's own order decides what is used.
		'diffie-hellman-group14-sha256',
		'curve25519-sha256',
		'curve25519-sha256@libssh.org',
		'ecdh-sha2-nistp256',
	],
	compress: ['none'],
};

const signatureAlgorithms = [
	'ssh-ed25519',
	'ecdsa-sha2-nistp256',
	'ecdsa-sha2-nistp384',
	'ecdsa-sha2-nistp521',
	'rsa-sha2-512',
	'rsa-sha2-256',
];

type ChannelRequestHandler = (
	protocol: Protocol,
	channel: number,
	type: string,
	wantsReply: boolean,
	data: unknown,
) => void;

type Protocol = {
	readonly _kex: {remoteExtInfoEnabled: boolean};
	readonly _cipher: {allocPacket(length: number): Buffer; encrypt(packet: Buffer): void};
	readonly _handlers: {CHANNEL_REQUEST: ChannelRequestHandler};
	_onHandshakeComplete(negotiated: unknown): void;
	channelFailure(channel: number): void;
};

type Session = {readonly _channel?: {readonly outgoing: {readonly id: number; readonly state: string}}};

type Internals = {readonly _protocol: Protocol; readonly _chanMgr: {get(id: number): Session | undefined}};

/** A packet's length and the length of its padding come first. */
const payloadOffset = 5;

function sshString(text: string): Buffer {
	const bytes = Buffer.alloc(4 + text.length);
	bytes.writeUInt32BE(text.length);
	bytes.write(text, 4);
	return bytes;
}

/** RFC 8308: message 7, with one extension. */
const extensionInfo = Buffer.concat([
	Buffer.of(7, 0, 0, 0, 1),
	sshString('server-sig-algs'),
	sshString(signatureAlgorithms.join(',')),
]);

/** ssh2's own list lacks the comma after P-521, so a client that heeds the list never offers such a key. */
function announceSignatureAlgorithms({_protocol: protocol}: Internals): void {
	const complete = protocol._onHandshakeComplete;
	protocol._onHandshakeComplete = (negotiated: unknown): void => {
		// Only the first handshake is followed by the list.
		protocol._onHandshakeComplete = complete;
		if (protocol._kex.remoteExtInfoEnabled) {
			protocol._kex.remoteExtInfoEnabled = false;
			const packet = protocol._cipher.allocPacket(extensionInfo.length);
			packet.set(extensionInfo, payloadOffset);
			protocol._cipher.encrypt(packet);
		}

		complete(negotiated);
	};
}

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

/** ssh2 approves an RSA key as `ssh-rsa`, whatever name it was offered by. RFC 4252 §7 wants the same name. */
function approveKeyByOfferedName(context: AuthContext): void {
	if (context.method === 'publickey' && context.hashAlgo) {
		const {accept, key, hashAlgo} = context;
		context.accept = (): void => {
			key.algo = hashAlgo.replace('sha', 'rsa-sha2-');
			accept.call(context);
		};
	}
}

/** A server that is given its sockets, and calls `onClient` once one has said that it speaks SSH. */
export function sshServer(
	hostKey: string,
	onClient: (client: Client, info: ClientInfo) => void,
): ssh2.Server {
	return new ssh2.Server({hostKeys: [hostKey], algorithms, ident: 'battleship'}, (client, info) => {
		const internals = client as unknown as Internals;
		announceSignatureAlgorithms(internals);
		answerLateRequests(internals);
		client.on('authentication', approveKeyByOfferedName);
		onClient(client, info);
	});
}
