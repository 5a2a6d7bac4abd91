import {setTimeout as sleep} from 'node:timers/promises';
import {unlessAborted} from '../../../cli/io/abort.ts';
import {isRefusal, type Refusal, refuse} from '../../../engine/refusal.ts';
import type {Host} from '../../../host/host.ts';
import type {Admitted, Credential} from '../../../server/admission/login.ts';
import type {RemoteCommand} from '../../../server/admission/remote-command.ts';
import type {Logins} from '../host/logins.ts';
import {loginsOf} from '../host/service.ts';
import {hashPass, makePass, printPass, revealsPass} from '../passes.ts';
import type {SignIn} from '../sign-in.ts';
import type {Arrival} from './arrival.ts';
import {BrowserToken} from './browser-token.ts';
import {guestFreeToChoose, nameGuest, orDiskRefusal} from './guest-games.ts';
import {RemotePins} from './remote-pins.ts';

/** In milliseconds: the wait after a wrong guess, which doubles with each further one. */
const firstPause = 500;
const longestPause = 16_000;

/** Signs one remote command in and out by passes. */
export class RemoteSignIn implements SignIn {
	identity: Admitted['identity'];
	isSignedIn = false;
	pass: string | undefined;
	/** Hears each change of player. */
	onChange: (arrival: Arrival) => void = (): void => {};
	/** Of passes and PINs alike. */
	wrongGuesses = 0;
	readonly pins: RemotePins;
	readonly #host: Host;
	readonly #logins: Logins;
	readonly #remote: RemoteCommand;
	readonly #cameWith: Credential;
	/** Only in a browser. */
	readonly #token: BrowserToken | undefined;
	/** Until the change of player has been announced. */
	#formerGuest: string | undefined;

	constructor(host: Host, remote: RemoteCommand) {
		this.#host = host;
		this.#logins = loginsOf(host);
		this.#remote = remote;
		this.#cameWith = remote.login.credential;
		this.#token = remote.browser && new BrowserToken(host, remote.browser);
		this.identity = remote.identity;
		this.pins = new RemotePins(host, remote, this);
	}

	get canRemember(): boolean {
		return this.#token !== undefined;
	}

	get spareKey(): string | undefined {
		return this.#cameWith.kind === 'key' && this.pass !== undefined ? this.#cameWith.fingerprint : undefined;
	}

