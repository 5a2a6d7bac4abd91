import type {Refusal} from '../../engine/refusal.ts';
import {bareSecret} from './pass-form.ts';

/** The way into a lesson, an event or a tournament by its PIN. */
export type Pins = {
	/** Goes in, or if a nickname is needed first, gives the name of what the PIN leads to. */
	enter(pin: string): Promise<string | Refusal | undefined>;
	/** After `enter`. A guest gives a nickname, and gets an account. A pass in its place signs in. */
	join(nickname: string): Promise<Refusal | undefined>;
};

/**
 * What a front end on a server can do about who it is playing as. Signing in or out ends the session, and the
 * server starts another for the new player.
 */
export type SignIn = {
	/** By a pass, or by the token that a browser keeps in its place. */
	readonly isSignedIn: boolean;
	/** Known only to the connection in which it was typed or made. */
	readonly pass: string | undefined;
	/** The fingerprint of the key that it came with before that. */
	readonly spareKey: string | undefined;
	/** Only a browser can stay signed in. */
	readonly canRemember: boolean;
	readonly pins: Pins;
	withPass(pass: string): Promise<Refusal | undefined>;
	/** Makes a guest a player, with their games and a pass. A pass in place of the name signs in. */
	chooseName(name: string): Promise<Refusal | undefined>;
	remember(): Promise<Refusal | undefined>;
	signOut(): Promise<Refusal | undefined>;
	makePass(): Promise<string | Refusal>;
	addKey(): Promise<Refusal | undefined>;
};

declare module '../../client/game-store.ts' {
	interface GameStore {
		/** Only on a server. */
		signIn?: SignIn;
	}
}

/** A PIN is six digits, and a pass is longer. */
export function isPin(typed: string): boolean {
	return /^\d{1,8}$/.test(bareSecret(typed));
}

export function describeNewPass(pass: string): string {
	return `Your pass is ${pass}. Write it down: it signs you in next time.`;
}
