import type {AuthContext, AuthenticationType, PublicKeyAuthContext} from 'ssh2';
import type {AuthorizedKeysFile} from '../accounts/authorized-keys.ts';
import type {Permit} from '../accounts/key-list.ts';
import {fingerprintOf, idOf, parseKey} from '../accounts/keys.ts';
import type {Login} from '../admission/login.ts';
import type {AdmissionOptions} from '../admission/options.ts';

export type SshLogin = Login & Pick<Permit, 'allowsPty'>;

/** A login, why there is none, or nothing for a key that would do, from a client that has yet to prove that it holds it. */
type Verdict = SshLogin | {readonly whyNot: string} | undefined;

const anything: Permit = {allowsPty: true};

async function checkKey(
	context: PublicKeyAuthContext,
	keys: AuthorizedKeysFile | undefined,
): Promise<Verdict> {
	const {signature, blob, hashAlgo, username} = context;
	const key = parseKey(context.key.data);
	if (!key || key.isPrivateKey() || key.type !== context.key.algo) {
		return {whyNot: 'its key is of a type that is not supported'};
	}

	const fingerprint = fingerprintOf(key);
	if (key.type === 'ssh-dss' || (key.type === 'ssh-rsa' && !hashAlgo)) {
		return {whyNot: `the key ${fingerprint} signs with SHA-1`};
	}

	const permit = keys ? await keys.permitFor(idOf(key)) : anything;
	if (!permit || !signature || !blob) {
		return permit ? undefined : {whyNot: `the key ${fingerprint} is not in the authorized keys`};
	}

	// `verify` gives an Error, which is truthy, for a signature that it cannot read.
	return key.verify(blob, signature, hashAlgo) === true
		? {allowsPty: permit.allowsPty, name: username, credential: {kind: 'key', id: idOf(key), fingerprint}}
		: {whyNot: `it did not prove that it holds the key ${fingerprint}`};
}

/**
 * Answers one attempt to log in, and calls `onLogin` before it lets anyone in. Gives the reason if it turns
 * a key away. Clients try their keys first and keyboard-interactive last, so accepting that with no prompt
 * makes a guest of whoever has none.
 */
export async function authenticate(
	context: AuthContext,
	{authorizedKeys: keys, admitsPasses}: AdmissionOptions,
	onLogin: (login: SshLogin) => void,
): Promise<string | undefined> {
	const {method, username} = context;
	const takesKeyless = !keys || (await admitsPasses());
	const isGuest =
		method === 'keyboard-interactive' ? takesKeyless : !keys && method === 'none' && username === 'guest';
	const guest: SshLogin = {...anything, name: username, credential: {kind: 'guest'}};
	const verdict =
		context.method === 'publickey' ? await checkKey(context, keys) : isGuest ? guest : {whyNot: ''};
	if (verdict && 'whyNot' in verdict) {
		const methods: AuthenticationType[] = takesKeyless
			? ['publickey', 'keyboard-interactive']
			: ['publickey'];
		context.reject(methods);
		return verdict.whyNot || undefined;
	}

	if (verdict) {
		onLogin(verdict);
	}

	context.accept();
	return undefined;
}
