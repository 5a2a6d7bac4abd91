import type {Identity} from '../../protocol/accounts/views.ts';

/** What somebody has shown in order to come in. */
export type Credential =
	| {readonly kind: 'key'; readonly id: string; readonly fingerprint: string}
	/** `hash` is all that the server keeps of a pass. */
	| {readonly kind: 'pass'; readonly hash: string}
	/** The same of the token that a browser keeps in place of a pass. */
	| {readonly kind: 'token'; readonly hash: string}
	| {readonly kind: 'guest'};

/** `name` is the user name that the client gave. */
export type Login = {readonly name: string; readonly credential: Credential};

/** Whom a login plays as. */
export type Admission = {
	readonly identity: Identity;
	/** They may do nothing but sign in, and so need no seat. */
	readonly mustSignIn?: boolean;
	/** Why they are turned away. */
	readonly refusal?: string;
	/** For the log, where they are turned away. */
	readonly name?: string;
};

/** For the log and for `whoami`. */
export function describeCredential(credential: Credential): string {
	switch (credential.kind) {
		case 'key':
			return credential.fingerprint;
		case 'pass':
		case 'token':
			return 'pass';
		case 'guest':
			return 'guest';
	}
}