	/** Signs in by the token or the pass that the client came with. A browser is told to drop one that is dead. */
	async withOffered(): Promise<Refusal | 'forgotten' | undefined> {
		const {browser, offeredPass} = this.#remote;
		if (!browser || !this.#token) {
			return offeredPass === undefined ? undefined : this.withPass(offeredPass);
		}

		const {offeredToken, remembersPass} = browser;
		let credential: Credential;
		if (offeredToken !== undefined) {
			credential = await this.#token.adopt(offeredToken);
		} else if (offeredPass !== undefined) {
			credential = {kind: 'pass', hash: hashPass(offeredPass)};
		} else {
			return undefined;
		}

		const refusal = await this.#switchTo(credential);
		if (refusal && (await this.#logins.isDead(credential))) {
			browser.forget();
			return 'forgotten';
		}

		if (!refusal && credential.kind === 'pass') {
			await this.#exchange(credential.hash, remembersPass);
		} else if (!refusal) {
			this.#token.confirm();
		}

		return refusal;
	}

	/** The command is over, perhaps because its token has died. */
	async close(): Promise<void> {
		await this.#token?.forgetIfDead();
	}

	/** A right pass is never kept waiting. Guessing one is hopeless at any speed. */
	async withPass(pass: string): Promise<Refusal | undefined> {
		const refusal = await this.switchToPass(pass);
		if (refusal) {
			return this.afterPause(refusal);
		}

		this.announce({});
		return undefined;
	}

	chooseName(typed: string): Promise<Refusal | undefined> {
		return orDiskRefusal(async () => {
			if (await revealsPass(this.#host.storage, typed)) {
				return this.withPass(typed);
			}

			const guest = await guestFreeToChoose(this.#host, this.#remote.login);
			// The browser knew them as a guest, and must not forget them for taking a name.
			const newPass = isRefusal(guest) ? guest : await this.becomePlayer(guest, typed, true);
			if (isRefusal(newPass)) {
				return newPass;
			}

			this.announce({newPass});
			return undefined;
		});
	}

	remember(): Promise<Refusal | undefined> {
		return orDiskRefusal(async () =>
			(await this.#token?.remember()) ? undefined : refuse('Sign in again first'),
		);
	}

	/** Back to what the client came with: a key, or nothing. */
	async signOut(): Promise<Refusal | undefined> {
		// Signing out must clear a shared computer, whatever else happens.
		this.#remote.browser?.signOut();
		const refusal = await this.#switchTo(this.#cameWith);
		if (!refusal) {
			this.pass = undefined;
			this.#formerGuest = undefined;
			await this.#token?.revoke();
			this.announce({});
		}

		return refusal;
	}

	makePass(): Promise<string | Refusal> {
		return orDiskRefusal(async () => {
			const {identity} = this;
			const key = this.#cameWith;
			if (key.kind !== 'key' || identity.kind !== 'account' || this.isSignedIn) {
				return refuse('Only somebody who came with a key can ask for a pass');
			}

			const pass = makePass(this.#host.resources.random);
			await this.#host.directory.change(({passes}) =>
				passes.setPass(identity.account ?? identity.id, hashPass(pass), key.id),
			);
			return pass;
		});
	}

	addKey(): Promise<Refusal | undefined> {
		return orDiskRefusal(async () => {
			const {identity} = this;
			const key = this.#cameWith;
			if (key.kind !== 'key' || identity.kind !== 'account') {
				return refuse('You came with no key');
			}

			let refusal: Refusal | undefined;
			await this.#host.directory.change(async ({accounts}) => {
				refusal = await accounts.addKey(key.id, identity.account ?? identity.id);
			});
			return refusal;
		});
	}

	/** Names this guest, signs them in, and gives their pass. */
	async becomePlayer(guest: string, name: string, isRemembered = false): Promise<string | Refusal> {
		let token: Credential | undefined;
		// The guest's secret is about to stop working, so the browser must have its token first.
		const pass = await nameGuest(this.#host, guest, name, async (hash) => {
			token = await this.#token?.issue(hash, isRemembered, guest);
			const isLost = token && !(await this.#remote.browser?.hasHeard());
			return isLost ? refuse('The connection was lost. Try again') : undefined;
		});
		if (isRefusal(pass)) {
			await this.#token?.forgetIfDead();
			return pass;
		}

		const refusal = await this.#switchTo(token ?? {kind: 'pass', hash: hashPass(pass)});
		this.pass = refusal ? undefined : printPass(pass);
		// Their other tabs, and any mute, have yet to follow.
		this.#host.directory.catchUp().catch(this.#host.resources.onFault);
		return refusal ? refuse(`${refusal.refused}. Your pass is ${pass}`) : pass;
	}

	announce(arrival: Arrival): void {
		this.onChange({...arrival, formerGuest: this.#formerGuest});
		this.#formerGuest = undefined;
	}

	async switchToPass(pass: string): Promise<Refusal | undefined> {
		const refusal = await this.switchToHash(hashPass(pass));
		if (!refusal) {
			this.pass = printPass(pass);
		}

		return refusal;
	}

	async switchToHash(hash: string): Promise<Refusal | undefined> {
		const refusal = await this.#switchTo({kind: 'pass', hash});
		if (!refusal) {
			await this.#exchange(hash, false);
		}

		return refusal;
	}

	async afterPause(refusal: Refusal): Promise<Refusal> {
		const pause = Math.min(longestPause, firstPause * 2 ** this.wrongGuesses++);
		await unlessAborted(sleep(pause), this.#remote.stdio.signal);
		return refusal;
	}

	/** In a browser, a token takes the place of the pass that has just been accepted, and of any earlier token. */
	async #exchange(passHash: string, isRemembered: boolean): Promise<void> {
		await this.#token?.revoke();
		const token = await this.#token?.issue(passHash, isRemembered);
		if (token) {
			await this.#switchTo(token);
		}
	}

	async #switchTo(credential: Credential): Promise<Refusal | undefined> {
		const admission = await this.#remote.switchTo(credential);
		if ('refusal' in admission) {
			return refuse(admission.refusal.replace(/\.$/, ''));
		}

		this.#formerGuest = this.identity.kind === 'guest' ? this.identity.id : this.#formerGuest;
		this.identity = admission.identity;
		this.isSignedIn = credential.kind === 'pass' || credential.kind === 'token';
		return undefined;
	}
}
