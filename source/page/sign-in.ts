import type {Hello} from '../protocol/web/messages.ts';
import {read, write} from './stored.ts';

/**
 * Whom this tab is signed in as. Its token is in the tab's own storage, and if remembered in the browser's too.
 * Each sign-out leaves a new mark in the browser's, by which other tabs learn of it, even one that was asleep or closed.
 */
export class SignIn {
	/** Unset until the server has said it. */
	name: string | undefined;
	#token = read('sessionStorage', 'sign-in');
	#knownMark = read('sessionStorage', 'sign-out');

	/** What signs the tab in. Release 1.2.0 stored the pass itself, which is offered until it has been exchanged. */
	get offer(): Pick<Hello, 'signInToken' | 'ticket' | 'pass' | 'remembersPass'> {
		const [tabPass, rememberedPass] = [read('sessionStorage', 'pass'), read('localStorage', 'pass')];
		return {
			signInToken: this.#token ?? read('localStorage', 'sign-in'),
			ticket: read('localStorage', 'ticket'),
			pass: tabPass ?? rememberedPass,
			remembersPass: tabPass === undefined && rememberedPass !== undefined,
		};
	}

	get isSignedIn(): boolean {
		const {signInToken, pass} = this.offer;
		return (this.name ?? signInToken ?? pass) !== undefined;
	}

	/** Whether another tab has signed out since this one signed in. */
	get hasMissedSignOut(): boolean {
		const ownSignIn = this.name ?? this.#token ?? read('sessionStorage', 'pass');
		return ownSignIn !== undefined && this.#knownMark !== read('localStorage', 'sign-out');
	}

	keep(token: string, isRemembered: boolean): void {
		this.#setToken(token);
		if (isRemembered) {
			write('localStorage', 'sign-in', token);
		}

		this.#deletePass();
		this.#noteMark();
	}

	keepTicket(ticket: string): void {
		write('localStorage', 'ticket', ticket);
	}

	setName(name: string): void {
		this.name = name;
		this.#noteMark();
	}

	/** Leaves alone a remembered sign-in that is not this tab's. */
	forget(): void {
		if (this.offer.signInToken === read('localStorage', 'sign-in')) {
			write('localStorage', 'sign-in', undefined);
		}

		this.name = undefined;
		this.#setToken(undefined);
		this.#deletePass();
	}

	signOutEveryTab(): void {
		this.forget();
		write('localStorage', 'sign-in', undefined);
		write('localStorage', 'ticket', undefined);
		write('localStorage', 'sign-out', String(Math.random()));
	}

	#setToken(token: string | undefined): void {
		this.#token = token;
		write('sessionStorage', 'sign-in', token);
	}

	#deletePass(): void {
		write('sessionStorage', 'pass', undefined);
		write('localStorage', 'pass', undefined);
	}

	#noteMark(): void {
		this.#knownMark = read('localStorage', 'sign-out');
		write('sessionStorage', 'sign-out', this.#knownMark);
	}
}

/** For the page that follows the game. Empty for a guest. */
export function describeSignIn({isSignedIn, name}: SignIn): string {
	if (name !== undefined) {
		return `You are signed in as ${name}.`;
	}

	return isSignedIn ? 'You are still signed in.' : '';
}

/** Stands in where the browser keeps nothing. */
const newSecret = crypto.getRandomValues(new Uint32Array(6)).join('-');

/** What makes this browser the same guest in every tab and on every visit. */
export function guestSecret(): string {
	const secret = read('localStorage', 'guest') ?? newSecret;
	write('localStorage', 'guest', secret);
	return secret;
}
