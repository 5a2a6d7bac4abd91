import type {AuthContext, AuthenticationType, PublicKeyAuthContext} from 'ssh2';
import type {Identity} from '../../protocol/accounts/views.ts';
import type {AuthorizedKeysFile} from '../accounts/authorized-keys.ts';
import type {Permit} from '../accounts/key-list.ts';
import {fingerprintOf, idOf, parseKey} from '../accounts/keys.ts';

export type Login = Permit & {
	/** For a key, the id is the key's own, whichever player it belongs to. */
	readonly identity: Identity;
	/** For the log: a key's fingerprint, or `guest`. */
	readonly credential: string;
};

/** A login, why there is none, or nothing for a key that would do, from a client that has yet to prove that it holds it. */
type Verdict = Login | {readonly whyNot: string} | undefined;

const anything: Permit = {allowsPty: true};

function checkKey(context: PublicKeyAuthContext, keys: AuthorizedKeysFile | undefined): Verdict {
	const {signature, blob, hashAlgo, username} = context;
	const key = parseKey(context.key.data);
	if (!key || key.isPrivateKey() || key.type !== context.key.algo) {
		return {whyNot: 'its key is of a type that is not supported'};
	}

	const credential = fingerprintOf(key);
	if (key.type === 'ssh-dss' || (key.type === 'ssh-rsa' && !hashAlgo)) {
		return {whyNot: `the key ${credential} signs with SHA-1`};
	}

	const permit = keys ? keys.permitFor(credential) : anything;
	if (!permit || !signature || !blob) {
		return permit ? undefined : {whyNot: `the key ${credential} is not in the authorized keys`};
	}

	// `verify` gives an Error, which is truthy, for a signature that it cannot read.
	return key.verify(blob, signature, hashAlgo) === true
		? {allowsPty: permit.allowsPty, credential, identity: {kind: 'key', login: username, id: idOf(key)}}
		: {whyNot: `it did not prove that it holds the key ${credential}`};
}

/**
 * Answers one attempt to log in, and calls `onLogin` before it lets anyone in. Gives the reason if it turns
 * a key away. Clients try their keys first and keyboard-interactive last, so accepting that with no prompt
 * makes a guest of whoever has none.
 */
export function authenticate(
	context: AuthContext,
	keys: AuthorizedKeysFile | undefined,
	onLogin: (login: Login) => void,
): string | undefined {
	const {method, username} = context;
	const isGuest = !keys && (method === 'keyboard-interactive' || (method === 'none' && username === 'guest'));
	const guest: Login = {...anything, credential: 'guest', identity: {kind: 'guest', login: username}};
	const verdict = context.method === 'publickey' ? checkKey(context, keys) : isGuest ? guest : {whyNot: ''};
	if (verdict && 'whyNot' in verdict) {
		const methods: AuthenticationType[] = keys ? ['publickey'] : ['publickey', 'keyboard-interactive'];
		context.reject(methods);
		return verdict.whyNot || undefined;
	}

	if (verdict) {
		onLogin(verdict);
	}

	context.accept();
	return undefined;
}
