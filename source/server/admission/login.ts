import {randomUUID} from 'node:crypto';
import type {Identity} from '../../protocol/accounts.ts';

/** What tells one guest from another. */
export type GuestCredential = {
	readonly kind: 'guest';
	/** A browser keeps it. Over SSH it is made up for one connection. */
	readonly secret: string;
	/** The best guess at who they are, for mutes and bans: a browser's secret, or an address and a user name. */
	readonly origin: string;
	readonly canReturn: boolean;
};

/** What somebody has shown in order to come in. */
export type Credential =
	| {readonly kind: 'key'; readonly id: string; readonly fingerprint: string}
	/** `hash` is all that the server keeps of a pass. */
	| {readonly kind: 'pass'; readonly hash: string}
	/** The same of the token that a browser keeps in place of a pass. */
	| {readonly kind: 'token'; readonly hash: string}
	| GuestCredential;

/** `name` is the user name that the client gave. */
export type Login = {readonly name: string; readonly credential: Credential};

export type Admitted = {
	readonly identity: Exclude<Identity, {kind: 'local'}>;
	/** Why they may do nothing but sign in. Until they have, they need no seat. */
	readonly whyShutOut?: string;
};

/** Whom a login plays as, or why they are turned away, with their name for the log. */
export type Admission = Admitted | {readonly refusal: string; readonly name?: string};

/** A guest whom nothing will identify once they have gone. */
export function passingGuest(address: string, userName: string): GuestCredential {
	return {kind: 'guest', secret: randomUUID(), origin: `${address} ${userName}`, canReturn: false};
}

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
