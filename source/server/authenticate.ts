import type {AuthContext, AuthenticationType, PublicKeyAuthContext} from 'ssh2';
import type {Identity} from '../play/commands.ts';
import type {AuthorizedKeysFile, Permit} from './authorized-keys.ts';
import {digestOf, fingerprintOf, parseKey} from './keys.ts';

export type Login = Permit & {
	readonly identity: Identity;
	/** For the log: a key's fingerprint, or `guest`. */
	readonly credential: string;
};

const anything: Permit = {allowsPty: true};

/** `unsigned` is a key that would do, from a client that has yet to prove that it holds it. */
function checkKey(
	context: PublicKeyAuthContext,
	keys: AuthorizedKeysFile | undefined,
): Login | 'unsigned' | undefined {
	const {signature, blob, hashAlgo, username} = context;
	const key = parseKey(context.key.data);
	const isWeak = key?.type === 'ssh-dss' || (key?.type === 'ssh-rsa' && !hashAlgo);
	if (!key || isWeak || key.isPrivateKey() || key.type !== context.key.algo) {
		return undefined;
	}

	const credential = fingerprintOf(key);
	const permit = keys ? keys.permitFor(credential) : anything;
	if (!permit || !signature || !blob) {
		return permit && 'unsigned';
	}

	// `verify` gives an Error, which is truthy, for a signature that it cannot read.
	return key.verify(blob, signature, hashAlgo) === true
		? {
				...permit,
				credential,
				identity: {kind: 'key', login: username, id: digestOf(key).toString('hex', 0, 16)},
			}
		: undefined;
}

/**
 * Answers one attempt to log in, and calls `onLogin` before it lets anyone in. Clients try their keys
 * first and keyboard-interactive last, so accepting that with no prompt makes a guest of whoever has none.
 */
export function authenticate(
	context: AuthContext,
	keys: AuthorizedKeysFile | undefined,
	onLogin: (login: Login) => void,
): void {
	const {method, username} = context;
	const isGuest = !keys && (method === 'keyboard-interactive' || (method === 'none' && username === 'guest'));
	const guest: Login = {...anything, credential: 'guest', identity: {kind: 'guest', login: username}};
	const login = context.method === 'publickey' ? checkKey(context, keys) : isGuest ? guest : undefined;
	if (!login) {
		const methods: AuthenticationType[] = keys ? ['publickey'] : ['publickey', 'keyboard-interactive'];
		context.reject(methods);
		return;
	}

	if (login !== 'unsigned') {
		onLogin(login);
	}

	context.accept();
}
