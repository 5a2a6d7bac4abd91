import type {AuthContext, AuthenticationType, PublicKeyAuthContext} from 'ssh2';
import {type Login, passingGuest} from '../admission/login.ts';
import type {AdmissionOptions, Gate, KeylessAccess, Permit} from '../admission/options.ts';
import {fingerprintOf, idOf, parseKey} from './keys.ts';

export type SshLogin = Login & Permit;

type Verdict =
	| {readonly kind: 'admitted'; readonly login: SshLogin}
	/** The key would do, and the client has yet to prove that it holds it. */
	| {readonly kind: 'unproved'}
	/** Only a refused key has a reason, for the log. */
	| {readonly kind: 'refused'; readonly reason?: string};

const refused = (reason?: string): Verdict => ({kind: 'refused', reason});

async function checkKey(context: PublicKeyAuthContext, gate: Gate): Promise<Verdict> {
	const {signature, blob, hashAlgo, username} = context;
	const key = parseKey(context.key.data);
	if (!key || key.isPrivateKey() || key.type !== context.key.algo) {
		return refused('its key is of a type that is not supported');
	}

	const fingerprint = fingerprintOf(key);
	if (key.type === 'ssh-dss' || (key.type === 'ssh-rsa' && !hashAlgo)) {
		return refused(`the key ${fingerprint} signs with SHA-1`);
	}

	const permit = await gate.permitFor(idOf(key));
	if (!permit) {
		return refused(`the key ${fingerprint} is not in the authorized keys`);
	}

	if (!signature || !blob) {
		return {kind: 'unproved'};
	}

	// `verify` gives an Error, which is truthy, for a signature that it cannot read.
	if (key.verify(blob, signature, hashAlgo) !== true) {
		return refused(`it did not prove that it holds the key ${fingerprint}`);
	}

	const credential = {kind: 'key', id: idOf(key), fingerprint} as const;
	return {kind: 'admitted', login: {allowsPty: permit.allowsPty, name: username, credential}};
}

/** Clients try their keys first and keyboard-interactive last, so accepting that makes a guest of whoever has none. */
function checkKeyless({method, username}: AuthContext, access: KeylessAccess, address: string): Verdict {
	const hasRunOutOfKeys = access !== 'refused' && method === 'keyboard-interactive';
	const asksToBeGuest = access === 'plays' && method === 'none' && username === 'guest';
	return hasRunOutOfKeys || asksToBeGuest
		? {
				kind: 'admitted',
				login: {allowsPty: true, name: username, credential: passingGuest(address, username)},
			}
		: refused();
}

/** Answers one attempt to log in, and calls `onLogin` before it lets anyone in. Gives the reason if it refuses a key. */
export async function authenticate(
	context: AuthContext,
	{gate}: AdmissionOptions,
	address: string,
	onLogin: (login: SshLogin) => void,
): Promise<string | undefined> {
	const access = await gate.keylessAccess();
	const verdict =
		context.method === 'publickey' ? await checkKey(context, gate) : checkKeyless(context, access, address);
	if (verdict.kind === 'refused') {
		const methods: AuthenticationType[] =
			access !== 'refused' ? ['publickey', 'keyboard-interactive'] : ['publickey'];
		context.reject(methods);
		return verdict.reason;
	}

	if (verdict.kind === 'admitted') {
		onLogin(verdict.login);
	}

	context.accept();
	return undefined;
}
